//! Seasons, quarters, holidays and their nights.

use super::{
    cursor::{Cursor, pick, require},
    month::LUNAR,
    number::{cardinal, digits, ordinal},
};
use crate::dates::{
    days::TimeUnit,
    phrase::{Around, DayPart, Occurrence, Phrase, Yearly, fill},
    words::meaning::DateWord,
};

/// What turns a season or a holiday into a place.
#[rustfmt::skip]
const NAME_ENDINGS: &[&str] = &[
    "island", "park", "springs", "haven", "hill", "river", "city", "valley", "lake", "garden",
    "grove", "creek", "harbor", "texas", ", texas", "tx", ", tx", "岛", "路", "广场", "上河",
];

/// Summer, 上半年, Q3, Christmas, 中秋节.
pub(super) fn season_or_holiday(c: &mut Cursor, phrase: &mut Phrase) -> Option<()> {
    let start = *c;
    if let Some(quarter) = c.attempt(quarter) {
        return fill(&mut phrase.yearly, Yearly::Months(quarter * 3 - 2, 3));
    }
    if let Some(first) = c.attempt(|c| short_season(c, "今")) {
        fill(&mut phrase.tense, Occurrence::This)?;
        return fill(&mut phrase.yearly, Yearly::Season(first));
    }
    // Alone, 入冬 asks whether winter has come.
    let is_onward = |c: &Cursor| !c.in_question || c.sees(&["以来", "以后", "之后", "后", "至今"]);
    if let Some(first) = c.attempt(|c| short_season(c, "入").filter(|_| is_onward(c))) {
        return fill(&mut phrase.yearly, Yearly::Season(first));
    }
    let read = |c: &mut Cursor| {
        c.word(|word| match word {
            DateWord::Yearly(Yearly::Month(_) | Yearly::LunarMonth(_)) => None,
            DateWord::Yearly(yearly) => Some(yearly),
            _ => None,
        })
    };
    let yearly = read(c).or_else(|| {
        c.need(LUNAR)?;
        read(c)
    })?;
    let is_marked = c.eat(&["节气", "时节"]) || c.sees(&["那天", "当天"]);
    let cues =
        ["in", "this", "next", "last", "past", "coming", "in the", "during the", "early", "late"];
    let is_doubtful = c.follows(&["雨水", "小雪", "大雪", "霜降", "十一", "六一", "小年"])
        && !c.follows(&["双十一"])
        || c.follows(&["spring", "fall"]) && !start.follows(&cues) && !c.at_digit();
    let starts_name = c.sees(NAME_ENDINGS);
    require(!c.in_question || is_marked || !is_doubtful && !starts_name)?;
    fill(&mut phrase.yearly, yearly)
}

/// A night that is named by way of a day: 跨年夜, 週五那晚, the night before Easter.
pub(super) fn night(c: &mut Cursor, phrase: &mut Phrase) -> Option<()> {
    let shift = if c.word_ahead(|word| word == DateWord::Nightly) {
        season_or_holiday(c, phrase).map(|()| 0)?
    } else if phrase.is_bare_time() {
        pick!(c, DateWord::Eve => -1)?
    } else {
        pick!(c, DateWord::NightOf(shift) => shift)?
    };
    if shift != 0 {
        fill(&mut phrase.around, Around::Shift(TimeUnit::Day, shift))?;
    }
    fill(&mut phrase.part, DayPart::NIGHT)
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

/// 今夏 or 入秋, as the season's first month.
fn short_season(c: &mut Cursor, lead: &str) -> Option<u32> {
    c.need(&[lead])?;
    let seasons = [("春", 3), ("夏", 6), ("秋", 9), ("冬", 12)];
    seasons.into_iter().find_map(|(name, month)| c.eat(&[name]).then_some(month))
}
