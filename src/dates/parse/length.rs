//! Lengths of time: a fortnight, 一个半小时, 三天两夜.

use super::{
    cursor::{Cursor, pick, require},
    number::{cardinal, digits},
};
use crate::dates::{days::TimeUnit, words::meaning::DateWord};

pub(super) const NIGHTS: &[&str] = &["晚", "夜", "个晚上", "night"];

/// A length of time, in the largest unit that keeps it whole.
fn duration(c: &mut Cursor) -> Option<(TimeUnit, i32)> {
    let is_latin = c.before().ends_with(|c: char| c.is_ascii_alphabetic());
    let mut halves = if c.eat(&["half an", "half a", "a half", "half", "半"]) {
        1
    } else {
        2 * pick!(c, DateWord::Roughly(n) => n).or_else(|| cardinal(c))?
    };
    let mut has_measure_word = c.eat(&["个"]) || halves == 1;
    let point_five = |c: &mut Cursor| require(c.eat(&["."]) && digits(c)? == (5, 1));
    if c.eat(&["and a half", "半"]) || c.attempt(point_five).is_some() {
        halves += 1;
        has_measure_word |= c.eat(&["个"]);
    }
    c.eat(&["-", "more", "upcoming", "coming", "多"]);
    // 3月 is March, and after an English tense 3日 is the 3rd.
    let is_date = c.sees(&["月"]) && !has_measure_word || c.sees(&["日"]) && is_latin;
    require(!is_date && !c.sees(&["日本"]))?;
    let (unit, size) = pick!(c, DateWord::Unit(unit, size) => (unit, size))?;
    if halves % 2 == 0 && (c.eat(&["and a half"]) || unit == TimeUnit::Year && c.eat(&["半"])) {
        halves += 1;
    }
    let halves = i32::try_from(halves).ok().filter(|&halves| halves > 0)? * size;
    Some(match unit {
        _ if halves % 2 == 0 => (unit, halves / 2),
        TimeUnit::Minute => (unit, halves / 2 + 1),
        TimeUnit::Day => (TimeUnit::Minute, halves.checked_mul(12 * 60)?),
        TimeUnit::Week => (TimeUnit::Day, halves * 7 / 2),
        TimeUnit::Month => (TimeUnit::Day, halves * 15),
        TimeUnit::Quarter => (TimeUnit::Day, halves * 45),
        TimeUnit::Year => (TimeUnit::Month, halves * 6),
    })
}

/// One duration, or two that add up: 2 weeks and 3 days.
pub(super) fn total_duration(c: &mut Cursor) -> Option<(TimeUnit, i32)> {
    let (unit, count) = duration(c)?;
    let sum = c.attempt(|c| {
        c.eat(&["and", "又", "零"]);
        match (unit, duration(c)?) {
            (TimeUnit::Minute, (TimeUnit::Minute, more)) => Some((unit, count.checked_add(more)?)),
            (TimeUnit::Week, (TimeUnit::Day, more)) => Some((TimeUnit::Day, count * 7 + more)),
            (TimeUnit::Year, (TimeUnit::Month, more)) => Some((TimeUnit::Month, count * 12 + more)),
            _ => None,
        }
    });
    sum.or(Some((unit, count)))
}

/// The days of a stay that counts its nights: 三天两夜, 3 days and 2 nights, 4 nights.
pub(super) fn stay(c: &mut Cursor) -> Option<u32> {
    let count = cardinal(c).filter(|&count| count > 0)?;
    if c.eat(&["nights"]) {
        return Some(count + 1);
    }
    c.need(&["天", "日", "days"])?;
    c.eat(&["and", ",", "/"]);
    (cardinal(c)? + 1 == count && c.eat(&["夜", "晚", "nights", "night"])).then_some(count)
}

/// A length in whole days. A month counts as 30.
pub(super) fn in_days(c: &mut Cursor) -> Option<u32> {
    let nights = |c: &mut Cursor| cardinal(c).filter(|_| c.eat(NIGHTS));
    c.attempt(stay).or_else(|| c.attempt(nights).map(|nights| nights + 1)).or_else(|| {
        let (unit, count) = total_duration(c)?;
        let size = match unit {
            TimeUnit::Day => 1,
            TimeUnit::Week => 7,
            TimeUnit::Month => 30,
            _ => return None,
        };
        Some(count.unsigned_abs() * size)
    })
}

/// The days of "for 3 days" or 起三天.
pub(super) fn lasting(c: &mut Cursor) -> Option<u32> {
    c.need(&["起", "开始", "for"])?;
    c.eat(&["的", "连续"]);
    // 几天 asks how many.
    (!c.sees(&["几"])).then(|| in_days(c))?
}

/// Plus 1 day, minus 2 years.
pub(super) fn step(c: &mut Cursor) -> Option<(TimeUnit, i32)> {
    let sign = if c.eat(&["plus", "+"]) { 1 } else { c.need(&["minus"]).map(|()| -1)? };
    let (unit, count) = duration(c).filter(|&(unit, _)| unit > TimeUnit::Minute)?;
    Some((unit, sign * count))
}
