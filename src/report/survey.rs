//! Readings by the day that are not the weather itself: the shape that air quality and the sea share.

use chrono::{DateTime, FixedOffset, NaiveDate};
use serde::{Deserialize, Serialize};

/// `R` is a reading, and `L` says how to read one.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(crate) struct Survey<R, L> {
    pub timezone: String,
    pub local_time: DateTime<FixedOffset>,
    pub start: NaiveDate,
    pub end: NaiveDate,
    #[serde(flatten)]
    pub legend: L,
    pub stale: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub age_minutes: Option<i64>,
    pub attribution: String,
    /// This hour, if today alone was asked for.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub current: Option<R>,
    /// The part of the day, if one was asked for.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub part: Option<SurveyPart<R>>,
    pub days: Vec<SurveyDay<R>>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(crate) struct SurveyDay<R> {
    pub date: NaiveDate,
    pub weekday: String,
    #[serde(flatten)]
    pub reading: R,
    pub missing_hours: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(crate) struct SurveyPart<R> {
    pub from: DateTime<FixedOffset>,
    pub to: DateTime<FixedOffset>,
    #[serde(flatten)]
    pub reading: R,
}
