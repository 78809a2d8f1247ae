//! The spans that code finds, and no rule: times, places, numbers, and words that the lexicon lacks.

use super::place_named;
use crate::{
    dates::{self, expression::Expression, when::LocalNow},
    lexicon::{lattice::Span, notation::Tag},
    named::NamedPlaces,
    places::{self, find::Mention},
    report::outlook::activity::Activity,
    text::{Folded, folding::is_han, number},
};

/// In bytes. No number, length or plural is longer.
const NEAR: usize = 64;
const YEARS: std::ops::RangeInclusive<f64> = 1940.0..=2100.0;
/// As part of a name. A character costs more than the word that it might be.
const UNKNOWN_WORD: i32 = 60;
const UNKNOWN_CHARACTER: i32 = 120;
/// A name whose parts the table has, but not together, costs more than two names.
const UNLISTED: i32 = 115;

pub(super) struct Finder<'a> {
    text: &'a Folded,
    own: &'a NamedPlaces,
    /// By where they begin.
    places: Vec<Mention>,
    /// The writer uses small letters too, so that a capital may tell something.
    has_case: bool,
}

/// A span's length, its tags as they are written in rules, and the value of the first.
type Found = (usize, &'static str, String, i32);

impl<'a> Finder<'a> {
    pub fn new(text: &'a Folded, own: &'a NamedPlaces) -> Self {
        // A Chinese name may only seem to run into a time or into 天氣, so it is sought both ways.
        let weather: Vec<_> =
            text.text().match_indices("天气").map(|(at, it)| at..at + it.len()).collect();
        let mut places = places::find::find(text, &[dates::find(text), weather.clone()].concat());
        if text.text().contains(is_han) {
            places.extend(
                [&[][..], &weather].iter().flat_map(|taken| places::find::find(text, taken)),
            );
        }
        // "Would Crete" looks like a town and its region.
        let openings = places.iter().filter_map(|it| {
            Some(it.range.start..it.range.start + text.text().get(it.range.clone())?.find(' ')?)
        });
        let taken = [dates::find(text), openings.collect()].concat();
        places.extend(places::find::find(text, &taken));
        places.sort_by_key(|it| (it.range.start, it.range.end));
        places.dedup();
        let has_case = text
            .original(0..text.text().len())
            .split_whitespace()
            .any(|it| it.starts_with(char::is_lowercase));
        Self { text, own, places, has_case }
    }

    /// `words`: those of the lexicon that begin at this byte.
    pub fn spans(&self, at: usize, words: &[Span]) -> Vec<Span> {
        let rest = self.text.text().get(at..).unwrap_or_default();
        let near = rest.get(..rest.floor_char_boundary(NEAR)).unwrap_or(rest);
        let span = |(length, names, value, cost): Found| {
            let mut tags: Vec<_> = names.split(' ').map(Tag::parse).collect();
            tags.first_mut().into_iter().for_each(|first| first.value.push_str(&value));
            Span { bytes: at..at + length, tags, cost }
        };
        let found = self.times(at, near).chain(self.names(at)).chain(self.numbers(at, near));
        let mut spans: Vec<_> = found
            .chain(echo(self.text.text().get(..at).unwrap_or_default(), near))
            .chain(activity(near))
            .chain(self.own(rest))
            .map(span)
            .collect();
        let is_known = |length: usize| {
            let mut whole = words.iter().chain(&spans).filter(|it| it.is_whole());
            whole.any(|it| it.bytes.len() == length || near.is_ascii() && it.bytes.len() > length)
        };
        let stray = self.stray(at, rest, is_known);
        spans.extend(stray.into_iter().map(span));
        spans
    }

    fn typed(&self, at: usize, length: usize) -> String {
        self.text.original(at..at + length).to_owned()
    }

    fn times(&self, at: usize, near: &str) -> impl Iterator<Item = Found> {
        let times = dates::ends(self.text, at)
            .map(move |end| (end - at, "time", self.typed(at, end - at), -1));
        let length = dates::parse::length(near).map(|it| {
            (
                it.bytes,
                if it.is_nights { "length nights" } else { "length" },
                it.days.to_string(),
                -2,
            )
        });
        times.chain(length).chain(plural(near))
    }

    fn names(&self, at: usize) -> impl Iterator<Item = Found> {
        let first = self.places.partition_point(|it| it.range.start < at);
        self.places.iter().skip(first).take_while(move |it| it.range.start == at).map(move |it| {
            let name = self.typed(at, it.range.len());
            let place = place_named(&name);
            let (names, cost) = match (it.certain, place.map(|it| it.capital_of.is_some())) {
                (true, Some(true)) => ("place Region", 4),
                (true, Some(false)) => ("place Town", 4),
                (true, None) if name.contains(' ') => ("place Town", UNLISTED),
                (true, None) => ("place Town", 4),
                (false, Some(true)) => ("Listed Region", UNKNOWN_WORD),
                (false, _) => ("Listed", UNKNOWN_WORD),
            };
            (it.range.len(), names, name, cost)
        })
    }

    fn own(&self, rest: &str) -> impl Iterator<Item = Found> {
        let tags =
            ["Own"].into_iter().chain(self.places.iter().all(|it| !it.certain).then_some("Sole"));
        let found = self.own.leading(rest).into_iter();
        found.flat_map(move |(length, place)| {
            tags.clone().map(move |tag| (length, tag, place.to_owned(), 0))
        })
    }

    fn numbers(&self, at: usize, near: &str) -> Vec<Found> {
        let before = self.text.text().get(..at).unwrap_or_default();
        let is_inside =
            before.ends_with(|c: char| c.is_ascii_alphanumeric()) && near.starts_with(['-', '.']);
        let Some(it) = number::signed(near).filter(|it| !is_inside && it.value == it.up_to) else {
            return Vec::new();
        };
        let is_whole = it.value.fract() == 0.0;
        let names =
            if is_whole && (1.0..=24.0).contains(&it.value) { "number Hour" } else { "number" };
        let year = (is_whole && YEARS.contains(&it.value))
            .then(|| (it.len, "time Year", it.value.to_string(), 0));
        [(it.len, names, it.value.to_string(), 0)].into_iter().chain(year).collect()
    }

    /// The one word, character or mark at this byte, so that every text has a cover.
    fn stray(&self, at: usize, rest: &str, is_known: impl Fn(usize) -> bool) -> Vec<Found> {
        let first = rest.chars().next().unwrap_or(' ');
        let is_letter = |c: char| c.is_alphabetic() && !is_han(c);
        let run = |is_part: fn(char) -> bool| rest.find(|c| !is_part(c)).unwrap_or(rest.len());
        let (length, names, cost) = match first {
            _ if is_han(first) => (first.len_utf8(), "unknown Han", UNKNOWN_CHARACTER),
            // Phonetic signs stand in for small words.
            'ㄅ'..='ㄩ' => (run(is_letter), "frame", 3),
            // Japanese shares enough characters with Chinese to be half read, which is worse than not at all.
            _ if rest
                .chars()
                .take_while(|&c| is_letter(c))
                .any(|c| matches!(c, 'ぁ'..='ゖ' | '가'..='힣')) =>
            {
                (run(is_letter), "foreign", UNKNOWN_WORD)
            }
            _ if rest
                .get(..run(is_letter))
                .is_some_and(|it| it.len() > 5 && it.ends_with("ing")) =>
            {
                (run(is_letter), "unknown Gerund", UNKNOWN_WORD)
            }
            _ if is_letter(first) => (run(is_letter), "unknown Word", UNKNOWN_WORD),
            '0'..='9' => (run(|c| c.is_ascii_digit()), "unknown", UNKNOWN_WORD),
            _ => (first.len_utf8(), if first.is_alphanumeric() { "unknown" } else { "frame" }, 3),
        };
        let (typed, is_known) = (self.typed(at, length), is_known(length));
        let before = self.text.text().get(..at).unwrap_or_default().trim_end();
        let opens =
            before.is_empty() || before.ends_with(['.', ';', '?', '!']) && !before.ends_with("st.");
        let is_shouted = self.has_case
            && (2..=3).contains(&typed.len())
            && typed.bytes().all(|it| it.is_ascii_uppercase());
        let has_capital = self.has_case
            && !opens
            && typed.starts_with(char::is_uppercase)
            && typed.contains(char::is_lowercase);
        let shape = match () {
            () if is_han(first) => Some("Char"),
            () if is_shouted => Some("Code"),
            () if has_capital && !is_known => Some("Capital Strange"),
            () => has_capital.then_some("Capital"),
        };
        let own = (!is_known).then_some((length, names, String::new(), cost));
        own.into_iter().chain(shape.map(|it| (length, it, String::new(), 0))).collect()
    }
}

/// "Novembers" or "winters", with its singular.
fn plural(text: &str) -> Option<Found> {
    let here = LocalNow { now: Default::default(), latitude: 0.0 };
    let is_yearly = |stem: &&str| {
        // Rain "falls" far more often than autumns are called so.
        !stem.ends_with('\'')
            && *stem != "fall"
            && Expression::parse(stem, None, here).is_some_and(|time| time.is_any_year())
    };
    let ends =
        text.match_indices([' ', ',', '?', ';', '.']).map(|it| it.0).chain([text.len()]).take(3);
    ends.filter_map(|end| text.get(..end)).filter(|it| it.is_ascii()).find_map(|noun| {
        let stem =
            ["s", "es"].iter().filter_map(|ending| noun.strip_suffix(ending)).find(is_yearly)?;
        Some((noun.len(), "Plural", stem.to_owned(), 0))
    })
}

/// The 冷不 of 冷不冷, which asks whether; or its 不, which denies nothing.
fn echo(before: &str, text: &str) -> Option<Found> {
    let (word, rest) = text.split_once(['不', '唔', '没', '冇'])?;
    let next = rest.get(..rest.ceil_char_boundary(1)).filter(|it| it.starts_with(is_han));
    if word.is_empty() {
        let is_echo = next.is_some_and(|it| before.ends_with(it))
            || before.ends_with('有') && text.starts_with('冇');
        return is_echo.then(|| (text.len() - rest.len(), "Echo", String::new(), 0));
    }
    let is_echo = word.chars().count() <= 2 && next.is_some() && rest.starts_with(word);
    is_echo.then(|| (text.len() - rest.len(), "whether", String::new(), -10))
}

fn activity(text: &str) -> Option<Found> {
    let (activity, rest) = Activity::leading(text)?;
    Some((text.len() - rest.len(), "Named", activity.key().to_owned(), 0))
}
