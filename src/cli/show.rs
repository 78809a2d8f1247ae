//! `show`: the data itself, with no model.

use chrono::{DateTime, FixedOffset};
use serde_json::json;

use super::{
    csv,
    draw::{self, Canvas},
    exit::Exit,
    progress::looking_up,
    screen::{self, Stream},
    spinner::Spinner,
};
use crate::{
    asker::Asker,
    dates,
    error::{Error, Result},
    lang::Lang,
    mcp::client::WeatherMcpClient,
    places::{self, place::Place},
    report::any::Report,
    settings::Settings,
    text,
    tools::{
        geocode::GeocodeCity,
        tool::ToolArguments,
        weather::{GetCityWeather, Wanted},
    },
};

pub(super) const SHOW_EXAMPLES: &str = "\
Examples:
  weather-agent show 東京 昨天
  weather-agent show \"New York\" \"next 7 days\"
  weather-agent show Lisbon \"last year\" --csv";

#[derive(Debug, clap::Args)]
pub(super) struct Show {
    /// A city, district or sight [default: the location]
    pub place: Option<String>,
    /// A day, a part of a day or a range, in words or ISO dates [default: the next 24 hours]
    pub when: Vec<String>,
    /// Print the tool's structured result
    #[arg(long, conflicts_with = "csv")]
    pub json: bool,
    /// Print a row a day
    #[arg(long)]
    pub csv: bool,
}

pub(super) async fn run(args: Show, settings: &Settings) -> Result<Exit> {
    let words: Vec<_> = args.place.into_iter().chain(args.when).collect();
    let (place, when) = place_and_when(&words, settings.tools.clock.now().fixed_offset());
    let lang = settings.tools.asker.lang.unwrap_or_else(|| lang_of(&words.join(" ")));
    let given = |words: String| Some(words).filter(|words| !words.trim().is_empty());
    let daily = args.csv.then_some(true);
    let wanted = Wanted { target_date: given(when), hours: Some(24), daily, ..Wanted::default() };
    let request = GetCityWeather { city: given(place), wanted }.request();

    let client = WeatherMcpClient::new(&settings.tools).await?;
    let asker = Asker { lang: Some(lang), ..settings.tools.asker.clone() };
    let spinner = Spinner::new(looking_up(&request.arguments.clone().into(), lang));
    let output = spinner.during(client.call(request, &asker)).await?;
    let Report::City(city) = &output.report else { return Err(unexpected()) };
    if args.json {
        screen::json(&output.structured);
    } else if args.csv {
        Stream::Out.write(&csv::days(city)?);
        output.report.source_lines(lang).iter().for_each(|source| screen::hint(source));
    } else {
        let canvas = Canvas { width: Stream::Out.width(), lang };
        Stream::Out.lines(&draw::page(city, canvas));
        Stream::Out.lines(&draw::sources(&output.report, canvas));
    }
    Ok(Exit::Done)
}

/// Splits after the longest known name, or else before a date, so that `show New York next week` needs no quotes.
/// Words that are only a date leave the place to the location.
fn place_and_when(words: &[String], now: DateTime<FixedOffset>) -> (String, String) {
    const LONGEST_NAME: usize = 6;
    let mut lengths = (2..=words.len().min(LONGEST_NAME)).rev();
    let all = words.join(" ");
    if dates::resolve(&all, now).is_ok() && !places::is_known(&all) {
        return (String::new(), all);
    }
    let length = lengths.find(|&length| places::is_known(&words[..length].join(" ")));
    let before_a_date =
        || (1..words.len()).find(|&length| dates::resolve(&words[length..].join(" "), now).is_ok());
    let (place, when) = words.split_at(length.or_else(before_a_date).unwrap_or(1).min(words.len()));
    (place.join(" "), when.join(" "))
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

fn unexpected() -> Error {
    Error::Internal("the tool gave another kind of result than it declares".into())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_of_several_words_needs_no_quotes() {
        for (typed, place, when) in [
            ("New York next week", "New York", "next week"),
            ("Rio de Janeiro", "Rio de Janeiro", ""),
            ("東京 昨天", "東京", "昨天"),
            ("Tokyo 2025 May", "Tokyo", "2025 May"),
            ("台北 20260301", "台北", "20260301"),
            ("Thornwick Fell tomorrow", "Thornwick Fell", "tomorrow"),
            ("next week", "", "next week"),
            ("", "", ""),
        ] {
            let words: Vec<_> = typed.split_whitespace().map(str::to_owned).collect();
            let now = "2026-03-11T12:00:00+08:00".parse().unwrap();
            assert_eq!(place_and_when(&words, now), (place.into(), when.into()));
        }
    }
}
