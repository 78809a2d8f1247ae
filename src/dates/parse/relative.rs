//! Terms that count from now: tomorrow, next week, 3 days ago, the past fortnight.

use super::{
    cursor::{Cursor, pick, require},
    length::{stay, total_duration},
    number::cardinal,
    weekday::weekday_span,
};
use crate::dates::{
    days::TimeUnit,
    phrase::{Around, Base, DayPick, Occurrence, Phrase, fill},
    words::meaning::DateWord,
};

/// Words that may look back or ahead: 最近三天, 这几天.
const EITHER_WAY: &[&str] = &["最近", "近", "这"];
/// A step, and what comes before it in words that it merely ends: 晚上, 未来, 日本, 查一下.
const WORD_ENDINGS: [(&str, &[&str]); 4] = [
    ("上", &["晚", "早", "马"]),
    ("来", &["未", "下"]),
    ("本", &["日"]),
    ("下", &["查一", "问一", "看一", "说一", "报一"]),
];

/// Today, 明年, now, tonight.
pub(super) fn named(c: &mut Cursor, phrase: &mut Phrase) -> Option<()> {
    let start = *c;
    let word = pick!(c, word @ (DateWord::Base(_) | DateWord::DayAndPart(..)) => word)?;
    // 以后天气 and 目前天气 have no 后天 or 前天.
    let splits_weather =
        start.sees(&["前天气", "后天气"]) && !c.sees(&["气温", "气候", "气象", "气压"]);
    let is_other_word = start.sees(&["the day", "前日本", "后日本"])
        // At the end of a list, 等等 is "and so on".
        || start.sees(&["等等"]) && (!c.at_han() || c.sees(&["的", "都"]))
        || c.follows(&["current", "最近"])
            && c.sees(&["position", "location", "place", "spot", "city", "area", "的城", "的地"]);
    require(!(splits_weather || c.in_question && is_other_word))?;
    phrase.is_loose |= start.sees(EITHER_WAY);
    match word {
        DateWord::Base(Base::Rolling(unit, count)) if start.follows(&["past"]) => {
            fill(&mut phrase.base, Base::Rolling(unit, -count.abs()))
        }
        DateWord::Base(base) => fill(&mut phrase.base, base),
        DateWord::DayAndPart(day, part) => {
            if !c.at_lookalike() {
                c.eat(&["上"]);
            }
            fill(&mut phrase.base, Base::Whole(TimeUnit::Day, day))?;
            fill(&mut phrase.part, part)
        }
        _ => None,
    }
}

/// The 今天 of 去年今天.
pub(super) fn same_day(c: &mut Cursor, phrase: &mut Phrase) -> Option<()> {
    require(c.eat_word(DateWord::SameDay))?;
    fill(&mut phrase.day, DayPick::Same)
}

/// This week, 上上个月, the year after next.
pub(super) fn whole_unit(c: &mut Cursor, phrase: &mut Phrase) -> Option<()> {
    let start = *c;
    let (unit, step) = if let Some(step) = pick!(c, DateWord::Step(step) => step) {
        let is_taken =
            WORD_ENDINGS.iter().any(|(step, heads)| start.sees(&[step]) && start.follows(heads));
        c.eat(&["个"]);
        c.eat(&["whole", "entire", "整个", "整"]);
        require(!is_taken && !c.at_lookalike() && !splits_weekday(start, *c))?;
        (pick!(c, DateWord::Unit(unit, 1) => unit).filter(|&unit| unit > TimeUnit::Day)?, step)
    } else {
        require(c.at_letter())?;
        let unit = match pick!(c, DateWord::Weekdays(first, last) => (first, last)) {
            Some(weekdays) => fill(&mut phrase.weekdays, weekdays).map(|()| TimeUnit::Week)?,
            None => {
                pick!(c, DateWord::Unit(unit, 1) => unit).filter(|&unit| unit > TimeUnit::Minute)?
            }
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
            let is_date = unit > TimeUnit::Day || phrase.slice.is_some();
            (is_current && is_plain && is_date).then_some((unit, 0))?
        }
    };
    fill(&mut phrase.base, Base::Whole(unit, step))
}

/// The 周 of "last 周五" is Friday's, where that of 上周五 is a week.
fn splits_weekday(lead: Cursor, mut c: Cursor) -> bool {
    lead.at_letter() && c.at_han() && weekday_span(&mut c).is_some()
}

/// 3 days ago, in two weeks, 三天内, a 5-day forecast.
pub(super) fn counted(c: &mut Cursor, phrase: &mut Phrase) -> Option<()> {
    let start = *c;
    if let Some(days) = c.attempt(stay).filter(|_| !start.follows(&["next", "last", "past"])) {
        return fill(&mut phrase.base, Base::Rolling(TimeUnit::Day, i32::try_from(days).ok()?));
    }
    *c = start;
    let is_ahead = c.eat(&["in", "after", "再过", "过"]);
    if is_ahead {
        c.eat(&["about", "around", "another"]);
    }
    let (unit, count) = total_duration(c)?;
    let is_year_number = unit == TimeUnit::Year && count > 1000;
    require(!is_year_number && !start.follows(&["第", "月"]))?;
    let base = if c.eat(&["内", "之内", "以内"]) {
        Base::Rolling(unit, count)
    } else if c.eat(&["以来", "来"]) {
        Base::Rolling(unit, -count)
    } else if let Some(sign) = pick!(c, DateWord::Away(sign) => sign) {
        // Two days before Friday are not two days ago.
        let is_day = |word| matches!(word, DateWord::Weekdays(..));
        require(!(c.follows(&["before"]) && c.word_ahead(is_day)))?;
        Base::Shift(unit, sign * count)
    } else if is_ahead {
        Base::Shift(unit, count)
    } else {
        // A bare length runs from today. 几天 asks how many, and 3日 is a date.
        let is_length = unit == TimeUnit::Day && count > 1
            || unit == TimeUnit::Week
            || unit == TimeUnit::Minute && count >= 12 * 60;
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
        require(is_length && is_forecast && !c.follows(&["日"]) && !start.sees(&["几"]))?;
        Base::Rolling(unit, count)
    };
    fill(&mut phrase.base, base)
}

