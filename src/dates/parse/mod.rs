//! The grammar. It reads folded text, and never needs to know the time.

mod clock;
mod cursor;
mod named;
mod number;
mod numeric;
mod range;
mod relative;

use std::ops::Range;

use super::phrase::{Expression, Phrase};
use super::words::{self, Word};
use cursor::Cursor;

/// Reads one term into the phrase. After a failure, both arguments are thrown away.
type Rule = fn(&mut Cursor, &mut Phrase) -> Option<()>;

/// Of two readings that are equally long, the earlier rule's wins.
const RULES: [Rule; 18] = [
    numeric::date,
    relative::named,
    relative::whole_unit,
    relative::rolling,
    named::month,
    named::weekdays,
    named::year,
    relative::counted,
    named::day_of_month,
    clock::part,
    clock::time,
    named::season_or_holiday,
    named::nth,
    named::tense,
    named::slice,
    named::later_today,
    relative::around,
    relative::same_day,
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

/// The expressions inside a question.
pub(super) fn scan(text: &str) -> Vec<Range<usize>> {
    let mut found: Vec<Range<usize>> = Vec::new();
    let mut previous = ' ';
    for (at, this) in text.char_indices() {
        let is_read = found.last().is_some_and(|last| at < last.end);
        if !is_read && this != ' ' && !continues(previous, this) {
            let mut c = Cursor::new(text, at, true);
            // What is found will be resolved without its surroundings, so it must stand alone.
            if range::expression(&mut c).is_some() && text.get(at..c.end).and_then(whole).is_some()
            {
                found.push(at..c.end);
            }
        }
        previous = this;
    }
    found
}

/// Whether `this` is in the middle of a Latin word or of a number.
fn continues(previous: char, this: char) -> bool {
    previous.is_ascii_alphanumeric() && this.is_ascii_alphanumeric()
        || matches!(previous, '.' | '/' | ':') && this.is_ascii_digit() && previous != ':'
        || !previous.is_ascii()
            && !this.is_ascii()
            && number::is_numeral(previous)
            && number::is_numeral(this)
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
        let before_month = words::starting(c.rest).any(|(word, _)| matches!(word, Word::Month(_)));
        let after_abbreviation = c.follows(&["."]) && phrase.weekdays.is_some() && !c.in_question;
        (before_month || phrase.has_month() && c.at_digit() || after_abbreviation).then_some(())
    };
    // A tense stands right before what it qualifies.
    let is_only_tense = *phrase == Phrase { tense: phrase.tense, ..Phrase::default() };
    !is_only_tense && (c.eat_word(Word::Glue) || c.attempt(mark).is_some())
}
