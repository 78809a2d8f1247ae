//! Dates in digits: 2026-03-01, 2026.3.1, 20260301, 3/1/26, 115/3/1, 3/1, 2026-03.

use super::{
    cursor::{Cursor, require},
    month::LUNAR,
    number::{MEASURES, digits},
    year::{ROC_EPOCH, full_year},
};
use crate::dates::phrase::{Base, DayPick, Phrase, Yearly, fill};

pub(super) fn date(c: &mut Cursor, phrase: &mut Phrase) -> Option<()> {
    let start = *c;
    let is_lunar = c.eat(LUNAR);
    let first = digits(c)?;
    let (year, month, day) = if let (packed @ 10_000_000..30_000_000, 8) = first {
        let (month, day) = (packed / 100 % 100, packed % 100);
        require(!c.in_question || month <= 12 && day <= 31)?;
        (Some(packed / 10_000), month, Some(day))
    } else {
        let separator = ["-", "/", ".", "\\"].into_iter().find(|mark| c.rest.starts_with(mark));
        let next = |c: &mut Cursor| {
            c.attempt(|c| {
                match separator {
                    Some(mark) => c.need(&[mark])?,
                    None => require(first.1 == 4 && !c.in_question)?,
                }
                digits(c)
            })
        };
        let second = next(c)?;
        let third = next(c);
        // With two fields, only a slash tells a date from a range or a decimal.
        let is_clear = !c.in_question
            || separator == Some("/") && (first.0 <= 12 || start.follows(&["on"]))
            || c.sees(&["号", "日"]) && separator == Some(".");
        match (first, second, third) {
            ((year, 4), (month, ..=2), Some((day, ..=2))) => (Some(year), month, Some(day)),
            ((year @ 100..200, 3), (month, ..=2), Some((day, ..=2))) => {
                (Some(year + ROC_EPOCH), month, Some(day))
            }
            ((year @ 32.., 2), (month, ..=2), Some((day, ..=2))) => {
                (Some(full_year(year)), month, Some(day))
            }
            ((a, ..=2), (b, ..=2), Some((year, length @ (2 | 4)))) => {
                let (month, day) = month_and_day(*c, a, b)?;
                (Some(if length == 2 { full_year(year) } else { year }), month, Some(day))
            }
            ((year @ 1000..3000, 4), (month @ 1..=12, ..=2), None)
            | ((month @ 1..=12, ..=2), (year @ 1000..3000, 4), None) => (Some(year), month, None),
            ((a @ 1..=31, ..=2), (b @ 1..=31, ..=2), None) if is_clear && !c.sees(MEASURES) => {
                // Chinese puts the month first everywhere.
                let is_chinese = is_lunar || c.sees(&["号", "日"]) && !c.at_lookalike();
                let (month, day) =
                    if is_chinese && a <= 12 { (a, b) } else { month_and_day(*c, a, b)? };
                require(separator != Some("-") || !c.sees(&["号", "日", "月", "时"]))?;
                (None, month, Some(day))
            }
            _ => return None,
        }
    };
    if let Some(year) = year {
        fill(&mut phrase.base, Base::Year(year.cast_signed()))?;
    }
    if let Some(day) = day {
        c.attempt(|c| require(!c.at_lookalike() && c.eat(&["号", "日"])));
        fill(&mut phrase.day, DayPick::OfMonth(day))?;
    }
    let lunar = Yearly::LunarMonth(month.cast_signed());
    fill(&mut phrase.yearly, if is_lunar { lunar } else { Yearly::Month(month) })
}

/// `None` if only the other order can be right.
fn month_and_day(c: Cursor, a: u32, b: u32) -> Option<(u32, u32)> {
    let (month, day) = if c.is_day_first { (b, a) } else { (a, b) };
    (month <= 12 || day > 12).then_some((month, day))
}
