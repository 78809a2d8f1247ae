//! The parts of an address that are finer than a town: postcodes, streets and house numbers.

use std::ops::Range;

use super::{
    key::KeyToken,
    layout::{Class, RowKind},
    nearest,
    readings::{self, Candidate},
};
use crate::text::{Script, number::is_numeral};

/// `9` stands for a digit and `a` for a letter. The longer of two that start alike comes first.
const POSTCODES: &str = "99999-9999|99999-999|999-9999|99999|999999|a9a 9a9|a9a9a9|\
    a9 9aa|a99 9aa|aa9 9aa|aa99 9aa|a9a 9aa|aa9a 9aa|a99aa|a999aa|aa99aa|aa999aa|a9a9aa|aa9a9aa";
/// Four digits are a year, except after one of these.
const AUSTRALIAN_STATES: [&str; 6] = [" nsw ", " vic ", " qld ", " sa ", " tas ", " nt "];
/// What makes a long number a measure.
const MEASURES: &str = "m ft feet metres meters km people steps 米 公 英 人 步 元";
const STREETS: &str = "street st avenue ave road rd boulevard blvd drive lane ln way parkway pkwy \
    place square terrace court crescent highway hwy broadway";
/// Words that no street's name has, and that a count does: 3 days on the road.
const NOT_IN_STREETS: &str = "a the in on at to of for and or my day days hour hours week am pm";
const QUARTERS: &str = "n s e w ne nw se sw";
const MAX_STREET_WORDS: usize = 4;
/// The most characters of a Chinese address that may be left between the town and the street.
pub(super) const MAX_LEFT_OVER: usize = 4;

fn is_among(token: &KeyToken, words: &str) -> bool {
    words.split(' ').any(|word| word == token.text)
}

/// The tokens of each postcode, and of each street with its house number, from left to right.
pub(super) fn parts(text: &str, tokens: &[KeyToken]) -> Vec<Range<usize>> {
    let mut parts: Vec<Range<usize>> = Vec::new();
    for at in 0..tokens.len() {
        let floor = parts.last().map_or(0, |last| last.end);
        let rest = &tokens[at..];
        if at < floor {
        } else if let Some(length) = western_street(text, rest).or_else(|| postcode(text, rest)) {
            parts.push(at..at + length);
        } else if let Some(length) = chinese_street_ending(rest) {
            // Most streets have a name of two characters, and some a direction after it: 南京東路.
            let has_direction = at > 0 && "东西南北中大".contains(tokens[at - 1].text);
            let before = tokens[floor..at].iter().rev().take(2 + usize::from(has_direction));
            parts.push(at - before.take_while(|token| !token.is_spaced()).count()..at + length);
        }
    }
    parts
}

/// The readings of a text without its street, postcode and linking words; and what the geocoder
/// should be asked for if there are none.
pub(super) fn town<'a>(
    text: &str,
    tokens: &[KeyToken<'a>],
    script: Option<Script>,
) -> (Vec<Candidate>, Vec<KeyToken<'a>>) {
    let mut parts = parts(text, tokens);
    let building =
        building(text, tokens).filter(|_| parts.first().is_none_or(|part| part.start > 0));
    parts.splice(0..0, building.map(|length| 0..length));
    let outside =
        tokens.iter().enumerate().filter(|(at, _)| !parts.iter().any(|part| part.contains(at)));
    let town: Vec<_> = outside.map(|(_, token)| token.clone()).collect();
    // 日本的東京, "Paris in France".
    let bare: Vec<_> =
        town.iter().filter(|token| !matches!(token.text, "的" | "in")).cloned().collect();
    // Where a Chinese street's name starts is a guess.
    let is_chinese_street = parts.iter().any(|part| !tokens[part.start].is_spaced());
    let lengths =
        (1..=bare.len()).rev().take(1 + if is_chinese_street { MAX_LEFT_OVER } else { 0 });
    let mut found = lengths.map(|length| readings::of(&bare[..length], script));
    let readings = found.find(|readings| !readings.is_empty()).unwrap_or_default();
    if building.is_some() && readings.first().is_some_and(|best| best.row.is_land()) {
        // "Route 66, Arizona" is not in Phoenix.
        return (Vec::new(), tokens.to_vec());
    }
    let is_postcode =
        |part: &&Range<usize>| postcode(text, &tokens[part.start..]) == Some(part.len());
    // Only the geocoder can tell which namesake a number after the name means. One before it is European.
    let is_doubtful = |code: &Range<usize>| {
        code.end == tokens.len()
            && tokens[code.start].text.starts_with(char::is_numeric)
            && has_namesake(&readings)
    };
    match parts.iter().find(is_postcode) {
        Some(code)
            if readings.first().is_none_or(|best| best.row.kind() == RowKind::Country)
                || is_doubtful(code) =>
        {
            (Vec::new(), tokens[code.clone()].to_vec())
        }
        _ if town.is_empty() || parts.is_empty() => (readings, tokens.to_vec()),
        _ => (readings, town),
    }
}

