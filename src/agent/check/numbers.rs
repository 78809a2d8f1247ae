//! Numbers in digits, Chinese numerals and English words. Each reader takes folded text, and gives
//! the number at its start with its length in bytes.

use super::figure::{Number, Span};

const ONES: [&str; 20] = [
    "zero",
    "one",
    "two",
    "three",
    "four",
    "five",
    "six",
    "seven",
    "eight",
    "nine",
    "ten",
    "eleven",
    "twelve",
    "thirteen",
    "fourteen",
    "fifteen",
    "sixteen",
    "seventeen",
    "eighteen",
    "nineteen",
];
const TENS: [&str; 8] = ["twent", "thirt", "fort", "fift", "sixt", "sevent", "eight", "ninet"];

/// `is_separator` tells whether the comma at an offset may be part of a number.
pub(super) fn digits(text: &str, is_separator: impl Fn(usize) -> bool) -> Option<(Number, usize)> {
    let run = |from: usize| text.bytes().skip(from).take_while(u8::is_ascii_digit).count();
    let has = |at: usize, mark: u8| text.as_bytes().get(at) == Some(&mark);
    let mut end = run(0);
    if (1..=3).contains(&end) && has(end, b',') && run(end + 1) == 3 && is_separator(end) {
        end += 4;
    }
    let (whole, rest) = text.split_at_checked(end).filter(|_| end > 0)?;
    let mark = rest.chars().next().unwrap_or_default();
    let from = end + mark.len_utf8();
    let to = from + run(from);
    let is_point = match mark {
        '.' => true,
        // "35,5 °C", but not the list "1,2,3".
        ',' => to - from <= 2 && is_separator(end) && !(has(to, b',') && run(to + 1) > 0),
        '点' => text.get(to..).is_some_and(|unit| unit.starts_with('度')) && to - from == 1,
        _ => false,
    };
    let fraction = text.get(from..to).filter(|_| is_point).unwrap_or_default();
    let value = format!("{}.{fraction}", whole.replace(',', "")).parse().ok()?;
    Some((decimal(value, fraction.len()), if fraction.is_empty() { end } else { to }))
}

pub(super) fn chinese(text: &str) -> Option<(Number, usize)> {
    let (mut total, mut scale, mut end) = (0.0, f64::MAX, 0);
    // The digit that waits for its 十 or 百: two values in 七八 and nine in 幾.
    let mut waiting: Option<Span> = None;
    let mut spread = 0.0;
    for c in text.chars() {
        match (c, chinese_digit(c), waiting) {
            (_, Some(0.0), None) if end > 0 => scale = scale.min(10.0),
            (_, Some(digit), None) => waiting = Some(Span::between(digit, digit)),
            (_, Some(digit), Some(Span { low, high })) if low == high && digit == low + 1.0 => {
                waiting = Some(Span::between(low, digit));
            }
            ('几', _, None) if end > 0 => waiting = Some(Span::between(1.0, 9.0)),
            ('廿' | '卄', _, None) if scale > 10.0 => (total, scale) = (total + 20.0, 10.0),
            ('卅', _, None) if scale > 10.0 => (total, scale) = (total + 30.0, 10.0),
            ('卌', _, None) if scale > 10.0 => (total, scale) = (total + 40.0, 10.0),
            ('十' | '百' | '千', ..) => {
                let power = [10.0, 100.0, 1000.0][usize::from(c != '十') + usize::from(c == '千')];
                if power >= scale {
                    break;
                }
                let times = waiting.take().unwrap_or(Span::between(1.0, 1.0));
                total += times.low * power;
                spread += (times.high - times.low) * power;
                scale = power;
            }
            _ => break,
        }
        end += c.len_utf8();
    }
    // 一百二 is 120.
    let place = if scale == f64::MAX { 1.0 } else { scale / 10.0 };
    let last = waiting.unwrap_or(Span::between(0.0, 0.0)).map(|digit| digit * place);
    let whole = Number::whole(total + last.low, total + spread + last.high);
    let rest = text.get(end..).filter(|_| end > 0)?;
    // In 三點二十分, 點 is the hour.
    let mut fraction = rest.strip_prefix('点').unwrap_or_default().chars().peekable();
    let (mut value, mut decimals) = (whole.span.low, 0);
    while let Some(digit) = fraction.peek().and_then(|&c| chinese_digit(c)).filter(|_| decimals < 4)
    {
        decimals += 1;
        value += digit / 10f64.powi(decimals as i32);
        fraction.next();
    }
    Some(match (decimals, fraction.next()) {
        (0, _) | (_, Some('十')) => (whole, end),
        _ => (decimal(value, decimals), end + (1 + decimals) * '点'.len_utf8()),
    })
}

pub(super) fn english(text: &str) -> Option<(Number, usize)> {
    let (first, mut rest) = first_word(text);
    let mut value = match first {
        "half" => return Some((Number { span: Span::between(0.4, 0.6), step: 0.1 }, first.len())),
        _ => small(first).or_else(|| tens(first.strip_suffix('y')?))?,
    };
    let mut decimals = 0;
    while let Some((word, after)) = rest.strip_prefix([' ', '-']).map(first_word) {
        let (next, after_next) = first_word(after.trim_start());
        let part = small(word).or_else(|| tens(word.strip_suffix('y')?));
        let room = [100.0, 10.0].into_iter().find(|&room| value > 10.0 && value % room == 0.0);
        rest = match (word, part.zip(room), small(next)) {
            ("hundred", ..) if value < 10.0 => {
                value *= 100.0;
                after.strip_prefix(" and").unwrap_or(after)
            }
            ("point", _, Some(digit)) if decimals == 0 => {
                (value, decimals) = (value + digit / 10.0, 1);
                after_next
            }
            (_, Some((part, room)), _) if part > 0.0 && part < room => {
                value += part;
                after
            }
            _ => break,
        };
    }
    Some((decimal(value, decimals), text.len() - rest.len()))
}

/// The first value of "70s", "seventies" or "teens".
pub(super) fn decade(text: &str) -> Option<(f64, usize)> {
    let letters = text.bytes().take(10).take_while(|&c| c.is_ascii_alphanumeric() || c == b'\'');
    let word = text.get(..letters.count())?;
    let first = match word {
        "teens" => 10.0,
        _ => match word.strip_suffix("0s").or_else(|| word.strip_suffix("0's")) {
            Some(tens) => f64::from(tens.parse::<u8>().ok().filter(|&tens| tens <= 11)?) * 10.0,
            None => tens(word.strip_suffix("ies")?)?,
        },
    };
    Some((first, word.len()))
}

pub(super) fn first_word(text: &str) -> (&str, &str) {
    text.split_at(text.bytes().take_while(u8::is_ascii_alphabetic).count())
}

fn decimal(value: f64, decimals: usize) -> Number {
    Number { span: Span::between(value, value), step: 0.1f64.powi(decimals.min(6) as i32) }
}

fn small(word: &str) -> Option<f64> {
    ONES.iter().position(|&one| one == word).map(|value| value as f64)
}

fn tens(stem: &str) -> Option<f64> {
    TENS.iter().position(|&ten| ten == stem).map(|index| (index + 2) as f64 * 10.0)
}

fn chinese_digit(c: char) -> Option<f64> {
    match c {
        '〇' => Some(0.0),
        '两' => Some(2.0),
        _ => "零一二三四五六七八九".chars().position(|digit| digit == c).map(|value| value as f64),
    }
}
