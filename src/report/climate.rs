//! Usual weather as `get_climate` reports it. A normal is the mean of the ten latest whole years.

use chrono::{DateTime, FixedOffset, NaiveDate};
use serde::{Deserialize, Serialize};

use super::{
    figures::Figures,
    measured::{Measured, Records},
    outlook::levels::Departure,
    trend::Trend,
    unit_labels::UnitLabels,
    warnings::Warnings,
    weather::Source,
};
use crate::places::place::Place;

/// A named place and its usual weather.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct CityClimate {
    /// The place that was found.
    pub geocoding: Place,
    /// Its usual weather.
    pub climate: Climate,
}

/// Usual weather, from ten years of a station or of one reanalysis.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Climate {
    /// The place's IANA time zone.
    pub timezone: String,
    /// The time at the place when it was asked.
    pub local_time: DateTime<FixedOffset>,
    /// The first of the ten years, or of the trend's.
    pub first_year: i32,
    /// The last of them.
    pub last_year: i32,
    /// The one reanalysis behind every year, but for what was `measured`.
    pub model: String,
    /// Which figures are a station's, in the normals and in the dates beside them.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub measured: Option<Measured>,
    /// That station's extremes.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub records: Option<Records>,
    /// The units of the figures.
    pub units: UnitLabels,
    /// Whether the service failed, so that this is older data from the cache.
    pub stale: bool,
    /// How old stale data is.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub age_minutes: Option<i64>,
    /// The credit that the data's licence requires.
    pub attribution: String,
    /// The official warnings there now, as in [`Weather::warnings`](super::weather::Weather::warnings).
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub warnings: Option<Warnings>,
    /// With no date.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub year: Option<NormalYear>,
    /// With a date.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub period: Option<ClimatePeriod>,
    /// With `since`, in place of the normals.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub trend: Option<Trend>,
    /// If it was asked for.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub frost: Option<Frost>,
}

/// When the low is 0 °C or less, in the whole winters of the ten years.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Frost {
    /// How many winters were looked at.
    pub winters: u32,
    /// How many of them had a frost.
    pub frosty_winters: u32,
    /// The earliest, the median and the latest date of a winter's first frost, if most had one. Their year means nothing.
    pub first: Option<[NaiveDate; 3]>,
    /// The same for its last.
    pub last: Option<[NaiveDate; 3]>,
}

/// The weather of some days together.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Totals {
    /// The mean of the days' highs.
    pub mean_high: Option<f64>,
    /// The mean of the days' lows.
    pub mean_low: Option<f64>,
    /// All rain and snow, as water.
    pub precipitation: Option<f64>,
    /// All fresh snow.
    pub snowfall: Option<f64>,
    /// Days with 1 mm or more.
    pub wet_days: Option<f64>,
}

/// Months count from 1.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct NormalYear {
    /// January to December.
    pub months: Vec<NormalMonth>,
    /// The weather of those days together.
    #[serde(flatten)]
    pub totals: Totals,
    /// The warmest month.
    pub warmest_month: Option<u32>,
    /// The coldest month.
    pub coldest_month: Option<u32>,
    /// The wettest month.
    pub wettest_month: Option<u32>,
    /// The driest month.
    pub driest_month: Option<u32>,
    /// For being outside: dry and mild.
    pub best_month: Option<u32>,
}

/// One month's normal.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct NormalMonth {
    /// From 1 to 12.
    pub month: u32,
    /// The weather of those days together.
    #[serde(flatten)]
    pub totals: Totals,
}

/// Given dates, in a normal year and in each of the ten.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct ClimatePeriod {
    /// The first day.
    pub start: NaiveDate,
    /// The last day.
    pub end: NaiveDate,
    /// The mean of `years`.
    pub normal: Totals,
    /// The same dates in each of the ten years, oldest first.
    pub years: Vec<ClimateYear>,
    /// How many of those had a wet day.
    pub wet_years: u32,
    /// The period itself, as far as the forecast reaches.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub actual: Option<Actual>,
}

/// The dates asked about, in one past year.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct ClimateYear {
    /// The first day.
    pub start: NaiveDate,
    /// The last day.
    pub end: NaiveDate,
    /// The weather of those days together.
    #[serde(flatten)]
    pub totals: Totals,
}

/// The dates asked about, beside their normal.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Actual {
    /// The first day.
    pub start: NaiveDate,
    /// The last day.
    pub end: NaiveDate,
    /// The kinds of data behind it.
    pub sources: Vec<Source>,
    /// The weather of those days together.
    #[serde(flatten)]
    pub totals: Totals,
    /// The normal of exactly these days.
    pub normal: Totals,
    /// Minus the normal, halfway between the low and the high.
    pub temperature_gap: Option<f64>,
    /// Minus the normal.
    pub precipitation_gap: Option<f64>,
    /// The verdict on `temperature_gap`.
    pub warmth: Option<Departure>,
    /// The verdict on `precipitation_gap`.
    pub wetness: Option<Departure>,
}

impl Totals {
    /// As figures to rank and to compare.
    pub(crate) fn mean_day(&self) -> Figures {
        let &Self { mean_high: temp_max, mean_low: temp_min, precipitation, snowfall, .. } = self;
        Figures { temp_min, temp_max, precipitation, snowfall, ..Figures::default() }
    }
}
