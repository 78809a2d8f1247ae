//! The weather as tools report it. A value that the service lacks is `None`, never zero.

use chrono::{DateTime, FixedOffset, NaiveDate};
use itertools::Itertools;
use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;

use super::{
    change::Change,
    confidence::Confidence,
    figures::{Figures, Hour},
    measured::Measured,
    night::{Moon, Twilight},
    outlook::levels::Outlook,
    unit_labels::UnitLabels,
    variable::Variable,
    warnings::Warnings,
};
use crate::{
    lang::Lang,
    places::place::{Coord, Place},
    wording::say,
};

/// In metres. From here up, a report says which height it is for.
pub(crate) const HIGH_GROUND: f64 = 500.0;

/// A named place and its weather: the result of `get_city_weather`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct CityWeather {
    /// The place with its region and country.
    pub display_name: String,
    /// The IANA time zone.
    pub timezone: String,
    /// The place that was chosen.
    pub geocoding: Place,
    /// Its weather.
    pub weather: Weather,
}

/// The weather at a point on one or more of its own civil days.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Weather {
    /// The point that was asked for.
    pub coord: Coord,
    /// The height in metres that the figures are for: of a high place, or beside the freezing level.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub elevation: Option<f64>,
    /// The IANA time zone.
    pub timezone: String,
    /// The time there now.
    pub local_time: DateTime<FixedOffset>,
    /// The first local date.
    pub start: NaiveDate,
    /// The last local date, inclusive.
    pub end: NaiveDate,
    /// The units of every figure.
    pub units: UnitLabels,
    /// Whether the service failed, so that this is older data from the cache.
    pub stale: bool,
    /// How old stale data is.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub age_minutes: Option<i64>,
    /// The credit to show beside the data.
    pub attribution: String,
    /// Why some days have no data, if a source failed.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub problem: Option<String>,
    /// Why a station's figures could not be read, if its service failed.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub station_problem: Option<String>,
    /// The official warnings there now. They come with today and the next seven days, where we read a feed.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub warnings: Option<Warnings>,
    /// The verdicts on what was asked for: the part of a day, the range, or the day.
    #[serde(default)]
    pub outlook: Outlook,
    /// The weather now, if today alone was asked for.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub current: Option<Hour>,
    /// The part of the day, if one was asked for.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub part: Option<Part>,
    /// If what was asked for is under way: its hours that are over.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub so_far: Option<Part>,
    /// If what was asked for is under way: this hour and the rest.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub ahead: Option<Part>,
    /// With no date: the coming `hours` together.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub coming: Option<Part>,
    /// For a range with days to come: when the weather turns.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub change: Option<Change>,
    /// The days that meet `days_with`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub matches: Option<Matches>,
    /// The variables that were asked for as `details`.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(test, schemars(with = "Vec<String>"))]
    pub asked_for: Vec<Variable>,
    /// Whether rows by the hour were asked for.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub hourly: bool,
    /// Totals and extremes of a range.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub summary: Option<Summary>,
    /// A row a day; empty above 31 days.
    pub days: Vec<Day>,
    /// A single day's hours, on to the end of its night if that was asked for. For a `part` over two dates,
    /// its hours alone; with no date, the coming hours.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub hours: Vec<Hour>,
    /// A row a month, above 31 days.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub months: Vec<Month>,
}

/// The kind of data behind a day.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, IntoStaticStr,
)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Source {
    /// Reanalysis, from 1940 on.
    Archive,
    /// The forecast models' own record of the last weeks.
    Recent,
    /// The forecast, today included.
    Forecast,
    /// The mean of the same date in ten past years. Not a forecast.
    Typical,
}

