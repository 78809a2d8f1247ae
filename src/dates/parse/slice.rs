//! Stretches of a period: its start, its rest, its second week.

use super::{
    cursor::{Cursor, pick},
    number::{cardinal, digits, ordinal},
    weekday::weekday_span,
};
use crate::dates::{
    days::{Slice, TimeUnit},
    phrase::{Base, DayPick, Phrase, Term},
    words::meaning::DateWord,
};

/// Early, 下旬, the rest of, 月底.
pub(super) fn slice(c: &mut Cursor, phrase: &mut Phrase) -> Option<()> {
    let has_period = phrase.base.is_some() || phrase.yearly.is_some();
    // 月底 alone is this month's; 3月月底 repeats the unit.
    let unit = if c.at_han() { pick!(c, DateWord::Unit(unit, 1) => unit) } else { None };
    let start = *c;
    (!c.at_lookalike() && unit.is_none_or(|unit| unit > TimeUnit::Day)).then_some(())?;
    let slice = pick!(c, DateWord::Slice(slice) => slice)?;
    let is_english = !start.at_han();
    if is_english {
        // Only "so far" and "year end" follow their period.
        let may_follow =
            slice == Slice::SoFar || start.follows(&["year", "month"]) && slice == Slice::End;
        (!has_period || may_follow).then_some(())?;
        // "When does the rain start tomorrow".
        let is_verb = c.in_question
            && c.follows(&["start", "end", "beginning"])
            && !(may_follow || c.sees(&["of", "-"]))
            && !c.word_ahead(|word| matches!(word, DateWord::Month(_)));
        (!is_verb).then_some(())?;
        c.attempt(|c| (c.eat(&["-"]) && c.at_letter()).then_some(()));
    } else if c.follows(&["中"]) && c.in_question && c.at_han() {
        // 3月中国 has no mid-March.
        c.sees(&[
            "的", "天", "会", "有", "是", "去", "到", "至", "气", "冷", "热", "下", "要", "呢",
        ])
        .then_some(())?;
    }
    // A day has a "late", but no 底.
    let is_of_day = matches!(phrase.base, Some(Base::Whole(TimeUnit::Day, _)));
    (!is_of_day || matches!(slice, Slice::Rest | Slice::Later | Slice::Earlier)).then_some(())?;
    let implied = match unit {
        Some(unit) => Some(unit),
        None if c.follows(&["旬", "半月", "半个月"]) => Some(TimeUnit::Month),
        None if c.follows(&["半周"]) => Some(TimeUnit::Week),
        None => None,
    };
    if let (Some(unit), false) = (implied, has_period) {
        phrase.add(Term::Base(Base::Whole(unit, 0)))?;
        phrase.is_loose = true;
    }
    (has_period
        || implied.is_some()
        || is_english
        || matches!(slice, Slice::Later | Slice::Earlier))
    .then_some(())?;
    phrase.add(Term::Slice(slice))
}

/// "Later" with no period is later today.
pub(super) fn later_today(c: &mut Cursor, phrase: &mut Phrase) -> Option<()> {
    let slice = pick!(c, DateWord::Slice(slice @ (Slice::Later | Slice::Earlier)) => slice)?;
    (*phrase == Phrase::default()).then_some(())?;
    phrase.add(Term::Base(Phrase::TODAY))?;
    phrase.add(Term::Slice(slice))
}

/// The second week, 最后一个周五, the first three days, week 12.
pub(super) fn nth(c: &mut Cursor, phrase: &mut Phrase) -> Option<()> {
    let numbered = |c: &mut Cursor| c.need(&["week"]).and_then(|()| digits(c));
    if let Some((n @ 1..=53, _)) = c.attempt(numbered) {
        if phrase.base.is_none() && !c.sees(&["of"]) && !c.at_digit() {
            phrase.add(Term::Base(Base::Whole(TimeUnit::Year, 0)))?;
        }
        return phrase.add(Term::Slice(Slice::Nth(TimeUnit::Week, i32::try_from(n).ok()?)));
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
    let term = if let Some((first, last)) = c.attempt(|c| weekday_span(c).filter(|_| count == 1)) {
        phrase.add(Term::Weekdays(first, last))?;
        Term::Day(DayPick::NthWeekday(n))
    } else {
        Term::Slice(match (pick!(c, DateWord::Unit(unit, 1) => unit)?, count, n) {
            (TimeUnit::Minute, ..) => return None,
            (unit, 1, _) => Slice::Nth(unit, n),
            (unit, _, 1 | -1) => Slice::Edge(unit, n * count),
            _ => return None,
        })
    };
    // English names the period afterwards, and Chinese before.
    let has_period = phrase.base.is_some() || phrase.yearly.is_some();
    (if is_english { c.sees(&["of", "in"]) || n > 0 } else { has_period }).then_some(())?;
    phrase.add(term)
}