/// Two Sundays from now, 3 Mondays ago.
pub(super) fn counted_weekday(c: &mut Cursor, phrase: &mut Phrase) -> Option<()> {
    let more = i32::try_from(cardinal(c)?.checked_sub(1)?).ok()?;
    let weekdays = pick!(c, DateWord::Weekdays(first, last) => (first, last))?;
    let sign = pick!(c, DateWord::Away(sign) => sign)?;
    fill(&mut phrase.weekdays, weekdays)?;
    fill(&mut phrase.tense, if sign < 0 { Occurrence::Last } else { Occurrence::Upcoming })?;
    fill(&mut phrase.around, Around::Shift(TimeUnit::Week, sign * more))
}

/// The next 3 days, 过去一周, over the past month.
pub(super) fn rolling(c: &mut Cursor, phrase: &mut Phrase) -> Option<()> {
    let start = *c;
    let is_stretch = c.eat(&["over the", "in the", "during the", "within the"]);
    // 最近 looks either way, so a tense may turn it.
    let is_turned = c.attempt(|c| require(c.eat(&["coming"]) && c.sees(&["最近", "近"]))).is_some();
    let lead = *c;
    let mut sign = pick!(c, DateWord::Rolling(sign) => sign)?;
    // 上半年 is a half of the year, and 下半月 of the month.
    require(!lead.sees(&["上半", "下半"]))?;
    c.eat(&["的"]);
    c.eat(&["这"]);
    // Of "2 or 3 days", the longer.
    c.attempt(|c| {
        let fewer = cardinal(c)?;
        require(c.eat_word(DateWord::To) || c.eat(&["or", "或"]))?;
        cardinal(&mut { *c }).filter(|&more| more > fewer)
    });
    let (unit, count) = match c.attempt(total_duration) {
        // 下一周 and 这一个月 are calendar units.
        Some((unit, 1)) if lead.sees(&["上", "下", "这"]) && unit > TimeUnit::Minute => {
            return None;
        }
        Some(length) => length,
        None => {
            require(start.at_letter() && !splits_weekday(start, *c))?;
            let (unit, size) = pick!(c, DateWord::Unit(unit, size) => (unit, size))?;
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
    phrase.is_loose |= lead.sees(EITHER_WAY) && !is_turned;
    // The second Tuesday of the past month is last month's.
    if count == 1 && unit > TimeUnit::Day && phrase.narrows() && start.follows(&["of the", "of"]) {
        return fill(&mut phrase.base, Base::Whole(unit, sign));
    }
    fill(&mut phrase.base, Base::Rolling(unit, sign * count))
}

/// The day after, a week from, 前一天, the week of: each leans on another term for its day.
pub(super) fn around(c: &mut Cursor, phrase: &mut Phrase) -> Option<()> {
    let has_day = !phrase.is_bare_time();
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
    } else if matches!(phrase.base, Some(Base::Whole(TimeUnit::Day, 0 | 1))) && c.eat(&["week"]) {
        Around::Shift(TimeUnit::Week, 1)
    } else if has_day {
        let sign = pick!(c, DateWord::Away(sign) => sign)?;
        c.need(&["一天", "1天", "一日"])?;
        Around::Shift(TimeUnit::Day, sign)
    } else {
        // "Every day from Monday" begins on Monday.
        let bare = |c: &mut Cursor| {
            let unit =
                pick!(c, DateWord::Unit(unit @ (TimeUnit::Day | TimeUnit::Week), 1) => unit)?;
            (unit == TimeUnit::Week || !c.sees(&["from"])).then_some((unit, 1))
        };
        let (unit, count) = c.attempt(total_duration).or_else(|| bare(c))?;
        let is_before = c.eat(&["before", "prior to"]);
        let is_after =
            !is_before && (c.eat(&["after", "from"]) || unit == TimeUnit::Week && c.eat(&["on"]));
        require(unit > TimeUnit::Minute && (is_before || is_after))?;
        Around::Shift(unit, if is_before { -count } else { count })
    };
    fill(&mut phrase.around, around)
}

/// Last, coming, 下个; and "this morning", which is today's.
pub(super) fn tense(c: &mut Cursor, phrase: &mut Phrase) -> Option<()> {
    let tense = pick!(c, DateWord::Tense(tense) => tense)?;
    // It comes before what it qualifies: in "on Friday last time" it is not ours.
    let before_name = c.word_ahead(|word| {
        matches!(word, DateWord::Yearly(_) | DateWord::Weekdays(..) | DateWord::Part(_))
    });
    require(
        *phrase == Phrase::default() || before_name || c.sees(&["q"]) || c.at_han() || c.at_digit(),
    )?;
    match c
        .attempt(|c| pick!(c, DateWord::Part(part) => part).filter(|_| tense == Occurrence::This))
    {
        Some(part) => {
            fill(&mut phrase.base, Phrase::TODAY)?;
            fill(&mut phrase.part, part)
        }
        None => fill(&mut phrase.tense, tense),
    }
}
