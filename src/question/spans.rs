//! The times and the places of a question, where they and its words lay claim to the same letters.

use std::ops::Range;

use super::{
    asked::Grain,
    sense::Sense::{self, *},
    topic::Topic,
    words,
};
use crate::{
    dates::{self, expression::Expression, when::LocalNow},
    places::{self, find::Mention},
    text::{Folded, folding::is_han, number},
};

/// A question with more is not read to its end anyway.
pub(super) const MOST_TIMES: usize = 24;

/// In characters: "new year's days".
const LONGEST_NOUN: usize = 20;

/// Byte ranges of the folded text, each list in order.
pub(super) struct Spans {
    pub times: Vec<Range<usize>>,
    pub places: Vec<Mention>,
    /// "the last five", 近十年, with the count.
    pub years: Vec<(Range<usize>, f64)>,
}

pub(super) fn find(folded: &Folded) -> Spans {
    let text = folded.text();
    let mut times = dates::find(folded);
    let (mut claims, mut years) = (Vec::new(), Vec::new());
    for at in starts(text) {
        // 晚上回家 holds no 上回.
        let cuts_time = |end: usize| {
            let before = times.get(times.partition_point(|time| time.start < at).wrapping_sub(1));
            before.is_some_and(|time| (at + 1..end).contains(&time.end))
        };
        let found = words::starting(from(text, at));
        let ends = |wanted: &[Sense]| {
            let is_wanted = |senses: &[Sense]| senses.iter().any(|sense| wanted.contains(sense));
            found.iter().rfind(|word| is_wanted(word.0)).map(|word| at + word.1)
        };
        // These are no accident of their neighbours: 今年頭一次, 明天白天和晚上差.
        let is_sure = |end| ends(&[First, About(Topic::Swing)]) == Some(end);
        claims.extend(
            ends(&[Firm]).filter(|&end| !cuts_time(end) || is_sure(end)).map(|end| at..end),
        );
        claims.extend(ends(&[Period]).and_then(|_| plural(text, at)));
        claims.extend(figure(text, at, false));
        // "The first 100 degree day" is no first of the month.
        let is_before_figure = |&end: &usize| figure(text, skip_space(text, end), false).is_some();
        claims.extend(ends(&[First]).filter(is_before_figure).map(|end| at..end));
        // "For 3 days from Friday" is no date 3 days after it.
        let stay = from(text, at)
            .strip_prefix("for ")
            .and_then(dates::length)
            .map(|(_, length)| at..at + 4 + length);
        claims.extend(stay.filter(|stay| from(text, stay.end).starts_with(" from ")));
        claims.extend(
            ends(&[Above, Below]).and_then(|end| figure(text, skip_space(text, end), true)),
        );
        if let Some((end, count, plural)) = ends(&[Recent]).and_then(|end| past_years(text, end))
            && years.last().is_none_or(|(last, _): &(Range<usize>, f64)| last.end <= at)
        {
            claims.extend([at..end, plural]);
            years.push((at..end, count));
        }
    }
    let masked = mask(text, &claims);
    if !claims.is_empty() && times.len() <= MOST_TIMES {
        times = dates::find(&masked);
    }
    if times.len() <= MOST_TIMES
        && times.iter().any(|time| text.get(..time.start).is_some_and(|t| t.ends_with(is_han)))
    {
        times = spare_names(folded, &masked, &times);
    }
    times.retain(|time| !begins_name(folded, time));
    Spans { places: names(folded, &times), times, years }
}

/// Where a word or a number may start.
fn starts(text: &str) -> impl Iterator<Item = usize> {
    let is_inside = |at: usize, c: char| {
        let before = text.get(..at).unwrap_or_default();
        c.is_ascii() && before.ends_with(|c: char| c.is_ascii_alphanumeric())
            || number::is_numeral(c) && before.ends_with(number::is_numeral)
    };
    text.char_indices().filter(move |&(at, c)| c != ' ' && !is_inside(at, c)).map(|(at, _)| at)
}

fn from(text: &str, start: usize) -> &str {
    text.get(start..).unwrap_or_default()
}

fn skip_space(text: &str, at: usize) -> usize {
    at + usize::from(from(text, at).starts_with(' '))
}

/// The senses and the end of the word at `at`.
fn word_at(text: &str, at: usize) -> (&'static [Sense], usize) {
    let at = skip_space(text, at);
    words::starting(from(text, at)).pop().map_or((&[], at), |(senses, len)| (senses, at + len))
}