/// One civil day.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Day {
    /// The local date.
    pub date: NaiveDate,
    /// Its weekday, in the asker's language.
    pub weekday: String,
    /// The kind of data, but for what was `measured`.
    pub source: Source,
    /// Of a forecast: how far it can be relied on.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub confidence: Option<Confidence>,
    /// Which of its figures are a station's.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub measured: Option<Measured>,
    /// Its weather.
    #[serde(flatten)]
    pub figures: Figures,
    /// Absent in polar day and night.
    pub sunrise: Option<DateTime<FixedOffset>>,
    /// Absent in polar day and night.
    pub sunset: Option<DateTime<FixedOffset>>,
    /// Set if the sun does not rise or does not set.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub polar: Option<Polar>,
    /// If it was asked for.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub moon: Option<Moon>,
    /// If it was asked for.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub twilight: Option<Twilight>,
    /// When it rains or snows. Typical days have none.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub wet_spells: Vec<WetSpell>,
    /// How many hours have no data. The figures cover the others.
    pub missing_hours: u32,
}

/// A day without sunrise and sunset.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Polar {
    /// The sun stays up.
    Day,
    /// The sun stays down.
    Night,
}

/// A run of hours with precipitation.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct WetSpell {
    /// When it begins.
    pub from: DateTime<FixedOffset>,
    /// When it is over.
    pub to: DateTime<FixedOffset>,
    /// How much falls.
    pub precipitation: f64,
}

/// A run of hours, such as an afternoon. They may end on a later date.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Part {
    /// When it begins.
    pub from: DateTime<FixedOffset>,
    /// When it is over.
    pub to: DateTime<FixedOffset>,
    /// Its weather.
    #[serde(flatten)]
    pub figures: Figures,
    /// When it rains or snows.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub wet_spells: Vec<WetSpell>,
    /// How many hours have no data. The figures cover the others.
    pub missing_hours: u32,
}

/// Totals and extremes of several days.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Summary {
    /// The kinds of data, in the order of time.
    pub sources: Vec<Source>,
    /// Which figures are a station's, on all the days that are over.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub measured: Option<Measured>,
    /// The weather of all the days together.
    #[serde(flatten)]
    pub figures: Figures,
    /// The mean of the days' highs.
    pub mean_high: Option<f64>,
    /// The mean of the days' lows.
    pub mean_low: Option<f64>,
    /// Days with at least 1 mm. A typical day counts by its chance.
    pub wet_days: Option<u32>,
    /// The day of `temp_max`.
    pub warmest_day: Option<NaiveDate>,
    /// The day of `temp_min`.
    pub coldest_day: Option<NaiveDate>,
    /// The day with the most precipitation, if any falls.
    pub wettest_day: Option<NaiveDate>,
    /// The best day to be outside: dry, mild and calm. It is one still to come unless all are over, and never
    /// a typical day, or one with thunder, a gale or extreme heat.
    pub best_day: Option<NaiveDate>,
    /// Whether that day is fair, rather than the least bad.
    #[serde(default)]
    pub has_fair_day: bool,
    /// Days that lack some or all of their data.
    pub incomplete_days: u32,
}

/// The days of a long range that fall in one month.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Month {
    /// `YYYY-MM`.
    pub month: String,
    /// Its totals and extremes.
    #[serde(flatten)]
    pub summary: Summary,
}

/// The days of a range that meet a condition. Typical days never count.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Matches {
    /// The conditions as they were read, such as `temp_max>35°C, dry`.
    pub condition: String,
    /// How many days meet it.
    pub count: u32,
    /// The first of them.
    pub first: Option<NaiveDate>,
    /// The last of them.
    pub last: Option<NaiveDate>,
    /// The latest on which it has already happened.
    pub last_past: Option<NaiveDate>,
    /// How many days before today that was.
    pub days_since: Option<u32>,
    /// The most of them in a row.
    pub longest_run: u32,
    /// Where that run starts.
    pub run_start: Option<NaiveDate>,
    /// Where that run ends.
    pub run_end: Option<NaiveDate>,
    /// Each of them.
    pub days: Vec<MatchingDay>,
    /// How many days had the data to tell.
    pub days_searched: u32,
    /// The first of those.
    pub searched_from: Option<NaiveDate>,
    /// The last of those.
    pub searched_to: Option<NaiveDate>,
    /// The variable of the days' values: that of the first condition.
    #[cfg_attr(test, schemars(with = "String"))]
    pub variable: Variable,
}

