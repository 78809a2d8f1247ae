//! The times that meet some conditions, as `find_time` reports them.

use std::ops::RangeInclusive;

use chrono::{DateTime, FixedOffset, NaiveDate, TimeDelta};
use serde::{Deserialize, Serialize};

use super::{
    confidence::Confidence, figures::Figures, unit_labels::UnitLabels, verdict::Verdict,
    warnings::Warnings, weather::Source,
};
use crate::places::place::Place;

/// The result of `find_time`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct CityWindows {
    /// The place that was found.
    pub geocoding: Place,
    /// The time there now.
    pub local_time: DateTime<FixedOffset>,
    /// The hours that were searched. Those that are over are left out, unless all are.
    pub searched: Window,
    /// The activity, if one was named.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub activity: Option<String>,
    /// What each hour had to meet, as it was read: `dry, wind_speed_max<20km/h`.
    pub conditions: String,
    /// What the hours before each had to meet.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub before: Option<Surroundings>,
    /// What the hours after each had to meet.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub after: Option<Surroundings>,
    /// The least length of a window.
    pub least_hours: u32,
    /// What was found.
    #[serde(flatten)]
    pub found: Windows,
    /// How sure the hours that it singles out are, unless that is high.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub confidence: Option<Confidence>,
    /// The kinds of data, in the order of time.
    pub sources: Vec<Source>,
    /// The units of every figure.
    pub units: UnitLabels,
    /// Whether the service failed, so that this is older data from the cache.
    pub stale: bool,
    /// How old stale data is.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub age_minutes: Option<i64>,
    /// The credit to show beside the data.
    pub attribution: String,
    /// Why some hours have no data, if a source failed.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub problem: Option<String>,
    /// The official warnings there now. No activity has a window during a serious one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub warnings: Option<Warnings>,
}

/// What a search of hours found.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Windows {
    /// `Yes` with a window. Without one, `CannotTell` if the hours with no data could hold one, and else `No`.
    pub verdict: Verdict,
    /// Each unbroken run of hours that meets the conditions and is long enough, in the order of time.
    pub windows: Vec<Window>,
    /// The best of them: for an activity, the one with its best hours; otherwise the longest.
    pub best: Option<Window>,
    /// For an activity, those best hours, with their weather. Otherwise all of `best`.
    pub pick: Option<Pick>,
    /// How many hours meet the conditions, in windows or not.
    pub matching_hours: u32,
    /// The runs of hours whose data cannot tell.
    pub unknown: Vec<Window>,
    /// With no window, the hours that come closest.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub closest: Option<Pick>,
}

/// A run of hours.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Window {
    /// When its first hour begins.
    pub from: DateTime<FixedOffset>,
    /// When its last hour ends.
    pub to: DateTime<FixedOffset>,
}

/// Some hours that are singled out.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Pick {
    /// When they are.
    #[serde(flatten)]
    pub window: Window,
    /// Their weather.
    pub figures: Figures,
    /// What they fail: a condition, `before`, `after` or `warning`.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub spoiled_by: Vec<String>,
}

/// So many hours beside each hour of a window, which together must meet some conditions.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Surroundings {
    /// How many.
    pub hours: u32,
    /// As [`CityWindows::conditions`].
    pub conditions: String,
}

impl CityWindows {
    /// How sure the hours that it singles out are, unless that is high, and their day.
    pub(crate) fn doubt(&self) -> Option<(Confidence, NaiveDate)> {
        let shown = self.found.pick.as_ref().or(self.found.closest.as_ref())?;
        Confidence::doubt(shown.window.days().into_inner(), self.local_time.date_naive())
    }
}

impl Windows {
    /// How many hours the data cannot tell of.
    pub(crate) fn unknown_hours(&self) -> u32 {
        self.unknown.iter().map(Window::hours).sum()
    }
}

impl Window {
    /// Its length, which counts an hour that the clocks repeat.
    pub fn hours(&self) -> u32 {
        (self.to - self.from).num_hours() as u32
    }

    /// The days on which its hours begin. In some zones the last ends at half past midnight.
    pub(crate) fn days(&self) -> RangeInclusive<NaiveDate> {
        self.from.date_naive()..=(self.to - TimeDelta::hours(1)).max(self.from).date_naive()
    }
}
