//! "Before" and "after" a time: the stretch on that side of it, and never the time itself.

use super::{
    asked::Tense,
    sense::Sense::*,
    sentence::Sentence,
    times::{self, Placed},
};
use crate::dates::{expression::Expression, when::LocalNow};

/// How far "after Wednesday" looks, in days.
const AHEAD: u32 = 7;

/// Moves each time to its side. A side that makes no stretch is left unread.
pub(super) fn apply(
    sentence: &mut Sentence,
    pieces: &mut Vec<Placed>,
    tense: Tense,
    here: LocalNow,
) {
    // "After yesterday's storm, will it be calm today" asks about today.
    let is_over = |time: &Expression| time.extent(here).map(|days| days.1 < here.now.date_naive());
    if let [(at, story), (_, asked), ..] = pieces.as_slice()
        && (is_over(story), is_over(asked)) == (Some(true), Some(false))
        && tense != Tense::Past
        && side_of(sentence, *at, story).is_some_and(|side| sentence.is(side, &[After]))
    {
        sentence.retag(pieces.remove(0).0, &[Filler]);
    }
    for (at, time) in pieces {
        let Some(side) = side_of(sentence, *at, time) else { continue };
        match stretch(sentence, side, time, tense, here) {
            Some(stretch) => {
                *time = stretch;
                sentence.retag(side, &[Filler]);
            }
            None => sentence.reject(side),
        }
    }
}

/// English puts the word before the time, and Chinese after it.
fn side_of(sentence: &Sentence, at: usize, time: &Expression) -> Option<usize> {
    let is_side = |at: usize, is_han: bool| {
        sentence.is(at, &[Before, After]) && sentence.token(at, |token| token.is_han == is_han)
    };
    let lead = sentence.previous(at, &[The, Determiner]);
    // 三點的飛機，之前會下雨嗎.
    let opener = (at + 1..sentence.tokens.len()).find(|&at| sentence.follows(at, &[Comma]));
    let opener = opener.filter(|&at| time.has_clock() && !sentence.is(at, &[Then]));
    // On a trip, 之後 leads to the next stop.
    let is_trip = sentence.all().filter(|&at| sentence.is(at, &[Place])).count() > 1;
    let next = Some(at + 1).filter(|&next| {
        !(is_trip && sentence.is(next, &[Then]) || sentence.is(next + 1, &[Unknown, Site]))
    });
    let trailing = next.into_iter().chain(opener).find(|&at| is_side(at, true));
    trailing.or(is_side(lead, false).then_some(lead))
}

fn stretch(
    sentence: &Sentence,
    side: usize,
    time: &Expression,
    tense: Tense,
    here: LocalNow,
) -> Option<Expression> {
    let is_before = sentence.is(side, &[Before]);
    // Chinese counts the named time in, and English does not.
    let is_inclusive = sentence.token(side, |token| token.is_han);
    if let Some(own) = time.resolve(here).ok()?.hours {
        let from = if is_inclusive || time.has_clock() { own.start } else { own.end };
        let hours = if is_before { 0..own.start } else { from..own.end.max(24) };
        return time.during(Some(hours).filter(|hours| !hours.is_empty())?);
    }
    let (today, (first, last)) = (here.now.date_naive(), time.extent(here)?);
    let looks_back = tense == Tense::Past
        || tense == Tense::Present
            && first < today
            && sentence.has(&[First, Last, Count, Amount, Most, Run]);
    match (is_before, looks_back) {
        (true, false) if first > today => {
            let end = if is_inclusive && first == last { first } else { first.pred_opt()? };
            Some(Expression::days(today, end))
        }
        (false, true) if is_inclusive => Expression::parse(&format!("since {time}"), None, here),
        (false, false) if times::days_in(time, here) <= AHEAD.into() => {
            if is_inclusive {
                time.lasting(AHEAD, here)
            } else {
                time.then(AHEAD, here)
            }
        }
        _ => None,
    }
}
