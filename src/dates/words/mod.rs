//! The vocabulary, indexed by how each word starts.
//!
//! Words are in folded form: Simplified and lower case, with no apostrophes.

mod common;
mod holidays;
pub(super) mod meaning;

use std::sync::LazyLock;

use meaning::{DateWord, WordRow};

const TABLES: [&[WordRow]; 2] = [common::WORDS, holidays::WORDS];

pub(super) struct IndexedWord {
    key: u32,
    pub spelling: &'static str,
    pub word: DateWord,
}

/// Of two spellings that are equally long, readers take the last: the earlier row's.
static INDEX: LazyLock<Vec<IndexedWord>> = LazyLock::new(|| {
    let indexed = |(word, spelling)| IndexedWord { key: key(spelling), spelling, word };
    let mut index: Vec<_> = all().rev().map(indexed).collect();
    index.sort_by_key(|entry| entry.key);
    index
});

pub(super) fn all() -> impl DoubleEndedIterator<Item = (DateWord, &'static str)> {
    let rows = TABLES.into_iter().flatten();
    rows.flat_map(|&(word, spellings)| spellings.split('|').map(move |spelling| (word, spelling)))
}

pub(super) fn spellings(wanted: DateWord) -> impl Iterator<Item = &'static str> {
    let rows = TABLES.into_iter().flatten().filter(move |(word, _)| *word == wanted);
    rows.flat_map(|(_, spellings)| spellings.split('|'))
}

/// The first Han character, or up to three leading letters.
fn key(text: &str) -> u32 {
    let [a, b, c] = match *text.as_bytes() {
        [a @ 0xe0..=0xef, b, c, ..] | [a @ b'a'..=b'z', b @ b'a'..=b'z', c @ b'a'..=b'z', ..] => {
            [a, b, c]
        }
        [a @ b'a'..=b'z', b @ b'a'..=b'z', ..] => [a, b, 0],
        [a, ..] => [a, 0, 0],
        [] => [0; 3],
    };
    u32::from_be_bytes([0, a, b, c])
}

/// The few words that `text` may start with.
pub(super) fn candidates(text: &str) -> &'static [IndexedWord] {
    let key = key(text);
    let from_key = &INDEX[INDEX.partition_point(|entry| entry.key < key)..];
    &from_key[..from_key.iter().take_while(|entry| entry.key == key).count()]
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
