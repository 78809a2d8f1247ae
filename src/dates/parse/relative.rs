//! Terms that count from now: tomorrow, next week, 3 days ago, the past fortnight.

use super::{
    cursor::{Cursor, pick},
    number::{cardinal, digits},
    weekday::weekday_span,
};
use crate::dates::{
    phrase::{Around, Base, Day, Phrase, Tense, Term, Unit},
    words::Word,
};

/// Today, 明年, now, tonight.
pub(super) fn named(c: &mut Cursor, phrase: &mut Phrase) -> Option<()> {
    let start = *c;
    let word = pick!(c, word @ (Word::Base(_) | Word::DayAndPart(..)) => word)?;
    // 以后天气 and 目前天气 have no 后天 or 前天.
    let splits_weather =
        start.sees(&["前天气", "后天气"]) && !c.sees(&["气温", "气候", "气象", "气压"]);
    let is_other_word = start.sees(&["the day", "前日本", "后日本"])
        || c.follows(&["current", "最近"])
            && c.sees(&["position", "location", "place", "spot", "city", "area", "的城", "的地"]);
    (!(splits_weather || c.in_question && is_other_word)).then_some(())?;
    match word {
        Word::Base(Base::Rolling(unit, count)) if start.follows(&["past"]) => {
            phrase.add(Term::Base(Base::Rolling(unit, -count.abs())))
        }
        Word::Base(base) => phrase.add(Term::Base(base)),
        Word::DayAndPart(day, part) => {
            if !c.sees(&["上海", "上饶", "上野"]) {
                c.eat(&["上"]);
            }
            phrase.add(Term::Base(Base::Whole(Unit::Day, day)))?;
            phrase.add(Term::Part(part))
        }
        _ => None,
    }
}

/// The 今天 of 去年今天.
pub(super) fn same_day(c: &mut Cursor, phrase: &mut Phrase) -> Option<()> {
    c.eat_word(Word::SameDay).then_some(())?;
    phrase.add(Term::Day(Day::Same))
}

/// This week, 上上个月, the year after next.
pub(super) fn whole_unit(c: &mut Cursor, phrase: &mut Phrase) -> Option<()> {
    let start = *c;
    let (unit, step) = if let Some(step) = pick!(c, Word::Step(step) => step) {
        // The 上 of 晚上 and the 来 of 未来 belong to those words.
        let is_taken = start.sees(&["上"]) && start.follows(&["晚", "早", "马"])
            || start.sees(&["来"]) && start.follows(&["未", "下"])
            || start.sees(&["本"]) && start.follows(&["日", "熊", "松", "墨尔"])
            || start.sees(&["下"]) && start.follows(&["查一", "问一", "看一", "说一", "报一"]);
        c.eat(&["个"]);
        c.eat(&["whole", "entire", "整个", "整"]);
        (!is_taken && !c.at_lookalike() && !splits_weekday(start, *c)).then_some(())?;
        (pick!(c, Word::Unit(unit, 1) => unit).filter(|&unit| unit > Unit::Day)?, step)
    } else {
        c.at_letter().then_some(())?;
        let unit = match pick!(c, Word::Weekdays(first, last) => Term::Weekdays(first, last)) {
            Some(weekdays) => phrase.add(weekdays).map(|()| Unit::Week)?,
            None => pick!(c, Word::Unit(unit, 1) => unit).filter(|&unit| unit > Unit::Minute)?,
        };
        if c.eat(&["after next", "after the next"]) {
            (unit, 2)
        } else if c.eat(&["before last", "before the last"]) {
            (unit, -2)
        } else {
            // "The month", as in "the end of the month".
            let is_current = start.is_cued(&["the", "mid", "mid-", "all"])
                || c.sees(&["to date", "end"])
                || phrase.slice.is_some();
            let is_plain = phrase.weekdays.is_none()
                && !c.follows(&["days", "weeks", "months", "years"])
                && !c.sees(&["of"]);
            let is_date = unit > Unit::Day || phrase.slice.is_some();
            (is_current && is_plain && is_date).then_some((unit, 0))?
        }
    };
    phrase.add(Term::Base(Base::Whole(unit, step)))
}

/// The 周 of "last 周五" is Friday's, where that of 上周五 is a week.
fn splits_weekday(lead: Cursor, mut c: Cursor) -> bool {
    lead.at_letter() && c.at_han() && weekday_span(&mut c).is_some()
}

