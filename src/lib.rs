//! Ask about the weather in Chinese or English.

mod agent;
mod clock;
mod dates;
mod error;
mod http;
mod lang;
mod model;
mod places;
mod settings;
#[cfg(test)]
mod testing;
mod text;
mod units;
mod weather;
mod wording;

pub use crate::{
    agent::{Answer, Event, Status, ToolCall},
    error::Error,
    lang::Lang,
    model::{ToolMode, Usage},
    places::{Coord, Place},
    units::Units,
    weather::{
        CityWeather, Condition, Day, Figures, Hour, Month, Part, Polar, Source, Summary,
        UnitLabels, Weather, WetSpell,
    },
};
