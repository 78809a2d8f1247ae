//! The result of any tool.

use std::ops::RangeInclusive;

use chrono::{DateTime, FixedOffset, NaiveDate};
use serde::Serialize;

use super::{
    air::CityAir,
    climate::CityClimate,
    comparison::Comparison,
    sea::CitySea,
    survey::Survey,
    warnings::CityWarnings,
    weather::{CityWeather, Weather},
    windows::CityWindows,
};
use crate::places::place::{Coord, Place};

macro_rules! reports {
    ($($variant:ident($result:ty),)*) => {
        /// The structured result of any tool.
        #[derive(Clone, Debug, PartialEq, Serialize)]
        #[serde(untagged)]
        #[expect(clippy::large_enum_variant, reason = "it is made once a call, and shared through an Arc")]
        #[non_exhaustive]
        pub enum Report {
            $(#[doc = concat!("See [`", stringify!($result), "`].")] $variant($result),)*
        }

        $(impl From<$result> for Report {
            fn from(result: $result) -> Self {
                Self::$variant(result)
            }
        })*
    };
}

reports! {
    Place(Place),
    Point(Weather),
    City(CityWeather),
    Comparison(Comparison),
    Air(CityAir),
    Sea(CitySea),
    Climate(CityClimate),
    Warnings(CityWarnings),
    Windows(CityWindows),
}

/// A place and the days that a result is about.
pub(crate) struct Extent {
    pub coord: Coord,
    pub local_time: DateTime<FixedOffset>,
    pub days: RangeInclusive<NaiveDate>,
}

impl Report {
    pub(crate) fn extents(&self) -> Vec<Extent> {
        let of = |weather: &Weather| Extent {
            coord: weather.coord,
            local_time: weather.local_time,
            days: weather.start..=weather.end,
        };
        match self {
            Self::Place(_) => Vec::new(),
            Self::Point(weather) => vec![of(weather)],
            Self::City(city) => vec![of(&city.weather)],
            Self::Comparison(all) => all.items.iter().map(|item| of(&item.weather)).collect(),
            Self::Air(city) => vec![city.air.extent(&city.geocoding)],
            Self::Sea(city) => vec![city.sea.extent(&city.geocoding)],
            Self::Windows(CityWindows { geocoding, local_time, searched, .. }) => {
                vec![Extent {
                    coord: geocoding.coord,
                    local_time: *local_time,
                    days: searched.days(),
                }]
            }
            // What is in force is all that is known of any day to come.
            Self::Warnings(CityWarnings { geocoding, local_time, .. }) => {
                let days = local_time.date_naive()..=NaiveDate::MAX;
                vec![Extent { coord: geocoding.coord, local_time: *local_time, days }]
            }
            Self::Climate(CityClimate { geocoding, climate }) => {
                let dates = climate.period.as_ref().map(|period| period.start..=period.end);
                let days = dates.unwrap_or(NaiveDate::MIN..=NaiveDate::MAX);
                vec![Extent { coord: geocoding.coord, local_time: climate.local_time, days }]
            }
        }
    }

    /// Whether the service failed, so that some of it is older data from the cache.
    pub fn is_stale(&self) -> bool {
        match self {
            Self::Place(_) | Self::Warnings(_) => false,
            Self::Point(weather) | Self::City(CityWeather { weather, .. }) => weather.stale,
            Self::Comparison(all) => all.items.iter().any(|item| item.weather.stale),
            Self::Air(city) => city.air.stale,
            Self::Sea(city) => city.sea.stale,
            Self::Climate(city) => city.climate.stale,
            Self::Windows(city) => city.stale,
        }
    }
}

impl<R, L> Survey<R, L> {
    fn extent(&self, place: &Place) -> Extent {
        Extent { coord: place.coord, local_time: self.local_time, days: self.start..=self.end }
    }
}
