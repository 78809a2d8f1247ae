//! Canonical text: English where the grammar has it, and the same in every region.

use super::{
    days::{Slice, TimeUnit},
    holiday::{Holiday, HolidayRegion},
    phrase::{Around, Base, ClockTime, DayPick, Ends, Phrase, Schedule, Side, Yearly},
    words::{meaning::DateWord, spellings},
};
use crate::text::to_traditional;

pub(super) fn schedule(schedule: &Schedule, region: HolidayRegion) -> String {
    let mut text = match &schedule.ends {
        Ends::One(one) => phrase(one, region),
        Ends::Range(from, to) => format!("{} to {}", phrase(from, region), phrase(to, region)),
        Ends::Spelled(day, date) => format!("{} ({})", phrase(day, region), phrase(date, region)),
    };
    for &(unit, count) in &schedule.moves {
        text += &format!(" {} {}", if count < 0 { "minus" } else { "plus" }, length(unit, count));
    }
    if let Some(days) = schedule.length {
        text += &format!(" for {}", length(TimeUnit::Day, days.cast_signed()));
    }
    text
}

/// From the smallest term to the largest, and then the time: friday, 3rd of july 2026, at 15:00.
fn phrase(phrase: &Phrase, region: HolidayRegion) -> String {
    let mut days = days(phrase, region);
    let mut tense = phrase.tense.map_or(String::new(), |it| spelling(DateWord::Tense(it)) + " ");
    // The tense stands before the largest term, which is what recurs.
    if let Some(largest) = days.last_mut() {
        largest.insert_str(0, &std::mem::take(&mut tense));
    }
    let mut pieces = Vec::from_iter((!days.is_empty()).then(|| days.join(" ")));
    pieces.extend(phrase.part.map(|part| spelling(DateWord::Part(part))));
    let at = if pieces.is_empty() { "" } else { "at " };
    pieces.extend(phrase.clock.map(|clock| time(clock, at)));
    let around = match phrase.around {
        None | Some(Around::Shift(_, 0)) => String::new(),
        Some(Around::Shift(unit, count @ ..0)) => length(unit, count) + " prior to ",
        Some(Around::Shift(unit, count)) => length(unit, count) + " after ",
        Some(Around::Week) => "week of ".to_owned(),
        Some(Around::Weekend) => "weekend of ".to_owned(),
    };
    around + &tense + &pieces.join(", ")
}

fn days(phrase: &Phrase, region: HolidayRegion) -> Vec<String> {
    let Phrase { base, yearly, day, .. } = *phrase;
    let weekdays = phrase.weekdays.map(|(first, last)| spelling(DateWord::Weekdays(first, last)));
    let weekdays = weekdays.map(|name| match day {
        Some(DayPick::NthWeekday(n)) => format!("{} {name} of", ordinal(n)),
        _ => name + if phrase.slice.is_some() { "," } else { "" },
    });
    if let (Some(DayPick::OfMonth(day)), Some(Yearly::Month(month)), Some(Base::Year(year)), None) =
        (day, yearly, base, phrase.slice)
    {
        return weekdays.into_iter().chain([format!("{year}-{month:02}-{day:02}")]).collect();
    }
    let of = if phrase.has_period() { " of" } else { "" };
    let day = match day {
        Some(DayPick::OfMonth(day)) => Some(ordinal(day.cast_signed()) + of),
        Some(DayPick::Same) => Some("same day of".to_owned()),
        _ => None,
    };
    let yearly = yearly.map(|yearly| period(yearly, region));
    [weekdays, day, phrase.slice.map(slice), yearly, base.map(pinned)]
        .into_iter()
        .flatten()
        .collect()
}

fn pinned(base: Base) -> String {
    match base {
        Base::Year(year @ 1000..3000) => year.to_string(),
        Base::Year(year) => format!("{year:04}年"),
        Base::Now | Base::Days(..) | Base::Whole(TimeUnit::Day, _) => {
            spelling(DateWord::Base(base))
        }
        Base::Whole(unit, step) => {
            format!("{} {}", spelling(DateWord::Step(step)), spelling(DateWord::Unit(unit, 1)))
        }
        Base::Shift(unit, count @ ..0) => length(unit, count) + " ago",
        Base::Shift(unit, count) => length(unit, count) + " from now",
        Base::Rolling(unit, count @ ..0) => format!("past {}", length(unit, count)),
        Base::Rolling(unit, count) => format!("next {}", length(unit, count)),
    }
}

fn period(yearly: Yearly, region: HolidayRegion) -> String {
    match yearly {
        Yearly::Month(month @ (0 | 13..)) => format!("{month}月"),
        Yearly::Months(first, 3) => format!("q{}", first.div_ceil(3)),
        Yearly::LunarMonth(month @ ..0) => format!("农历闰{}月", -month),
        Yearly::LunarMonth(month) => format!("农历{month}月"),
        // The script says whose holiday it is.
        Yearly::Holiday(Holiday::Regional(..)) if region == HolidayRegion::TAIWAN => {
            to_traditional(spellings(DateWord::Yearly(yearly)).last().unwrap_or_default())
        }
        _ => spelling(DateWord::Yearly(yearly)),
    }
}

fn slice(slice: Slice) -> String {
    match slice {
        Slice::Nth(unit, n) => format!("{} {} of", ordinal(n), spelling(DateWord::Unit(unit, 1))),
        Slice::Edge(unit, count) => {
            format!("{} {} of", ordinal(count.signum()), length(unit, count))
        }
        Slice::Later | Slice::Earlier | Slice::SoFar => spelling(DateWord::Slice(slice)),
        _ => spelling(DateWord::Slice(slice)) + " of",
    }
}

fn time(ClockTime { hour, minute, twelve_hour, zone, side }: ClockTime, at: &str) -> String {
    let lead = match side {
        Side::At => at,
        Side::Before => "before ",
        Side::After => "after ",
    };
    let time = match hour {
        _ if twelve_hour => format!("{hour}:{minute:02}"),
        10 | 11 => format!("{hour}:{minute:02} am"),
        12 => format!("12:{minute:02} pm"),
        _ => format!("{hour:02}:{minute:02}"),
    };
    let zone = zone.map(|east| format!(" utc{:+05}", east / 60 * 100 + east % 60));
    format!("{lead}{time}{}", zone.unwrap_or_default())
}

/// Without its sign.
fn length(unit: TimeUnit, count: i32) -> String {
    let size = if unit == TimeUnit::Minute && count % 60 == 0 { 60 } else { 1 };
    let count = (count / size).unsigned_abs();
    format!("{count} {}{}", spelling(DateWord::Unit(unit, size)), if count == 1 { "" } else { "s" })
}

fn ordinal(n: i32) -> String {
    let ending = match (n % 100, n % 10) {
        (..0, _) => return "final".to_owned(),
        (11..=13, _) => "th",
        (_, 1) => "st",
        (_, 2) => "nd",
        (_, 3) => "rd",
        _ => "th",
    };
    format!("{n}{ending}")
}

fn spelling(word: DateWord) -> String {
    spellings(word).next().unwrap_or_default().to_owned()
}