/// A length of time, in the largest unit that keeps it whole.
fn duration(c: &mut Cursor) -> Option<(Unit, i32)> {
    let is_latin = c.before().ends_with(|c: char| c.is_ascii_alphabetic());
    let mut halves = if c.eat(&["half an", "half a", "a half", "half", "半"]) {
        1
    } else {
        2 * pick!(c, Word::Roughly(n) => n).or_else(|| cardinal(c))?
    };
    let mut has_measure_word = c.eat(&["个"]) || halves == 1;
    let point_five = |c: &mut Cursor| (c.eat(&["."]) && digits(c)? == (5, 1)).then_some(());
    if c.eat(&["and a half", "半"]) || c.attempt(point_five).is_some() {
        halves += 1;
        has_measure_word |= c.eat(&["个"]);
    }
    c.eat(&["-", "more", "upcoming", "coming", "多"]);
    // 3月 is March, and after an English tense 3日 is the 3rd.
    let is_date = c.sees(&["月"]) && !has_measure_word || c.sees(&["日"]) && is_latin;
    (!is_date && !c.sees(&["日本"])).then_some(())?;
    let (unit, size) = pick!(c, Word::Unit(unit, size) => (unit, size))?;
    if halves % 2 == 0 && (c.eat(&["and a half"]) || unit == Unit::Year && c.eat(&["半"])) {
        halves += 1;
    }
    let halves = i32::try_from(halves).ok().filter(|&halves| halves > 0)? * size;
    Some(match unit {
        _ if halves % 2 == 0 => (unit, halves / 2),
        Unit::Minute => (unit, halves / 2 + 1),
        Unit::Day => (Unit::Minute, halves.checked_mul(12 * 60)?),
        Unit::Week => (Unit::Day, halves * 7 / 2),
        Unit::Month => (Unit::Day, halves * 15),
        Unit::Quarter => (Unit::Day, halves * 45),
        Unit::Year => (Unit::Month, halves * 6),
    })
}

/// One duration, or two that add up: 2 weeks and 3 days.
fn total_duration(c: &mut Cursor) -> Option<(Unit, i32)> {
    let (unit, count) = duration(c)?;
    let sum = c.attempt(|c| {
        c.eat(&["and", "又", "零"]);
        match (unit, duration(c)?) {
            (Unit::Minute, (Unit::Minute, more)) => Some((unit, count.checked_add(more)?)),
            (Unit::Week, (Unit::Day, more)) => Some((Unit::Day, count * 7 + more)),
            (Unit::Year, (Unit::Month, more)) => Some((Unit::Month, count * 12 + more)),
            _ => None,
        }
    });
    sum.or(Some((unit, count)))
}

/// 3 days ago, in two weeks, 三天内, a 5-day forecast.
pub(super) fn counted(c: &mut Cursor, phrase: &mut Phrase) -> Option<()> {
    let start = *c;
    let is_ahead = c.eat(&["in", "after", "再过", "过"]);
    if is_ahead {
        c.eat(&["about", "around", "another"]);
    }
    let (unit, count) = total_duration(c)?;
    let is_year_number = unit == Unit::Year && count > 1000;
    (!is_year_number && !start.follows(&["第", "月"])).then_some(())?;
    let base = if c.eat(&["内", "之内", "以内"]) {
        Base::Rolling(unit, count)
    } else if c.eat(&["以来", "来"]) {
        Base::Rolling(unit, -count)
    } else if let Some(sign) = pick!(c, Word::Away(sign) => sign) {
        Base::Shift(unit, sign * count)
    } else if is_ahead {
        Base::Shift(unit, count)
    } else {
        // A bare length runs from today. 几天 asks how many, and 3日 is a date.
        let is_length = unit == Unit::Day && count > 1
            || unit == Unit::Week
            || unit == Unit::Minute && count >= 12 * 60;
        let is_forecast = !c.in_question
            || start.follows(&["for"])
            || c.sees(&[
                "forecast",
                "weather",
                "outlook",
                "天气",
                "的天气",
                "预报",
                "的预报",
                "气温",
            ]);
        (is_length && is_forecast && !c.follows(&["日"]) && !start.sees(&["几"])).then_some(())?;
        Base::Rolling(unit, count)
    };
    phrase.add(Term::Base(base))
}

/// Two Sundays from now, 3 Mondays ago.
pub(super) fn counted_weekday(c: &mut Cursor, phrase: &mut Phrase) -> Option<()> {
    let more = i32::try_from(cardinal(c)?.checked_sub(1)?).ok()?;
    let weekdays = pick!(c, Word::Weekdays(first, last) => Term::Weekdays(first, last))?;
    let sign = pick!(c, Word::Away(sign) => sign)?;
    phrase.add(weekdays)?;
    phrase.add(Term::Tense(if sign < 0 { Tense::Last } else { Tense::Upcoming }))?;
    phrase.add(Term::Around(Around::Shift(Unit::Week, sign * more)))
}

