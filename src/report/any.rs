//! The result of any tool.

use serde::{Deserialize, Serialize};

use super::{
    air::CityAir,
    comparison::Comparison,
    weather::{CityWeather, Weather},
};
use crate::places::place::Place;

/// The structured result of any tool.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(untagged)]
#[expect(clippy::large_enum_variant, reason = "it is made once a call, and shared through an Arc")]
pub(crate) enum Report {
    Place(Place),
    Point(Weather),
    City(CityWeather),
    Comparison(Comparison),
    Air(CityAir),
}

impl Report {
    pub fn read(tool: &str, result: &serde_json::Value) -> Option<Self> {
        let report = match tool {
            "geocode_city" => Place::deserialize(result).map(Self::Place),
            "get_city_weather" => CityWeather::deserialize(result).map(Self::City),
            "compare_weather" => Comparison::deserialize(result).map(Self::Comparison),
            "get_air_quality" => CityAir::deserialize(result).map(Self::Air),
            _ => Weather::deserialize(result).map(Self::Point),
        };
        report.ok()
    }
}