/// How many tokens come before the town, if they have a number that is no postcode:
/// "unter den linden 77, berlin", or the district's code in 106台北市.
fn building(text: &str, tokens: &[KeyToken]) -> Option<usize> {
    let is_short_number =
        |token: &KeyToken| token.text.len() <= 4 && token.text.parse::<u16>().is_ok();
    if let [code, next, ..] = tokens
        && code.text.len() == 3
        && is_short_number(code)
        && !next.is_spaced()
    {
        return Some(1);
    }
    let comma = text.find(',')?;
    let first = &tokens[..tokens.partition_point(|token| token.range.end <= comma)];
    (first.len() > 1 && first.iter().any(is_short_number)).then_some(first.len())
}

/// Whether the likeliest reading has another, far enough off to have other weather.
fn has_namesake(readings: &[Candidate]) -> bool {
    let Some((best, others)) = readings.split_first() else { return false };
    others.iter().any(|other| {
        other.class < Class::Weak
            && !other.row.is_land()
            && nearest::km(best.row.coord(), other.row.coord()) > 40.0
    })
}

/// How many tokens the postcode at the start has.
fn postcode(text: &str, tokens: &[KeyToken]) -> Option<usize> {
    let start = tokens.first()?.range.start;
    let shape = |c: char| match c {
        '0'..='9' => '9',
        'a'..='z' => 'a',
        other => other,
    };
    let is_code = |length: &usize| {
        let code = tokens.get(length - 1).map_or("", |last| &text[start..last.range.end]);
        let follows_state = || AUSTRALIAN_STATES.iter().any(|state| text[..start].ends_with(state));
        code.chars().map(shape).eq("9999".chars()) && follows_state()
            || POSTCODES.split('|').any(|known| code.chars().map(shape).eq(known.chars()))
    };
    let length = [2, 1].into_iter().find(is_code)?;
    let is_measure = tokens.get(length).is_some_and(|next| is_among(next, MEASURES));
    let is_fraction =
        text[..start].strip_suffix('.').is_some_and(|whole| whole.ends_with(is_numeral));
    (!is_measure && !is_fraction).then_some(length)
}

/// How many tokens "221b baker street" or "1600 pennsylvania ave nw" has.
fn western_street(text: &str, tokens: &[KeyToken]) -> Option<usize> {
    let house = tokens.first()?.text.trim_end_matches(['a', 'b', 'c', 'd']);
    house.parse::<u16>().ok()?;
    let is_in_name = |pair: &[KeyToken]| {
        let gap = &text[pair[0].range.end..pair[1].range.start];
        pair[1].is_spaced() && !gap.contains(',') && !is_among(&pair[1], NOT_IN_STREETS)
    };
    let words =
        tokens.windows(2).take(MAX_STREET_WORDS).take_while(|pair| is_in_name(pair)).count();
    // In "3 St Ives" the street would have no name.
    let ends_name =
        |&at: &usize| is_among(&tokens[at], STREETS) && (at > 1 || tokens[at].text == "broadway");
    let length = (1..=words).find(ends_name)? + 1;
    Some(length + usize::from(tokens.get(length).is_some_and(|next| is_among(next, QUARTERS))))
}

/// How many tokens the 路二段5巷12之1號3樓 of an address has.
fn chinese_street_ending(tokens: &[KeyToken]) -> Option<usize> {
    is_among(tokens.first()?, "路 街 道 巷").then_some(())?;
    let (mut at, mut length) = (1, None);
    loop {
        let is_number = |token: &&KeyToken| token.text.starts_with(is_numeral);
        let figures = tokens[at..].iter().take(5).take_while(is_number).count();
        match tokens.get(at + figures).filter(|_| figures > 0).map(|unit| unit.text) {
            Some("段" | "巷" | "弄" | "号" | "楼") => length = Some(at + figures + 1),
            Some("之") => {}
            _ => return length,
        }
        at += figures + 1;
    }
}
