//! Dates in words, in Chinese and English: text and a local clock in, civil days out.
//!
//! `parse` reads text into the `phrase` types without knowing the time, `calendar` places those on
//! the calendar, and `print` writes them out again. The forms and conventions are in docs/DATES.md.

mod calendar;
pub mod days;
mod edit;
pub mod expression;
mod holiday;
mod hours;
mod parse;
mod phrase;
mod print;
mod tense;
#[cfg(test)]
mod tests;
pub mod when;
mod words;

use std::ops::Range;

use self::{
    expression::Expression,
    when::{DateError, LocalNow, When},
};
use crate::text::Folded;

/// Resolves the whole of `text` against the place's own clock and seasons. `region` is the asker's
/// country, which decides what 03/01 means.
pub(crate) fn resolve_for(
    text: &str,
    region: Option<&str>,
    here: LocalNow,
) -> Result<When, DateError> {
    Expression::parse(text, region, here).ok_or(DateError::NotUnderstood)?.resolve(here)
}

/// The days of the length that starts folded `text`, and the bytes read: a week, 三天两夜, 4 nights.
pub(crate) fn length(text: &str) -> Option<(u32, usize)> {
    parse::length(text)
}

/// Whether a length is in nights, so that its last day is that of leaving.
pub(crate) fn counts_nights(length: &str) -> bool {
    parse::counts_nights(length)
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
    parse::scan(text.text(), |range| {
        is_wanted(&range) && expression::readings(text.original(range), false).next().is_some()
    })
}
