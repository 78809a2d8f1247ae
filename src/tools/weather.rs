//! `get_city_weather` and `get_weather`: one look-up, by a name or by coordinates.

use serde::{Deserialize, Serialize};

use super::{
    parameter::{CITY, DETAILS, Parameter, Shape, TARGET_DATE, UNITS, WIND_UNIT},
    tool::ToolArguments,
};
use crate::{
    error::Result,
    places::place::Coord,
    report::weather::{CityWeather, Weather},
    weather::{
        request::{Dates, Details, WeatherRequest},
        service::Service,
    },
};

const HOURS: Parameter = Parameter::new("hours", Shape::Integer(1, 24));
const FORECAST_DAYS: Parameter = Parameter::new("forecast_days", Shape::Integer(0, 16)).hidden();
const PAST_DAYS: Parameter = Parameter::new("past_days", Shape::Integer(0, 92)).hidden();
const DAILY: Parameter = Parameter::new("daily", Shape::Flag).hidden();
const DAYS_WITH: Parameter = Parameter::new("days_with", Shape::Names);

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct GetCityWeather {
    pub city: Option<String>,
    #[serde(flatten)]
    pub wanted: Wanted,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct GetWeather {
    pub lat: f64,
    pub lon: f64,
    #[serde(flatten)]
    pub wanted: Wanted,
}

/// What both tools take besides the place.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Wanted {
    pub target_date: Option<String>,
    pub hours: Option<u32>,
    /// Conditions such as `high>35, dry`.
    pub days_with: Option<String>,
    /// Names, with commas between them.
    pub details: Option<String>,
    pub forecast_days: Option<u32>,
    pub past_days: Option<u32>,
    /// Keep a row a day even in a long range.
    pub daily: Option<bool>,
}

impl Wanted {
    fn request(self, service: &Service) -> Result<WeatherRequest> {
        let dates = match (self.target_date, self.past_days.unwrap_or(0), self.forecast_days) {
            (Some(words), ..) => Dates::Words(words),
            // "When did it last rain" names no dates.
            (None, 0, None) if self.days_with.is_some() => Dates::Around { past: 365, ahead: 1 },
            (None, 0, None | Some(0)) => Dates::Coming { hours: self.hours.unwrap_or(12) },
            (None, past, ahead) => Dates::Around { past, ahead: ahead.unwrap_or(1) },
        };
        let details = Details::read(self.details.as_deref(), service.lang)?;
        let daily = self.daily == Some(true);
        Ok(WeatherRequest { daily, details, days_with: self.days_with, ..dates.into() })
    }
}

impl ToolArguments for GetCityWeather {
    const NAME: &str = "get_city_weather";
    const TITLE: &str = "Weather in a place";
    const DESCRIPTION: &str =
        "Weather of a place: now, forecast, or past since 1940. Prefer this tool.";
    const PARAMETERS: &[Parameter] = &[
        CITY.described("Any place or lat,lon. Omit for the user's location"),
        TARGET_DATE.described(
            "The user's own words (昨天, next Friday, 明天下午, 未來3天), YYYY-MM-DD, or start..end. Omit for now",
        ),
        HOURS.described("1-24 ahead, without target_date"),
        DAYS_WITH.described(
            "Count days, or find the first, last or longest run: high>35, low<0, rain>=50, wet, dry, sunny; commas join. Without target_date, the past year",
        ),
        DETAILS.described("Only if asked: pressure, dew point, visibility, cloud cover, snow depth, sunshine, freezing level, moon, twilight, degree days, hourly"),
        UNITS,
        WIND_UNIT,
        FORECAST_DAYS,
        PAST_DAYS,
        DAILY,
    ];
    type Output = CityWeather;

    async fn run(self, service: &Service<'_>) -> Result<CityWeather> {
        service.in_city(self.city.as_deref(), &self.wanted.request(service)?).await
    }
}

impl ToolArguments for GetWeather {
    const NAME: &str = "get_weather";
    const TITLE: &str = "Weather at coordinates";
    const DESCRIPTION: &str = "As get_city_weather, by coordinates.";
    const PARAMETERS: &[Parameter] = &[
        Parameter::new("lat", Shape::Number(-90.0, 90.0)).required(),
        Parameter::new("lon", Shape::Number(-180.0, 180.0)).required(),
        TARGET_DATE,
        HOURS,
        DAYS_WITH,
        DETAILS,
        UNITS,
        FORECAST_DAYS,
        PAST_DAYS,
        DAILY,
    ];
    type Output = Weather;

    async fn run(self, service: &Service<'_>) -> Result<Weather> {
        service
            .at_point(Coord { lat: self.lat, lon: self.lon }, &self.wanted.request(service)?)
            .await
    }
}
