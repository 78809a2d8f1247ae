//! Usual weather as `get_climate` reports it. A normal is the mean of the ten latest whole years.

use chrono::{DateTime, FixedOffset, NaiveDate};
use serde::{Deserialize, Serialize};

use super::{
    figures::Figures, outlook::levels::Departure, unit_labels::UnitLabels, weather::Source,
};
use crate::places::place::Place;

/// A named place and its usual weather.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(crate) struct CityClimate {
    pub geocoding: Place,
    pub climate: Climate,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(crate) struct Climate {
    pub timezone: String,
    pub local_time: DateTime<FixedOffset>,
    pub first_year: i32,
    pub last_year: i32,
    /// The one reanalysis behind every year.
    pub model: String,
    pub units: UnitLabels,
    pub stale: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub age_minutes: Option<i64>,
    pub attribution: String,
    /// With no date.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub year: Option<NormalYear>,
    /// With a date.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub period: Option<ClimatePeriod>,
}

/// The weather of some days together.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(crate) struct Totals {
    pub mean_high: Option<f64>,
    pub mean_low: Option<f64>,
    pub precipitation: Option<f64>,
    pub snowfall: Option<f64>,
    pub wet_days: Option<f64>,
}

/// Months count from 1.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(crate) struct NormalYear {
    pub months: Vec<NormalMonth>,
    #[serde(flatten)]
    pub totals: Totals,
    pub warmest_month: Option<u32>,
    pub coldest_month: Option<u32>,
    pub wettest_month: Option<u32>,
    pub driest_month: Option<u32>,
    /// For being outside: dry and mild.
    pub best_month: Option<u32>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(crate) struct NormalMonth {
    pub month: u32,
    #[serde(flatten)]
    pub totals: Totals,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(crate) struct ClimatePeriod {
    pub start: NaiveDate,
    pub end: NaiveDate,
    pub normal: Totals,
    /// The same dates in each of the ten years, oldest first.
    pub years: Vec<ClimateYear>,
    /// How many of those had a wet day.
    pub wet_years: u32,
    /// The period itself, as far as the forecast reaches.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub actual: Option<Actual>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(crate) struct ClimateYear {
    pub start: NaiveDate,
    pub end: NaiveDate,
    #[serde(flatten)]
    pub totals: Totals,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(crate) struct Actual {
    pub start: NaiveDate,
    pub end: NaiveDate,
    pub sources: Vec<Source>,
    #[serde(flatten)]
    pub totals: Totals,
    /// The normal of exactly these days.
    pub normal: Totals,
    /// Minus the normal, halfway between the low and the high.
    pub temperature_gap: Option<f64>,
    pub precipitation_gap: Option<f64>,
    pub warmth: Option<Departure>,
    pub wetness: Option<Departure>,
}

impl Totals {
    /// As figures to rank and to compare.
    pub fn mean_day(&self) -> Figures {
        let &Self { mean_high: temp_max, mean_low: temp_min, precipitation, snowfall, .. } = self;
        Figures { temp_min, temp_max, precipitation, snowfall, ..Figures::default() }
    }
}
