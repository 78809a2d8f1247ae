//! The weather as tools report it. A value that the service lacks is `None`, never zero.

use chrono::{DateTime, FixedOffset, NaiveDate};
use serde::{Deserialize, Serialize};

use super::condition::Condition;
use crate::{
    lang::Lang,
    places::place::{Coord, Place},
    units::Units,
    wording::say,
};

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
    /// The weather now, if today alone was asked for.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub current: Option<Hour>,
    /// The part of the day, if one was asked for.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub part: Option<Part>,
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

/// A system of units and its symbols.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct UnitLabels {
    /// The system.
    pub system: Units,
    /// `°C` or `°F`.
    pub temperature: String,
    /// `mm` or `in`.
    pub precipitation: String,
    /// `cm` or `in`.
    pub snowfall: String,
    /// `km/h` or `mph`.
    pub wind_speed: String,
}

/// The kind of data behind a day.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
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

/// The weather over a stretch of time.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Figures {
    /// What most of it is like; for a day, its daytime.
    pub condition: Option<Condition>,
    /// The lowest temperature.
    pub temp_min: Option<f64>,
    /// The highest temperature.
    pub temp_max: Option<f64>,
    /// The lowest apparent temperature.
    pub feels_like_min: Option<f64>,
    /// The highest apparent temperature.
    pub feels_like_max: Option<f64>,
    /// The mean relative humidity, in percent.
    pub humidity: Option<f64>,
    /// Rain and melted snow, in total.
    pub precipitation: Option<f64>,
    /// The likeliest hour's chance, in percent. Typical days: the share of years that were wet.
    pub precipitation_probability: Option<f64>,
    /// Fresh snow, in total.
    pub snowfall: Option<f64>,
    /// The strongest wind.
    pub wind_speed_max: Option<f64>,
    /// The strongest gust.
    pub wind_gusts_max: Option<f64>,
    /// The highest UV index.
    pub uv_index_max: Option<f64>,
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
    /// The kind of data.
    pub source: Source,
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
    /// When it rains or snows. Typical days and the archive days of long ranges have none.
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

/// The weather at `time`. Amounts, chances and gusts are for the hour that starts then.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Hour {
    /// The local time.
    pub time: DateTime<FixedOffset>,
    /// What it is like.
    pub condition: Option<Condition>,
    /// The air temperature.
    pub temperature: Option<f64>,
    /// The apparent temperature.
    pub feels_like: Option<f64>,
    /// The relative humidity, in percent.
    pub humidity: Option<f64>,
    /// The chance of precipitation, in percent.
    pub precipitation_probability: Option<f64>,
    /// Rain and melted snow.
    pub precipitation: Option<f64>,
    /// Fresh snow.
    pub snowfall: Option<f64>,
    /// The wind at 10 m.
    pub wind_speed: Option<f64>,
    /// The strongest gust.
    pub wind_gusts: Option<f64>,
    /// Where the wind comes from, in degrees from north.
    pub wind_direction: Option<f64>,
    /// The UV index.
    pub uv_index: Option<f64>,
    /// Whether the sun is up.
    pub is_day: Option<bool>,
}

/// Up to 24 hours, such as an afternoon. They may end on the next date.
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
    /// The best day to be outside: dry, mild and calm. Days still to come go first.
    pub best_day: Option<NaiveDate>,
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

impl Weather {
    /// The figures of exactly what was asked for: the part of a day, the range, or the day.
    pub(crate) fn figures(&self) -> Option<&Figures> {
        let part = self.part.as_ref().map(|part| &part.figures);
        part.or(self.summary.as_ref().map(|summary| &summary.figures))
            .or(self.days.first().map(|day| &day.figures))
    }

    /// The kinds of data in it, in the order of time.
    pub(crate) fn sources(&self) -> Vec<Source> {
        let mut sources = match &self.summary {
            Some(summary) => summary.sources.clone(),
            None => self.days.iter().map(|day| day.source).collect(),
        };
        sources.dedup();
        sources
    }
}

impl Source {
    pub(crate) fn words(self, lang: Lang) -> String {
        let key = match self {
            Self::Archive => "word-source-archive",
            Self::Recent => "word-source-recent",
            Self::Forecast => "word-source-forecast",
            Self::Typical => "word-source-typical",
        };
        say!(lang, key)
    }
}

impl From<Units> for UnitLabels {
    fn from(system: Units) -> Self {
        let symbols = match system {
            Units::Metric => ["°C", "mm", "cm", "km/h"],
            Units::Imperial => ["°F", "in", "in", "mph"],
        };
        let [temperature, precipitation, snowfall, wind_speed] = symbols.map(str::to_owned);
        Self { system, temperature, precipitation, snowfall, wind_speed }
    }
}
