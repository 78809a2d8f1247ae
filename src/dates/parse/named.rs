//! Terms that name a place in the calendar: years, months, days, weekdays and holidays.

use super::cursor::{Cursor, pick};
use super::number::{cardinal, digits, english_year, han_digit, han_digits, is_numeral, ordinal};
use crate::dates::phrase::{Base, Day, Phrase, Slice, Tense, Term, Unit, Yearly};
use crate::dates::words::Word;

/// Year 1 of the Republic of China is 1912.
pub(super) const ROC_EPOCH: u32 = 1911;
const WEEK: &[&str] = &["周", "星期", "礼拜"];
const LUNAR: &[&str] = &["农历", "阴历", "旧历"];
/// What makes a number a measure of something else.
pub(super) const MEASURES: &[&str] = &[
    "degrees", "degree", "°", "%", "percent", "mm", "cm", "inches", "km", "miles", "mph", "people",
    "am", "pm", ":", "度", "点", "个", "级", "人",
];

pub(super) fn tense(c: &mut Cursor, phrase: &mut Phrase) -> Option<()> {
    let tense = pick!(c, Word::Tense(tense) => tense)?;
    // It comes before what it qualifies, so in "Friday next" and "March this" it is not ours.
    (phrase.cycle() == Some(Unit::Day) || phrase.slice.is_some() && phrase.yearly.is_none())
        .then_some(())?;
    match c.attempt(|c| pick!(c, Word::Part(part) => part).filter(|_| tense == Tense::This)) {
        Some(part) => {
            phrase.add(Term::Base(Phrase::TODAY))?;
            phrase.add(Term::Part(part))
        }
        None => phrase.add(Term::Tense(tense)),
    }
}

/// 00 to 39 are in this century, since records start in 1940.
pub(super) fn full_year(two_digits: u32) -> u32 {
    two_digits + if two_digits < 40 { 2000 } else { 1900 }
}

pub(super) fn add_year(phrase: &mut Phrase, year: u32) -> Option<()> {
    phrase.add(Term::Base(Base::Year(i32::try_from(year).ok()?)))
}

/// 2026, 二〇二六年, 民国115年, 98年, '19.
pub(super) fn year(c: &mut Cursor, phrase: &mut Phrase) -> Option<()> {
    let start = *c;
    let is_roc = c.eat(&["民国", "中华民国"]);
    let is_marked = c.eat(&["公元", "西元", "year"]) || c.eat(LUNAR);
    let is_short = c.eat(&["'", "’"]);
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
                    (start.follows(&["-", "/"]) && !is_after_digit(start)
                        || !c.in_question && start.follows(&[",", "."]))
                    .then_some(full_year(year))?
                }
                Some((year @ 1000..3000, 4)) => year,
                Some(_) => return None,
                None => english_year(c)?,
            };
            let before_name = c.word_ahead(|word| {
                matches!(word, Word::Month(_) | Word::Months(..) | Word::Holiday(_))
            });
            ((is_placed || before_name || c.sees(&["q"])) && !c.sees(MEASURES)).then_some(year)?
        }
    };
    add_year(phrase, year)
}

/// Whether the hyphen just read followed a digit, as in "March 3-15".
fn is_after_digit(c: Cursor) -> bool {
    c.before().trim_end_matches(['-', '/', ' ']).ends_with(|c: char| c.is_ascii_digit())
}