/// A number that is no time: one with a unit, or that of "below 5 tonight".
fn figure(text: &str, at: usize, is_compared: bool) -> Option<Range<usize>> {
    let end = at + number::signed(from(text, at))?.len;
    let (next, _) = word_at(text, end);
    let has_unit = next.iter().any(|sense| matches!(sense, Unit(_) | Degree));
    let is_time = || {
        next.iter().any(|sense| matches!(sense, Per(_) | Period))
            || from(text, end)
                .starts_with(|c: char| c.is_ascii_alphabetic() || ":/点时".contains(c))
            || [" am", " pm"].iter().any(|half| from(text, end).starts_with(half))
    };
    (has_unit || is_compared && !is_time()).then_some(at..end)
}

/// What follows "last" in "the last 5 years" or "the last five Novembers": where the count ends, the
/// count, and any plural ending.
fn past_years(text: &str, at: usize) -> Option<(usize, f64, Range<usize>)> {
    let at = skip_space(text, at);
    let (count, length) = number::whole(from(text, at)).filter(|&(count, _)| count > 1)?;
    let (end, count) = (at + length, f64::from(count));
    let (next, next_end) = word_at(text, end);
    if next.contains(&Per(Grain::Year)) {
        return Some((next_end, count, 0..0));
    }
    if let Some(rest) = from(text, end).strip_prefix('年') {
        return Some((text.len() - rest.len(), count, 0..0));
    }
    Some((end, count, plural(text, skip_space(text, end))?))
}

/// The ending of "Novembers" or "winters", which the reader of dates must not see.
fn plural(text: &str, at: usize) -> Option<Range<usize>> {
    let rest = from(text, at);
    let ends =
        rest.char_indices().take(LONGEST_NOUN).filter(|&(_, c)| c == 's').map(|(at, _)| at + 1);
    let mut nouns = ends
        .filter(|&end| !from(rest, end).starts_with(char::is_alphabetic))
        .filter_map(|end| rest.get(..end));
    let is_yearly = |stem: &&str| {
        let here = LocalNow { now: Default::default(), latitude: 0.0 };
        !stem.ends_with('\'')
            && Expression::parse(stem, None, here).is_some_and(|time| time.is_any_year())
    };
    nouns.find_map(|noun| {
        let stem =
            ["s", "es"].iter().filter_map(|ending| noun.strip_suffix(ending)).find(is_yearly)?;
        Some(at + stem.len()..at + noun.len())
    })
}

/// The text with nothing to read in `claims`, and every byte where it was.
fn mask(text: &str, claims: &[Range<usize>]) -> Folded {
    let mut bytes = text.as_bytes().to_vec();
    claims.iter().for_each(|claim| bytes.get_mut(claim.clone()).unwrap_or_default().fill(b'|'));
    Folded::new(&String::from_utf8_lossy(&bytes))
}

/// No name takes a part of 天氣, as 順天 would in 泰順天氣.
fn names(folded: &Folded, times: &[Range<usize>]) -> Vec<Mention> {
    let weather = folded.text().match_indices("天气").map(|(at, word)| at..at + word.len());
    places::find::find(folded, &weather.chain(times.iter().cloned()).collect::<Vec<_>>())
}

fn last_before<'a>(names: &'a [Mention], time: &Range<usize>) -> Option<&'a Mention> {
    names.get(names.partition_point(|name| name.range.start < time.start).checked_sub(1)?)
}

/// The times again, without those that begin with the end of a name which 天 or another time
/// follows: 昆明天氣 holds no 明天, 巴黎明天 no 黎明, and 日本週末 no 本週末.
fn spare_names(folded: &Folded, masked: &Folded, times: &[Range<usize>]) -> Vec<Range<usize>> {
    let (beside, mut whole) = (names(folded, times), names(folded, &[]));
    whole.retain(|name| {
        let next = times.get(times.partition_point(|time| time.end <= name.range.start));
        next.is_some_and(|time| time.start > name.range.start)
    });
    let cut_name = |time: &Range<usize>| {
        let is_free = |name: &Mention| name.certain && name.range.end == time.start;
        last_before(&whole, time)
            .filter(|name| (time.start + 1..time.end).contains(&name.range.end))
            .filter(|_| !last_before(&beside, time).is_some_and(is_free))
    };
    let others = dates::find_where(masked, |time| cut_name(time).is_none());
    dates::find_where(masked, |time| {
        !cut_name(time).is_some_and(|name| {
            let rest = from(folded.text(), name.range.end);
            others.binary_search_by_key(&name.range.end, |other| other.start).is_ok()
                || (name.certain && rest.starts_with('天'))
                || (rest.starts_with("天气") && word_at(folded.text(), time.end).0.is_empty())
        })
    })
}

/// As in Christmas Island.
fn begins_name(folded: &Folded, time: &Range<usize>) -> bool {
    let last_word = folded.text().get(time.clone()).and_then(|text| text.rsplit(' ').next());
    let start = time.end - last_word.map_or(0, str::len);
    let (next, end) = word_at(folded.text(), time.end);
    next.contains(&Site)
        && from(folded.text(), time.end).starts_with(' ')
        && places::is_known(folded.original(start..end))
}
