//! Joins phrases into ranges.

use super::{
    cursor::{Cursor, require},
    length::lasting,
    number::{MEASURES, cardinal, ordinal},
    terms::phrase,
    weekday::weekday_numeral,
};
use crate::dates::{
    days::TimeUnit,
    phrase::{Base, ClockTime, DayPick, Ends, Phrase, Yearly},
    words::meaning::DateWord,
};
use crate::text::number::unsigned;

const AND: &[&str] = &["and", "&", "和", "跟", "与", "及", "以及", "同", "、"];

/// The longest expression that starts here.
pub(super) fn ends(c: &mut Cursor) -> Option<Ends> {
    let mut longest: Option<(Cursor, Ends)> = None;
    for read in [either_hour, phrases, shortened_start, hours_of_part, open_ended] {
        let mut after = *c;
        let Some(found) = read(&mut after) else { continue };
        if longest.is_none_or(|(best, _)| after.end > best.end) {
            longest = Some((after, found));
        }
        if after.rest.is_empty() {
            break;
        }
    }
    let (after, found) = longest?;
    *c = after;
    Some(found)
}

/// Reads what opens a range, and says whether "and" may then join its ends.
fn opening(c: &mut Cursor) -> bool {
    let is_between = c.eat(&["between", "介于"]);
    if is_between || c.eat(&["from", "starting from", "starting", "从", "自从", "自", "由"]) {
        c.eat(&["the"]);
    }
    is_between
}

fn joiner(c: &mut Cursor, is_between: bool) -> Option<()> {
    c.eat(&["起", "开始"]);
    require(c.eat_word(DateWord::To) || is_between && c.eat(AND))?;
    c.eat(&["the"]);
    Some(())
}

fn phrases(c: &mut Cursor) -> Option<Ends> {
    let start = c.end;
    let is_between = opening(c);
    let is_opened = c.end > start;
    let from = phrase(c)?;
    let to = c.attempt(|c| joiner(c, is_between).and_then(|()| last_end(c, &from))).or_else(|| {
        c.attempt(|c| {
            c.need(AND)?;
            last_end(c, &from).filter(|_| c.eat(&["之间"]))
        })
    });
    if let Some(to) = to {
        return Some(Ends::Range(from, to));
    }
    if let Some(range) = c.attempt(|c| inside(c, &from)) {
        return Some(range);
    }
    let is_past = matches!(from.base, Some(Base::Whole(_, ..0) | Base::Shift(_, ..0)));
    let has_length = { *c }.attempt(lasting).is_some();
    if c.eat(&["以来", "至今", "迄今"]) || is_past && !has_length && c.eat(&["开始", "起"])
    {
        return Some(Ends::Range(from, Phrase::of(Phrase::TODAY)));
    }
    if let Some(date) = c.attempt(|c| spelled_out(c, &from)) {
        return Some(Ends::Spelled(from, date));
    }
    let mut last = None;
    // A week of days at most, so that the work stays bounded.
    for _ in 0..6 {
        let before = last.unwrap_or(from);
        let next = c.attempt(|c| {
            c.eat(&[","]);
            c.eat(AND);
            c.eat(&["the"]);
            last_end(c, &before).filter(|next| is_next(&before, next))
        });
        let Some(next) = next else { break };
        last = Some(next);
    }
    match last {
        Some(last) => Some(Ends::Range(from, last)),
        None => (!(is_opened && c.in_question) || has_length).then_some(Ends::One(from)),
    }
}

/// A range inside a period just read: 去年3到5月, "tomorrow from 3 pm to 5 pm".
fn inside(c: &mut Cursor, period: &Phrase) -> Option<Ends> {
    let times = |c: &mut Cursor| {
        let is_between = opening(c);
        let from = phrase(c).filter(Phrase::is_bare_time)?;
        joiner(c, is_between)?;
        Some(Ends::Range(from, last_end(c, &from)?))
    };
    let opens = c.sees(&["from", "between", "从"]);
    let range = c
        .attempt(shortened_start)
        .or_else(|| c.attempt(either_hour))
        .or_else(|| opens.then(|| c.attempt(times))?)
        .or_else(|| period.part.and_then(|_| bare_hours(c)))?;
    let Ends::Range(first, to) = range else { return None };
    to.base.is_none().then_some(Ends::Range(period.with(&first)?, to))
}

