//! Stretches of a period: its start, its rest, its second week.

use super::{
    cursor::{Cursor, pick, require},
    number::{cardinal, digits, ordinal},
    weekday::weekday_span,
};
use crate::dates::{
    days::{Slice, TimeUnit},
    phrase::{Base, DayPick, Phrase, fill},
    words::meaning::DateWord,
};

/// Early, 下旬, the rest of, 月底.
pub(super) fn slice(c: &mut Cursor, phrase: &mut Phrase) -> Option<()> {
    let has_period = phrase.has_period();
    // 月底 alone is this month's; 3月月底 repeats the unit.
    let unit = if c.at_han() { pick!(c, DateWord::Unit(unit, 1) => unit) } else { None };
    let start = *c;
    require(!c.at_lookalike() && unit.is_none_or(|unit| unit > TimeUnit::Day))?;
    let slice = pick!(c, DateWord::Slice(slice) => slice)?;
    let is_english = !start.at_han();
    if is_english {
        // Only "so far" and "year end" follow their period.
        let may_follow =
            slice == Slice::SoFar || start.follows(&["year", "month"]) && slice == Slice::End;
        require(!has_period || may_follow)?;
        // "When does the rain start tomorrow".
        let is_verb = c.in_question
            && c.follows(&["start", "end", "beginning"])
            && !(may_follow || c.sees(&["of", "-"]))
            && !c.at_month();
        require(!is_verb)?;
        c.attempt(|c| require(c.eat(&["-"]) && c.at_letter()));
    } else if c.follows(&["中"]) && c.in_question && c.at_han() {
        // 3月中国 has no mid-March.
        require(c.sees(&[
            "的", "天", "会", "有", "是", "去", "到", "至", "气", "冷", "热", "下", "要", "呢",
        ]))?;
    }
    // A day has a "late", but no 底.
    let is_of_day = matches!(phrase.base, Some(Base::Whole(TimeUnit::Day, _)));
    require(!is_of_day || matches!(slice, Slice::Rest | Slice::Later | Slice::Earlier))?;
    let implied = match unit {
        Some(unit) => Some(unit),
        None if c.follows(&["旬", "半月", "半个月"]) => Some(TimeUnit::Month),
        None if c.follows(&["半周"]) => Some(TimeUnit::Week),
        None => None,
    };
    if let (Some(unit), false) = (implied, has_period) {
        fill(&mut phrase.base, Base::Whole(unit, 0))?;
        phrase.is_loose = true;
    }
    require(
        has_period
            || implied.is_some()
            || is_english
            || matches!(slice, Slice::Later | Slice::Earlier),
    )?;
    fill(&mut phrase.slice, slice)
}

/// "Later" with no period is later today.
pub(super) fn later_today(c: &mut Cursor, phrase: &mut Phrase) -> Option<()> {
    let slice = pick!(c, DateWord::Slice(slice @ (Slice::Later | Slice::Earlier)) => slice)?;
    require(*phrase == Phrase::default())?;
    fill(&mut phrase.base, Phrase::TODAY)?;
    fill(&mut phrase.slice, slice)
}

/// The second week, 最后一个周五, the first three days, week 12.
pub(super) fn nth(c: &mut Cursor, phrase: &mut Phrase) -> Option<()> {
    let numbered = |c: &mut Cursor| c.need(&["week"]).and_then(|()| digits(c));
    if let Some((n @ 1..=53, _)) = c.attempt(numbered) {
        if phrase.base.is_none() && !c.sees(&["of"]) && !c.at_digit() {
            fill(&mut phrase.base, Base::Whole(TimeUnit::Year, 0))?;
        }
        return fill(&mut phrase.slice, Slice::Nth(TimeUnit::Week, i32::try_from(n).ok()?));
    }
    let is_english = c.at_letter() || c.at_digit();
    let n = if c.eat(&["last", "final", "最后"]) {
        -1
    } else if c.eat(&["头", "首", "前"]) {
        1
    } else {
        i32::try_from(ordinal(c)?).ok().filter(|&n| n > 0)?
    };
    let count = i32::try_from(cardinal(c).unwrap_or(1)).ok().filter(|&count| count > 0)?;
    c.eat(&["个"]);
    if let Some(weekdays) = c.attempt(|c| weekday_span(c).filter(|_| count == 1)) {
        fill(&mut phrase.weekdays, weekdays)?;
        fill(&mut phrase.day, DayPick::NthWeekday(n))?;
    } else {
        let slice = match (pick!(c, DateWord::Unit(unit, 1) => unit)?, count, n) {
            (TimeUnit::Minute, ..) => return None,
            (unit, 1, _) => Slice::Nth(unit, n),
            (unit, _, 1 | -1) => Slice::Edge(unit, n * count),
            _ => return None,
        };
        fill(&mut phrase.slice, slice)?;
    }
    // English names the period afterwards, and Chinese before.
    require(if is_english { c.sees(&["of", "in"]) || n > 0 } else { phrase.has_period() })
}
