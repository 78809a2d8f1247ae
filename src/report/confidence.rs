//! How sure a forecast is. It goes by the lead alone: nothing here is a measure of skill.

use std::ops::RangeInclusive;

use chrono::{Days, NaiveDate};
use serde::{Deserialize, Serialize};

use crate::{lang::Lang, wording::say};

/// In days ahead.
const MEDIUM: RangeInclusive<u64> = 4..=7;
const LOW: RangeInclusive<u64> = 8..=15;

/// How far a forecast can be relied on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Confidence {
    /// Over 7 days ahead. It is a tendency: its hours and amounts of rain mean little.
    Low,
    /// 4 to 7 days ahead. It may change.
    Medium,
    /// Up to 3 days ahead.
    High,
}

impl Confidence {
    /// That of the forecast for `date`. `None` for the past, and beyond the forecast.
    pub fn of(date: NaiveDate, today: NaiveDate) -> Option<Self> {
        match u64::try_from((date - today).num_days()).ok()? {
            ahead if ahead < *MEDIUM.start() => Some(Self::High),
            ahead if MEDIUM.contains(&ahead) => Some(Self::Medium),
            ahead => LOW.contains(&ahead).then_some(Self::Low),
        }
    }

    /// Says that the forecast is only this sure from `date` on.
    pub(crate) fn caveat(self, date: String, lang: Lang) -> String {
        say!(lang, "outlook-text-doubt", level = self as u8, date)
    }

    /// Whether half of these days or more are `Low`, so that their rain is told as a tendency.
    pub(crate) fn is_tendency((start, end): (NaiveDate, NaiveDate), today: NaiveDate) -> bool {
        let low = LOW.filter(|&ahead| (start..=end).contains(&(today + Days::new(ahead))));
        low.count() as i64 * 2 > (end - start).num_days()
    }

    /// The lowest of these days, unless that is `High`, and the first day that has it.
    pub(crate) fn doubt(
        (start, end): (NaiveDate, NaiveDate),
        today: NaiveDate,
    ) -> Option<(Self, NaiveDate)> {
        let days = (*MEDIUM.start()..=*LOW.end()).map(|ahead| today + Days::new(ahead));
        let asked = days.filter(|date| (start..=end).contains(date));
        asked.filter_map(|date| Some((Self::of(date, today)?, date))).min()
    }
}
