//! Metric and imperial units. Data is fetched and cached in metric, and converted last.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use crate::{error::Error, text};

/// A system of units.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Units {
    /// °C, mm of precipitation, cm of snow, km/h.
    #[default]
    Metric,
    /// °F, inches, mph.
    Imperial,
}

impl Units {
    pub(crate) fn temperature(self, celsius: f64) -> f64 {
        round(if self == Self::Metric { celsius } else { celsius * 1.8 + 32.0 }, 1)
    }

    pub(crate) fn precipitation(self, mm: f64) -> f64 {
        // One decimal of an inch would turn a millimetre of rain into none.
        if self == Self::Metric { round(mm, 1) } else { round(mm / 25.4, 2) }
    }

    pub(crate) fn snowfall(self, cm: f64) -> f64 {
        if self == Self::Metric { round(cm, 1) } else { round(cm / 2.54, 2) }
    }

    pub(crate) fn speed(self, kmh: f64) -> f64 {
        round(if self == Self::Metric { kmh } else { kmh / KM_PER_MILE }, 1)
    }

    pub(crate) fn to_celsius(self, temperature: f64) -> f64 {
        if self == Self::Metric { temperature } else { (temperature - 32.0) / 1.8 }
    }

    pub(crate) fn to_mm(self, precipitation: f64) -> f64 {
        if self == Self::Metric { precipitation } else { precipitation * 25.4 }
    }

    pub(crate) fn to_kmh(self, speed: f64) -> f64 {
        if self == Self::Metric { speed } else { speed * KM_PER_MILE }
    }
}

const KM_PER_MILE: f64 = 1.609_344;

pub(crate) fn round(value: f64, decimals: i32) -> f64 {
    let scale = 10f64.powi(decimals);
    // Adding zero turns -0.0 into 0.0.
    (value * scale).round() / scale + 0.0
}

impl FromStr for Units {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        match text::fold(name).as_str() {
            "metric" | "celsius" | "c" | "°c" | "公制" | "摄氏" => Ok(Self::Metric),
            "imperial" | "fahrenheit" | "f" | "°f" | "英制" | "华氏" => Ok(Self::Imperial),
            _ => Err(Error::Settings(format!(
                "{name:?} is not a system of units: use metric or imperial"
            ))),
        }
    }
}

impl fmt::Display for Units {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(if *self == Self::Metric { "metric" } else { "imperial" })
    }
}
