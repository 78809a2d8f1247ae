//! The typed calls: a [`Query`], and the tool that answers it.

use std::time::Duration;

use serde_json::{Map, Value};

use super::client::WeatherMcpClient;
use crate::{
    error::Result,
    lang::Lang,
    report::{
        air::CityAir, climate::CityClimate, comparison::Comparison, sea::CitySea,
        warnings::CityWarnings, weather::CityWeather, windows::CityWindows,
    },
    tools::{
        air::GetAirQuality,
        climate::GetClimate,
        compare::CompareWeather,
        find_time::FindTime,
        sea::GetSeaConditions,
        tool::{ToolArguments, ToolRequest},
        warnings::GetWarnings,
        weather::GetCityWeather,
    },
    units::{Units, WindUnit},
};

/// What to look up. What it leaves unsaid follows the client's settings; the default is their location, now.
///
/// A call refuses what it cannot honour with [`Error::BadArgument`](crate::Error::BadArgument), such as a date for
/// warnings.
///
/// ```
/// # use weather_agent::{Error, Query, Units, WeatherAgent};
/// # #[tokio::main] async fn main() -> Result<(), Error> {
/// # let agent = WeatherAgent::builder().open_meteo_url("http://127.0.0.1:9").build().await?;
/// let query = Query::new("東京").date("2月30日").units(Units::Imperial);
/// assert!(matches!(agent.client().weather(query).await, Err(Error::BadDate(_))));
/// # Ok(()) }
/// ```
#[derive(Clone, Debug, Default, PartialEq)]
#[must_use]
pub struct Query {
    arguments: Map<String, Value>,
    timeout: Option<Duration>,
}

impl Query {
    /// About one place, named in Chinese or English.
    pub fn new(place: &str) -> Self {
        Self::default().with("city", place)
    }

    /// For [`compare`](WeatherMcpClient::compare): each of up to 10 places on each of up to 4 dates. No places
    /// means the location, and no dates means today.
    pub fn among(places: &[&str], dates: &[&str]) -> Self {
        Self::default().with("cities", places).with("target_dates", dates)
    }

    /// A date, a range or words: `2026-03-10`, `2026-03-11..2026-03-13`, `昨天`, `next Friday`.
    pub fn date(self, date: &str) -> Self {
        self.with("target_date", date)
    }

    /// Without a date, how many of the coming hours get a row: 1 to 24, by default 12. For
    /// [`find_time`](WeatherMcpClient::find_time), the least length of a window.
    pub fn hours(self, count: u32) -> Self {
        self.with("hours", count)
    }

    /// Keeps every day of a range of over 31, which otherwise has only its months.
    pub fn every_day(self) -> Self {
        self.with("daily", true)
    }

    /// For [`find_time`](WeatherMcpClient::find_time): conditions, an activity, or both: `dry, wind<20`, `run, temp<30`.
    pub fn when(self, conditions: &str) -> Self {
        self.with("when", conditions)
    }

    /// Counts the days that meet some conditions: `high>35`, `dry, wind<20`.
    pub fn days_with(self, condition: &str) -> Self {
        self.with("days_with", condition)
    }

    /// More variables, such as `pressure` or `dew point`; `hourly` for a row an hour; `pollen` or a scale for the
    /// air; `frost` or `rain` for the climate.
    pub fn details(self, names: &[&str]) -> Self {
        self.with("details", names)
    }

    /// For [`climate`](WeatherMcpClient::climate): the trend from this year on, in place of the normals.
    pub fn since(self, year: u32) -> Self {
        self.with("since", year)
    }

    /// The language of place names, weekdays and errors.
    pub fn lang(self, lang: Lang) -> Self {
        self.with("lang", lang.to_string())
    }

    /// The units of the figures.
    pub fn units(self, units: Units) -> Self {
        self.with("units", units.to_string())
    }

    /// The unit of wind speed, if not that of the units.
    pub fn wind_unit(self, unit: WindUnit) -> Self {
        self.with("wind_unit", unit.to_string())
    }

    /// Gives up sooner than the server's own deadline of 40 seconds.
    pub fn timeout(self, timeout: Duration) -> Self {
        Self { timeout: Some(timeout), ..self }
    }

    fn with(mut self, name: &str, value: impl Into<Value>) -> Self {
        self.arguments.insert(name.to_owned(), value.into());
        self
    }
}

impl From<&str> for Query {
    fn from(place: &str) -> Self {
        Self::new(place)
    }
}

impl WeatherMcpClient {
    /// The weather: now, to come, or past since 1940.
    pub async fn weather(&self, query: impl Into<Query>) -> Result<CityWeather> {
        self.answer::<GetCityWeather>(query.into()).await
    }

    /// Places or dates side by side, from [`Query::among`].
    pub async fn compare(&self, query: Query) -> Result<Comparison> {
        self.answer::<CompareWeather>(query).await
    }

    /// The hours that meet [`Query::when`]; without a date, in the next 7 days.
    pub async fn find_time(&self, query: Query) -> Result<CityWindows> {
        self.answer::<FindTime>(query).await
    }

    /// The local and the US index, particles and ozone.
    pub async fn air_quality(&self, query: impl Into<Query>) -> Result<CityAir> {
        self.answer::<GetAirQuality>(query.into()).await
    }

    /// The normals of the twelve months or, with a date, of those days.
    pub async fn climate(&self, query: impl Into<Query>) -> Result<CityClimate> {
        self.answer::<GetClimate>(query.into()).await
    }

    /// Waves, swell and sea temperature off a coastal place.
    pub async fn sea_conditions(&self, query: impl Into<Query>) -> Result<CitySea> {
        self.answer::<GetSeaConditions>(query.into()).await
    }

    /// The official warnings in force. An empty list is an all-clear only if the `status` says so.
    pub async fn warnings(&self, query: impl Into<Query>) -> Result<CityWarnings> {
        self.answer::<GetWarnings>(query.into()).await
    }

    async fn answer<A: ToolArguments>(&self, query: Query) -> Result<A::Output> {
        let request = ToolRequest { name: A::NAME.to_owned(), arguments: query.arguments };
        self.result(request, query.timeout).await
    }
}
