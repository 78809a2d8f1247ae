//! Air quality as `get_air_quality` reports it.

use chrono::{DateTime, FixedOffset, NaiveDate};
use serde::{Deserialize, Serialize};

use crate::{lang::Lang, places::place::Place, wording::say};

/// A named place and its air.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(crate) struct CityAir {
    pub geocoding: Place,
    pub air: Air,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(crate) struct Air {
    pub timezone: String,
    pub local_time: DateTime<FixedOffset>,
    pub start: NaiveDate,
    pub end: NaiveDate,
    /// The scale of `aqi`.
    pub scale: String,
    /// The unit of the concentrations.
    pub unit: String,
    pub stale: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub age_minutes: Option<i64>,
    pub attribution: String,
    /// This hour, if today alone was asked for.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub current: Option<AirReading>,
    /// The part of the day, if one was asked for.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub part: Option<AirPart>,
    pub days: Vec<AirDay>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(crate) struct AirDay {
    pub date: NaiveDate,
    pub weekday: String,
    #[serde(flatten)]
    pub reading: AirReading,
    pub missing_hours: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(crate) struct AirPart {
    pub from: DateTime<FixedOffset>,
    pub to: DateTime<FixedOffset>,
    #[serde(flatten)]
    pub reading: AirReading,
}

/// Over several hours: the highest index and ozone, and the mean of the particles.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(crate) struct AirReading {
    pub aqi: Option<f64>,
    pub category: Option<AirCategory>,
    pub pm2_5: Option<f64>,
    pub pm10: Option<f64>,
    pub ozone: Option<f64>,
}

/// The bands of the US AQI.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub(crate) enum AirCategory {
    Good,
    Moderate,
    UnhealthyForSensitive,
    Unhealthy,
    VeryUnhealthy,
    Hazardous,
}

impl AirCategory {
    pub fn of(aqi: f64) -> Self {
        match aqi {
            ..=50.0 => Self::Good,
            ..=100.0 => Self::Moderate,
            ..=150.0 => Self::UnhealthyForSensitive,
            ..=200.0 => Self::Unhealthy,
            ..=300.0 => Self::VeryUnhealthy,
            _ => Self::Hazardous,
        }
    }

    pub fn words(self, lang: Lang) -> String {
        let key = match self {
            Self::Good => "word-air-good",
            Self::Moderate => "word-air-moderate",
            Self::UnhealthyForSensitive => "word-air-unhealthy-for-sensitive",
            Self::Unhealthy => "word-air-unhealthy",
            Self::VeryUnhealthy => "word-air-very-unhealthy",
            Self::Hazardous => "word-air-hazardous",
        };
        say!(lang, key)
    }
}
