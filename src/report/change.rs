//! When the weather turns.

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

/// How the weather changes from the first day to come of a range, over the whole forecast. With no turn and no
/// end of a spell, none is in sight.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Change {
    /// The last day that was looked at.
    pub until: NaiveDate,
    /// The first clear drop in temperature and the first clear rise, in the order of time.
    pub turns: Vec<Turn>,
    /// The spells that hold on the first day.
    pub spells: Vec<Spell>,
}

/// A day that is clearly colder or warmer than one before it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Turn {
    /// The day.
    pub date: NaiveDate,
    /// By how much, halfway between the low and the high. A drop is negative.
    pub by: f64,
    /// The day that it is set against: the warmest or the coldest until then.
    pub since: NaiveDate,
    /// Its low.
    pub temp_min: Option<f64>,
    /// Its high.
    pub temp_max: Option<f64>,
}

/// Two days or more of one kind.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Spell {
    /// `wet`, `hot` or `cold`.
    pub kind: String,
    /// The first day without it, if the forecast has one.
    pub ends: Option<NaiveDate>,
}
