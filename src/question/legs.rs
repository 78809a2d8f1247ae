//! Pairs places with times: one of each, all with all, or the stops of a trip.

use std::ops::Range;

use super::{
    ask::{Leg, Tense},
    joining,
    pieces::{Pieces, Role::*},
    place_named,
    times::{self, Placed, TimeContext, next_days, onward},
};
use crate::dates::{days::TimeUnit, expression::Expression, when::LocalNow};

/// As many calls as run at once.
pub(super) const MOST: usize = 10;
const TO_WORK: Range<u32> = 7..9;
const FROM_WORK: Range<u32> = 17..19;
const FROM_SCHOOL: Range<u32> = 15..17;

#[derive(Default)]
struct Visit {
    at: usize,
    /// `None` is "here".
    place: Option<String>,
    days: Option<u32>,
    /// Its last day is the first of the next stop.
    is_in_nights: bool,
}

/// The place that the asker calls home, if the message says.
pub(super) fn home(pieces: &Pieces) -> Option<String> {
    Some(pieces.value(pieces.all().find(|&at| is_home(pieces, at))?, Place)?.to_owned())
}

/// "I'm in Boston Monday" is a stop of a trip, and 我在東京會冷嗎 may be.
fn is_home(pieces: &Pieces, at: usize) -> bool {
    let after =
        (at + 1..at + 6).find(|&it| !pieces.is(it, &[On, For, In, The, Frame])).unwrap_or(at);
    let is_dated = |at| pieces.is(at, &[Time, Length]) && !is_now(pieces, at);
    (pieces.is(at, &[Home])
        || pieces.is(at, &[Whereabouts]) && !pieces.has(&[WeatherOnly, Weather]))
        && !is_dated(after)
        && !is_dated(at.wrapping_sub(1))
}

pub(super) fn is_now(pieces: &Pieces, at: usize) -> bool {
    let here = LocalNow { now: Default::default(), latitude: 0.0 };
    let time = pieces.value(at, Time).and_then(|it| Expression::parse(it, None, here));
    time.is_some_and(|time| time.resolve(here).is_ok_and(|when| when.is_now))
}

/// What the message itself says. A leg lacks what it leaves unsaid.
pub(super) fn read(pieces: &Pieces, named: &[Placed], context: TimeContext) -> Vec<Leg> {
    let (mut visits, TimeContext { here, tense, .. }) = (visits(pieces, named), context);
    let on_last_day = joining::on_last_day(named, here);
    let (named, is_trip) = (on_last_day.as_deref().unwrap_or(named), visits.len() > 1);
    let length = if is_trip { None } else { length(pieces, named) };
    let whole = |named: &[Placed]| {
        let mut all = joining::join(pieces, named, here);
        joining::share_days(&mut all, here);
        all.iter_mut().for_each(|time| *time = times::facing(time, tense, here));
        joining::tell_apart(&mut all, here);
        all
    };
    let groups: Vec<_> =
        named.chunk_by(|a, b| !visits.iter().any(|v| (a.0..b.0).contains(&v.at))).collect();
    let is_between = |piece: &Placed| {
        visits
            .first()
            .zip(visits.last())
            .is_some_and(|(first, last)| (first.at..last.at).contains(&piece.0))
    };
    let is_paired = groups.len() > 1 && named.iter().any(is_between);
    if is_paired {
        return paired(&visits, &groups, whole, tense, here);
    }
    let mut all = whole(named);
    let stays = visits.iter().filter(|visit| visit.days.is_some()).count();
    if is_trip && (stays > 1 || stays + 1 == visits.len() && pieces.mentions(&[Then])) {
        return chained(
            &visits,
            all.pop().or(context.earlier.and_then(|time| time.then(1, here))),
            here,
        );
    }
    if let Some(days) = length.or(visits.iter().find_map(|visit| visit.days).filter(|_| is_trip)) {
        let start =
            all.pop().filter(|time| !(pieces.mentions(&[Then]) && next_days(time).is_some()));
        all.extend(match (start, context.earlier) {
            (Some(start), _) if times::days_in(&start, here) > 7 && start.length().is_none() => {
                Some(start)
            }
            (Some(start), _) => start.lasting(days, here).or(Some(start)),
            (None, Some(earlier)) if pieces.mentions(&[Then]) => earlier.then(days, here),
            (None, _) if tense == Tense::Past => {
                u16::try_from(days).ok().map(Expression::past_days)
            }
            (None, _) => u16::try_from(days).ok().map(Expression::next_days),
        });
    }
    if visits.is_empty() {
        visits.push(Visit::default());
    }
    crossed(visits.into_iter().map(|visit| visit.place), &all)
}

/// Each place at each time, or at none.
pub(super) fn crossed(
    places: impl IntoIterator<Item = Option<String>>,
    times: &[Expression],
) -> Vec<Leg> {
    let legs = |place: Option<String>| {
        (0..times.len().max(1)).map(move |n| Leg {
            place: place.clone(),
            time: times.get(n).cloned(),
            is_implied: false,
        })
    };
    places.into_iter().flat_map(legs).collect()
}

