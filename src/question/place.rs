//! The places that a question names. One that our table lacks is told by where it stands, so that
//! it goes to the geocoder and the asker's own location is not answered instead.

use std::ops::Range;

use super::{
    sense::Sense::*,
    sentence::{Sentence, Token},
    words::NAME_CHARACTERS,
};
use crate::{
    lang::Lang,
    places::{self, Lookup},
};

/// No name has more tokens.
const LONGEST: usize = 12;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Belief {
    No,
    /// It stands where a place would.
    Possible,
    /// It also has a capital, or is in our table.
    Likely,
    Sure,
}

/// Makes one token of each name. `is_reply`: the question before asked for a place.
pub(super) fn mark(sentence: &mut Sentence, is_reply: bool) {
    for run in find(sentence, is_reply).into_iter().rev() {
        // "Frewen in the state of Texas" becomes "Frewen, Texas".
        let name = match run.clone().find(|&at| sentence.is(at, &[In])) {
            Some(link) => {
                [run.start..link, link + 1..run.end].map(|part| sentence.typed(part)).join(", ")
            }
            None => sentence.typed(run.clone()).to_owned(),
        };
        let first = sentence.run(run.clone()).first().cloned().unwrap_or_default();
        let token = Token {
            senses: &[Place],
            range: sentence.bytes(run.clone()),
            name: Some(name),
            ..first
        };
        sentence.tokens.splice(run, [token]);
    }
}

/// Whether a name is that of a country or a province.
pub(super) fn is_region(name: &str) -> bool {
    known(name).is_some_and(|place| place.capital_of.is_some())
}

/// Whether our table has a town of this name there.
pub(super) fn lies_in(town: &str, region: &str) -> bool {
    let is_there = |place: places::place::Place| {
        known(region)
            .and_then(|it| it.capital_of)
            .is_some_and(|whole| [place.region, place.country].contains(&Some(whole)))
    };
    known(&format!("{town}, {region}")).is_some_and(is_there)
}

pub(super) fn known(name: &str) -> Option<places::place::Place> {
    if let Lookup::Found(place) = places::lookup(name, Lang::En) { Some(place) } else { None }
}

fn find(sentence: &Sentence, is_reply: bool) -> Vec<Range<usize>> {
    let mut names: Vec<(Range<usize>, Belief)> = Vec::new();
    let mut at = 0;
    while let Some(token) = sentence.tokens.get(at) {
        let run = if token.is_han { chinese_run(sentence, at) } else { latin_run(sentence, at) };
        at = run.end.max(at + 1);
        match names.last_mut() {
            _ if run.is_empty() => {}
            Some((last, belief)) if qualifies(sentence, last, &run) => {
                (last.end, *belief) = (run.end, Belief::Sure);
            }
            _ => names.push((run.clone(), believe(sentence, run, is_reply))),
        }
    }
    // Beside a surer place, a name counts only as another item of a list or stop of a trip.
    let best = names.iter().map(|&(_, belief)| belief).max().unwrap_or(Belief::No);
    let is_linked = |run: &Range<usize>, belief| {
        sentence.follows(run.start, &[And, Or, Than])
            || sentence.is(run.end, &[And, Or, Than])
            || belief == Belief::Likely
                && (sentence.follows(run.start, &[Time]) || sentence.is(run.end, &[Time, Length]))
    };
    let mut is_first = true;
    names.retain(|(run, belief)| match *belief {
        Belief::No => false,
        Belief::Sure => true,
        belief => (belief == best && std::mem::take(&mut is_first)) || is_linked(run, belief),
    });
    names.into_iter().map(|(run, _)| run).collect()
}

fn has_place(sentence: &Sentence, run: &Range<usize>) -> bool {
    run.clone().any(|at| sentence.is(at, &[Place]))
}

/// The words from `start` on that may be one name.
fn latin_run(sentence: &Sentence, start: usize) -> Range<usize> {
    let is_name = |at: usize| sentence.is(at, &[Place, Unknown, Site]);
    let belongs = |at: usize, token: &Token| {
        let inside = at > start;
        let capital_follows = sentence.token(at + 1, |next| next.capital) && is_name(at + 1);
        match token.senses {
            // In lower case, a stray word is no part of the known name beside it.
            [Place] if sentence.follows(at, &[Unknown]) && inside => {
                sentence.run(start..at).iter().all(|token| token.capital)
                    || is_region(sentence.typed(at..at + 1))
            }
            [Place] => !(inside && sentence.follows(at, &[Place])),
            [Unknown] => token.capital || !has_place(sentence, &(start..at)),
            [Site] => inside || is_name(at + 1) || token.capital,
            [For] if inside => {
                capital_follows && sentence.word(at) == "of" && !sentence.follows(at, &[Place])
            }
            // St. Marys.
            [Break] => inside && sentence.word(at - 1).len() == 2 && capital_follows,
            [
                Time | Length | Number | Years | Comma | Weather | Unit(_) | Here | Please | Vast,
                ..,
            ] => false,
            _ if sentence.is(at, &[In, For, On, The, It]) => false,
            // Cold Spring, Rainy River; in Nice.
            _ if token.capital => {
                let is_plain = sentence.is(at, &[Plain, Filler]) && !sentence.follows(at, &[Place]);
                (inside || sentence.follows(at, &[In, For]))
                    && (is_plain || capital_follows || token.listed)
                    || (inside && sentence.follows(at, &[Unknown]))
            }
            _ => {
                sentence.is(at, &[Town])
                    && sentence.follows(at, &[In])
                    && sentence.is(at + 1, &[Time, Break, Comma])
            }
        }
    };
    run_while(sentence, start, |at, token| !token.is_han && belongs(at, token))
}