/// The date in "tomorrow, March 12".
fn spelled_out(c: &mut Cursor, from: &Phrase) -> Option<Phrase> {
    let is_day = matches!(from.base, Some(Base::Whole(TimeUnit::Day, _)));
    require(is_day && *from == Phrase { base: from.base, ..Phrase::default() })?;
    let is_bracketed = c.eat(&["("]);
    c.eat(&[","]);
    let date = phrase(c).filter(|date| date.has_month() && date.day.is_some())?;
    if is_bracketed {
        c.eat(&[")"]);
    }
    Some(date)
}

/// A range's second end, which may be a bare number of the same kind as the first.
fn last_end(c: &mut Cursor, from: &Phrase) -> Option<Phrase> {
    let mut short = *c;
    let bare = bare_end(&mut short, from);
    match c.attempt(phrase) {
        Some(full) if bare.is_none() || c.end >= short.end => Some(full),
        _ => bare.inspect(|_| *c = short),
    }
}

fn bare_end(c: &mut Cursor, from: &Phrase) -> Option<Phrase> {
    let mut end = Phrase::default();
    require(!c.at_lookalike())?;
    if from.clock.is_some() {
        end.clock = Some(bare_hour(cardinal(c)?)?);
    } else if matches!(from.day, Some(DayPick::OfMonth(_))) {
        end.day =
            Some(DayPick::OfMonth(ordinal(c).or_else(|| cardinal(c)).filter(|&day| day < 100)?));
        // In "March 3-5, 2025" the year comes last and the month first.
        let year = c.attempt(|c| {
            c.eat(&[","]);
            cardinal(c).filter(|year| from.base.is_none() && (1000..3000).contains(year))
        });
        if let Some(year) = year {
            end.base = Some(Base::Year(i32::try_from(year).ok()?));
            end.yearly = Some(from.yearly?);
        }
    } else if from.weekdays.is_some() && c.at_han() {
        end.weekdays = weekday_numeral(c).map(|day| (day, day));
        end.weekdays?;
    } else {
        return None;
    }
    (!c.sees(MEASURES)).then_some(end)
}

fn bare_hour(hour: u32) -> Option<ClockTime> {
    (hour <= 24).then_some(ClockTime {
        hour,
        twelve_hour: (1..=12).contains(&hour),
        ..ClockTime::default()
    })
}

/// A range whose first end is a bare number: 3-5 March, 3到5月, 2 to 4 pm.
fn shortened_start(c: &mut Cursor) -> Option<Ends> {
    let is_between = opening(c);
    let number = ordinal(c).or_else(|| cardinal(c))?;
    joiner(c, is_between)?;
    let mut after_number = *c;
    ordinal(&mut after_number).or_else(|| cardinal(&mut after_number))?;
    let to = phrase(c)?;
    let mut from = Phrase::default();
    if after_number.sees(&["月"]) {
        from.yearly = Some(Yearly::Month(number));
    } else if let (Some(Base::Year(_)), 1000..3000) = (to.base, number) {
        from.base = Some(Base::Year(i32::try_from(number).ok()?));
    } else if let Some(clock) = to.clock.filter(|_| to.day.is_none() || after_number.sees(MEASURES))
    {
        let mut start = bare_hour(number)?;
        if start.twelve_hour && !clock.twelve_hour {
            // The latest such hour before the end.
            let late = number % 12 + 12;
            start.hour =
                if late < clock.hour || clock.hour <= number % 12 { late } else { number % 12 };
            start.twelve_hour = false;
        }
        (from.clock, from.part) = (Some(start), to.part);
    } else {
        require(matches!(to.day, Some(DayPick::OfMonth(_))) && number < 100)?;
        from.day = Some(DayPick::OfMonth(number));
    }
    Some(Ends::Range(from, to))
}

