//! The sea as `get_sea_conditions` reports it.

use serde::{Deserialize, Serialize};

use super::{
    figures::Readings, outlook::levels::SeaState, survey::Survey, unit_labels::UnitLabels,
};
use crate::places::place::{Coord, Place};

/// A named place and the sea off it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct CitySea {
    /// The place that was found.
    pub geocoding: Place,
    /// The sea off it.
    pub sea: Sea,
}

/// The sea over some days.
pub type Sea = Survey<SeaReading, SeaLegend>;

/// Where a [`SeaReading`] is from, and its units.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct SeaLegend {
    /// The point at sea.
    pub coord: Coord,
    /// How far that is from the place.
    pub distance_km: f64,
    /// The units of the figures.
    pub units: UnitLabels,
}

/// Over several hours: the highest waves and swell, and the means of the rest.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct SeaReading {
    /// Waves, swell and sea temperature.
    #[cfg_attr(test, schemars(with = "std::collections::BTreeMap<String, Option<f64>>"))]
    pub values: Readings,
    /// The level of the waves.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub state: Option<SeaState>,
}
