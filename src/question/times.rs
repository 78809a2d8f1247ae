//! The times that a question names, one by one.

use chrono::Datelike;

use super::{
    ask::Tense,
    pieces::{Pieces, Role, Role::*},
    topic::Topic,
};
use crate::dates::{days::TimeUnit, expression::Expression, when::LocalNow};

/// A question with more is not read to its end anyway.
const MOST: usize = 24;
/// How far "after Wednesday" looks, in days.
const AHEAD: u32 = 7;
/// What shows that a clause tells of the asker's plans.
const PLANS: &[Role] = &[Purpose, Future, Doing, Errand, Occasion, Depart, Outward, Homeward];

/// What the times of a question are read against.
#[derive(Clone, Copy)]
pub(super) struct TimeContext<'a> {
    pub here: LocalNow,
    pub tense: Tense,
    /// The asker's country.
    pub region: Option<&'a str>,
    /// What "that day" would mean.
    pub earlier: Option<&'a Expression>,
}

/// A time, and the piece that names it.
pub(super) type Placed = (usize, Expression);

#[derive(Default)]
pub(super) struct Times {
    pub named: Vec<Placed>,
    /// The pieces that make no time.
    pub unread: Vec<usize>,
    /// "Is tomorrow warm for December": a month only says what is usual.
    pub is_against_season: bool,
}

pub(super) fn find(pieces: &Pieces, context: TimeContext) -> Times {
    let (mut times, here) = (Times::default(), context.here);
    for at in pieces.each(&[Time, Shift, ThatDay]) {
        let before = times.named.last().map(|it| it.1.clone());
        let time = match pieces.value(at, Time) {
            Some(end) if pieces.is(at, &[Until]) => until(pieces, end, &mut times.named, context),
            Some(text) => Expression::parse(text, context.region, here),
            None if pieces.is(at, &[Shift]) => {
                shifted(pieces, at, before.as_ref().or(context.earlier), context)
            }
            // 去年同一天, with no day before it.
            None if context.earlier.is_none()
                && before.is_some_and(|it| whole_year(&it, here).is_some()) =>
            {
                Some(Expression::today())
            }
            None => continue,
        };
        let Some(time) = time.filter(|_| times.named.len() < MOST) else {
            times.unread.push(at);
            continue;
        };
        let each = options(pieces, at, context)
            .or_else(|| each_year(pieces, at, &time, times.named.last(), here));
        times.named.extend(each.unwrap_or_else(|| vec![time]).into_iter().map(|time| (at, time)));
    }
    if let [one, other] = times.named.as_slice() {
        let is_season = |(season, day): (&Placed, &Placed)| {
            is_part_of(&day.1, &season.1, here)
                && season.1.is_any_year()
                && day.1.and(&season.1).is_none()
                && (pieces.follows(season.0, &[For, Frame]) || pieces.has(&[Unusual]))
        };
        let season = [(one, other), (other, one)].into_iter().position(is_season);
        times.is_against_season = season.map(|at| times.named.remove(at)).is_some();
    }
    times.named = without_background(pieces, times.named, here);
    for (at, time) in &mut times.named {
        // 三點的飛機，之前會下雨嗎.
        let later = (*at + 1..pieces.0.len()).find(|&it| pieces.is(it, &[Side, Time]));
        let later = later.filter(|&it| time.has_clock() && !pieces.is(it, &[Time]));
        let Some(side) = Some(*at).filter(|&it| pieces.is(it, &[Side])).or(later) else { continue };
        match stretch(pieces, side, time, context) {
            Some(stretch) => *time = stretch,
            None => times.unread.push(side),
        }
    }
    times
}

/// The years of "2016 to 2025", but for a first that has been found by itself.
fn each_year(
    pieces: &Pieces,
    at: usize,
    time: &Expression,
    before: Option<&Placed>,
    here: LocalNow,
) -> Option<Vec<Expression>> {
    let (first, last) = time.extent(here)?;
    let is_linked = |from: &&Placed| from.0 + 2 == at && pieces.follows(at, &[To, Until]);
    let start = before
        .filter(is_linked)
        .and_then(|from| whole_year(&from.1, here))
        .map_or(first.year(), |it| it + 1);
    let is_whole = first.ordinal() == 1 && (last.month(), last.day()) == (12, 31);
    (is_whole && start < last.year())
        .then(|| (start..=last.year()).take(MOST).map(Expression::year).collect())
}