/// March, 3月, 农历八月, 闰六月, 腊月.
pub(super) fn month(c: &mut Cursor, phrase: &mut Phrase) -> Option<()> {
    let start = *c;
    c.eat(&["阳历", "公历", "国历", "新历"]);
    let is_lunar = c.eat(LUNAR) || is_in_lunar_year(start);
    let leap = if c.eat(&["闰"]) { -1 } else { 1 };
    if let Some(month) = pick!(c, Word::LunarMonth(month) => month) {
        return phrase.add(Term::Yearly(Yearly::LunarMonth(leap * month)));
    }
    let month = if let Some(month) = pick!(c, Word::Month(month) => month) {
        let is_doubtful = start.sees(&["may", "march", "mar", "jan", "jun", "sep", "dec"]);
        let cues = [
            "in", "of", "for", "during", "next", "last", "past", "coming", "early", "mid", "late",
            "-", "since", "from", "between", "until", "through", "and",
        ];
        let is_verb = c.sees(&["i", "we", "be", "it", "not", "have", "rain", "snow", "del"]);
        let is_dated = phrase.day.is_some()
            || c.at_digit()
            || c.sees(&["to", "through", "-", "next year", "last year"])
            || { *c }
                .attempt(|c| {
                    c.eat(&["the"]);
                    ordinal(c).or_else(|| cardinal(c))
                })
                .is_some();
        let is_month =
            is_dated || !is_verb && (start.is_cued(&cues) || start.follows(&["to", "this"]));
        (!is_doubtful || is_month).then_some(())?;
        c.attempt(|c| (c.eat(&["."]) && c.at_digit()).then_some(()));
        month
    } else {
        let month = cardinal(c).filter(|&month| month < 100)?;
        c.need(&["月份", "月"])?;
        month
    };
    let has_lunar_day = { *c }.attempt(lunar_day).is_some();
    phrase.add(Term::Yearly(if is_lunar || leap < 0 || has_lunar_day {
        Yearly::LunarMonth(leap * i32::try_from(month).ok()?)
    } else {
        Yearly::Month(month)
    }))
}

/// Whether something like 农历2026年 comes just before.
fn is_in_lunar_year(c: Cursor) -> bool {
    c.before().strip_suffix('年').is_some_and(|before| {
        let before = before.trim_end_matches(|c| is_numeral(c) || c == ' ');
        LUNAR.iter().any(|mark| before.ends_with(mark))
    })
}

/// 初五.
fn lunar_day(c: &mut Cursor) -> Option<u32> {
    c.need(&["初"])?;
    (!c.at_lookalike()).then_some(())?;
    cardinal(c).filter(|day| (1..=10).contains(day))
}

/// 15号, the 15th, 初五, and a bare number beside a month.
pub(super) fn day_of_month(c: &mut Cursor, phrase: &mut Phrase) -> Option<()> {
    let start = *c;
    let is_new_year = c.eat(&["大年", "年", "春节", "过年"]);
    let day = if let Some(day) = c.attempt(lunar_day) {
        if phrase.yearly.is_none() {
            phrase.add(Term::Yearly(Yearly::LunarMonth(1)))?;
        }
        day
    } else if is_new_year || c.sees(&["第"]) {
        return None;
    } else if let Some(day) = ordinal(c) {
        let before_month = c.sees(&["of"]) || c.word_ahead(|word| matches!(word, Word::Month(_)));
        let stands_alone = (start.is_cued(&["the", "on"]) || phrase.weekdays.is_some())
            && (!c.at_letter()
                || c.word_ahead(|word| matches!(word, Word::Glue | Word::To))
                || c.sees(&["and", "this", "next", "last"]));
        (phrase.has_month() || before_month || stands_alone).then_some(day)?
    } else {
        let day = cardinal(c).filter(|&day| day < 100)?;
        let is_marked = !c.at_lookalike() && c.eat(&["号", "日"]);
        let mut ahead = *c;
        ahead.eat(&["of", "-", "/", "."]);
        let before_month =
            ahead.at_letter() && ahead.word_ahead(|word| matches!(word, Word::Month(_)));
        let is_counted = c.sees(MEASURES)
            || !c.sees(&["天气", "日本"]) && c.word_ahead(|word| matches!(word, Word::Unit(..)));
        let after_month = phrase.has_month() && !is_counted && !start.at_lookalike();
        (is_marked || before_month || after_month).then_some(day)?
    };
    phrase.add(Term::Day(Day::OfMonth(day)))
}

/// The 三 of 周三, as days from Monday.
pub(super) fn weekday_numeral(c: &mut Cursor) -> Option<u8> {
    let first = c.rest.chars().next()?;
    let number = match first {
        '日' | '天' => 7,
        '两' => return None,
        _ => han_digit(first).or(first.to_digit(10)).filter(|n| (1..=7).contains(n))?,
    };
    c.advance(first.len_utf8());
    let is_longer_number = first.is_ascii_digit() && c.is_joined() && c.at_digit();
    let is_other = number < 7 && c.sees(&["点", "号", "月", ":", "个"]);
    (!is_longer_number && !is_other).then_some(number as u8 - 1)
}

