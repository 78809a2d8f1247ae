//! Numbers in digits, Chinese numerals and English words.

use super::cursor::{Cursor, pick};
use crate::dates::words::Word;

const MAX_DIGITS: usize = 8;
/// What makes a number a measure of something else.
pub(super) const MEASURES: &[&str] = &[
    "degrees", "degree", "°", "%", "percent", "mm", "cm", "inches", "km", "miles", "mph", "people",
    "am", "pm", ":", "度", "点", "个", "级", "人",
];

/// A run of digits: its value and its length.
pub(super) fn digits(c: &mut Cursor) -> Option<(u32, usize)> {
    let length = c.rest.bytes().take(MAX_DIGITS + 1).take_while(u8::is_ascii_digit).count();
    let value = c.rest.get(..length).filter(|_| length <= MAX_DIGITS)?.parse().ok()?;
    c.advance(length);
    Some((value, length))
}

pub(super) fn han_digit(c: char) -> Option<u32> {
    Some(match c {
        '零' | '〇' | '○' => 0,
        '一' => 1,
        '二' | '两' => 2,
        '三' => 3,
        '四' => 4,
        '五' => 5,
        '六' => 6,
        '七' => 7,
        '八' => 8,
        '九' => 9,
        _ => return None,
    })
}

pub(super) fn is_numeral(c: char) -> bool {
    c.is_ascii_digit() || han_digit(c).is_some() || matches!(c, '十' | '廿' | '卅' | '百' | '千')
}

fn one_han_digit(c: &mut Cursor) -> Option<u32> {
    let first = c.rest.chars().next()?;
    let digit = han_digit(first)?;
    c.advance(first.len_utf8());
    Some(digit)
}

/// Numerals read one by one, as in 二〇二六: the value and how many.
pub(super) fn han_digits(c: &mut Cursor) -> Option<(u32, usize)> {
    let (value, length) = std::iter::from_fn(|| one_han_digit(c))
        .take(4)
        .fold((0, 0), |(value, length), digit| (value * 10 + digit, length + 1));
    (length > 0).then_some((value, length))
}

/// 十五, 廿三, 一百零五. It stops where the number does, so 十五三点 leaves the hour.
fn han(c: &mut Cursor) -> Option<u32> {
    c.at_han().then_some(())?;
    let mut total = None;
    for (name, size) in [("千", 1000), ("百", 100), ("十", 10)] {
        let count = c.attempt(|c| {
            if total.is_some() {
                c.eat(&["零"]);
            }
            let count = one_han_digit(c).or((size == 10).then_some(1))?;
            c.need(&[name]).map(|()| count)
        });
        total = count.map(|count| total.unwrap_or(0) + count * size).or(total);
    }
    total = total.or_else(|| c.eat(&["廿"]).then_some(20).or_else(|| c.eat(&["卅"]).then_some(30)));
    let ones = c.attempt(|c| {
        let zero = c.eat(&["零"]);
        one_han_digit(c).or(zero.then_some(0))
    });
    total.or(ones).map(|_| total.unwrap_or(0) + ones.unwrap_or(0))
}

fn english_below_100(c: &mut Cursor) -> Option<u32> {
    let first = pick!(c, Word::Cardinal(n) => n)?;
    let ones = c.attempt(|c| {
        c.eat(&["-"]);
        pick!(c, Word::Cardinal(n @ ..10) => n).filter(|_| first >= 20)
    });
    Some(first + ones.unwrap_or(0))
}

fn english(c: &mut Cursor) -> Option<u32> {
    let first = english_below_100(c)?;
    let scale = c.eat(&["hundred"]).then_some(100).or_else(|| c.eat(&["thousand"]).then_some(1000));
    let Some(scale) = scale else { return Some(first) };
    let rest = c.attempt(|c| {
        c.eat(&["and"]);
        english_below_100(c)
    });
    Some(first * scale + rest.unwrap_or(0))
}

/// A whole number under 100,000, in any spelling.
pub(super) fn cardinal(c: &mut Cursor) -> Option<u32> {
    if c.at_digit() {
        c.attempt(|c| digits(c).filter(|&(_, length)| length <= 5)).map(|(value, _)| value)
    } else if c.at_letter() {
        c.attempt(english)
    } else {
        c.attempt(han)
    }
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
        let tens = pick!(c, Word::Cardinal(n @ (20 | 30)) => n);
        if tens.is_some() {
            c.eat(&["-"]);
        }
        Some(tens.unwrap_or(0) + pick!(c, Word::Ordinal(n) => n)?)
    })
}

/// Two thousand and nine, nineteen ninety-nine.
pub(super) fn english_year(c: &mut Cursor) -> Option<u32> {
    c.attempt(|c| english(c).filter(|year| (1900..2200).contains(year))).or_else(|| {
        let century = pick!(c, Word::Cardinal(n @ (19 | 20)) => n)?;
        Some(century * 100 + english_below_100(c).filter(|&year| year >= 10)?)
    })
}
