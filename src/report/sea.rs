//! The sea as `get_sea_conditions` reports it.

use serde::{Deserialize, Serialize};

use super::{figures::Readings, survey::Survey, unit_labels::UnitLabels};
use crate::places::place::{Coord, Place};

/// A named place and the sea off it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(crate) struct CitySea {
    pub geocoding: Place,
    pub sea: Sea,
}

pub(crate) type Sea = Survey<SeaReading, SeaLegend>;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(crate) struct SeaLegend {
    /// The point at sea.
    pub coord: Coord,
    /// How far that is from the place.
    pub distance_km: f64,
    pub units: UnitLabels,
}

/// Over several hours: the highest waves and swell, and the means of the rest.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(crate) struct SeaReading {
    #[cfg_attr(test, schemars(with = "std::collections::BTreeMap<String, Option<f64>>"))]
    pub values: Readings,
}