fn weekday_span(c: &mut Cursor) -> Option<(u8, u8)> {
    let start = *c;
    if let Some(days) = pick!(c, Word::Weekdays(first, last) => (first, last)) {
        let cues =
            ["on", "this", "next", "last", "coming", "past", "from", "until", "-", "fri and"];
        let is_doubtful = start.sees(&["sun", "sat", "wed", "mon", "thu"]);
        let is_dated = c.sees(&["-", "to", "and sun", "morning", "afternoon", "evening", "night"])
            && !start.sees(&["sun"])
            || c.word_ahead(|word| matches!(word, Word::Month(_))) && !c.sees(&["may"]);
        let ends_range = start.follows(&["to", "and", "through"]) && {
            let before = start.before();
            ["sat to", "sat and", "fri to", "mon to", "day to"]
                .iter()
                .any(|end| before.ends_with(end))
        };
        return (!is_doubtful || is_dated || ends_range || start.is_cued(&cues)).then_some(days);
    }
    // In 下周三 the 周 has been read already. After 下周 a place is likelier than after 周 alone.
    let is_bare = c.eat(WEEK);
    (is_bare || start.follows(WEEK)).then_some(())?;
    if c.eat(&["末", "六日", "六周日"]) {
        return Some((5, 6));
    }
    let is_length = is_bare && start.follows(&["一", "两", "每", "个", "整"]);
    let is_other = c.at_lookalike() && (!is_bare || is_length || c.sees(&["天气"]));
    (!is_other).then_some(())?;
    weekday_numeral(c).map(|day| (day, day))
}

/// Friday, 礼拜天, the weekend.
pub(super) fn weekdays(c: &mut Cursor, phrase: &mut Phrase) -> Option<()> {
    let is_bracketed = c.follows(&["("]);
    let in_brackets = |c: &mut Cursor| {
        is_bracketed.then(|| weekday_numeral(c))?.filter(|_| c.sees(&[")"])).map(|day| (day, day))
    };
    let (first, last) = c.attempt(in_brackets).or_else(|| weekday_span(c))?;
    if is_bracketed {
        c.eat(&[")"]);
    }
    phrase.add(Term::Weekdays(first, last))
}

/// Summer, 上半年, Q3, Christmas, 中秋节.
pub(super) fn season_or_holiday(c: &mut Cursor, phrase: &mut Phrase) -> Option<()> {
    let start = *c;
    if let Some(quarter) = c.attempt(quarter) {
        return phrase.add(Term::Yearly(Yearly::Months(quarter * 3 - 2, 3)));
    }
    if let Some(first) = c.attempt(short_season) {
        phrase.add(Term::Tense(Tense::This))?;
        return phrase.add(Term::Yearly(Yearly::Months(first, 3)));
    }
    c.eat(LUNAR);
    let read = |c: &mut Cursor| {
        c.word(|word| match word {
            Word::Months(first, count) => Some(Yearly::Months(first, count)),
            Word::Holiday(holiday) => Some(Yearly::Holiday(holiday)),
            _ => None,
        })
    };
    let yearly = read(c).or_else(|| {
        *c = start;
        read(c)
    })?;
    let is_marked = c.eat(&["节气", "时节"]) || c.sees(&["那天", "当天"]);
    let cues =
        ["in", "this", "next", "last", "past", "coming", "in the", "during the", "early", "late"];
    let is_doubtful = c.follows(&["雨水", "小雪", "大雪", "霜降", "十一", "六一", "小年"])
        && !c.follows(&["双十一"])
        || c.follows(&["spring", "fall"]) && !start.follows(&cues) && !c.at_digit();
    let starts_name = c.sees(&["island", "park", "springs", "haven", "岛", "路", "广场", "上河"]);
    (!c.in_question || is_marked || !is_doubtful && !starts_name).then_some(())?;
    phrase.add(Term::Yearly(yearly))
}