/// A day that meets a condition.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct MatchingDay {
    /// The local date.
    pub date: NaiveDate,
    /// Its value of the variable that the condition is about.
    pub value: Option<f64>,
}

impl Summary {
    /// Its figures with the mean high and low in place of the extremes: what a range is compared by.
    pub(crate) fn mean_day(&self) -> Figures {
        Figures { temp_min: self.mean_low, temp_max: self.mean_high, ..self.figures.clone() }
    }
}

impl Weather {
    /// Those of its `hours` that lie in the `part`, if one was asked for.
    pub(crate) fn asked_hours(&self) -> impl Iterator<Item = &Hour> {
        let is_asked =
            |hour: &&Hour| self.part.iter().all(|part| (part.from..part.to).contains(&hour.time));
        self.hours.iter().filter(is_asked)
    }

    /// Whether `hour` is near enough for a row by the hour.
    pub(crate) fn is_firm(&self, hour: &Hour) -> bool {
        Confidence::of(hour.time.date_naive(), self.local_time.date_naive())
            != Some(Confidence::Low)
    }

    /// Of the part of a day that was asked for, or else of the first day.
    pub(crate) fn missing_hours(&self) -> u32 {
        let of_day = || self.days.first().map_or(0, |day| day.missing_hours);
        self.part.as_ref().map_or_else(of_day, |part| part.missing_hours)
    }

    /// The lowest confidence of its forecast days, unless that is high, and the first day that has it.
    pub(crate) fn doubt(&self) -> Option<(Confidence, NaiveDate)> {
        let doubt = Confidence::doubt((self.start, self.end), self.local_time.date_naive());
        doubt.filter(|_| self.sources().contains(&Source::Forecast))
    }

    /// Says which height its figures are for.
    pub(crate) fn height_words(&self, lang: Lang) -> Option<String> {
        let ground = if self.elevation >= Some(HIGH_GROUND) { "high" } else { "low" };
        Some(say!(lang, "outlook-height", height = self.height()?, ground))
    }

    /// Its `elevation` with a unit.
    pub(crate) fn height(&self) -> Option<String> {
        let height = self.units.express(Variable::FreezingLevel, self.elevation)?;
        Some(format!("{height} {}", self.units.of(Variable::FreezingLevel).symbol()))
    }

    /// What it is compared by: the mean day of a range, or else its [`figures`](Self::figures).
    pub(crate) fn comparable(&self) -> Figures {
        let own = || self.figures().cloned().unwrap_or_default();
        self.summary.as_ref().map_or_else(own, Summary::mean_day)
    }

    /// The figures of exactly what was asked for: the part of a day, the range, or the day.
    pub fn figures(&self) -> Option<&Figures> {
        let part = self.part.as_ref().map(|part| &part.figures);
        part.or(self.summary.as_ref().map(|summary| &summary.figures))
            .or(self.days.first().map(|day| &day.figures))
    }

    /// The station behind its days that are over, if they are measured.
    pub(crate) fn measured_days(&self) -> Option<&Measured> {
        match &self.summary {
            Some(summary) => summary.measured.as_ref(),
            None => self.days.first()?.measured.as_ref(),
        }
    }

    /// The station behind any of its figures: those of its days that are over, or of the present.
    pub fn measured(&self) -> Option<&Measured> {
        self.measured_days().or_else(|| self.current.as_ref()?.measured.as_ref())
    }

    /// The kinds of data in it, in the order of time.
    pub(crate) fn sources(&self) -> Vec<Source> {
        match &self.summary {
            Some(summary) => summary.sources.clone(),
            None => self.days.iter().map(|day| day.source).dedup().collect(),
        }
    }
}

impl Source {
    pub(crate) fn words(self, lang: Lang) -> String {
        say!(lang, &format!("word-source-{}", <&str>::from(self)))
    }

    /// `recent model data + forecast`
    pub(crate) fn list(all: &[Self], lang: Lang) -> String {
        all.iter().map(|source| source.words(lang)).join(" + ")
    }
}