/// How long a stay at one place is. Small talk does not stretch a time that is asked about.
fn length(pieces: &Pieces, named: &[Placed]) -> Option<u32> {
    let is_dated = named.iter().any(|it| !pieces.is_aside(it.0));
    let at = pieces.each(&[Length]).find(|&at| !(is_dated && pieces.is_aside(at)));
    let onward =
        || named.iter().find_map(|it| next_days(&it.1)).filter(|_| pieces.mentions(&[Then]));
    at.and_then(|at| pieces.number(at, Length))
        .map(|days| days as u32)
        .filter(|&days| days > 1)
        .or_else(onward)
}

fn visits(pieces: &Pieces, named: &[Placed]) -> Vec<Visit> {
    let is_beside = |at, roles| pieces.follows(at, roles) || pieces.is(at + 1, roles);
    let is_compared = pieces.has(&[Than, Compare, Which, Where]);
    let is_visit = |&at: &usize| {
        pieces.is(at, &[Place])
            || is_beside(at, &[And, Or, Than])
                && !pieces.follows(at, &[Place])
                && pieces.mentions(&[Place])
                && (is_compared || pieces.has(&[More]))
    };
    let visit =
        |at| Visit { at, place: pieces.value(at, Place).map(str::to_owned), ..Visit::default() };
    let mut visits: Vec<Visit> = pieces.each(&[Place, Here]).filter(is_visit).map(visit).collect();
    // A place that is named again is one visit, and it is asked about if either mention is.
    visits.dedup_by(|next, first| {
        let is_stop = |at: usize| pieces.follows(at, &[Time]) && !pieces.is_aside(at);
        let is_again = next.place == first.place && !(is_stop(first.at) && is_stop(next.at));
        if is_again && pieces.is_aside(first.at) {
            first.at = next.at;
        }
        is_again
    });
    // One place holds no other, so it needs no look-up.
    let several = if visits.len() > 1 { &visits[..] } else { &[] };
    let towns = several.iter().take(MOST).filter_map(|visit| place_named(visit.place.as_ref()?));
    let towns: Vec<_> = towns.filter(|town| town.capital_of.is_none()).collect();
    let holds_towns = |name: &String| {
        let whole = towns.first().and_then(|_| place_named(name)?.capital_of);
        whole.is_some() && towns.iter().any(|town| town.country == whole || town.region == whole)
    };
    // Beside a place that is asked about, one in an aside counts only with a time of its own.
    let dated = || named.iter().map(|it| it.0).chain(pieces.each(&[Length]));
    let dates = |is_aside| dated().filter(|&at| pieces.is_aside(at) == is_aside).count();
    let has_dates = dates(true) > 1 || dates(true) > 0 && dates(false) > 0;
    let is_asked = |it: &Visit| {
        let is_town = it.place.as_ref().is_some_and(|name| !holds_towns(name));
        is_town && !pieces.is_aside(it.at) && !pieces.follows(it.at, &[From])
    };
    if !has_dates && visits.iter().any(is_asked) && !pieces.has(&[Than, Compare, Which, Again]) {
        visits.retain(|visit| !pieces.is_aside(visit.at));
    }
    // 聽說北京下雪了，這裡會冷嗎 is about here.
    let is_told_of = |at: usize| {
        let clause = pieces.0.get(at).filter(|it| it.is_aside).map(|it| it.clause);
        pieces.0.iter().any(|it| Some(it.clause) == clause && it.is(&[Topic]))
    };
    if pieces.has(&[Here]) && !is_compared {
        visits.retain(|it| !is_told_of(it.at) || is_home(pieces, it.at));
    }
    // "From York to Leeds: is it cold there?"
    if visits.len() > 1 && pieces.has(&[There]) && !is_compared {
        visits.retain(|it| !pieces.follows(it.at, &[From]));
    }
    if visits.len() < 2 {
        return visits;
    }
    // With a day for each stop, 三天 is the whole trip.
    let lengths: Vec<_> =
        pieces.each(&[Length]).filter_map(|at| pieces.number(at, Length)).collect();
    if named.len() < visits.len() || lengths != [visits.len() as f64] {
        give_lengths(pieces, &mut visits);
    }
    // Neither home nor the country that holds the stops is one of them, though a commute has two ends.
    let is_frame = |visit: &Visit| {
        is_home(pieces, visit.at) && !pieces.mentions(&[Outward, Homeward])
            || visit.place.as_ref().is_some_and(holds_towns) && !is_beside(visit.at, &[And, Or])
    };
    if !is_compared && !visits.iter().all(is_frame) {
        visits.retain(|visit| !is_frame(visit));
    }
    visits
}

