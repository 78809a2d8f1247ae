//! Years: Western and of the Republic of China, in full or in two digits.

use super::{
    cursor::Cursor,
    month::LUNAR,
    number::{MEASURES, cardinal, digits, english_year, han_digits},
};
use crate::dates::{
    phrase::{Base, Phrase, fill},
    words::meaning::DateWord,
};
use crate::text::number::is_numeral;

/// Year 1 of the Republic of China is 1912.
pub(super) const ROC_EPOCH: u32 = 1911;

/// In a question, a bare number beside one of these is a year: "Tokyo weather 2025".
const SUBJECTS: &[&str] = &[
    "weather",
    "climate",
    "rainfall",
    "snowfall",
    "temperature",
    "temperatures",
    "天气",
    "的天气",
    "气温",
    "的气温",
    "雨量",
];

/// 00 to 39 are in this century, since records start in 1940.
pub(super) fn full_year(two_digits: u32) -> u32 {
    two_digits + if two_digits < 40 { 2000 } else { 1900 }
}

/// 2026, 二〇二六年, 民国115年, 98年, '19.
pub(super) fn year(c: &mut Cursor, phrase: &mut Phrase) -> Option<()> {
    let start = *c;
    let is_roc = c.eat(&["民国", "中华民国"]);
    let is_marked = c.eat(&["公元", "西元", "year"]) || c.eat(LUNAR);
    let is_short = c.eat(&["'"]);
    let chinese = |c: &mut Cursor, read: fn(&mut Cursor) -> Option<(u32, usize)>| {
        c.attempt(|c| read(c).filter(|_| c.eat(&["年"])))
    };
    let spelled = |c: &mut Cursor| cardinal(c).map(|n| (n, n.max(1).ilog10() as usize + 1));
    let written = chinese(c, digits).or_else(|| chinese(c, han_digits));
    let year = match written.or_else(|| chinese(c, spelled)) {
        Some((year, _)) if is_roc => year + ROC_EPOCH,
        Some((year, 4)) => year,
        Some((year @ 100..200, 3)) => year + ROC_EPOCH,
        // 十年 and, in a question, a bare 10年 are lengths of time.
        Some((year, 2))
            if written.is_some() && (!c.in_question || c.rest.starts_with(is_numeral)) =>
        {
            full_year(year)
        }
        Some(_) => return None,
        None => {
            let cues = ["in", "of", "for", "during", "since", "from", "between", "year"];
            let is_placed = phrase.yearly.is_some() || is_marked || start.is_cued(&cues);
            let year = match c.attempt(digits) {
                Some((year, 2)) if is_short && phrase.yearly.is_some() => full_year(year),
                Some((year, 2)) if phrase.has_month() && phrase.day.is_some() => {
                    (start.follows(&["-", "/"]) && !is_after_day(start)
                        || !c.in_question && start.follows(&[",", "."]))
                    .then_some(full_year(year))?
                }
                // "For 1600 Pennsylvania Avenue".
                Some((..1800, 4)) if c.in_question && phrase.yearly.is_none() => return None,
                Some((year @ 1000..3000, 4)) => year,
                Some(_) => return None,
                None => english_year(c)?,
            };
            let before_name = c.word_ahead(|word| matches!(word, DateWord::Yearly(_)));
            let by_subject = year >= 1940 && (start.follows(SUBJECTS) || c.sees(SUBJECTS));
            ((is_placed || before_name || by_subject || c.sees(&["q"])) && !c.sees(MEASURES))
                .then_some(year)?
        }
    };
    fill(&mut phrase.base, Base::Year(year.cast_signed()))
}

/// Whether the hyphen just read followed a day, as in "March 3-15".
fn is_after_day(c: Cursor) -> bool {
    let before = c.before().trim_end_matches(['-', '/', ' ']);
    let before =
        ["st", "nd", "rd", "th"].iter().find_map(|end| before.strip_suffix(end)).unwrap_or(before);
    before.ends_with(|c: char| c.is_ascii_digit())
}
