//! `get-current-weather` and `get-weather-forecast`, for hosts that already call those names.

use serde::{Deserialize, Serialize};

use super::{
    parameter::{Parameter, Shape},
    tool::ToolArguments,
};
use crate::{
    error::Result,
    places::place::Coord,
    report::weather::Weather,
    weather::{request::Dates, service::Service},
};

const LATITUDE: Parameter =
    Parameter::new("latitude", Shape::Number(-90.0, 90.0)).described("-90 to 90").required();
const LONGITUDE: Parameter =
    Parameter::new("longitude", Shape::Number(-180.0, 180.0)).described("-180 to 180").required();

#[derive(Serialize, Deserialize)]
pub(super) struct GetCurrentWeather {
    latitude: f64,
    longitude: f64,
}

#[derive(Serialize, Deserialize)]
pub(super) struct GetWeatherForecast {
    latitude: f64,
    longitude: f64,
    days: Option<u32>,
}

impl ToolArguments for GetCurrentWeather {
    const NAME: &str = "get-current-weather";
    const TITLE: &str = "Current weather";
    const DESCRIPTION: &str = "Current weather at coordinates.";
    const PARAMETERS: &[Parameter] = &[LATITUDE, LONGITUDE];
    const IS_ALIAS: bool = true;
    type Output = Weather;

    async fn run(self, service: &Service<'_>) -> Result<Weather> {
        let coord = Coord { lat: self.latitude, lon: self.longitude };
        service.at_point(coord, &Dates::from(None).into()).await
    }
}

impl ToolArguments for GetWeatherForecast {
    const NAME: &str = "get-weather-forecast";
    const TITLE: &str = "Daily forecast";
    const DESCRIPTION: &str = "Daily forecast at coordinates.";
    const PARAMETERS: &[Parameter] = &[
        LATITUDE,
        LONGITUDE,
        Parameter::new("days", Shape::Integer(1, 7)).described("1-7, default 3"),
    ];
    const IS_ALIAS: bool = true;
    type Output = Weather;

    async fn run(self, service: &Service<'_>) -> Result<Weather> {
        let dates = Dates::Around { past: 0, ahead: self.days.unwrap_or(3) };
        service.at_point(Coord { lat: self.latitude, lon: self.longitude }, &dates.into()).await
    }
}