/// "Till Saturday" goes on from the time before it: it extends that one at the same place, and follows it at the next.
fn until(
    pieces: &Pieces,
    end: &str,
    named: &mut Vec<Placed>,
    TimeContext { here, region, .. }: TimeContext,
) -> Option<Expression> {
    let Some((_, before)) = named.last().cloned() else {
        return Expression::parse(&format!("until {end}"), region, here);
    };
    let end = Expression::parse(end, region, here)?;
    let is_same_place = end.is_hours_only() || pieces.each(&[Place]).count() < 2;
    let whole = match end.resolve(here).ok()?.hours.filter(|_| end.is_hours_only()) {
        Some(_) if has_hours(&before, here) => before.through(&end, here),
        Some(hours) => before.during(0..hours.start),
        None => {
            let first =
                if is_same_place { before.lasting(1, here)? } else { before.then(1, here)? };
            let days = |end: Expression| {
                u32::try_from((end.extent(here)?.1 - first.extent(here)?.0).num_days()).ok()
            };
            let nights =
                days(end.clone()).or_else(|| days(end.shifted(1, TimeUnit::Week, here)?))?;
            first.lasting(nights + 1, here)
        }
    }?;
    named.truncate(named.len() - usize::from(is_same_place));
    Some(whole)
}

/// 七月和八月 is one stretch, unless one of the two is to be chosen.
fn options(pieces: &Pieces, at: usize, context: TimeContext) -> Option<Vec<Expression>> {
    let picks_day =
        pieces.asking().any(|it| it.value(Per) == Some("day")) && pieces.each(&[Time]).count() < 2;
    (pieces.has(&[More, Compare]) || pieces.has(&[Which]) && !picks_day).then_some(())?;
    let mut each: Vec<Expression> = Vec::new();
    for text in pieces
        .value(at, Time)?
        .replace(" and ", ",")
        .split([',', '，', '、', '和', '跟', '與', '与', '及'])
    {
        let time = Expression::parse(text, context.region, context.here)?;
        // "Monday, 3 May" is one day.
        each.last().is_none_or(|last| last.and(&time).is_none()).then_some(())?;
        each.push(each.last().map_or(time.clone(), |last| time.listed_after(last)));
    }
    (each.len() > 1).then_some(each)
}

/// "The day after", "the month before".
fn shifted(
    pieces: &Pieces,
    at: usize,
    before: Option<&Expression>,
    TimeContext { here, region, .. }: TimeContext,
) -> Option<Expression> {
    // 上一個月 counts from a month that was named, and otherwise from this one.
    let own = Expression::parse(&pieces.0.get(at)?.text, region, here);
    if let Some(own) =
        own.filter(|own| before.is_none_or(|it| days_in(it, here) * 2 < days_in(own, here)))
    {
        return Some(own);
    }
    let (by, unit) = pieces.value(at, Shift)?.split_once(' ')?;
    let unsaid =
        Expression::parse(if unit == "weekend" { "this weekend" } else { "today" }, None, here)?;
    let (days, by) = (before.unwrap_or(&unsaid), by.parse().ok()?);
    match unit {
        // The day after a stay follows its last day.
        "day" if days_in(days, here) == 1 => days.shifted(by, TimeUnit::Day, here),
        "day" if by > 0 => days.then(1, here),
        "day" => days.lasting(1, here)?.shifted(by, TimeUnit::Day, here),
        "month" => days.shifted(by, TimeUnit::Month, here),
        "year" => days.shifted(by, TimeUnit::Year, here),
        _ => days.shifted(by, TimeUnit::Week, here),
    }
}

/// Drops the times of the story that leads up to a question: 昨天淋濕了，明天會下雨嗎.
fn without_background(pieces: &Pieces, named: Vec<Placed>, here: LocalNow) -> Vec<Placed> {
    let is_over =
        |time: &Expression| time.extent(here).is_some_and(|days| days.1 < here.now.date_naive());
    let is_story = |it: &Placed| {
        pieces.is_aside(it.0)
            || pieces.value(it.0, Side) == Some("after") && is_over(&it.1) && named.len() > 1
    };
    // 下週六要野餐，現在看得出天氣嗎 is not about now.
    let is_only_now = |it: &Placed| {
        it.1.is_now()
            && named.iter().any(|it| is_story(it) && !is_over(&it.1) && !it.1.is_hours_only())
            && !pieces.has(&[Topic])
    };
    let asked = named.iter().find(|it| !is_story(it) && !it.1.is_hours_only() && !is_only_now(it));
    let is_trip = pieces.mentions(&[Depart]) || pieces.each(&[Place]).count() > 1;
    let is_planned = |(at, time): &Placed| {
        let clause = pieces.0.get(*at).map(|it| it.clause);
        time.has_clock() || pieces.0.iter().any(|it| Some(it.clause) == clause && it.is(PLANS))
    };
    let is_ahead =
        pieces.has(&[Future]) || pieces.asking().flat_map(|it| it.topics()).any(Topic::is_advice);
    let is_background = |own: &Placed| match asked {
        // 我下午要出門 narrows the day that is asked about, and 我晚上睡不好 does not.
        Some((_, asked)) if own.1.is_hours_only() => !is_planned(own) && !has_hours(asked, here),
        // An aside may say which year's July is meant, but not that "this year" is its summer.
        Some((_, asked)) if let Some(both) = own.1.and(asked) => {
            !is_trip && days_in(&both, here) * 2 <= days_in(asked, here)
        }
        Some((_, asked)) => !is_trip || is_over(&own.1) && !is_over(asked),
        None => pieces.has(&[Last]) || is_ahead && is_over(&own.1.looking_ahead(here)),
    };
    named.iter().filter(|it| !(is_story(it) && is_background(it))).cloned().collect()
}

