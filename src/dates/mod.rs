//! Dates in words, in Chinese and English: text and a local clock in, civil days out.
//!
//! `parse` reads text into the `phrase` types without knowing the time, and `calendar` places
//! those on the calendar. The forms and conventions are in docs/DATES.md.

mod calendar;
mod holiday;
mod parse;
mod phrase;
mod span;
#[cfg(test)]
mod tests;
mod words;

use std::ops::Range;

use chrono::{DateTime, Datelike, FixedOffset, NaiveDate};

use crate::text::{Folded, fold};

const MAX_CHARS: usize = 200;
const MAX_DAYS: i64 = 366;
const FIRST_YEAR: i32 = 1940;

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
}

/// As [`resolve_at`], for when the place is not known yet. Seasons are northern.
pub(crate) fn resolve(text: &str, now: DateTime<FixedOffset>) -> Result<When, DateError> {
    resolve_at(text, now, 0.0)
}

/// Resolves the whole of `text` against the place's own clock and seasons.
pub(crate) fn resolve_at(
    text: &str,
    now: DateTime<FixedOffset>,
    latitude: f64,
) -> Result<When, DateError> {
    let expression = read(text).ok_or(DateError::NotUnderstood)?;
    let calendar = calendar::Calendar::new(now, holiday::Region::of(text), latitude < 0.0);
    let when = calendar.place(&expression)?;
    if when.end < when.start {
        Err(DateError::Reversed)
    } else if when.start.year() < FIRST_YEAR {
        Err(DateError::BeforeRecords)
    } else if (when.end - when.start).num_days() >= MAX_DAYS {
        Err(DateError::TooLong)
    } else {
        Ok(when)
    }
}

/// The time expressions in a question, as byte ranges of the folded text, leftmost-longest.
pub(crate) fn find(text: &Folded) -> Vec<Range<usize>> {
    find_where(text, |_| true)
}

/// As [`find`], but the search goes on inside an expression that is not wanted.
pub(crate) fn find_where(
    text: &Folded,
    is_wanted: impl Fn(&Range<usize>) -> bool,
) -> Vec<Range<usize>> {
    // What is found will be resolved without its surroundings, so it must stand alone.
    parse::scan(text.text(), |range| is_wanted(&range) && read(text.original(range)).is_some())
}

fn read(text: &str) -> Option<phrase::Expression> {
    text.chars().nth(MAX_CHARS).is_none().then(|| parse::whole(&fold(text)))?
}
