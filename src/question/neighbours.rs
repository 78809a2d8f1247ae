//! What capitals and neighbours show about a word that the lexicon alone cannot.

use super::{
    asked::Grain,
    legs,
    sense::Sense::{self, *},
    sentence::Sentence,
    topic::Topic,
    words,
};
use crate::units::{self, WindUnit};

pub(super) fn retag(sentence: &mut Sentence) {
    mark_capitals(sentence);
    let names_wind = sentence.mentions(&[About(Topic::Wind), About(Topic::Gusts)]);
    for at in sentence.all() {
        if let Some(senses) = in_context(sentence, at, names_wind) {
            sentence.retag(at, senses);
        }
    }
}

fn mark_capitals(sentence: &mut Sentence) {
    let starts_with =
        |at: usize, case: fn(char) -> bool| sentence.typed(at..at + 1).starts_with(case);
    if !sentence.all().any(|at| starts_with(at, char::is_lowercase)) {
        return;
    }
    let is_telling = |at: usize| {
        starts_with(at, char::is_uppercase)
            && !sentence.follows(at, &[Break])
            && sentence.word(at).split([' ', '\'']).next() != Some("i")
    };
    let capitals: Vec<_> = sentence.all().map(is_telling).collect();
    sentence.tokens.iter_mut().zip(capitals).for_each(|(token, capital)| token.capital = capital);
}

/// Whether a time only greets: "Morning!", "Evening all,", 新年快樂.
fn greets(sentence: &Sentence, at: usize) -> bool {
    let end = sentence.next(at + 1, &[Filler, Plain]);
    let is_alone = sentence.is(end, &[Break, Comma]) && sentence.word(end) != "?";
    let is_salute = words::starting(sentence.word(at))
        .last()
        .is_some_and(|word| word.1 == sentence.word(at).len() && word.0.contains(&AlsoGreeting));
    let opens = (0..at).all(|at| sentence.is(at, &[Greeting, Comma, Break]));
    sentence.is(at + 1, &[Wish]) && sentence.token(at + 1, |next| next.is_han)
        || sentence.follows(at, &[Wish]) && is_alone
        || is_salute && opens && is_alone && end + 1 < sentence.tokens.len()
}