/// The next 3 days, 过去一周, over the past month.
pub(super) fn rolling(c: &mut Cursor, phrase: &mut Phrase) -> Option<()> {
    let start = *c;
    let is_stretch = c.eat(&["over the", "in the", "during the", "within the"]);
    // 最近 looks either way, so a tense may turn it.
    let is_turned =
        c.attempt(|c| (c.eat(&["coming"]) && c.sees(&["最近", "近"])).then_some(())).is_some();
    let lead = *c;
    let mut sign = pick!(c, Word::Rolling(sign) => sign)?;
    // 上半年 is a half of the year, and 下半月 of the month.
    (!lead.sees(&["上半", "下半"])).then_some(())?;
    c.eat(&["的"]);
    c.eat(&["这"]);
    // Of "2 or 3 days", the longer.
    c.attempt(|c| {
        let fewer = cardinal(c)?;
        (c.eat_word(Word::To) || c.eat(&["or", "或"])).then_some(())?;
        cardinal(&mut { *c }).filter(|&more| more > fewer)
    });
    let (unit, count) = match c.attempt(total_duration) {
        // 下一周 and 这一个月 are calendar units.
        Some((unit, 1)) if lead.sees(&["上", "下", "这"]) && unit > Unit::Minute => return None,
        Some(length) => length,
        None => {
            (start.at_letter() && !splits_weekday(start, *c)).then_some(())?;
            let (unit, size) = pick!(c, Word::Unit(unit, size) => (unit, size))?;
            // So are "next week" and "last month".
            let is_calendar = size == 1 && lead.sees(&["next", "last", "previous", "following"]);
            (is_stretch || !is_calendar).then_some((unit, size))?
        }
    };
    c.eat(&["内", "之内", "以内", "以来"]);
    let is_vague = lead.sees(&["最近", "近"]) && c.follows(&["几天", "几日", "两天"]);
    if is_turned || is_vague && !start.follows(&["past"]) {
        sign = 1;
    }
    phrase.add(Term::Base(Base::Rolling(unit, sign * count)))
}

/// The day after, a week from, 前一天, the week of: each leans on another term for its day.
pub(super) fn around(c: &mut Cursor, phrase: &mut Phrase) -> Option<()> {
    let has_day = phrase.cycle() != Some(Unit::Day);
    let around = if !has_day
        && c.eat(&["week of", "week beginning", "week commencing", "week starting"])
        || phrase.yearly.is_some() && c.eat(&["week"])
        || has_day && c.eat(&["那周", "那一周", "那个星期", "那星期", "当周", "所在的周"])
    {
        Around::Week
    } else if !has_day && c.eat(&["week end of"])
        || phrase.yearly.is_some() && c.eat(&["week end", "那个周末", "周末"])
    {
        Around::Weekend
    } else if matches!(phrase.base, Some(Base::Whole(Unit::Day, 0 | 1))) && c.eat(&["week"]) {
        Around::Shift(Unit::Week, 1)
    } else if has_day {
        let sign = pick!(c, Word::Away(sign) => sign)?;
        c.need(&["一天", "1天", "一日"])?;
        Around::Shift(Unit::Day, sign)
    } else {
        let (unit, count) = c
            .attempt(total_duration)
            .or_else(|| pick!(c, Word::Unit(Unit::Day, 1) => (Unit::Day, 1)))?;
        let is_before = c.eat(&["before", "prior to"]);
        let is_after =
            !is_before && (c.eat(&["after", "from"]) || unit == Unit::Week && c.eat(&["on"]));
        (unit > Unit::Minute && (is_before || is_after)).then_some(())?;
        Around::Shift(unit, if is_before { -count } else { count })
    };
    phrase.add(Term::Around(around))
}

/// Last, coming, 下个; and "this morning", which is today's.
pub(super) fn tense(c: &mut Cursor, phrase: &mut Phrase) -> Option<()> {
    let tense = pick!(c, Word::Tense(tense) => tense)?;
    // It comes before what it qualifies: in "on Friday last time" it is not ours.
    let before_name = c.word_ahead(|word| {
        matches!(
            word,
            Word::Month(_)
                | Word::Months(..)
                | Word::Season(_)
                | Word::Holiday(_)
                | Word::Weekdays(..)
                | Word::Part(_)
        )
    });
    (*phrase == Phrase::default() || before_name || c.at_han() || c.at_digit()).then_some(())?;
    match c.attempt(|c| pick!(c, Word::Part(part) => part).filter(|_| tense == Tense::This)) {
        Some(part) => {
            phrase.add(Term::Base(Phrase::TODAY))?;
            phrase.add(Term::Part(part))
        }
        None => phrase.add(Term::Tense(tense)),
    }
}
