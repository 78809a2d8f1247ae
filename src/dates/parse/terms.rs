//! Gathers terms into a phrase.

use super::{
    clock,
    cursor::{Cursor, require},
    length, month, numeric, relative, season, slice, weekday, year,
};
use crate::{
    dates::{phrase::Phrase, words::meaning::DateWord},
    text::number::{is_numeral, whole},
};

/// Reads one term into the phrase. After a failure, both arguments are thrown away.
type Rule = fn(&mut Cursor, &mut Phrase) -> Option<()>;

/// Of two readings that are equally long, the earlier rule's wins.
const RULES: [Rule; 20] = [
    numeric::date,
    relative::named,
    relative::whole_unit,
    relative::rolling,
    season::night,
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
pub(super) const MAX_FILLER: usize = 3;

/// A quick test that spares most positions a trial of every rule.
pub(super) fn can_start(c: Cursor) -> bool {
    c.rest.starts_with(is_numeral)
        || whole(c.rest).is_some()
        || c.word_ahead(|word| !matches!(word, DateWord::Closing | DateWord::Lookalike))
}

/// The longest run of terms that make sense together.
pub(super) fn phrase(c: &mut Cursor) -> Option<Phrase> {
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
        if rule(&mut after, &mut longer).is_none() || longer.is_hopeless() {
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
        require(after_latin && c.is_joined() && c.eat(&["-", "/", "."]))?;
        let before_month = c.at_month();
        let after_abbreviation = c.follows(&["."]) && phrase.weekdays.is_some() && !c.in_question;
        require(before_month || phrase.has_month() && c.at_digit() || after_abbreviation)
    };
    // A tense stands right before what it qualifies.
    let is_only_tense = *phrase == Phrase { tense: phrase.tense, ..Phrase::default() };
    // In "Friday for 2 nights", the 2 is no day of the month.
    let is_stay = c.sees(&["for"]) && length::lasting(&mut { *c }).is_some();
    !is_only_tense && !is_stay && (c.eat_word(DateWord::Glue) || c.attempt(mark).is_some())
}
