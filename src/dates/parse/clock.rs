//! Parts of a day and clock times.

use super::{
    cursor::{Cursor, pick, require},
    number::{MEASURES, cardinal, digits},
};
use crate::dates::{
    phrase::{ClockTime, Phrase, Side, fill},
    words::meaning::DateWord,
};

/// The 5 of "below 5 tonight" is no hour.
const BOUNDS: &[&str] =
    &["above", "below", "over", "under", "than", "minus", "reach", "hit", "exceed"];
/// What follows the 8 of "at 8 and again at 6" is no street.
const LINKS: &[&str] = &["and", "or", "then", "but", "so", "again", "with", "if", "when"];

/// Morning, 傍晚.
pub(super) fn part(c: &mut Cursor, phrase: &mut Phrase) -> Option<()> {
    // "Good morning" greets.
    require(!c.follows(&["good"]))?;
    let part = pick!(c, DateWord::Part(part) => part)?;
    require(
        *phrase != Phrase::default()
            || !c.sees(&["好"])
            || c.sees(&["好冷", "好热", "好天", "好不好"]),
    )?;
    // 今晚半夜 narrows the night.
    phrase.part.take_if(|night| night.1 > 24 && part.0 >= night.0);
    fill(&mut phrase.part, part)
}

/// Noon, 5 pm, 17:30, half past five, 三点半, T10:00:00Z.
pub(super) fn time(c: &mut Cursor, phrase: &mut Phrase) -> Option<()> {
    let leading = side(c, &["before"], &["after"]);
    let clock = if let Some(hour) = c.attempt(named_hour) {
        ClockTime { hour, ..ClockTime::default() }
    } else if let Some(clock) = c.attempt(|c| iso(c).filter(|_| phrase.day.is_some())) {
        clock
    } else if let Some(clock) = c.attempt(|c| chinese(c, phrase)) {
        clock
    } else {
        western(c, phrase)?
    };
    let trailing = || side(c, &["之前", "以前", "前"], &["之后", "以后", "过后", "后"]);
    let side = leading.or_else(trailing).unwrap_or_default();
    fill(&mut phrase.clock, ClockTime { side, ..clock })
}

fn side(c: &mut Cursor, before: &[&str], after: &[&str]) -> Option<Side> {
    require(!c.sees(&["前后"]))?;
    c.eat(before).then_some(Side::Before).or_else(|| c.eat(after).then_some(Side::After))
}

fn named_hour(c: &mut Cursor) -> Option<u32> {
    c.eat(&["12", "twelve"]);
    let hour = pick!(c, DateWord::Hour(hour) => hour)?;
    c.eat(&["12点", "十二点"]);
    Some(hour)
}

fn iso(c: &mut Cursor) -> Option<ClockTime> {
    c.need(&["t"])?;
    let (hour, minute) = match digits(c)? {
        (hour, 2) => (hour, c.attempt(after_colon).unwrap_or(0)),
        (packed, 4) => (packed / 100, packed % 100),
        (packed, 6) => (packed / 10_000, packed / 100 % 100),
        _ => return None,
    };
    seconds(c);
    Some(ClockTime { hour, minute, zone: c.attempt(|c| zone(c, true)), ..ClockTime::default() })
}

fn after_colon(c: &mut Cursor) -> Option<u32> {
    c.need(&[":"])?;
    digits(c).filter(|&(_, length)| length == 2).map(|(value, _)| value)
}

fn seconds(c: &mut Cursor) -> bool {
    let found = c.attempt(after_colon).is_some();
    if let Some(fraction) = c.rest.strip_prefix('.').filter(|_| found) {
        let length = fraction.bytes().take(9).take_while(u8::is_ascii_digit).count();
        c.advance(length + usize::from(length > 0));
    }
    found
}

/// Minutes east of UTC. A minus sign may instead join a range, as in 10:00-12:00.
fn zone(c: &mut Cursor, allow_minus: bool) -> Option<i32> {
    let is_utc = c.eat(&["z", "utc", "gmt"]);
    let offset = c.attempt(|c| {
        let sign = if c.eat(&["+"]) { 1 } else { c.need(&["-"]).map(|()| -1)? };
        require(sign > 0 || allow_minus || is_utc)?;
        let (hours, minutes) = match digits(c)? {
            (packed, 4) => (packed / 100, packed % 100),
            (hours, _) => (hours, c.attempt(after_colon).unwrap_or(0)),
        };
        require(hours <= 14 && minutes < 60 && !c.sees(&[":"]))?;
        Some(sign * i32::try_from(hours * 60 + minutes).ok()?)
    });
    offset.or(is_utc.then_some(0))
}

