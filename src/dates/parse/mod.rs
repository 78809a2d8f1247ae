//! The grammar. It reads folded text, and never needs to know the time.

mod clock;
mod cursor;
mod month;
mod number;
mod numeric;
mod range;
mod relative;
mod season;
mod slice;
mod weekday;
mod year;

use std::ops::Range;

use super::{
    phrase::{Expression, Phrase},
    words::Word,
};
use crate::text::number::{is_numeral, whole as count};
use cursor::Cursor;

/// Reads one term into the phrase. After a failure, both arguments are thrown away.
type Rule = fn(&mut Cursor, &mut Phrase) -> Option<()>;

/// Of two readings that are equally long, the earlier rule's wins.
const RULES: [Rule; 19] = [
    numeric::date,
    relative::named,
    relative::whole_unit,
    relative::rolling,
    season::season_or_holiday,
    month::month,
    weekday::weekdays,
    year::year,
    relative::counted,
    month::day_of_month,
    clock::part,
    clock::time,
    slice::nth,
    relative::tense,
    slice::slice,
    slice::later_today,
    relative::around,
    relative::same_day,
    relative::counted_weekday,
];

/// The most filler words that may stand together.
const MAX_FILLER: usize = 3;

/// The expression that is the whole of `text`, give or take polite filler.
pub(super) fn whole(text: &str) -> Option<Expression> {
    let mut c = Cursor::new(text, 0, false);
    for _ in 0..=MAX_FILLER {
        let mut after = c;
        if let Some(expression) = range::expression(&mut after) {
            while after.eat_word(Word::Closing) {}
            if after.rest.is_empty() {
                return Some(expression);
            }
        }
        c.eat_word(Word::Opening).then_some(())?;
    }
    None
}

/// The expressions inside a question, of those that `accept` takes.
pub(super) fn scan(text: &str, accept: impl Fn(Range<usize>) -> bool) -> Vec<Range<usize>> {
    let mut found: Vec<Range<usize>> = Vec::new();
    let mut previous = ' ';
    for (at, this) in text.char_indices() {
        let is_read = found.last().is_some_and(|last| at < last.end);
        if !is_read && this != ' ' && !continues(previous, this) {
            let mut c = Cursor::new(text, at, true);
            if can_start(c) && range::expression(&mut c).is_some() && accept(at..c.end) {
                found.push(at..c.end);
            }
        }
        previous = this;
    }
    found
}

/// A quick test that spares most positions a trial of every rule.
fn can_start(c: Cursor) -> bool {
    c.rest.starts_with(is_numeral)
        || count(c.rest).is_some()
        || c.word_ahead(|word| !matches!(word, Word::Closing | Word::Lookalike))
}

/// Whether `this` is in the middle of a Latin word or of a number.
fn continues(previous: char, this: char) -> bool {
    previous.is_ascii_alphanumeric() && this.is_ascii_alphanumeric()
        || matches!(previous, '.' | '/') && this.is_ascii_digit()
        || !previous.is_ascii() && !this.is_ascii() && is_numeral(previous) && is_numeral(this)
}

/// The longest run of terms that make sense together.
fn phrase(c: &mut Cursor) -> Option<Phrase> {
    let mut longest = None;
    extend(*c, Phrase::default(), &mut longest);
    let (after, phrase) = longest?;
    *c = after;
    Some(phrase)
}

/// Tries every rule here. A phrase holds one term of each kind, which bounds the search.
fn extend<'a>(c: Cursor<'a>, phrase: Phrase, longest: &mut Option<(Cursor<'a>, Phrase)>) {
    if !can_start(c) {
        return;
    }
    for rule in RULES {
        let (mut after, mut longer) = (c, phrase);
        if rule(&mut after, &mut longer).is_none() {
            continue;
        }
        if longer.is_complete() && longest.is_none_or(|(best, _)| after.end > best.end) {
            *longest = Some((after, longer));
        }
        for _ in 0..=MAX_FILLER {
            if longest.is_some_and(|(best, _)| best.rest.is_empty()) {
                return;
            }
            if after.rest.is_empty() {
                break;
            }
            extend(after, longer, longest);
            if !glue(&mut after, &longer) {
                break;
            }
        }
    }
}

/// Reads a word that may come between terms, or the hyphen of 1-Mar-2026.
fn glue(c: &mut Cursor, phrase: &Phrase) -> bool {
    let after_latin = c.before().ends_with(|c: char| c.is_ascii_alphanumeric());
    let mark = |c: &mut Cursor| {
        (after_latin && c.is_joined() && c.eat(&["-", "/", "."])).then_some(())?;
        let before_month = c.word_ahead(|word| matches!(word, Word::Month(_)));
        let after_abbreviation = c.follows(&["."]) && phrase.weekdays.is_some() && !c.in_question;
        (before_month || phrase.has_month() && c.at_digit() || after_abbreviation).then_some(())
    };
    // A tense stands right before what it qualifies.
    let is_only_tense = *phrase == Phrase { tense: phrase.tense, ..Phrase::default() };
    !is_only_tense && (c.eat_word(Word::Glue) || c.attempt(mark).is_some())
}
