//! Ask about the weather in Chinese or English.

mod agent;
pub mod cli;
mod clock;
mod dates;
mod error;
mod http;
mod lang;
mod mcp;
mod model;
mod open_meteo;
mod places;
mod settings;
#[cfg(test)]
mod testing;
mod text;
mod units;
mod weather;
mod wording;

pub use crate::{
    agent::{AGENT_PROMPT, Answer, Builder, Conversation, Event, Status, ToolCall, WeatherAgent},
    error::Error,
    lang::Lang,
    mcp::WeatherMcpClient,
    model::{ToolMode, Usage},
    places::{Coord, Place},
    units::Units,
    weather::{
        CityWeather, Condition, Day, Figures, Hour, Month, Part, Polar, Source, Summary,
        UnitLabels, Weather, WetSpell,
    },
};
