//! Weekdays and weekends.

use super::{
    cursor::{Cursor, pick, require},
    number::digits,
};
use crate::dates::{
    phrase::{Phrase, Yearly, fill},
    words::meaning::DateWord,
};
use crate::text::number::han_digit;

const WEEK: &[&str] = &["周", "星期", "礼拜"];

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
    // 下周七天 is the whole week.
    let is_other = number < 7 && c.sees(&["点", "号", "月", ":", "个"])
        || matches!(first, '七' | '7') && c.sees(&["天"]) && !c.at_lookalike();
    (!is_longer_number && !is_other).then_some(number as u8 - 1)
}

/// Whether "March 14" or ", 14 Mar" comes next.
fn is_before_date(mut c: Cursor) -> bool {
    c.eat(&[","]);
    let has_day = digits(&mut c).is_some();
    pick!(c, DateWord::Yearly(Yearly::Month(_)) => ()).is_some() && (has_day || c.at_digit())
}

pub(super) fn weekday_span(c: &mut Cursor) -> Option<(u8, u8)> {
    let start = *c;
    if let Some(days) = pick!(c, DateWord::Weekdays(first, last) => (first, last)) {
        let cues = ["on", "this", "next", "last", "coming", "past", "from", "until", "-"];
        let is_doubtful = start.sees(&["sun", "sat", "wed", "mon", "thu"]);
        let is_dated = c.sees(&["-", "to", "and sun", "morning", "afternoon", "evening", "night"])
            && !start.sees(&["sun"])
            || is_before_date(*c);
        let ends_range = start.follows(&["mon to", "fri to", "fri and", "sat to", "sat and"]);
        return (!is_doubtful || is_dated || ends_range || start.is_cued(&cues)).then_some(days);
    }
    // In 下周三 the 周 has been read already. After 下周 a place is likelier than after 周 alone.
    let is_bare = c.eat(WEEK);
    require(is_bare || start.follows(WEEK))?;
    if !c.sees(&["六日本", "六日出", "六日落", "六日照"]) && c.eat(&["末", "六日"]) {
        c.eat(&["两天", "这两天"]);
        return Some((5, 6));
    }
    let is_length = is_bare && start.follows(&["一", "两", "每", "个", "整"]);
    let is_other = c.at_lookalike() && (!is_bare || is_length || c.sees(&["天气"]));
    require(!is_other)?;
    weekday_numeral(c).map(|day| (day, day))
}

/// Friday, 礼拜天, the weekend.
pub(super) fn weekdays(c: &mut Cursor, phrase: &mut Phrase) -> Option<()> {
    let is_bracketed = c.follows(&["("]);
    let in_brackets = |c: &mut Cursor| {
        is_bracketed.then(|| weekday_numeral(c))?.filter(|_| c.sees(&[")"])).map(|day| (day, day))
    };
    let days = c.attempt(in_brackets).or_else(|| weekday_span(c))?;
    if is_bracketed {
        c.eat(&[")"]);
    }
    fill(&mut phrase.weekdays, days)
}
