//! The grammar. It reads folded text, and never needs to know the time.

mod clock;
mod cursor;
mod length;
mod month;
mod number;
mod numeric;
mod range;
mod relative;
mod season;
mod slice;
mod terms;
mod weekday;
mod year;

use std::ops::Range;

use self::{
    cursor::Cursor,
    terms::{MAX_FILLER, can_start},
};
use super::{days::TimeUnit, phrase::Schedule, words::meaning::DateWord};
use crate::text::number::is_numeral;

/// The expression that is the whole of `text`, give or take polite filler. All its dates in digits
/// are read in one order.
pub(super) fn whole(text: &str, is_day_first: bool) -> Option<Schedule> {
    let mut c = Cursor::new(text, false, is_day_first);
    for _ in 0..=MAX_FILLER {
        let mut after = c;
        if let Some(schedule) = schedule(&mut after) {
            while after.eat_word(DateWord::Closing) {}
            if after.rest.is_empty() {
                return Some(schedule);
            }
        }
        c.eat_word(DateWord::Opening).then_some(())?;
    }
    None
}

/// The expressions inside a question, of those that `accept` takes.
pub(super) fn scan(text: &str, accept: impl Fn(Range<usize>) -> bool) -> Vec<Range<usize>> {
    let mut found: Vec<Range<usize>> = Vec::new();
    for (at, _) in text.char_indices() {
        if found.last().is_none_or(|last| last.end <= at) {
            found.extend(end(text, at).map(|end| at..end).filter(|it| accept(it.clone())));
        }
    }
    found
}

/// Where the longest expression ends that begins at this byte of a question.
pub(super) fn end(text: &str, at: usize) -> Option<usize> {
    let rest = text.get(at..).filter(|rest| !rest.starts_with(' ') && !continues(text, at))?;
    let end = |is_day_first: bool| {
        let mut c = Cursor::new(text, true, is_day_first).at(at);
        (can_start(c) && (!is_day_first || has_two_orders(rest)))
            .then(|| schedule(&mut c))?
            .map(|_| c.end)
    };
    end(false).max(end(true))
}

/// Whether the order of day and month could make any difference.
pub(super) fn has_two_orders(text: &str) -> bool {
    text.contains(['/', '-', '.', '\\']) && text.contains(|c: char| c.is_ascii_digit())
}

/// The days of the length that starts `text`, and the bytes read.
pub(super) fn length(text: &str) -> Option<(u32, usize)> {
    let mut c = Cursor::new(text, false, false);
    length::in_days(&mut c).map(|days| (days, c.end))
}

pub(super) fn counts_nights(length: &str) -> bool {
    length::NIGHTS.iter().any(|night| length.contains(night))
}

fn schedule(c: &mut Cursor) -> Option<Schedule> {
    let mut schedule = Schedule::from(range::ends(c)?);
    // In a question, "minus" starts a temperature, and "July for a week" is not its first week.
    if !c.in_question {
        schedule.moves.extend(std::iter::from_fn(|| c.attempt(length::step)));
    }
    if !c.in_question || schedule.ends.anchor().size() == Some(TimeUnit::Day) {
        schedule.length = c.attempt(length::lasting);
    }
    Some(schedule)
}

/// Whether this byte is in the middle of a Latin word or of a number.
pub(super) fn continues(text: &str, at: usize) -> bool {
    let (before, after) = text.split_at_checked(at).unwrap_or_default();
    let [previous, this] =
        [before.chars().next_back(), after.chars().next()].map(|it| it.unwrap_or(' '));
    previous.is_ascii_alphanumeric() && this.is_ascii_alphanumeric()
        || matches!(previous, '.' | '/') && this.is_ascii_digit()
        || !previous.is_ascii() && !this.is_ascii() && is_numeral(previous) && is_numeral(this)
}
