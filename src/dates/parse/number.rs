//! The numbers of dates: counts, ordinals, and years read figure by figure.

use super::cursor::{Cursor, pick, require};
use crate::{
    dates::words::meaning::DateWord,
    text::number::{han_digit, whole},
};

const MAX_DIGITS: usize = 8;
/// What makes a number a measure of something else.
pub(super) const MEASURES: &[&str] = &[
    "degrees", "degree", "°", "%", "percent", "mm", "cm", "inches", "km", "miles", "mph", "people",
    "am", "pm", "a.m", "p.m", "o clock", ":", "度", "点", "个", "级", "人",
];

/// A run of digits: its value and its length.
pub(super) fn digits(c: &mut Cursor) -> Option<(u32, usize)> {
    let length = c.rest.bytes().take(MAX_DIGITS + 1).take_while(u8::is_ascii_digit).count();
    let value = c.rest.get(..length).filter(|_| length <= MAX_DIGITS)?.parse().ok()?;
    c.advance(length);
    Some((value, length))
}

/// Numerals read one by one, as in 二〇二六: the value and how many.
pub(super) fn han_digits(c: &mut Cursor) -> Option<(u32, usize)> {
    let (mut value, mut length) = (0, 0);
    while length < 4
        && let Some(first) = c.rest.chars().next()
        && let Some(digit) = han_digit(first)
    {
        (value, length) = (value * 10 + digit, length + 1);
        c.advance(first.len_utf8());
    }
    (length > 0).then_some((value, length))
}

/// A whole number under 100,000, in any spelling.
pub(super) fn cardinal(c: &mut Cursor) -> Option<u32> {
    let (value, length) = whole(c.rest).filter(|&(value, _)| value < 100_000)?;
    c.advance(length);
    Some(value)
}

/// 3rd, twenty-first, 第三.
pub(super) fn ordinal(c: &mut Cursor) -> Option<u32> {
    c.attempt(|c| {
        if c.eat(&["第"]) {
            return cardinal(c);
        }
        if c.at_digit() {
            let value = cardinal(c)?;
            return c.need(&["st", "nd", "rd", "th"]).map(|()| value);
        }
        let tens = c.attempt(|c| cardinal(c).filter(|tens| matches!(tens, 20 | 30)));
        if tens.is_some() {
            c.eat(&["-"]);
        }
        Some(tens.unwrap_or(0) + pick!(c, DateWord::Ordinal(n) => n)?)
    })
}

/// Two thousand and nine, nineteen ninety-nine.
pub(super) fn english_year(c: &mut Cursor) -> Option<u32> {
    require(c.at_letter())?;
    match cardinal(c)? {
        year @ 1900..2200 => Some(year),
        century @ (19 | 20) if c.at_letter() => {
            Some(century * 100 + cardinal(c).filter(|year| (10..100).contains(year))?)
        }
        _ => None,
    }
}