/// The senses of a token whose neighbours show that it has others than its own.
fn in_context(sentence: &Sentence, at: usize, names_wind: bool) -> Option<&'static [Sense]> {
    let (before, word) = (at.wrapping_sub(1), sentence.word(at));
    let is_capital = |at: usize| sentence.token(at, |token| token.capital);
    let is_known = !sentence.is(at, &[Time, Place, Unknown]);

    // "in OK".
    let is_code = word.len() == 2 && !sentence.typed(at..at + 1).contains(char::is_lowercase);
    let is_state =
        is_code && sentence.token(at, |t| t.listed) && sentence.follows(at, &[In, For, Comma]);
    // "Winter Park", "Cold Spring".
    let is_in_name = || {
        let may_be = words::starting(word)
            .last()
            .is_some_and(|w| w.1 == word.len() && w.0.contains(&InNames));
        may_be
            && (is_capital(at + 1) && sentence.is(at + 1, &[Unknown, Site])
                || is_capital(before) && !sentence.is(before, &[Time, Place]))
    };
    if is_capital(at) && (is_known && is_state || sentence.is(at, &[Time]) && is_in_name()) {
        return Some(&[Unknown]);
    }
    // "Two Buttes".
    if is_capital(at)
        && is_capital(at + 1)
        && sentence.is(at, &[Number])
        && sentence.is(at + 1, &[Unknown, Site, Place])
    {
        return Some(&[Unknown]);
    }
    // 下雨不, and 冷不冷 with any verb.
    let ends_clause = sentence.is(at + 1, &[Break, Comma, Particle]);
    let is_doubled = at > 0 && sentence.word(at + 1).starts_with(sentence.word(before));
    let follows_clause = !sentence.follows(at, &[Break, Comma]);
    if sentence.is(at, &[Not])
        && sentence.token(at, |t| t.is_han)
        && follows_clause
        && (ends_clause || is_doubled)
    {
        return Some(&[Whether, Particle]);
    }
    // "Today's high" is a temperature, unlike "today's high score".
    let is_owned = sentence.follows(at, &[Time, Place, Mean, Usual, Most, It])
        || sentence.follows(at, &[Break]) && sentence.is(at + 1, &[Time, In]);
    let stands_alone = sentence.is(at + 1, &[Break, Comma, In, For, On, Future, Time]);
    let is_verb = sentence.follows(at, &[In, Future, Time, Filler, Whether, Outside])
        && sentence.is(sentence.next(at + 1, &[Aspect, Not, Falls]), &[Particle, Break, Comma]);
    match sentence.senses(at) {
        [Filler, Falls] if is_verb => Some(&[About(Topic::Rain)]),
        [Past, Falls] if is_verb => Some(&[About(Topic::Rain), Past]),
        [Time] if greets(sentence, at) => Some(&[Greeting]),
        // 上個月搬到紹興 only says where home is.
        [Time]
            if sentence.is(sentence.next(at + 1, &[Filler, For, Place]), &[Moved])
                && legs::is_over(sentence, at) =>
        {
            Some(&[Filler])
        }
        // "How many of the next 7 days".
        [Count]
            if sentence.is(at + 1, &[For])
                && sentence.holds(sentence.next(at + 2, &[The]), Per(Grain::Day))
                && !sentence.mentions(&[Years]) =>
        {
            Some(&[Count, Per(Grain::Day)])
        }
        // "A 100 degree day".
        [Beyond, Degree] if sentence.is(sentence.previous(at, &[Trailing, And]), &[Number]) => {
            Some(&[Degree, Per(Grain::Day)])
        }
        // "Feels like it has rained all week".
        [About(Topic::FeelsLike), ..]
            if sentence.is(at + 1, &[It, Me]) && !sentence.token(at, |token| token.is_han) =>
        {
            Some(&[Filler])
        }
        // "When will the rain be over".
        [Above] if sentence.is(at + 1, &[Break, Comma, In]) && sentence.has(&[When]) => {
            Some(&[Stop])
        }
        // 曬鞋子 is about drying, and 會很曬 about the sun.
        [_, Airs]
            if sentence.is(
                at + 1,
                &[Plain, Unknown, Determiner, About(Topic::Clothing), About(Topic::Coat)],
            ) || sentence.follows(at, &[Activity, For, Outside])
                && sentence.mentions(&[About(Topic::Clothing)]) =>
        {
            Some(&[About(Topic::Laundry)])
        }
        [_, Knots] if names_wind && !sentence.follows(at, &[Unknown]) => {
            Some(&[Unit(units::Unit::Wind(WindUnit::Kn))])
        }
        // "Colder than 5".
        [Than] if sentence.follows(at, &[More]) && sentence.is(at + 1, &[Number, Freezing]) => {
            Some(if sentence.follows(at, &[About(Topic::Cold), Less]) {
                &[Below]
            } else {
                &[Above]
            })
        }
        [_, AlsoMonth]
            if !sentence.follows(at, &[Break, Comma, Me, It, You, Please])
                && !sentence.is(at + 1, &[Me, It, Filler]) =>
        {
            Some(&[Time])
        }
        // "Winters" are any year's.
        [Filler, Plural] if sentence.follows(at, &[Time]) && !sentence.mentions(&[Years]) => {
            Some(&[Usual])
        }
        [Filler | Most, Peak] if is_owned && stands_alone => Some(&[About(Topic::High)]),
        [Filler | Most, .., Trough]
            if is_owned && stands_alone
                || sentence.follows(at, &[And])
                    && sentence.follows(before, &[About(Topic::High)]) =>
        {
            Some(&[About(Topic::Low)])
        }
        _ => None,
    }
}
