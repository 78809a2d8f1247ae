//! The result of any tool.

use std::ops::RangeInclusive;

use chrono::{DateTime, FixedOffset, NaiveDate};
use serde::Serialize;

use super::{
    air::CityAir,
    comparison::Comparison,
    weather::{CityWeather, Weather},
};
use crate::places::place::{Coord, Place};

macro_rules! reports {
    ($($variant:ident($result:ty),)*) => {
        /// The structured result of any tool.
        #[derive(Clone, Debug, PartialEq, Serialize)]
        #[serde(untagged)]
        #[expect(clippy::large_enum_variant, reason = "it is made once a call, and shared through an Arc")]
        pub(crate) enum Report {
            $($variant($result),)*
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
}

/// A place and the days that a result is about.
pub(crate) struct Extent {
    pub coord: Coord,
    pub local_time: DateTime<FixedOffset>,
    pub days: RangeInclusive<NaiveDate>,
}

impl Report {
    pub fn extents(&self) -> Vec<Extent> {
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
            Self::Air(city) => vec![Extent {
                coord: city.geocoding.coord,
                local_time: city.air.local_time,
                days: city.air.start..=city.air.end,
            }],
        }
    }
}
