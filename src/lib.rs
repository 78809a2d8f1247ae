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
#![cfg_attr(not(feature = "cli"), allow(dead_code, reason = "the command alone uses some items"))]

mod agent;
mod asker;
// Public only for main.rs.
#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;
mod clock;
mod dates;
mod error;
#[cfg(feature = "fuzzing")]
#[doc(hidden)]
pub mod fuzzing;
mod http;
mod lang;
mod lexicon;
mod mcp;
mod model;
mod named;
mod open_meteo;
mod places;
mod planner;
mod question;
mod report;
mod series;
mod settings;
mod stations;
#[cfg(test)]
mod testing;
mod text;
mod tools;
mod units;
mod upstream;
mod warnings;
mod weather;
mod web;
mod wording;

pub use crate::{
    agent::{
        answer::{Answer, Event, Keep, Status, ToolCall, Watch},
        conversation::Conversation,
        prompt::AGENT_PROMPT,
        saved::SavedConversation,
        watch::{Check, Told},
        weather_agent::WeatherAgent,
    },
    error::{Error, Trouble},
    lang::Lang,
    mcp::{
        client::WeatherMcpClient, http::guard::HttpOptions, mounted::WeatherMcpServer, query::Query,
    },
    model::{ToolMode, Usage},
    places::place::{Coord, Place},
    report::{
        air::{Air, AirLegend, AirReading, CityAir},
        any::Report,
        change::{Change, Spell, Turn},
        climate::{
            Actual, CityClimate, Climate, ClimatePeriod, ClimateYear, Frost, NormalMonth,
            NormalYear, Totals,
        },
        comparison::{Comparison, Difference, Failure, Ranks},
        condition::Condition,
        confidence::Confidence,
        figures::{Figures, Hour, Readings},
        hazard::Hazard,
        measured::{Measured, Record, Records},
        night::{Moon, MoonPhase, Twilight},
        outlook::air_scale::{AirScale, LocalIndex},
        outlook::levels::{
            AirCategory, Breeze, Departure, Hindrance, Outlook, PollenLevel, SeaState, Sky, Warmth,
        },
        sea::{CitySea, Sea, SeaLegend, SeaReading},
        storm::{Storm, Strength},
        survey::{Survey, SurveyDay, SurveyPart},
        trend::{Trend, TrendSpan},
        unit_labels::UnitLabels,
        variable::{Group, Variable},
        verdict::Verdict,
        warnings::{CityWarnings, Warning, WarningStatus, Warnings},
        weather::{
            CityWeather, Day, Matches, MatchingDay, Month, Part, Polar, Source, Summary, Weather,
            WetSpell,
        },
        windows::{CityWindows, Pick, Surroundings, Window, Windows},
    },
    settings::builder::Builder,
    units::{Units, WindUnit},
    web::WebServer,
};

/// Compiles the Rust in the manual.
#[cfg(doctest)]
#[doc = include_str!("../README.md")]
#[doc = include_str!("../README.zh-TW.md")]
#[doc = include_str!("../docs/LIBRARY.md")]
struct Manual;
