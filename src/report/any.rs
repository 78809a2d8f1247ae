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
    warnings::{CityWarnings, Warnings},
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

/// What every kind of result has of each place in it.
pub(crate) struct Extent<'a> {
    pub coord: Coord,
    pub local_time: DateTime<FixedOffset>,
    pub days: RangeInclusive<NaiveDate>,
    pub is_stale: bool,
    pub warnings: Option<&'a Warnings>,
}

impl Report {
    pub(crate) fn extents(&self) -> Vec<Extent<'_>> {
        let extent = match self {
            Self::Place(_) => return Vec::new(),
            Self::Comparison(all) => {
                return all.items.iter().map(|it| it.weather.extent()).collect();
            }
            Self::Point(weather) | Self::City(CityWeather { weather, .. }) => weather.extent(),
            Self::Air(city) => city.air.extent(&city.geocoding),
            Self::Sea(city) => city.sea.extent(&city.geocoding),
            Self::Windows(city) => Extent {
                coord: city.geocoding.coord,
                local_time: city.local_time,
                days: city.searched.days(),
                is_stale: city.stale,
                warnings: city.warnings.as_ref(),
            },
            Self::Warnings(city) => Extent {
                coord: city.geocoding.coord,
                local_time: city.local_time,
                // What is in force is all that is known of any day to come.
                days: city.local_time.date_naive()..=NaiveDate::MAX,
                is_stale: false,
                warnings: Some(&city.official),
            },
            Self::Climate(CityClimate { geocoding, climate }) => Extent {
                coord: geocoding.coord,
                local_time: climate.local_time,
                days: climate
                    .period
                    .as_ref()
                    .map_or(NaiveDate::MIN..=NaiveDate::MAX, |it| it.start..=it.end),
                is_stale: climate.stale,
                warnings: climate.warnings.as_ref(),
            },
        };
        vec![extent]
    }

    /// Whether the service failed, so that some of it is older data from the cache.
    pub fn is_stale(&self) -> bool {
        self.extents().iter().any(|it| it.is_stale)
    }

    /// The official warnings in it, once for each place.
    pub fn warnings(&self) -> Vec<&Warnings> {
        self.warnings_by_extent().into_iter().flatten().collect()
    }

    /// Each extent's warnings, unless an earlier one at that place has some.
    pub(super) fn warnings_by_extent(&self) -> Vec<Option<&Warnings>> {
        let all = self.extents();
        let first = |coord| all.iter().position(|it| it.coord == coord && it.warnings.is_some());
        all.iter()
            .enumerate()
            .map(|(at, it)| it.warnings.filter(|_| first(it.coord) == Some(at)))
            .collect()
    }
}

impl Weather {
    fn extent(&self) -> Extent<'_> {
        let (days, warnings) = (self.start..=self.end, self.warnings.as_ref());
        Extent {
            coord: self.coord,
            local_time: self.local_time,
            days,
            is_stale: self.stale,
            warnings,
        }
    }
}

impl<R, L> Survey<R, L> {
    fn extent(&self, place: &Place) -> Extent<'_> {
        let (days, warnings) = (self.start..=self.end, self.warnings.as_ref());
        Extent {
            coord: place.coord,
            local_time: self.local_time,
            days,
            is_stale: self.stale,
            warnings,
        }
    }
}