fn chinese(c: &mut Cursor, phrase: &Phrase) -> Option<ClockTime> {
    let start = *c;
    let hour = cardinal(c).filter(|&hour| hour < 100)?;
    c.need(&["点", "时"])?;
    let is_marked = c.eat(&["钟", "整", "正"]);
    let minute = c.eat(&["半"]).then_some(30).or_else(|| {
        c.attempt(|c| {
            require(!c.at_lookalike())?;
            let count = cardinal(c)?;
            if c.eat(&["刻"]) {
                return Some(count * 15);
            }
            (c.eat(&["分"]) || (10..60).contains(&count) && !c.sees(&["度", "月", "号", "日"]))
                .then_some(count)
        })
    });
    if !c.sees(&["多少", "多云", "多大", "多高", "多冷", "多热", "多久"]) {
        c.eat(&["多", "钟"]);
    }
    // 一点 mostly means "a little", and 一时 "for a while".
    let is_little = start.sees(&["一点", "一时"])
        && minute.is_none()
        && !is_marked
        && (phrase.part.is_none() && !c.sees(&["到", "至"]) || c.sees(&["也", "都", "点", "儿"]));
    require(!(c.in_question && is_little))?;
    let twelve_hour = (1..=12).contains(&hour) && !start.sees(&["0"]);
    Some(ClockTime { hour, minute: minute.unwrap_or(0), twelve_hour, ..ClockTime::default() })
}

/// "Half past" and "ten to", as minutes from the hour.
fn minutes_before_hour(c: &mut Cursor) -> Option<i32> {
    c.eat(&["a"]);
    let (minutes, may_be_range) = if c.eat(&["half"]) {
        (30, false)
    } else if c.eat(&["quarter"]) {
        (15, false)
    } else {
        (i32::try_from(cardinal(c).filter(|&n| n < 60)?).ok()?, !c.eat(&["minutes"]))
    };
    if c.eat(&["past"]) {
        Some(minutes)
    } else {
        (!may_be_range && c.eat(&["to"])).then_some(-minutes)
    }
}

fn western(c: &mut Cursor, phrase: &Phrase) -> Option<ClockTime> {
    // Alone, a bare hour keeps its "at", without which it would be a mere number.
    let has_at = *phrase == Phrase::default() && c.eat(&["at"]);
    let start = *c;
    let lead = c.attempt(minutes_before_hour);
    let is_spelled = c.at_letter();
    require(is_spelled || c.at_digit())?;
    let mut hour = cardinal(c).filter(|&hour| hour < 100)?;
    // 22h is a time after "at" or a day, and otherwise a length.
    let is_placed = start.follows(&["at"]) || *phrase != Phrase::default();
    if is_placed && !is_spelled && hour <= 24 && c.eat(&["h"]) {
        let minute = c.attempt(|c| c.is_joined().then(|| digits(c))?).map_or(0, |(n, _)| n);
        return Some(ClockTime { hour, minute, ..ClockTime::default() });
    }
    let exact = c.attempt(after_colon);
    let has_seconds = exact.is_some() && seconds(c);
    let loose = c.attempt(|c| {
        require(exact.is_none() && (is_spelled || c.eat(&["."])))?;
        cardinal(c).filter(|&minute| minute < 60 && (minute >= 10 || !is_spelled))
    });
    let is_marked = c.eat(&["oclock", "o clock"]) || exact.is_some() || lead.is_some();
    let is_am = c.eat(&["am", "a.m.", "a.m", "a m"]);
    let is_pm = !is_am && c.eat(&["pm", "p.m.", "p.m", "p m"]);
    if is_marked || is_am || is_pm {
        require(!has_at)?;
    } else {
        // A bare number is an hour after "at", or next to a part of the day.
        let before_part = c.sees(&[
            "in the morning",
            "in the afternoon",
            "in the evening",
            "at night",
            "tonight",
        ]);
        let is_counted = c.sees(MEASURES)
            || start.follows(BOUNDS)
            || c.sees(&["."]) && loose.is_none() && c.rest.len() > 1
            || c.at_unit()
            || c.at_month();
        let is_cued = start.follows(&["at", "@"]) || !c.in_question && phrase.part.is_some();
        // "At 5 Main Street" is an address.
        let is_address =
            c.in_question && has_at && c.at_letter() && !c.word_ahead(|_| true) && !c.sees(LINKS);
        let is_decimal = loose.is_some() && !is_spelled;
        require(
            (is_cued || before_part) && hour <= 24 && !is_counted && !is_decimal && !is_address,
        )?;
    }
    let twelve_hour = (1..=12).contains(&hour);
    if twelve_hour && (is_am || is_pm) {
        hour = hour % 12 + if is_pm { 12 } else { 0 };
    }
    let mut minute = exact.or(loose).unwrap_or(0);
    if let Some(lead) = lead {
        hour = if lead < 0 { (hour + 23) % 24 } else { hour };
        minute = lead.rem_euclid(60).unsigned_abs();
    }
    let zone = c.attempt(|c| zone(c, has_seconds));
    let is_plain = !(is_am || is_pm || has_seconds || start.sees(&["0"])) && zone.is_none();
    // Beside a date in digits, 10:00 is on the 24-hour clock.
    let is_timestamp = exact.is_some()
        && phrase.day.is_some()
        && phrase.part.is_none()
        && start.before().ends_with(|c: char| c.is_ascii_digit());
    let twelve_hour = twelve_hour && is_plain && !is_timestamp;
    Some(ClockTime { hour, minute, twelve_hour, zone, side: Side::At })
}
