//! Bare numbers that are hours: "tomorrow about 11", "between 8 and 4".

use super::{
    asked::Grain,
    sense::Sense::{self, *},
    sentence::{Sentence, Token},
    topic::Topic,
};
use crate::{
    dates::{expression::Expression, when::LocalNow},
    text::number,
};

/// What follows the number of a measure or a count.
const COUNTED: &[Sense] = &[Degree, Tenths, Trailing, Period, Plain, Unknown, Number, More, Site];

/// Makes a time of each.
pub(super) fn mark(sentence: &mut Sentence) {
    let mut at = 0;
    while let Some(first) = sentence.tokens.get(at) {
        if let Some((last, text)) = span(sentence, at).or_else(|| one(sentence, at)) {
            let token = Token {
                senses: &[Time],
                range: sentence.bytes(at..last + 1),
                number: None,
                spelled: Some(text),
                ..first.clone()
            };
            sentence.tokens.splice(at..=last, [token]);
        }
        at += 1;
    }
}

/// A clock time that goes on for so many hours: 兩點打球打兩個小時.
pub(super) fn lasting(
    sentence: &mut Sentence,
    time: &Expression,
    here: LocalNow,
) -> Option<Expression> {
    let unit = sentence.all().find(|&at| sentence.senses(at) == [Per(Grain::Hour)])?;
    let at = sentence.previous(unit, &[Determiner]);
    let (count, _) = number::whole(sentence.word(at)).filter(|count| count.0 <= 12)?;
    let own = time.resolve(here).ok()?.hours.filter(|own| own.len() == 1)?;
    (count > 0 && time.has_clock() && !sentence.follows(at, &[Above, Below])).then_some(())?;
    let whole = time.during(own.start..own.start + count)?;
    (at..=unit).for_each(|at| sentence.retag(at, &[Filler]));
    Some(whole)
}

fn hour(sentence: &Sentence, at: usize) -> Option<f64> {
    let is_hour = |hour: &f64| (1.0..=24.0).contains(hour) && hour.fract() == 0.0;
    sentence.number(at).filter(|_| sentence.is(at, &[Number])).filter(is_hour)
}

/// Whether the numbers from `first` to `last` could be a figure of the weather, or count something.
fn is_figure(sentence: &Sentence, first: usize, last: usize) -> bool {
    let next = last + 1;
    let lead = sentence.previous(first, &[Filler, For, Roughly, Future, Whether]);
    // "Will the high be about 11", unlike "what is the wind about 11".
    let is_level = |topic: Topic| topic.is_ranked() && !topic.is_countable() && !topic.is_advice();
    let is_subject = sentence.topic(lead).is_some_and(is_level) && !sentence.has(&[It]);
    let is_value = sentence.is(lead, &[It, Stay]) || is_subject;
    sentence.is(next, COUNTED)
        || sentence.unit(next).is_some()
        || sentence.unit(first.wrapping_sub(1)).is_some() && !sentence.follows(first - 1, &[Number])
        || sentence.grain(next).is_some()
        || sentence.is(lead, &[Above, Below])
        // "It was about 5", "we're about 8".
        || sentence.follows(first, &[Whether, Past, Me])
        || is_value && !sentence.has(&[What, How])
}

/// The last token of a span of hours, and the span as `dates` reads it.
fn span(sentence: &Sentence, at: usize) -> Option<(usize, String)> {
    let last = if sentence.is_range_link(at + 1) { at + 2 } else { at + 1 };
    let (from, to) = (hour(sentence, at)?, hour(sentence, last)?);
    let is_joined = last > at + 1 || sentence.text(at..last + 1).contains(['-', '~', '–']);
    let is_dated = || sentence.follows(at, &[For]) || sentence.mentions(&[Time]);
    (is_joined && is_dated() && !is_figure(sentence, at, last))
        .then(|| (last, format!("{from}:00 to {to}:00")))
}

/// "About 11" or "till 4".
fn one(sentence: &Sentence, at: usize) -> Option<(usize, String)> {
    let hour = hour(sentence, at + 1).filter(|&hour| hour <= 12.0)?;
    let is_dated_later = || sentence.all().find(|&at| sentence.is(at, &[Time])) > Some(at);
    let text = match () {
        () if sentence.is(at, &[Until]) && is_dated_later() => format!("before {hour}:00"),
        () if sentence.is(at, &[Until]) => format!("until {hour}:00"),
        () if sentence.is(at, &[Roughly]) && sentence.mentions(&[Time]) => format!("{hour}:00"),
        () => return None,
    };
    let is_alone = !sentence.is_range_link(at + 2) || !sentence.is(at + 3, &[Number]);
    (is_alone && !is_figure(sentence, at, at + 1)).then_some((at + 1, text))
}
