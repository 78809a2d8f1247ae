//! What an expression is resolved against, and what comes of it.

use std::ops::Range;

use chrono::{DateTime, FixedOffset, NaiveDate};

/// A place's clock, and its latitude for the seasons.
#[derive(Debug, Clone, Copy)]
pub(crate) struct LocalNow {
    pub(crate) now: DateTime<FixedOffset>,
    pub(crate) latitude: f64,
}

/// The local days, or the hours, that a text means.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct When {
    pub(crate) start: NaiveDate,
    /// Inclusive.
    pub(crate) end: NaiveDate,
    /// Up to 24 whole local hours, counted from the midnight of `start`. A clock time is the one
    /// hour that holds it. If they run into the next date, that is `end`, but a night is its evening's.
    pub(crate) hours: Option<Range<u32>>,
    /// The text asks for this very moment.
    pub(crate) is_now: bool,
}

/// Why a text gives no days.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum DateError {
    /// Not a known form, or over 200 characters.
    NotUnderstood,
    /// 30 February, 25:00, or a weekday that is not that of the date beside it.
    NoSuchDate,
    /// The range ends before it starts.
    Reversed,
    /// Before 1940.
    BeforeRecords,
    /// Over 366 days.
    TooLong,
    /// The same hours on each of several days: this weekend at 5 pm.
    DailyHours,
}

impl DateError {
    /// The message that explains it, given the text as `words`.
    pub(crate) fn wording_key(self) -> &'static str {
        match self {
            Self::NotUnderstood => "error-date-not-understood",
            Self::NoSuchDate => "error-date-no-such",
            Self::Reversed => "error-date-reversed",
            Self::BeforeRecords => "error-date-before-records",
            Self::DailyHours => "error-date-daily-hours",
            Self::TooLong => "error-date-too-long",
        }
    }
}
