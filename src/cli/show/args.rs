//! The arguments of `show`, and the calls that they stand for.

use chrono::{DateTime, FixedOffset, NaiveDate, TimeDelta};

use crate::{
    asker::Asker,
    dates::{self, expression::Expression, when::LocalNow},
    places,
    tools::{
        air::GetAirQuality,
        climate::GetClimate,
        compare::CompareWeather,
        sea::GetSeaConditions,
        tool::{ToolArguments, ToolRequest},
        weather::{GetCityWeather, Wanted},
    },
};

/// Twelve years of days fit one minute of the free tier.
const MAX_CALLS: i64 = 12;

pub(crate) const SHOW_EXAMPLES: &str = "\
Examples:
  weather-agent show 東京 昨天
  weather-agent show \"New York\" \"next 7 days\"
  weather-agent show Lisbon \"last year\" --csv
  weather-agent show Lisbon --climate
  weather-agent show 台北 明天 --vs 東京
  weather-agent show Seville 2025 --days-with \"high>35\"";

#[derive(Debug, clap::Args)]
pub(crate) struct Show {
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
    /// Start the CSV with a byte-order mark, which Excel needs for Chinese
    #[arg(long, requires = "csv")]
    pub bom: bool,
    /// A row an hour
    #[arg(long, conflicts_with = "subject")]
    pub hourly: bool,
    /// One line of at most 40 columns, for a status bar or a prompt
    #[arg(long, conflicts_with_all = ["json", "csv", "hourly", "details", "subject"])]
    pub line: bool,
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

impl Show {
    pub(super) fn words(&self) -> Vec<String> {
        self.place.iter().chain(&self.when).cloned().collect()
    }

    /// One call, or several for a CSV of more days than a call takes.
    pub(super) fn requests(&self, asker: &Asker, now: DateTime<FixedOffset>) -> Vec<ToolRequest> {
        let (place, when) = place_and_when(&self.words(), now);
        let here = LocalNow { now, latitude: 0.0 };
        let extent =
            Expression::parse(&when, asker.region.as_deref(), here).and_then(|it| it.extent(here));
        let most = if self.hourly { 31 } else { 366 };
        let is_long = |(start, end): &(NaiveDate, NaiveDate)| {
            self.csv
                && !self.climate
                && (most..most * MAX_CALLS).contains(&(*end - *start).num_days())
        };
        let dates = match extent.filter(is_long) {
            None => vec![when],
            Some((start, end)) => {
                let starts =
                    start.iter_days().step_by(most as usize).take_while(|&first| first <= end);
                starts
                    .map(|first| format!("{first}..{}", end.min(first + TimeDelta::days(most - 1))))
                    .collect()
            }
        };
        dates
            .into_iter()
            .map(|when| self.request(given(place.clone()), given(when), asker, now))
            .collect()
    }

    fn request(
        &self,
        city: Option<String>,
        target_date: Option<String>,
        asker: &Asker,
        now: DateTime<FixedOffset>,
    ) -> ToolRequest {
        let names = self.details.as_deref().into_iter().chain(self.hourly.then_some("hourly"));
        let details = given(names.collect::<Vec<_>>().join(","));
        if self.climate {
            GetClimate { city, target_date }.request()
        } else if self.sea {
            GetSeaConditions { city, target_date }.request()
        } else if self.air {
            GetAirQuality { city, target_date, details }.request()
        } else if self.vs.is_empty() {
            let (days_with, daily) =
                (self.days_with.clone(), (self.csv || self.json || self.hourly).then_some(true));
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
                let (city, date) = place_and_when(
                    &other.split_whitespace().map(str::to_owned).collect::<Vec<_>>(),
                    now,
                );
                cities.extend(given(city));
                target_dates.extend(given(date));
            }
            CompareWeather { cities, target_dates, details }.request()
        }
    }
}

fn given(words: String) -> Option<String> {
    Some(words).filter(|words| !words.trim().is_empty())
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