/// "Between 2 and 5", which only a part of the day shows to be hours.
fn bare_hours(c: &mut Cursor) -> Option<Ends> {
    let is_between = opening(c);
    let hour = |c: &mut Cursor| {
        let clock = bare_hour(cardinal(c)?).filter(|clock| clock.twelve_hour)?;
        Some(Phrase { clock: Some(clock), ..Phrase::default() })
    };
    let from = hour(c)?;
    joiner(c, is_between)?;
    let to = hour(c)?;
    (!c.sees(MEASURES) && !c.at_han()).then_some(Ends::Range(from, to))
}

/// "From 7 to 9 on Monday morning".
fn hours_of_part(c: &mut Cursor) -> Option<Ends> {
    let Ends::Range(from, to) = bare_hours(c)? else { return None };
    c.eat(&["on", "in the"]);
    let part = phrase(c).filter(|part| part.part.is_some())?;
    Some(Ends::Range(part.with(&from)?, to))
}

/// 七八点 is both those hours.
fn either_hour(c: &mut Cursor) -> Option<Ends> {
    let hours = unsigned(c.rest).filter(|hours| hours.up_to == hours.value + 1.0)?;
    c.advance(hours.len);
    c.need(&["点钟", "点"])?;
    let at = |hour: f64, minute| {
        let clock = Some(ClockTime { minute, ..bare_hour(hour as u32)? });
        Some(Phrase { clock, ..Phrase::default() })
    };
    Some(Ends::Range(at(hours.value, 0)?, at(hours.up_to, 59)?))
}

/// Since Monday, until Friday.
fn open_ended(c: &mut Cursor) -> Option<Ends> {
    let is_since = c.eat(&["since"]);
    require(is_since || c.eat(&["until", "till", "through", "直到"]))?;
    c.eat(&["the"]);
    let named = phrase(c)?;
    let now = Phrase::of(Base::Now);
    Some(if is_since { Ends::Range(named, now) } else { Ends::Range(now, named) })
}

/// Whether `b` is the day or period right after `a`, whatever today is.
fn is_next(a: &Phrase, b: &Phrase) -> bool {
    if let (Some(first), Some(second), None, None) = (a.part, b.part, a.clock, b.clock) {
        return b.is_bare_time() && first.0 < second.0 && second.0 <= first.1;
    }
    let is_plain = |p: &Phrase| !p.has_time() && p.slice.is_none() && p.around.is_none();
    if !is_plain(a) || !is_plain(b) {
        return false;
    }
    let shares_base = b.base.is_none() || a.base == b.base;
    let shares_month = a.yearly.is_none() || b.yearly.is_none() || a.yearly == b.yearly;
    match ((a.day, a.weekdays, a.yearly), (b.day, b.weekdays, b.yearly)) {
        ((Some(DayPick::OfMonth(x)), ..), (Some(DayPick::OfMonth(y)), ..)) => {
            y == x + 1 && shares_base && shares_month
        }
        ((None, Some((_, x)), None), (None, Some((y, _)), None)) => {
            b.tense.is_none() && (y == x + 1 && shares_base || x == 6 && y == 0 && b.base.is_none())
        }
        ((None, None, Some(Yearly::Month(x))), (None, None, Some(Yearly::Month(y)))) => {
            y == x + 1 && shares_base && b.tense.is_none()
        }
        ((None, None, None), (None, None, None)) => match (a.base, b.base) {
            // Two years together would be too long a range.
            (Some(Base::Whole(unit, x)), Some(Base::Whole(other, y))) => {
                unit == other && unit < TimeUnit::Year && y == x + 1
            }
            _ => false,
        },
        _ => false,
    }
}
