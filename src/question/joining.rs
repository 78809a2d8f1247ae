//! Times that are said in parts or set side by side: 後天 and 下午 are one time, 週二 and 週四 two.

use chrono::Datelike;

use super::{
    ask::Tense,
    pieces::{Pieces, Role::*},
    times::{Placed, days_in, has_hours, is_part_of, onward, whole_year},
};
use crate::dates::{days::TimeUnit, expression::Expression, when::LocalNow};

/// As many as there may be legs.
const MOST_DAYS: i64 = 10;

/// Joins the parts of each time, and drops those that are mere talk.
pub(super) fn join(pieces: &Pieces, named: &[Placed], here: LocalNow) -> Vec<Expression> {
    let mut whole: Vec<Placed> = Vec::new();
    for (at, time) in named.iter().cloned() {
        let Some((last_at, last)) = whole.pop() else {
            whole.push((at, time));
            continue;
        };
        let between = |senses| (last_at + 1..at).any(|at| pieces.is(at, senses));
        // 十點拿出去曬到三點 is one stretch, and so are two times with "in between".
        let is_spanned = if has_hours(&last, here) {
            pieces.follows(at, &[To]) || pieces.has(&[Between]) && time.has_clock()
        } else {
            pieces.follows(at, &[To])
                && pieces.is_han(at)
                && !time.is_hours_only()
                && !between(&[Comma, Break])
        };
        let one = match () {
            () if is_spanned && at > last_at => last.through(&time, here),
            // 等一下八點 only says which eight o'clock.
            () if last.is_soon() && time.is_hours_only() && !between(&[And, Or, Than]) => {
                Some(time.later_today(here))
            }
            () => None,
        };
        if let Some(one) = one {
            whole.push((at, one));
            continue;
        }
        let weight = |at: usize, time: &Expression| {
            let is_today = time.is_now() || *time == Expression::today();
            (!pieces.is_aside(at), !is_today)
        };
        let (old, new) = (weight(last_at, &last), weight(at, &time));
        // Going out and coming back are two times, however they are joined.
        let is_return = last.has_clock() && time.has_clock()
            || old > new
                && has_hours(&last, here)
                && time.is_hours_only()
                && last.and(&time).is_none();
        let is_listed = at == last_at
            || is_return
            || between(&[Than, Or, Compare, Relation])
            || between(&[And]) && (at - last_at <= 4 || last.is_now() && between(&[What, How]));
        let at_hours = |day: &Expression, hours| day.at(hours).filter(|_| !has_hours(day, here));
        let both =
            last.and(&time).or_else(|| at_hours(&last, &time)).or_else(|| at_hours(&time, &last));
        // "Arriving on Monday, leaving on Friday".
        let is_stay = (between(&[Depart]) || pieces.is(at + 1, &[Depart]))
            && pieces.each(&[Place]).count() < 2;
        let ends = last
            .extent(here)
            .zip(time.listed_after(&last).extent(here))
            .filter(|_| is_stay && old.1 == new.1);
        let nights =
            ends.and_then(|((first, _), (_, end))| u32::try_from((end - first).num_days()).ok());
        let stay =
            nights.filter(|&nights| nights > 0).and_then(|nights| last.lasting(nights + 1, here));
        match stay.or(both) {
            Some(both) if !is_listed && !pieces.is(at, &[Shift]) && both.extent(here).is_some() => {
                whole.push((at, both))
            }
            // 明天一早要開車，早上能見度好嗎: the hours asked about, on the day that the aside names.
            _ if !is_listed
                && old < new
                && let Some(both) = last.at(&time) =>
            {
                whole.push((at, both))
            }
            // 23到24日要爬山，清晨風大嗎: those hours of each day.
            _ if !is_listed
                && time.is_hours_only()
                && (2..=MOST_DAYS).contains(&days_in(&last, here))
                && !has_hours(&last, here) =>
            {
                whole.extend(last.each_day(here).filter_map(|day| Some((at, day.at(&time)?))));
            }
            // 昨天聖誕節 is one day.
            _ if last == time
                || !is_listed
                    && last.resolve(here).is_ok_and(|when| time.resolve(here) == Ok(when))
                || !is_listed && (old > new || last.is_now() && time == Expression::today()) =>
            {
                whole.push((last_at, last))
            }
            // In 月底，27到30號, the second only says which days of the first are meant.
            _ if !is_listed
                && old == new
                && is_part_of(&time, &last, here)
                && !time.is_hours_only()
                && !pieces.has(&[Most, More, Which, What, How]) =>
            {
                whole.push((at, time))
            }
            // 週五的隔天 is one day.
            _ if !is_listed
                && (old < new
                    || pieces.is(at, &[Shift])
                        && at - last_at <= 2
                        && !between(&[Place, Comma])) =>
            {
                whole.push((at, time))
            }
            _ => {
                // "8 am and 6 pm on Tuesday".
                let first = time.at(&last).unwrap_or(last);
                // "Tuesday or Wednesday afternoon".
                let is_shared = at == last_at + 2
                    && between(&[Or])
                    && old.1
                    && !has_hours(&first, here)
                    && !time.is_hours_only();
                let hours = time.resolve(here).ok().and_then(|when| when.hours);
                let shared = hours.filter(|_| is_shared).and_then(|hours| first.during(hours));
                let first = shared.unwrap_or(first);
                let mut second = time.listed_after(&first);
                // Asked on a Wednesday, "Tuesday or Wednesday" leaves today out.
                let ends_today =
                    second.extent(here).is_some_and(|it| it.1 == here.now.date_naive());
                if ends_today && !pieces.has(&[Past]) {
                    second = onward(second, &first, Tense::Present, here);
                }
                whole.extend([(last_at, first), (at, second)]);
            }
        }
    }
    whole.into_iter().map(|(_, time)| time).collect()
}

