//! Ask about the weather in Chinese or English.
//!
//! ```no_run
//! # async fn ask() -> Result<(), weather_agent::Error> {
//! let agent = weather_agent::WeatherAgent::from_env().await?;
//! println!("{}", agent.ask_weather("昨天東京天氣如何？").await?);
//! # Ok(())
//! # }
//! ```
//!
//! A [`Conversation`] remembers earlier questions, and a [`WeatherMcpClient`] gives typed weather
//! without a model.

mod agent;
// Public only for main.rs.
#[doc(hidden)]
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

/// Compiles the Rust in the manual.
#[cfg(doctest)]
#[doc = include_str!("../README.md")]
#[doc = include_str!("../README.zh-TW.md")]
#[doc = include_str!("../docs/LIBRARY.md")]
struct Manual;
