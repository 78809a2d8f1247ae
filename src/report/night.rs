//! The moon and the twilight of a day.

use chrono::{DateTime, FixedOffset, NaiveDate};
use serde::{Deserialize, Serialize};

/// The moon on one day.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Moon {
    /// New, full and the quarters are on the day that holds their moment.
    pub phase: MoonPhase,
    /// How much of it is lit at 21:00, in percent.
    pub illumination: f64,
    /// This day or a later one.
    pub next_full: NaiveDate,
    /// This day or a later one.
    pub next_new: NaiveDate,
}

/// The phases, in their order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
#[expect(missing_docs, reason = "the names say it all")]
pub enum MoonPhase {
    New,
    WaxingCrescent,
    FirstQuarter,
    WaxingGibbous,
    Full,
    WaningGibbous,
    LastQuarter,
    WaningCrescent,
}

/// A time is absent if the sun does not pass that depth on the day.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Twilight {
    /// Civil twilight begins: the sun is 6° below the horizon.
    pub dawn: Option<DateTime<FixedOffset>>,
    /// It ends.
    pub dusk: Option<DateTime<FixedOffset>>,
    /// Astronomical twilight begins: the sun is 18° below the horizon.
    pub dark_until: Option<DateTime<FixedOffset>>,
    /// It ends.
    pub dark_from: Option<DateTime<FixedOffset>>,
}