fn run_while(
    sentence: &Sentence,
    start: usize,
    belongs: impl Fn(usize, &Token) -> bool,
) -> Range<usize> {
    let is_part = |&at: &usize| sentence.token(at, |token| belongs(at, token));
    start..start + (start..start + LONGEST).take_while(is_part).count()
}

fn spells_name(text: &str) -> bool {
    let telling = text.chars().filter(|&c| NAME_CHARACTERS.contains(c)).count();
    telling * 3 >= text.chars().count() * 2
}

/// The characters from `start` on that may be one name. Foreign names are spelt with characters
/// that are also words (多, 那, 比), and may hold a shorter name of our table.
fn chinese_run(sentence: &Sentence, start: usize) -> Range<usize> {
    let spelt = |at: usize| sentence.is(at, &[Unknown]) && spells_name(sentence.word(at));
    let belongs = |at: usize, token: &Token| {
        let (inside, word) = (at > start, sentence.word(at));
        let after_place = inside && sentence.follows(at, &[Place]);
        let is_letter = word.chars().count() == 1;
        match token.senses {
            [Place] => !inside || spelt(at - 1),
            [Unknown] if after_place => spelt(at) || sentence.is(at + 1, &[Site]),
            [Unknown] => true,
            [Site] => (inside && !after_place) || (!inside && sentence.is(at + 1, &[Unknown])),
            [Than | Again | Number] => inside && !after_place && spelt(at - 1) && spelt(at + 1),
            [Plain | Filler | Determiner | Less | About(_) | Above | Thing, ..]
                if is_letter && !after_place =>
            {
                let ends_name = inside && sentence.is(at + 1, &[Time, Of, Weather, Site]);
                (spells_name(word) || "大小高中上下天云".contains(word))
                    && (sentence.is(at + 1, &[Unknown]) || ends_name)
            }
            // 日照明天, but not 日照多少.
            [About(_) | Activity | Errand | Thing] => {
                token.listed
                    && !inside
                    && !is_letter
                    && sentence.is(at + 1, &[Weather, Time])
                    && sentence.follows(at, &[Break, Time, Please])
            }
            _ => false,
        }
    };
    run_while(sentence, start, |at, token| {
        token.is_han && belongs(at, token) && !(at > start && token.listed && token.after_gap)
    })
}

/// Whether two names are one place and where it lies: "Marshall, MN", 安徽青陽.
fn qualifies(sentence: &Sentence, first: &Range<usize>, second: &Range<usize>) -> bool {
    let link = first.end;
    let is_joined = match second.start - link {
        0 => true,
        1 => sentence.is(link, &[In, Of]) || sentence.word(link) == ",",
        2 => sentence.is(link, &[In]) && sentence.is(link + 1, &[The]),
        _ => false,
    };
    if !is_joined || second.end - first.start > LONGEST {
        return false;
    }
    let is_han = sentence.token(first.start, |token| token.is_han);
    let (inner, outer) = if is_han { (second, first) } else { (first, second) };
    let outer_name = sentence.typed(outer.clone());
    let is_code = outer_name.len() == 2 && sentence.is(link, &[Comma]);
    let is_inner = sentence.text(inner.clone()).chars().count() > 1
        && (is_han || believe(sentence, inner.clone(), false) != Belief::No)
        && !is_region(sentence.typed(inner.clone()));
    let stands_as_name =
        !is_han || has_place(sentence, inner) || leads_question(sentence, inner.end);
    // "Cold Spring, New York": after an unknown name, the city stands for its state.
    let is_address = !is_han
        && second.start > link
        && !has_place(sentence, inner)
        && sentence.run(inner.clone()).iter().any(|token| token.capital);
    // "Paris, Texs" is not in France.
    let is_misspelt = !is_han
        && sentence.word(link) == ","
        && has_place(sentence, inner)
        && sentence
            .run(outer.clone())
            .iter()
            .all(|token| token.capital && token.senses == [Unknown])
        && sentence.is(outer.end, &[Break, Time, On]);
    is_inner
        && stands_as_name
        && (is_code
            || is_misspelt
            || (has_place(sentence, outer) && (is_address || is_region(outer_name))))
}