/// "The morning or the evening in Miami tomorrow": a day that comes last is that of all the hours.
pub(super) fn on_last_day(named: &[Placed], here: LocalNow) -> Option<Vec<Placed>> {
    let ((_, day), hours) = named.split_last().filter(|(_, hours)| hours.len() > 1)?;
    (!has_hours(day, here)).then_some(())?;
    hours.iter().map(|(at, hours)| Some((*at, day.at(hours)?))).collect()
}

/// A year that is set against a shorter time means the same days of it: "today and last year",
/// "June 2024, 2025 and 2026".
pub(super) fn share_days(times: &mut [Expression], here: LocalNow) {
    let is_short = |time: &&Expression| whole_year(time, here).is_none();
    let Some(days) = times.iter().find(is_short).cloned() else { return };
    let own_year = days.extent(here).map(|(first, _)| first.year());
    for time in times.iter_mut() {
        let year = whole_year(time, here).filter(|&year| Some(year) != own_year);
        if let Some(same) = year.and_then(|year| days.in_year(year, here)) {
            *time = same;
        }
    }
    // "This summer and 30 years ago" compares two summers.
    if let [first, second] = times
        && let Some(((start, _), (day, end))) = first.extent(here).zip(second.extent(here))
        && day == end
        && days_in(first, here) > 1
        && (start - day).num_days() > 300
        && let Some(same) = first.in_year(day.year(), here)
    {
        *second = same;
    }
}

/// In December, "this November" and "last November" would be one month.
pub(super) fn tell_apart(times: &mut [Expression], here: LocalNow) {
    if let [first, second] = times
        && !has_hours(first, here)
        && first.resolve(here).is_ok_and(|when| second.resolve(here) == Ok(when))
        && let Some(before) = second.shifted(-1, TimeUnit::Year, here)
    {
        *second = before;
    }
}

/// `days` in each of the last `count` years that have had them; with no days, those years.
pub(super) fn past_years(days: Option<&Expression>, count: i32, here: LocalNow) -> Vec<Expression> {
    let today = here.now.date_naive();
    let of = |year| days.map_or(Some(Expression::year(year)), |days| days.in_year(year, here));
    let is_over = |time: &Expression| time.extent(here).is_some_and(|(_, last)| last < today);
    let years = (today.year() - count - 1..=today.year()).rev().filter_map(of).filter(is_over);
    let mut years: Vec<_> = years.take(count.unsigned_abs() as usize).collect();
    years.reverse();
    years
}
