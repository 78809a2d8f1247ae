//! The tools: a file for each, with its name, typed arguments, schema and result.

pub mod air;
mod aliases;
pub mod climate;
pub mod compare;
pub mod find_time;
pub mod geocode;
pub mod parameter;
pub mod sea;
pub mod tool;
pub mod toolbox;
pub mod warnings;
pub mod weather;

use self::tool::Tool;

pub(crate) static TOOLS: &[Tool] = &[
    Tool::of::<weather::GetCityWeather>(),
    Tool::of::<weather::GetWeather>(),
    Tool::of::<geocode::GeocodeCity>(),
    Tool::of::<compare::CompareWeather>(),
    Tool::of::<find_time::FindTime>(),
    Tool::of::<air::GetAirQuality>(),
    Tool::of::<climate::GetClimate>(),
    Tool::of::<sea::GetSeaConditions>(),
    Tool::of::<warnings::GetWarnings>(),
    Tool::of::<aliases::GetCurrentWeather>(),
    Tool::of::<aliases::GetWeatherForecast>(),
];

pub(crate) fn named(name: &str) -> Option<&'static Tool> {
    TOOLS.iter().find(|tool| tool.name == name)
}