/// "3 days in Tokyo" belongs to the place after it, and 東京三天 to the one before.
fn give_lengths(pieces: &Pieces, visits: &mut [Visit]) {
    let mut is_in_nights = false;
    for at in pieces.each(&[Length]) {
        let is_free = |&index: &usize| visits.get(index).is_some_and(|visit| visit.days.is_none());
        let before = visits.iter().rposition(|visit| visit.at < at).filter(is_free);
        let after = visits.iter().position(|visit| (at + 1..at + 3).contains(&visit.at));
        let owner = if pieces.is(at, &[Ahead]) { after.or(before) } else { before.or(after) };
        let Some(visit) = owner.and_then(|index| visits.get_mut(index)) else { continue };
        // A bare number counts what the length before it did.
        let is_bare_nights = pieces.is(at, &[Bare]) && is_in_nights;
        is_in_nights = pieces.is(at, &[Nights]) || is_bare_nights;
        visit.days = pieces
            .number(at, Length)
            .map(|days| (days as u32).saturating_add(is_bare_nights.into()));
        visit.is_in_nights = is_in_nights;
    }
}

/// One stop after another from the start, which is today if none is named.
fn chained(visits: &[Visit], start: Option<Expression>, here: LocalNow) -> Vec<Leg> {
    let mut next = Some(start.unwrap_or_else(Expression::today));
    let leg = |visit: &Visit| {
        let time =
            visit.days.and_then(|days| next.as_ref()?.lasting(days, here)).or(next.clone())?;
        let after = time.then(1, here);
        let leaving = after.as_ref().and_then(|day| day.shifted(-1, TimeUnit::Day, here));
        next = if visit.is_in_nights { leaving } else { after }.or(Some(time.clone()));
        Some(Leg { place: visit.place.clone(), time: Some(time), is_implied: false })
    };
    visits.iter().filter_map(leg).collect()
}

/// Each place with the times before it or, if the message opens with a place, those after it.
fn paired(
    visits: &[Visit],
    groups: &[&[Placed]],
    whole: impl Fn(&[Placed]) -> Vec<Expression>,
    tense: Tense,
    here: LocalNow,
) -> Vec<Leg> {
    let start = |group: &[Placed]| group.first().map_or(0, |piece| piece.0);
    let opens_with_time = groups.first().zip(visits.first()).is_some_and(|(g, v)| start(g) < v.at);
    let mut legs: Vec<Leg> = Vec::new();
    for visit in visits {
        let before = groups.iter().rfind(|group| start(group) < visit.at);
        let after = groups.iter().find(|group| start(group) > visit.at);
        let own = if opens_with_time { before } else { after.or(before) };
        // "…then Amsterdam for two days" follows the stop before.
        let next = visit
            .days
            .zip(legs.last())
            .and_then(|(days, last)| last.time.as_ref()?.then(days, here));
        if next.is_some() && !opens_with_time && after.is_none() {
            legs.push(Leg { place: visit.place.clone(), time: next, is_implied: false });
            continue;
        }
        for mut time in whole(own.copied().unwrap_or_default()) {
            if let Some(last) =
                legs.last().and_then(|leg| leg.time.as_ref()).filter(|last| **last != time)
            {
                time = onward(time.listed_after(last), last, tense, here);
            }
            let time = visit.days.and_then(|days| time.lasting(days, here)).unwrap_or(time);
            legs.push(Leg { place: visit.place.clone(), time: Some(time), is_implied: false });
        }
    }
    legs
}

/// Splits a leg whose hours lie apart: those of commuting, or the same on each of several days.
pub(super) fn by_hours(pieces: &Pieces, leg: Leg, is_commute: bool, here: LocalNow) -> Vec<Leg> {
    let at = |time| Leg { time: Some(time), ..leg.clone() };
    if let Some(time) = leg.time.as_ref().filter(|time| time.has_daily_hours(here)) {
        // Of a week under way, the nights that are left.
        let is_due =
            |day: &Expression| day.extent(here).is_some_and(|it| it.1 >= here.now.date_naive());
        let looks_back = pieces.has(&[Past]) || !is_due(time);
        return time
            .each_day(here)
            .filter(|it| looks_back || is_due(it))
            .take(MOST + 1)
            .map(at)
            .collect();
    }
    let is_whole_day = |time: &Expression| {
        time.resolve(here)
            .is_ok_and(|when| when.start == when.end && when.hours.is_none() && !when.is_now)
    };
    let is_school = pieces.asking().any(|it| it.value(Homeward) == Some("school"));
    let hours = [(Outward, TO_WORK), (Homeward, if is_school { FROM_SCHOOL } else { FROM_WORK })]
        .into_iter();
    let hours = hours
        .filter(|(sense, _)| is_commute && pieces.has(&[*sense]))
        .map(|(_, hours)| Expression::hours(hours));
    let times = hours.filter_map(|hours| match &leg.time {
        Some(day) => day.at(&hours).filter(|_| is_whole_day(day)),
        None => Some(hours.looking_ahead(here)),
    });
    Some(times.map(at).collect::<Vec<_>>())
        .filter(|legs| !legs.is_empty())
        .unwrap_or_else(|| vec![leg.clone()])
}
