//! `show`: the data itself, with no model.

use chrono::{DateTime, FixedOffset};
use serde_json::json;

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
    dates,
    error::Result,
    lang::Lang,
    mcp::client::{ToolOutput, WeatherMcpClient},
    places::{self, place::Place},
    report::any::Report,
    settings::Settings,
    text,
    tools::{
        air::GetAirQuality,
        climate::GetClimate,
        compare::CompareWeather,
        geocode::GeocodeCity,
        sea::GetSeaConditions,
        tool::{ToolArguments, ToolRequest},
        weather::{GetCityWeather, Wanted},
    },
};

pub(super) const SHOW_EXAMPLES: &str = "\
Examples:
  weather-agent show 東京 昨天
  weather-agent show \"New York\" \"next 7 days\"
  weather-agent show Lisbon \"last year\" --csv
  weather-agent show Lisbon --climate
  weather-agent show 台北 明天 --vs 東京
  weather-agent show Seville 2025 --days-with \"high>35\"";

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
    /// Usual weather: a year of normals, or the dates against theirs
    #[arg(long, group = "subject", conflicts_with = "details")]
    pub climate: bool,
    /// Waves, swell and sea temperature
    #[arg(long, group = "subject", conflicts_with = "details")]
    pub sea: bool,
    /// Air quality; with `--details pollen`, pollen too
    #[arg(long, group = "subject")]
    pub air: bool,
    /// Another place or date to compare with; may be repeated
    #[arg(long, group = "subject", value_name = "PLACE|WHEN")]
    pub vs: Vec<String>,
    /// Find the days that meet a condition, such as high>35, rain>=10 or dry [default range: the past year]
    #[arg(long, group = "subject", value_name = "CONDITION")]
    pub days_with: Option<String>,
    /// Also show these: pressure, dew point, visibility, cloud cover, snow depth, sunshine, hourly
    #[arg(long, value_name = "NAMES")]
    pub details: Option<String>,
}

pub(super) async fn run(args: Show, settings: &Settings) -> Result<Exit> {
    let words: Vec<_> = args.place.iter().chain(&args.when).cloned().collect();
    let lang = settings.tools.asker.lang.unwrap_or_else(|| lang_of(&words.join(" ")));
    let asker = Asker { lang: Some(lang), ..settings.tools.asker.clone() };
    let request = args.request(&words, &asker, settings.tools.clock.now().fixed_offset());

    let client = WeatherMcpClient::new(&settings.tools).await?;
    let spinner = Spinner::new(looking_up(&request.arguments.clone().into(), lang));
    let ToolOutput { structured, report, .. } =
        spinner.during(client.call(request, &asker)).await?;
    if args.json {
        screen::json(&structured);
    } else if args.csv {
        Stream::Out.write(&csv::write(&report)?);
        report.warning_lines(lang).iter().for_each(|line| screen::hint(line));
        report.source_lines(lang).iter().for_each(|source| screen::hint(source));
    } else {
        let canvas = Canvas { width: Stream::Out.width(), lang };
        Stream::Out.lines(&draw::page(&report, canvas));
        Stream::Out.lines(&draw::sources(&report, canvas));
    }
    problems(&report).into_iter().for_each(screen::warning);
    Ok(Exit::Done)
}

impl Show {
    fn request(&self, words: &[String], asker: &Asker, now: DateTime<FixedOffset>) -> ToolRequest {
        let split = |words: &[String]| {
            let (place, when) = place_and_when(words, now);
            [place, when].map(|words| Some(words).filter(|words| !words.trim().is_empty()))
        };
        let ([city, target_date], details) = (split(words), self.details.clone());
        if self.climate {
            GetClimate { city, target_date }.request()
        } else if self.sea {
            GetSeaConditions { city, target_date }.request()
        } else if self.air {
            GetAirQuality { city, target_date, details }.request()
        } else if self.vs.is_empty() {
            let (days_with, daily) = (self.days_with.clone(), self.csv.then_some(true));
            let wanted = Wanted {
                target_date,
                hours: Some(24),
                days_with,
                details,
                daily,
                ..Wanted::default()
            };
            GetCityWeather { city, wanted }.request()
        } else {
            let mut cities = Vec::from_iter(city.or_else(|| asker.location.clone()));
            let mut target_dates = vec![target_date.unwrap_or_else(|| "today".to_owned())];
            for other in &self.vs {
                let [city, date] =
                    split(&other.split_whitespace().map(str::to_owned).collect::<Vec<_>>());
                cities.extend(city);
                target_dates.extend(date);
            }
            CompareWeather { cities, target_dates, details }.request()
        }
    }
}

/// What could not be looked up, beside what could.
fn problems(report: &Report) -> Vec<&str> {
    match report {
        Report::City(city) => city.weather.problem.as_deref().into_iter().collect(),
        Report::Comparison(all) => all.failures.iter().map(|failure| &*failure.error).collect(),
        _ => Vec::new(),
    }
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
