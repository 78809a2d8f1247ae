//! Readings by the day that are not the weather itself: the shape that air quality and the sea share.

use chrono::{DateTime, FixedOffset, NaiveDate};
use serde::{Deserialize, Serialize};

use super::warnings::Warnings;

/// `R` is a reading, and `L` says how to read one.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Survey<R, L> {
    /// The place's IANA time zone.
    pub timezone: String,
    /// The time at the place when it was asked.
    pub local_time: DateTime<FixedOffset>,
    /// The first day.
    pub start: NaiveDate,
    /// The last day.
    pub end: NaiveDate,
    /// How to read the readings.
    #[serde(flatten)]
    pub legend: L,
    /// Whether the service failed, so that this is older data from the cache.
    pub stale: bool,
    /// How old stale data is.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub age_minutes: Option<i64>,
    /// The credit that the data's licence requires.
    pub attribution: String,
    /// The official warnings there now, as in [`Weather::warnings`](super::weather::Weather::warnings).
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub warnings: Option<Warnings>,
    /// This hour, if today alone was asked for.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub current: Option<R>,
    /// The part of the day, if one was asked for.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub part: Option<SurveyPart<R>>,
    /// Each day from `start` to `end`.
    pub days: Vec<SurveyDay<R>>,
    /// Each hour of the day or of the part, if that was asked for.
    #[serde(default = "Vec::<SurveyPart<R>>::new", skip_serializing_if = "Vec::is_empty")]
    pub hours: Vec<SurveyPart<R>>,
}

/// One day's reading.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct SurveyDay<R> {
    /// The day, at the place.
    pub date: NaiveDate,
    /// Its day of the week.
    pub weekday: String,
    /// What was read.
    #[serde(flatten)]
    pub reading: R,
    /// How many of its hours have no data.
    pub missing_hours: u32,
}

/// The reading of some hours.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct SurveyPart<R> {
    /// When it begins.
    pub from: DateTime<FixedOffset>,
    /// When it ends.
    pub to: DateTime<FixedOffset>,
    /// What was read.
    #[serde(flatten)]
    pub reading: R,
}