/// The stretch before or after a time, and never the time itself. Chinese counts the named time in, and English does not.
fn stretch(
    pieces: &Pieces,
    side: usize,
    time: &Expression,
    TimeContext { here, tense, .. }: TimeContext,
) -> Option<Expression> {
    let (is_before, is_inclusive) =
        (pieces.value(side, Side) == Some("before"), pieces.is(side, &[Inclusive]));
    if let Some(own) = time.resolve(here).ok()?.hours {
        let from = if is_inclusive || time.has_clock() { own.start } else { own.end };
        let hours = if is_before { 0..own.start } else { from..own.end.max(24) };
        return time.during(Some(hours).filter(|hours| !hours.is_empty())?);
    }
    let (today, (first, last)) = (here.now.date_naive(), time.extent(here)?);
    let looks_back = tense == Tense::Past
        || tense == Tense::Present && first < today && pieces.has(&[Last, Most, Per, Which]);
    match (is_before, looks_back) {
        (true, false) if first > today => {
            let end = if is_inclusive && first == last { first } else { first.pred_opt()? };
            Some(Expression::days(today, end))
        }
        (false, true) if is_inclusive => Expression::parse(&format!("since {time}"), None, here),
        (false, false) if days_in(time, here) <= AHEAD.into() => {
            if is_inclusive {
                time.lasting(AHEAD, here)
            } else {
                time.then(AHEAD, here)
            }
        }
        _ => None,
    }
}

/// Which way a time lies that could lie either way.
pub(super) fn facing(time: &Expression, tense: Tense, here: LocalNow) -> Expression {
    match tense {
        Tense::Present | Tense::Future if time.is_soon() => time.later_today(here),
        // English would mark the past, so "in the morning" is the coming one.
        Tense::Present if time.is_hours_only() && time.to_string().is_ascii() => {
            time.looking_ahead(here)
        }
        Tense::Past => time.looking_back(here),
        Tense::Present => time.without_tense(),
        Tense::Future => time.looking_ahead(here),
    }
}

pub(super) fn has_hours(time: &Expression, here: LocalNow) -> bool {
    time.resolve(here).is_ok_and(|when| when.hours.is_some())
}

pub(super) fn days_in(time: &Expression, here: LocalNow) -> i64 {
    time.extent(here).map_or(0, |(first, last)| (last - first).num_days() + 1)
}

/// Whether its days are some of those of `whole`, and not all.
pub(super) fn is_part_of(part: &Expression, whole: &Expression, here: LocalNow) -> bool {
    let extents = part.extent(here).zip(whole.extent(here));
    extents.is_some_and(|(part, whole)| whole.0 <= part.0 && part.1 <= whole.1 && whole != part)
}

/// The year, if the time is all of one, or all of this one so far.
pub(super) fn whole_year(time: &Expression, here: LocalNow) -> Option<i32> {
    let (first, last) = time.extent(here)?;
    let is_whole = first.ordinal() == 1 && (last.month(), last.day()) == (12, 31);
    (is_whole && first.year() == last.year()).then(|| first.year())
}

/// The count of "the next 4 days".
pub(super) fn next_days(time: &Expression) -> Option<u32> {
    (2..32).find(|&days| *time == Expression::next_days(days)).map(u32::from)
}

/// On a trip, the Monday that follows a Friday is next week's, and "the next 2 days" follow the stop before.
pub(super) fn onward(
    time: Expression,
    last: &Expression,
    tense: Tense,
    here: LocalNow,
) -> Expression {
    if let Some(after) = next_days(&time).and_then(|days| last.then(days, here)) {
        return after;
    }
    let start = |time: &Expression| time.extent(here).map(|(first, _)| first);
    let is_weekday = start(&time.looking_back(here)) != start(&time) && !time.is_any_year();
    let later = time.shifted(1, TimeUnit::Week, here);
    later
        .filter(|later| {
            tense != Tense::Past
                && is_weekday
                && start(&time) < start(last)
                && start(later) >= start(last)
        })
        .unwrap_or(time)
}
