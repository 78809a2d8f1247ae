//! Months and their days, Gregorian and lunar.

use super::{
    clock,
    cursor::{Cursor, pick, require},
    number::{MEASURES, cardinal, ordinal},
};
use crate::dates::{
    days::TimeUnit,
    phrase::{Base, DayPick, Phrase, Yearly, fill},
    words::meaning::DateWord,
};
use crate::text::number::is_numeral;

pub(super) const LUNAR: &[&str] = &["农历", "阴历", "旧历"];
/// What comes before a house number: 市府路1号, 5巷3之1号.
const STREETS: &[&str] = &["路", "街", "大道", "巷", "弄", "段", "胡同", "之"];

/// March, 3月, 农历八月, 闰六月, 腊月.
pub(super) fn month(c: &mut Cursor, phrase: &mut Phrase) -> Option<()> {
    let start = *c;
    c.eat(&["阳历", "公历", "国历", "新历"]);
    let is_lunar = c.eat(LUNAR) || is_in_lunar_year(start);
    let leap = if c.eat(&["闰"]) { -1 } else { 1 };
    if let Some(month) = pick!(c, DateWord::Yearly(Yearly::LunarMonth(month)) => month) {
        return fill(&mut phrase.yearly, Yearly::LunarMonth(leap * month));
    }
    let month = if let Some(month) = pick!(c, DateWord::Yearly(Yearly::Month(month)) => month) {
        let is_doubtful = start.sees(&["may", "march", "mar", "jan", "jun", "sep", "dec"]);
        let cues = [
            "in", "of", "for", "during", "next", "last", "past", "coming", "early", "mid", "late",
            "-", "since", "from", "between", "until", "through", "and",
        ];
        let is_verb = c.sees(&["i", "we", "be", "it", "not", "have", "rain", "snow", "del"]);
        let is_short = c.end - start.start() <= 4;
        c.attempt(|c| require(is_short && c.eat(&["."]) && (is_before_day(*c) || c.sees(&["of"]))));
        let is_dated = phrase.day.is_some()
            || is_before_day(*c)
            || c.sees(&["to", "through", "-", "next year", "last year"]);
        let is_month =
            is_dated || !is_verb && (start.is_cued(&cues) || start.follows(&["to", "this"]));
        (!is_doubtful || is_month).then_some(month)?
    } else {
        let month = cardinal(c).filter(|&month| month < 100)?;
        c.need(&["月份", "月"])?;
        month
    };
    let has_lunar_day = lunar_day(&mut { *c }).is_some();
    let is_lunar = is_lunar || leap < 0 || has_lunar_day;
    let lunar = Yearly::LunarMonth(leap * month.cast_signed());
    fill(&mut phrase.yearly, if is_lunar { lunar } else { Yearly::Month(month) })
}

fn is_before_day(mut c: Cursor) -> bool {
    c.eat(&["the"]);
    ordinal(&mut c).or_else(|| cardinal(&mut c)).is_some()
}

/// Whether "March" or "of next month" comes next.
fn is_before_month(mut c: Cursor) -> bool {
    c.eat(&["of", "in", "-", "/", "."]);
    let is_named =
        |c: Cursor| c.at_month() || c.word_ahead(|word| word == DateWord::Unit(TimeUnit::Month, 1));
    c.at_letter() && (c.at_month() || c.eat(&["this", "next", "last", "the"]) && is_named(c))
}

/// Whether something like 农历2026年 comes just before.
fn is_in_lunar_year(c: Cursor) -> bool {
    c.before().strip_suffix('年').is_some_and(|before| {
        let before = before.trim_end_matches(|c| is_numeral(c) || c == ' ');
        LUNAR.iter().any(|mark| before.ends_with(mark))
    })
}

/// Whether the "to 9 pm" of "Friday 6 to 9 pm" comes next.
fn starts_hours(mut c: Cursor) -> bool {
    c.eat_word(DateWord::To) && clock::time(&mut c, &mut Phrase::default()).is_some()
}

/// 初五.
fn lunar_day(c: &mut Cursor) -> Option<u32> {
    c.need(&["初"])?;
    require(!c.at_lookalike())?;
    cardinal(c).filter(|day| (1..=10).contains(day))
}

/// 15号, the 15th, 初五, and a bare number beside a month.
pub(super) fn day_of_month(c: &mut Cursor, phrase: &mut Phrase) -> Option<()> {
    let start = *c;
    let is_new_year = c.eat(&["大年", "年", "春节", "过年"]);
    let day = if let Some(day) = c.attempt(lunar_day) {
        if phrase.yearly.is_none() {
            fill(&mut phrase.yearly, Yearly::LunarMonth(1))?;
        }
        day
    } else if is_new_year || c.sees(&["第"]) {
        return None;
    } else if let Some(day) = ordinal(c) {
        let stands_alone = (start.is_cued(&["the", "on", "to", "-"]) || phrase.weekdays.is_some())
            && (!c.at_letter()
                || c.word_ahead(|word| matches!(word, DateWord::Glue | DateWord::To))
                || c.sees(&["and", "this", "next", "last", "plus", "minus"]));
        (phrase.has_month() || is_before_month(*c) || stands_alone).then_some(day)?
    } else {
        let day = cardinal(c).filter(|&day| day < 100)?;
        let is_house = start.follows(STREETS) && c.sees(&["号"]);
        let is_marked = !is_house && !c.at_lookalike() && c.eat(&["号", "日"]);
        let before_month = is_before_month(*c)
            && (start.is_cued(&["on", "the", "to", "and", "-"])
                || !c.sees(&["in", "this", "next", "last"]));
        let is_counted = c.sees(MEASURES) || !c.sees(&["天气", "日本"]) && c.at_unit();
        let is_hour = start.follows(&["at", "@"]) || starts_hours(*c);
        let has_context = phrase.has_month()
            || matches!(phrase.base, Some(Base::Whole(TimeUnit::Month, _))) && !c.in_question
            || phrase.weekdays.is_some() && start.at_digit() && !c.in_question && !is_hour;
        (is_marked || before_month || has_context && !is_counted && !start.at_lookalike())
            .then_some(day)?
    };
    fill(&mut phrase.day, DayPick::OfMonth(day))
}
