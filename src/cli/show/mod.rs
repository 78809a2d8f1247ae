//! `show`: the data itself, with no model.

pub mod args;

use serde_json::json;

use self::args::Show;
use super::{
    config::layers::Layers,
    csv,
    draw::{self, canvas::Canvas, palette::WARNING},
    exit::Exit,
    progress::looking_up,
    screen::{self, Stream},
    spinner::Spinner,
};
use crate::{
    error::Result, lang::Lang, places::place::Place, report::any::Report, settings::Settings, text,
};

pub(super) async fn run(args: &Show, layers: &Layers) -> Result<Exit> {
    let settings = layers.checked()?;
    let asker = &settings.tools.asker;
    let lang = asker.lang.unwrap_or_else(|| lang_of(&args.words().join(" "), settings.locale));
    let client = settings.builder().lang(lang).client().await?;
    let mut reports = Vec::new();
    for (place, when) in args.calls(&client, lang)? {
        let spinner = Spinner::new(looking_up(&json!({"city": place, "target_date": when}), lang));
        let look_up = args.look_up(&client, (&place, &when), asker.location.as_deref());
        reports.push(spinner.during(look_up).await?);
    }
    for (index, report) in reports.iter().enumerate() {
        let canvas = Canvas { width: Stream::Out.width(), lang };
        if args.json && args.line {
            screen::json(&draw::line::for_a_bar(report, lang));
        } else if args.json {
            screen::json(report);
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
    if let Some(note) = layers.saved_clock_note(lang) {
        let is_for_a_program = args.json || args.csv || args.line;
        if is_for_a_program { Stream::Err } else { Stream::Out }.prose(WARNING, &note);
    }
    Ok(Exit::Done)
}

/// What could not be looked up, beside what could.
fn problems(report: &Report) -> Vec<&str> {
    match report {
        Report::City(city) => city.weather.problem.as_deref().into_iter().collect(),
        Report::Windows(city) => city.problem.as_deref().into_iter().collect(),
        Report::Comparison(all) => all.failures.iter().map(|failure| &*failure.error).collect(),
        _ => Vec::new(),
    }
}

/// Chinese arguments choose their script. Latin ones say little: people everywhere type "Tokyo".
fn lang_of(arguments: &str, locale: Lang) -> Lang {
    if arguments.chars().any(text::folding::is_han) {
        Lang::of(arguments, Some(locale))
    } else {
        locale
    }
}

/// The place that `name` means as the location, named in `lang`.
pub(super) async fn geocode(settings: &Settings, name: &str, lang: Lang) -> Result<Place> {
    let client = settings.builder().location(name).lang(lang).client().await?;
    let spinner = Spinner::new(looking_up(&json!({"city": name}), lang));
    spinner.during(client.geocode_city(name, None)).await
}