/// Whether what starts at `at` is said of a place that stands before it: …的天氣, …明天會.
fn leads_question(sentence: &Sentence, at: usize) -> bool {
    let next = (at..at + 3).find(|&at| !sentence.is(at, &[Of, Here])).unwrap_or(at);
    sentence.is_subject(next)
        || sentence.is(next, &[Time, Length, Future, Suits, When, Which, Again, Usual])
        || sentence.is(next, &[Whether]) && sentence.word(next).chars().count() > 1
}

fn believe(sentence: &Sentence, run: Range<usize>, is_reply: bool) -> Belief {
    let name = sentence.run(run.clone());
    let Some(first) = name.first() else { return Belief::No };
    if has_place(sentence, &run) {
        return Belief::Sure;
    }
    let is_bare = name.iter().all(|token| token.senses == [Site] && !token.capital);
    if is_bare || sentence.text(run.clone()).chars().count() < 2 {
        return Belief::No;
    }
    let stands_alone =
        sentence.follows(run.start, &[Break, Time]) && sentence.is(run.end, &[Break, Time]);
    let is_likely =
        if first.is_han { in_chinese(sentence, run) } else { in_english(sentence, run) };
    match is_likely || (stands_alone && (is_reply || first.listed)) {
        true if name.iter().any(|token| token.listed || token.capital) => Belief::Likely,
        true => Belief::Possible,
        false => Belief::No,
    }
}

fn in_chinese(sentence: &Sentence, run: Range<usize>) -> bool {
    let follows = |senses| sentence.follows(run.start, senses);
    let looks_like_name = sentence.run(run.clone()).iter().any(|token| token.listed)
        || sentence.follows(run.end, &[Site])
        || spells_name(sentence.text(run.clone()));
    let owns_weather = sentence.is(sentence.next(run.end, &[Of]), &[Weather]);
    let (leads, ends) = (leads_question(sentence, run.end), sentence.is(run.end, &[Break]));
    if follows(&[Determiner, Me]) && !follows(&[In]) {
        owns_weather && looks_like_name
    } else if follows(&[For]) {
        looks_like_name || owns_weather
    } else if follows(&[And, Or, Than]) {
        looks_like_name || leads
    } else if follows(&[Break, Comma, Time, Please, Greeting, Again, Not]) {
        leads || sentence.is(run.end, &[And, Or, Than]) || (looks_like_name && !ends)
    } else {
        follows(&[In])
            || (follows(&[Weather]) && ends)
            || owns_weather
            || (looks_like_name && leads)
    }
}

fn in_english(sentence: &Sentence, run: Range<usize>) -> bool {
    let name = sentence.run(run.clone());
    let (capital, listed) = (name.iter().any(|t| t.capital), name.iter().any(|t| t.listed));
    let is_site = run.clone().any(|at| sentence.is(at, &[Site]));
    let has_article = sentence.follows(run.start, &[The]);
    let lead = run.start - usize::from(has_article);
    let (follows, precedes) =
        (|senses| sentence.follows(lead, senses), |senses| sentence.is(run.end, senses));
    let is_doing = !listed && !capital && sentence.text(run.clone()).ends_with("ing");
    let second_before = lead.wrapping_sub(2);
    let follows_weather =
        sentence.is_subject(second_before) || sentence.is(second_before, &[How, Filler, Time]);
    match () {
        () if follows(&[On]) && has_article && is_site => true,
        () if follows(&[Determiner, On]) => capital && (is_site || listed),
        // "Founders Day", and "Hurricane Harvey".
        () if sentence.grain(run.end).is_some()
            || follows(&[About(super::topic::Topic::Warning)]) =>
        {
            false
        }
        // "I'm John".
        () if follows(&[Me, Plain, Whether])
            && !follows(&[In])
            && capital
            && !listed
            && !is_site =>
        {
            !precedes(&[Break, Comma, And])
        }
        () if capital || sentence.token(run.end, |next| next.is_han) => true,
        () if has_article && !listed && !is_site => precedes(&[Weather]),
        () if follows(&[In]) => true,
        () if is_doing => false,
        () if follows(&[For]) => listed || follows_weather && sentence.word(lead - 1) != "to",
        () if follows(&[Weather, Again, Than]) => true,
        () if follows(&[Outside, And, Or]) => precedes(&[Break, Time]) && (listed || lead < 2),
        () if follows(&[Break, Time, Please, Greeting, How, What]) => {
            sentence.is_subject(run.end) || precedes(&[Time])
        }
        () => precedes(&[Weather]),
    }
}
