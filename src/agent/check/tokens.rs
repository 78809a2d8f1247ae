//! One folded line as numbers and words. Spaces and Markdown emphasis are dropped.

use std::ops::Range;

use super::{
    figure::Number,
    numbers,
    words::{self, Word},
};
use crate::text::Folded;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Item {
    Number(Number),
    /// "70s", by its first value.
    Decade(f64),
    Word(Word),
}

#[derive(Clone, Debug)]
pub(super) struct Token<'a> {
    pub item: Item,
    pub text: &'a str,
    /// Where it is in the folded line.
    pub at: Range<usize>,
    /// Whether no space stands before it.
    pub glued: bool,
}

pub(super) fn split(line: &Folded) -> Vec<Token<'_>> {
    let text = line.text();
    let mut tokens: Vec<Token> = Vec::new();
    let (mut start, mut glued) = (0, false);
    while let Some(rest) = text.get(start..)
        && let Some(first) = rest.chars().next()
    {
        if " *_`$".contains(first) {
            glued &= first != ' ';
            start += 1;
            continue;
        }
        // A full-width comma parts clauses, as does one after a time or a date: "14:00,25°C".
        let ends_time = matches!(
            &tokens[..],
            [.., Token { item: Item::Number(_), .. }, Token { text: ":" | "/", .. }]
        );
        let is_separator =
            |at: usize| !ends_time && line.original(start + at..start + at + 1) == ",";
        let (item, length) = read(rest, is_separator);
        let at = start..start + length;
        tokens.push(Token { item, text: rest.get(..length).unwrap_or_default(), at, glued });
        (start, glued) = (start + length, true);
    }
    tokens
}

fn read(text: &str, is_separator: impl Fn(usize) -> bool) -> (Item, usize) {
    if let Some(length) = weekday(text) {
        return (Item::Word(Word::Other), length);
    }
    if let Some((word, length)) = phrase(text) {
        return (Item::Word(word), length);
    }
    if let Some((first, length)) = numbers::decade(text) {
        return (Item::Decade(first), length);
    }
    numbers::digits(text, is_separator)
        .or_else(|| numbers::chinese(text))
        .or_else(|| numbers::english(text))
        .map_or((Item::Word(Word::Other), piece(text)), |(n, length)| (Item::Number(n), length))
}

/// The length of 週三, whose 三 is no part of the number in 週三十八度.
fn weekday(text: &str) -> Option<usize> {
    let day = ["周", "星期", "礼拜"].iter().find_map(|week| text.strip_prefix(week))?;
    let rest = day.strip_prefix(['一', '二', '三', '四', '五', '六', '日', '天'])?;
    Some(text.len() - rest.len())
}

/// The longest known phrase at the start of `text`.
fn phrase(text: &str) -> Option<(Word, usize)> {
    let (mut end, mut longest) = (0, None);
    for _ in 0..words::LONGEST {
        let rest = text.get(end..)?;
        let next = rest.trim_start();
        if next.is_empty() {
            break;
        }
        end += rest.len() - next.len() + piece(next);
        longest = words::meaning(text.get(..end)?).map(|word| (word, end)).or(longest);
    }
    longest
}

/// The length of the English word, run of digits or single character at the start of `text`.
fn piece(text: &str) -> usize {
    let digits = text.bytes().take_while(u8::is_ascii_digit).count();
    let letters = numbers::first_word(text).0.len();
    digits.max(letters).max(text.chars().next().map_or(0, char::len_utf8))
}
