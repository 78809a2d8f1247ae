//! `show`: the data itself, with no model.

pub mod args;

use serde_json::json;

use self::args::Show;
use super::{
    csv,
    draw::{self, canvas::Canvas},
    exit::Exit,
    progress::looking_up,
    screen::{self, Stream},
    spinner::Spinner,
};
use crate::{
    asker::Asker,
    error::Result,
    lang::Lang,
    mcp::client::{ToolOutput, WeatherMcpClient},
    places::place::Place,
    report::any::Report,
    settings::Settings,
    text,
    tools::geocode::GeocodeCity,
};

pub(super) async fn run(args: &Show, settings: &Settings) -> Result<Exit> {
    let lang = settings.tools.asker.lang.unwrap_or_else(|| lang_of(&args.words().join(" ")));
    let asker = Asker { lang: Some(lang), ..settings.tools.asker.clone() };
    let client = WeatherMcpClient::new(&settings.tools).await?;
    let mut outputs = Vec::new();
    for request in args.requests(&asker, settings.tools.clock.now().fixed_offset()) {
        let spinner = Spinner::new(looking_up(&request.arguments.clone().into(), lang));
        outputs.push(spinner.during(client.call(request, &asker)).await?);
    }
    for (index, ToolOutput { structured, report, .. }) in outputs.iter().enumerate() {
        let canvas = Canvas { width: Stream::Out.width(), lang };
        if args.json {
            screen::json(structured);
        } else if args.csv {
            let mark = if args.bom && index == 0 { "\u{feff}" } else { "" };
            Stream::Out.write(&format!("{mark}{}", csv::write(report, index == 0)?));
            let notes = [report.warning_lines(lang), report.source_lines(lang)];
            notes.iter().flatten().for_each(|note| screen::hint(note));
        } else if args.line {
            Stream::Out.lines(&Vec::from_iter(draw::line::of(report, lang)));
        } else {
            Stream::Out.lines(&draw::page(report, canvas));
            Stream::Out.lines(&draw::sources(report, canvas));
        }
        problems(report).into_iter().for_each(screen::warning);
    }
    Ok(Exit::Done)
}

/// What could not be looked up, beside what could.
fn problems(report: &Report) -> Vec<&str> {
    match report {
        Report::City(city) => city.weather.problem.as_deref().into_iter().collect(),
        Report::Comparison(all) => all.failures.iter().map(|failure| &*failure.error).collect(),
        _ => Vec::new(),
    }
}

/// Chinese arguments choose their script. Latin ones say little: people everywhere type "Tokyo".
pub(super) fn lang_of(arguments: &str) -> Lang {
    let locale = screen::locale();
    if arguments.chars().any(text::folding::is_han) {
        Lang::of(arguments, Some(locale))
    } else {
        locale
    }
}

/// The place that `name` means, named in `lang`.
pub(super) async fn geocode(client: &WeatherMcpClient, name: &str, lang: Lang) -> Result<Place> {
    let asker = Asker { lang: Some(lang), ..Asker::default() };
    let spinner = Spinner::new(looking_up(&json!({"city": name}), lang));
    spinner.during(client.typed(GeocodeCity { city: name.to_owned() }, Some(&asker), None)).await
}