fn quarter(c: &mut Cursor) -> Option<u32> {
    let number = if c.eat(&["q"]) {
        digits(c)?.0
    } else {
        let number = ordinal(c).or_else(|| cardinal(c).filter(|_| c.sees(&["季度"])))?;
        c.eat(&["个"]);
        c.need(&["quarter", "季度", "季"]).map(|()| number)?
    };
    (1..=4).contains(&number).then_some(number)
}

/// 今夏, as the season's first month.
fn short_season(c: &mut Cursor) -> Option<u32> {
    c.need(&["今"])?;
    [("春", 3), ("夏", 6), ("秋", 9), ("冬", 12)]
        .into_iter()
        .find(|(name, _)| c.eat(&[name]))
        .map(|(_, month)| month)
}

/// Early, 下旬, the rest of, 月底.
pub(super) fn slice(c: &mut Cursor, phrase: &mut Phrase) -> Option<()> {
    let has_period = phrase.base.is_some() || phrase.yearly.is_some();
    // 月底 alone is this month's; 3月月底 repeats the unit.
    let unit = if c.at_han() { pick!(c, Word::Unit(unit, 1) => unit) } else { None };
    let start = *c;
    (!c.at_lookalike() && unit.is_none_or(|unit| unit > Unit::Day)).then_some(())?;
    let slice = pick!(c, Word::Slice(slice) => slice)?;
    if start.at_letter() {
        // Only "so far" and "year end" follow their period.
        let may_follow =
            slice == Slice::SoFar || start.follows(&["year", "month"]) && slice == Slice::End;
        (!has_period || may_follow).then_some(())?;
        c.attempt(|c| (c.eat(&["-"]) && c.at_letter()).then_some(()));
    } else if c.follows(&["中"]) && c.in_question && c.at_han() {
        // 3月中国 has no mid-March.
        c.sees(&[
            "的", "天", "会", "有", "是", "去", "到", "至", "气", "冷", "热", "下", "要", "呢",
        ])
        .then_some(())?;
    }
    let implied = match unit {
        Some(unit) => Some(unit),
        None if c.follows(&["旬", "半月", "半个月"]) => Some(Unit::Month),
        None if c.follows(&["半周"]) => Some(Unit::Week),
        None => None,
    };
    if let (Some(unit), false) = (implied, has_period) {
        phrase.add(Term::Base(Base::Whole(unit, 0)))?;
    }
    (has_period
        || implied.is_some()
        || start.at_letter()
        || matches!(slice, Slice::Later | Slice::Earlier))
    .then_some(())?;
    phrase.add(Term::Slice(slice))
}

/// "Later" with no period is later today.
pub(super) fn later_today(c: &mut Cursor, phrase: &mut Phrase) -> Option<()> {
    let slice = pick!(c, Word::Slice(slice @ (Slice::Later | Slice::Earlier)) => slice)?;
    (*phrase == Phrase::default()).then_some(())?;
    phrase.add(Term::Base(Phrase::TODAY))?;
    phrase.add(Term::Slice(slice))
}

/// The second week, 最后一个周五, the first three days, week 12.
pub(super) fn nth(c: &mut Cursor, phrase: &mut Phrase) -> Option<()> {
    if let Some(n) = c.attempt(|c| c.need(&["week"]).and_then(|()| digits(c))) {
        return phrase.add(Term::Slice(Slice::Nth(Unit::Week, i32::try_from(n.0).ok()?)));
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
        Term::Day(Day::NthWeekday(n))
    } else {
        Term::Slice(match (pick!(c, Word::Unit(unit, 1) => unit)?, count, n) {
            (Unit::Minute, ..) => return None,
            (unit, 1, _) => Slice::Nth(unit, n),
            (Unit::Day, _, 1 | -1) => Slice::Days(n * count),
            (Unit::Week, _, 1 | -1) => Slice::Days(n * count * 7),
            _ => return None,
        })
    };
    // English names the period afterwards, and Chinese before.
    let has_period = phrase.base.is_some() || phrase.yearly.is_some();
    (if is_english { c.sees(&["of", "in"]) || n > 0 } else { has_period }).then_some(())?;
    phrase.add(term)
}
