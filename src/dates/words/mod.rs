//! The vocabulary, indexed at compile time by how each word starts.
//!
//! Words are in folded form: Simplified and lower case, with no apostrophes.

mod common;
mod holidays;

use super::{
    holiday::Holiday,
    phrase::{Base, Part, Slice, Tense, Unit},
};

/// What a word can mean. One spelling may have several meanings.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Word {
    Base(Base),
    /// A day, counted from today, and a part of it: tonight.
    DayAndPart(i32, Part),
    /// Today's counterpart in another period.
    SameDay,
    Part(Part),
    /// An hour that has a name.
    Hour(u32),
    Weekdays(u8, u8),
    Month(u32),
    /// The first month and how many.
    Months(u32, u32),
    /// Its first month in the north.
    Season(u32),
    LunarMonth(i32),
    Holiday(Holiday),
    Tense(Tense),
    /// Picks a calendar unit, counted from the current one.
    Step(i32),
    /// Starts a stretch from now (1) or up to now (-1).
    Rolling(i32),
    /// Ends a distance into the future (1) or the past (-1).
    Away(i32),
    /// A unit and how many of it the word stands for.
    Unit(Unit, i32),
    Slice(Slice),
    Ordinal(u32),
    /// An inexact count: a few.
    Roughly(u32),
    /// Joins the ends of a range.
    To,
    /// Has no meaning here, but a rule that spells it out can start with it.
    Lead,
    /// May stand between the terms of a phrase.
    Glue,
    /// May come before an expression, adding nothing.
    Opening,
    /// May follow an expression, adding nothing.
    Closing,
    /// An ordinary word or a place that starts like a piece of a date: 天气, 日本, 三重.
    Lookalike,
    /// Longer text that shows a lookalike to be a date after all: the 三 of 下周三重庆.
    NotLookalike,
}

/// A meaning and its spellings, with `|` between them.
type Row = (Word, &'static str);

const TABLES: [&[Row]; 2] = [common::WORDS, holidays::WORDS];
const BUCKETS: usize = 1024;
const CAPACITY: usize = 1500;

#[derive(Clone, Copy)]
struct Entry {
    spelling: &'static str,
    word: &'static Word,
    /// The next entry of the same bucket. Entry 0 is unused, and ends the chain.
    next: u16,
}

struct Index {
    heads: [u16; BUCKETS],
    entries: [Entry; CAPACITY],
}

static INDEX: Index = {
    let unused = Entry { spelling: "", word: &Word::Glue, next: 0 };
    let mut index = Index { heads: [0; BUCKETS], entries: [unused; CAPACITY] };
    let (mut count, mut table) = (0, 0);
    while table < TABLES.len() {
        let mut rows = TABLES[table];
        while let [(word, spellings), later_rows @ ..] = rows {
            let mut rest = *spellings;
            while !rest.is_empty() {
                let (spelling, after) = split_first(rest);
                let head = &mut index.heads[bucket(spelling)];
                count += 1;
                index.entries[count] = Entry { spelling, word, next: *head };
                *head = count as u16;
                rest = after;
            }
            rows = later_rows;
        }
        table += 1;
    }
    index
};

const fn split_first(spellings: &str) -> (&str, &str) {
    let mut length = 0;
    while length < spellings.len() && spellings.as_bytes()[length] != b'|' {
        length += 1;
    }
    let (first, rest) = spellings.split_at(length);
    (first, if rest.is_empty() { rest } else { rest.split_at(1).1 })
}

/// Hashes the first Han character, or up to three leading letters.
const fn bucket(text: &str) -> usize {
    let (a, b, c) = match *text.as_bytes() {
        [a @ 0xe0..=0xef, b, c, ..] | [a @ b'a'..=b'z', b @ b'a'..=b'z', c @ b'a'..=b'z', ..] => {
            (a, b, c)
        }
        [a @ b'a'..=b'z', b @ b'a'..=b'z', ..] => (a, b, 0),
        [a, ..] => (a, 0, 0),
        [] => (0, 0, 0),
    };
    (a as usize * 1361 + b as usize * 67 + c as usize) % BUCKETS
}

/// Every word that `text` starts with, and its length there.
pub(super) fn starting(text: &str) -> impl Iterator<Item = (Word, usize)> {
    let entry = |at: u16| INDEX.entries.get(usize::from(at)).filter(|_| at != 0);
    std::iter::successors(entry(INDEX.heads[bucket(text)]), move |found| entry(found.next))
        .filter_map(move |found| Some((*found.word, match_length(found.spelling, text)?)))
}

/// The length of `spelling` at the start of `text`.
///
/// Apostrophes in the text are ignored, a space in the spelling may be a hyphen or be missing,
/// and Han characters may have spaces between them. A Latin word must end where the text's does.
#[inline]
pub(super) fn match_length(spelling: &str, text: &str) -> Option<usize> {
    // Nearly every call ends here. Han characters differ most in their third byte.
    let telling = if let [0xe0..=0xef, ..] = spelling.as_bytes() { 2 } else { 0 };
    if spelling.as_bytes().get(telling) != text.as_bytes().get(telling) {
        return None;
    }
    let mut rest = text;
    for wanted in spelling.chars() {
        rest = match wanted {
            ' ' => rest.trim_start_matches([' ', '-', '.', '\'']),
            'a'..='z' => rest.strip_prefix('\'').unwrap_or(rest).strip_prefix(wanted)?,
            _ if wanted.is_ascii() => rest.strip_prefix(wanted)?,
            _ => rest.strip_prefix(' ').unwrap_or(rest).strip_prefix(wanted)?,
        };
    }
    let is_letter = |c: char| c.is_ascii_alphabetic();
    (!(spelling.ends_with(is_letter) && rest.starts_with(is_letter)))
        .then_some(text.len() - rest.len())
}

#[cfg(test)]
pub(super) fn spellings() -> Vec<&'static str> {
    TABLES.into_iter().flatten().flat_map(|(_, spellings)| spellings.split('|')).collect()
}
