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
pub mod parse;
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

/// In bytes, within a question.
const LONGEST: usize = 160;

/// Resolves the whole of `text` against the place's own clock and seasons. `region` is the asker's
/// country, which decides what 03/01 means.
pub(crate) fn resolve_for(
    text: &str,
    region: Option<&str>,
    here: LocalNow,
) -> Result<When, DateError> {
    Expression::parse(text, region, here).ok_or(DateError::NotUnderstood)?.resolve(here)
}

/// The time expressions in a question, as byte ranges of the folded text, leftmost-longest.
pub(crate) fn find(text: &Folded) -> Vec<Range<usize>> {
    let mut found: Vec<Range<usize>> = Vec::new();
    for (at, _) in text.text().char_indices() {
        if found.last().is_none_or(|last| last.end <= at) {
            let bytes = parse::end(text.text(), at).map(|end| at..end);
            found.extend(bytes.filter(|it| stands_alone(text, it.clone())));
        }
    }
    found
}

/// Where each expression ends that begins at this byte of a question, the longest first.
pub(crate) fn ends(text: &Folded, start: usize) -> impl Iterator<Item = usize> {
    let folded = text.text();
    let within =
        move |limit: usize| parse::end(folded.get(..folded.floor_char_boundary(limit))?, start);
    let shorter = move |&end: &usize| {
        let is_cut = |&at: &usize| folded.is_char_boundary(at) && !parse::continues(folded, at);
        within((start + 1..end).rfind(is_cut)?)
    };
    std::iter::successors(within(start + LONGEST), shorter)
        .filter(move |&end| stands_alone(text, start..end))
}

/// What is found will be resolved without its surroundings.
fn stands_alone(text: &Folded, bytes: Range<usize>) -> bool {
    expression::readings(text.original(bytes), false).next().is_some()
}
