//! Air quality as `get_air_quality` reports it.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{
    figures::Readings,
    outlook::{
        air_scale::{AirScale, LocalIndex},
        levels::{AirCategory, PollenLevel},
    },
    survey::Survey,
    variable::Variable,
};
use crate::{lang::Lang, places::place::Place, wording::say};

/// A named place and its air.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct CityAir {
    /// The place that was found.
    pub geocoding: Place,
    /// Its air.
    pub air: Air,
}

/// Air quality over some days.
pub type Air = Survey<AirReading, AirLegend>;

/// How to read an [`AirReading`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct AirLegend {
    /// The scale of `aqi`.
    pub scale: String,
    /// The scale of `local`: the place's own, or one that was asked for.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub local_scale: Option<AirScale>,
    /// The unit of the concentrations. Pollen is in grains/m³.
    pub unit: String,
    /// Whether pollen was asked for.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub with_pollen: bool,
}

/// Over several hours: the mean of the particles, and the peaks of ozone and pollen.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct AirReading {
    /// The index of these hours' own particles and ozone.
    pub aqi: Option<f64>,
    /// The band of `aqi`.
    pub category: Option<AirCategory>,
    /// The same air on the local scale, if there is one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub local: Option<LocalIndex>,
    /// Fine particles.
    pub pm2_5: Option<f64>,
    /// Particles of up to 10 µm.
    pub pm10: Option<f64>,
    /// Ozone at ground level.
    pub ozone: Option<f64>,
    /// Empty where there is no data: outside Europe, and over four days ahead.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    #[cfg_attr(test, schemars(with = "BTreeMap<String, f64>"))]
    pub pollen: Readings,
    /// Of each that is in the air, by its mean.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    #[cfg_attr(test, schemars(with = "BTreeMap<String, PollenLevel>"))]
    pub pollen_levels: BTreeMap<Variable, PollenLevel>,
}

impl PollenLevel {
    pub(crate) fn words(self, lang: Lang) -> String {
        say!(lang, "outlook-pollen-level", level = self as u8)
    }
}

impl AirCategory {
    /// Its name.
    pub(crate) fn words(self, lang: Lang) -> String {
        say!(lang, &format!("word-air-{}", <&str>::from(self)))
    }
}
