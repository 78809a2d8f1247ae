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

use self::{
    cursor::{Cursor, require},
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
        require(c.eat_word(DateWord::Opening))?;
    }
    None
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

pub(crate) struct Length {
    pub days: u32,
    /// It counts nights, so that its last day is that of leaving.
    pub is_nights: bool,
    pub bytes: usize,
}

/// The length that starts folded `text`: a week, 三天两夜, 4 nights.
pub(crate) fn length(text: &str) -> Option<Length> {
    let mut c = Cursor::new(text, false, false);
    let days = length::in_days(&mut c)?;
    let is_nights = length::NIGHTS.iter().any(|night| c.before().contains(night));
    Some(Length { days, is_nights, bytes: c.end })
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
