//! The tools: thin adapters from arguments to the weather code.

use serde_json::{Map, Value};

use super::arguments::Arguments;
use crate::{
    asker::Asker,
    clock::Clock,
    error::{Error, Result},
    lang::Lang,
    open_meteo::options::OpenMeteoOptions,
    places::place::Coord,
    report::any::Report,
    units::Units,
    weather::{
        request::{Dates, Request},
        service::Service,
    },
    wording::say,
};

pub(crate) const MAX_CITIES: usize = 10;
pub(crate) const MAX_DATES: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tool {
    CityWeather,
    Weather,
    Geocode,
    Compare,
    AirQuality,
    Current,
    Forecast,
}

impl Tool {
    pub const ALL: [Self; 7] = [
        Self::CityWeather,
        Self::Weather,
        Self::Geocode,
        Self::Compare,
        Self::AirQuality,
        Self::Current,
        Self::Forecast,
    ];

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|tool| tool.name() == name)
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::CityWeather => "get_city_weather",
            Self::Weather => "get_weather",
            Self::Geocode => "geocode_city",
            Self::Compare => "compare_weather",
            Self::AirQuality => "get_air_quality",
            Self::Current => "get-current-weather",
            Self::Forecast => "get-weather-forecast",
        }
    }

    /// Whether it is there only for hosts that already call it by that name; `get_weather` does the same.
    pub fn is_alias(self) -> bool {
        matches!(self, Self::Current | Self::Forecast)
    }

    pub fn advertised_arguments(self) -> &'static [&'static str] {
        match self {
            Self::CityWeather => &["city", "target_date", "hours", "units"],
            Self::Weather => &["lat", "lon", "target_date", "hours", "units"],
            Self::Geocode => &["city"],
            Self::Compare => &["cities", "target_dates", "units"],
            Self::AirQuality => &["city", "target_date"],
            Self::Current => &["latitude", "longitude"],
            Self::Forecast => &["latitude", "longitude", "days"],
        }
    }

    fn unadvertised_arguments(self) -> &'static [&'static str] {
        match self {
            Self::CityWeather | Self::Weather => &["lang", "forecast_days", "past_days", "daily"],
            _ => &["lang", "units"],
        }
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct ToolOptions {
    pub open_meteo: OpenMeteoOptions,
    pub clock: Clock,
    pub asker: Asker,
}

/// The weather code, and what a call that leaves something out gets.
pub(crate) struct Tools {
    service: Service,
    location: Option<String>,
    lang: Option<Lang>,
    units: Units,
}

impl Tools {
    pub fn new(options: &ToolOptions) -> Self {
        Self {
            service: Service::new(&options.open_meteo, options.clock),
            location: options.asker.location.clone(),
            lang: options.asker.lang,
            units: options.asker.units,
        }
    }

    /// The `lang` argument, else the configured language, else the script of the arguments.
    pub fn lang(&self, values: &Map<String, Value>) -> Lang {
        let asked = values.get("lang").and_then(Value::as_str).and_then(|tag| tag.parse().ok());
        asked.or(self.lang).unwrap_or_else(|| {
            let given = ["city", "cities", "target_date", "target_dates"]
                .iter()
                .filter_map(|name| values.get(*name));
            let items = given.flat_map(|value| {
                value.as_array().map_or(std::slice::from_ref(value), Vec::as_slice)
            });
            let default_place = self
                .location
                .as_deref()
                .filter(|_| !values.contains_key("city") && !values.contains_key("cities"));
            let texts = items.filter_map(Value::as_str).chain(default_place);
            Lang::of(
                &texts.flat_map(str::chars).filter(|c| !c.is_ascii()).take(200).collect::<String>(),
                None,
            )
        })
    }

    pub async fn run(&self, tool: Tool, values: &Map<String, Value>, lang: Lang) -> Result<Report> {
        let arguments = Arguments { values, lang };
        arguments.refuse_others(tool.advertised_arguments(), tool.unadvertised_arguments())?;
        arguments.choice::<Lang>("lang", "zh-TW, zh-CN, en")?;
        let units = arguments.choice("units", "metric, imperial")?.unwrap_or(self.units);
        let request = Request {
            dates: dates(tool, &arguments)?,
            units,
            lang,
            daily: arguments.flag("daily"),
        };
        let or_location = |city: Option<String>| {
            city.or_else(|| self.location.clone())
                .ok_or_else(|| Error::NoPlace(say!(lang, "error-place-none")))
        };
        let service = &self.service;
        Ok(match tool {
            Tool::CityWeather => Report::City(
                service.in_city(&or_location(arguments.text("city")?)?, &request).await?,
            ),
            Tool::AirQuality => {
                Report::Air(service.air(&or_location(arguments.text("city")?)?, &request).await?)
            }
            Tool::Geocode => Report::Place(
                service.place(&arguments.required("city", arguments.text("city")?)?, lang).await?,
            ),
            Tool::Weather => {
                Report::Point(service.at_point(coord(&arguments, "lat", "lon")?, &request).await?)
            }
            Tool::Current | Tool::Forecast => Report::Point(
                service.at_point(coord(&arguments, "latitude", "longitude")?, &request).await?,
            ),
            Tool::Compare => {
                let (mut cities, mut dates) = (
                    arguments.texts("cities", MAX_CITIES)?,
                    arguments.texts("target_dates", MAX_DATES)?,
                );
                if cities.is_empty() {
                    cities.push(or_location(None)?);
                }
                if dates.is_empty() {
                    dates.push("today".to_owned());
                }
                Report::Comparison(service.compare(&cities, &dates, &request).await?)
            }
        })
    }
}

fn coord(arguments: &Arguments, lat: &str, lon: &str) -> Result<Coord> {
    Ok(Coord {
        lat: arguments.required(lat, arguments.number(lat, -90.0..=90.0)?)?,
        lon: arguments.required(lon, arguments.number(lon, -180.0..=180.0)?)?,
    })
}

fn dates(tool: Tool, arguments: &Arguments) -> Result<Dates> {
    if tool == Tool::Forecast {
        return Ok(Dates::Around {
            past: 0,
            ahead: arguments.integer("days", 1..=7)?.unwrap_or(3),
        });
    }
    if let Some(words) = arguments.text("target_date")? {
        return Ok(Dates::Words(words));
    }
    let hours = arguments.integer("hours", 1..=24)?.unwrap_or(12);
    Ok(
        match (
            arguments.integer("past_days", 0..=92)?.unwrap_or(0),
            arguments.integer("forecast_days", 0..=16)?,
        ) {
            (0, None | Some(0)) => Dates::Coming { hours },
            (past, ahead) => Dates::Around { past, ahead: ahead.unwrap_or(1) },
        },
    )
}
