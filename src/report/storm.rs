//! A tropical cyclone, as seen from one place.

use std::ops::RangeInclusive;

use chrono::{DateTime, FixedOffset, NaiveDate};
use serde::{Deserialize, Serialize};

use super::verdict::Verdict;
use crate::places::place::Coord;

/// A storm on the track that Taiwan's Central Weather Administration forecasts. The distances are our own sums.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Storm {
    /// In the asker's language. A depression has only a number.
    pub name: String,
    /// Its class.
    pub strength: Strength,
    /// Its strongest steady wind, in m/s.
    pub wind_ms: f64,
    /// When its centre was last fixed.
    pub fixed_at: DateTime<FixedOffset>,
    /// Where that was.
    pub coord: Coord,
    /// How far that is from the place.
    pub distance_km: f64,
    /// In which direction, in degrees from north.
    pub bearing: f64,
    /// The least distance from now on.
    pub closest_km: f64,
    /// When that is. It is the end of the forecast if the storm is still approaching then.
    pub closest_at: DateTime<FixedOffset>,
    /// The centre has a 70% chance of being within this distance of the track then.
    pub uncertainty_km: f64,
    /// Whether winds of 15 m/s reach the place: `Yes` on the track, `Maybe` within its uncertainty.
    pub gales: Verdict,
    /// When they would begin or, for `Maybe`, could.
    pub gales_from: Option<DateTime<FixedOffset>>,
    /// The first and the last hour in which they could blow.
    pub risk: Option<[DateTime<FixedOffset>; 2]>,
    /// The end of the forecast.
    pub forecast_until: DateTime<FixedOffset>,
    /// The last fix, and then the points of the forecast.
    pub track: Vec<Coord>,
}

/// The CWA's classes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Strength {
    /// Below 17.2 m/s.
    Depression,
    /// From 17.2 m/s: 輕度颱風.
    TropicalStorm,
    /// From 32.7 m/s: 中度颱風.
    Typhoon,
    /// From 51 m/s: 強烈颱風.
    SevereTyphoon,
}

impl Strength {
    pub(crate) fn of(wind_ms: f64) -> Self {
        match wind_ms {
            51.0.. => Self::SevereTyphoon,
            32.7.. => Self::Typhoon,
            17.2.. => Self::TropicalStorm,
            _ => Self::Depression,
        }
    }
}

impl Storm {
    /// Whether its gales could blow on any of these days.
    pub(crate) fn threatens(&self, days: &RangeInclusive<NaiveDate>) -> bool {
        self.risk.is_some_and(|[from, to]| {
            from.date_naive() <= *days.end() && *days.start() <= to.date_naive()
        })
    }

    pub(crate) fn is_still_approaching(&self) -> bool {
        self.closest_at == self.forecast_until && self.closest_km < self.distance_km
    }
}
