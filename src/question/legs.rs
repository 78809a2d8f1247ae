//! Pairs places with times: one of each, all with all, or the stops of a trip.

use std::ops::Range;

use super::{
    asked::{Leg, Tense},
    clock, place,
    sense::Sense::*,
    sentence::Sentence,
    sides,
    times::{self, Backdrop, Placed},
};
use crate::dates::{self, days::TimeUnit, expression::Expression, when::LocalNow};

/// As many calls as run at once.
pub(super) const MOST: usize = 10;
const TO_WORK: Range<u32> = 7..9;
const FROM_WORK: Range<u32> = 17..19;

#[derive(Default)]
struct Visit {
    at: usize,
    /// `None` is "here".
    place: Option<String>,
    days: Option<u32>,
    /// Its last day is the first of the next stop.
    is_in_nights: bool,
}

/// The place that the asker calls home, if the sentence says.
pub(super) fn home(sentence: &Sentence) -> Option<String> {
    let at = sentence.all().find(|&at| is_home(sentence, at))?;
    sentence.tokens.get(at)?.name.clone()
}

/// "I'm in Boston Monday" is a stop of a trip.
fn is_home(sentence: &Sentence, at: usize) -> bool {
    // "We're staying over in Leeds", 我現在在成都.
    let subject = (at.saturating_sub(5)..at.saturating_sub(1)).rfind(|&at| {
        sentence.is(at, &[Kin])
            || !sentence.is(at, &[Filler, Plain, Whether, Above, Stay]) && !is_now(sentence, at)
    });
    let is_own = sentence.follows(at, &[In])
        && subject.is_some_and(|at| sentence.is(at, &[Me]))
        && !sentence.has(&[Sure, Weather]);
    let after = sentence.next(at + 1, &[On, For, In, The, Filler]);
    let is_dated = sentence.is(after, &[Time, Length]) && !is_now(sentence, after)
        || sentence.follows(at.wrapping_sub(1), &[Time]) && !is_own;
    sentence.is(at, &[Place]) && (sentence.follows(at, &[Live]) || is_own) && !is_dated
}

/// Whether it is a time that is past on any day: last month, but not March.
pub(super) fn is_over(sentence: &Sentence, at: usize) -> bool {
    let here = LocalNow { now: Default::default(), latitude: 0.0 };
    let time = Expression::parse(sentence.word(at), None, here).filter(|time| !time.is_any_year());
    time.and_then(|time| time.extent(here)).is_some_and(|days| days.1 < here.now.date_naive())
}

pub(super) fn is_now(sentence: &Sentence, at: usize) -> bool {
    let here = LocalNow { now: Default::default(), latitude: 0.0 };
    let time = sentence.is(at, &[Time]).then(|| Expression::parse(sentence.word(at), None, here));
    time.flatten().is_some_and(|time| time.resolve(here).is_ok_and(|when| when.is_now))
}

/// What the sentence itself says. A leg lacks what it leaves unsaid.
pub(super) fn read(sentence: &mut Sentence, tense: Tense, backdrop: Backdrop) -> Vec<Leg> {
    let (mut pieces, here) = (times::find(sentence, backdrop), backdrop.here);
    times::drop_background(sentence, &mut pieces, here);
    sides::apply(sentence, &mut pieces, tense, here);
    let mut visits = visits(sentence);
    let is_trip = visits.len() > 1;
    let length = if is_trip { None } else { length(sentence, &pieces) };
    sentence.account_for_all(&[Length]);
    let whole = |pieces: &[Placed]| {
        let mut all = times::join(sentence, pieces, here);
        times::share_days(&mut all, here);
        all.iter().map(|time| times::facing(time, tense, here)).collect::<Vec<_>>()
    };
    let groups: Vec<_> =
        pieces.chunk_by(|a, b| !visits.iter().any(|v| (a.0..b.0).contains(&v.at))).collect();
    let is_between = |piece: &Placed| {
        visits
            .first()
            .zip(visits.last())
            .is_some_and(|(first, last)| (first.at..last.at).contains(&piece.0))
    };
    let is_paired = groups.len() > 1 && pieces.iter().any(is_between);
    if is_paired {
        return paired(&visits, &groups, whole, tense, here);
    }
    let mut all = whole(&pieces);
    if let [time] = all.as_mut_slice()
        && let Some(hours) = clock::lasting(sentence, time, here)
    {
        *time = hours;
    }
    let stays = visits.iter().filter(|visit| visit.days.is_some()).count();
    if is_trip && (stays > 1 || stays + 1 == visits.len() && sentence.mentions(&[Then])) {
        return chained(
            &visits,
            all.pop().or(backdrop.earlier.and_then(|time| time.then(1, here))),
            here,
        );
    }
    if let Some(days) = length.or(visits.iter().find_map(|visit| visit.days).filter(|_| is_trip)) {
        let start =
            all.pop().filter(|time| !(sentence.mentions(&[Then]) && next_days(time).is_some()));
        all.extend(match (start, backdrop.earlier) {
            (Some(start), _) if times::days_in(&start, here) > 7 && start.length().is_none() => {
                Some(start)
            }
            (Some(start), _) => start.lasting(days, here).or(Some(start)),
            (None, Some(earlier)) if sentence.mentions(&[Then]) => earlier.then(days, here),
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

/// The count of "the next 4 days".
pub(super) fn next_days(time: &Expression) -> Option<u32> {
    (2..32).find(|&days| *time == Expression::next_days(days)).map(u32::from)
}

/// How long a stay at one place is. Small talk does not stretch a time that is asked about.
fn length(sentence: &Sentence, pieces: &[Placed]) -> Option<u32> {
    let is_aside = |at| sentence.token(at, |token| token.is_aside);
    let is_dated = pieces.iter().any(|piece| !is_aside(piece.0));
    // "3 days in a row" is what is looked for, not where.
    let is_stay = |at| !(is_dated && (is_aside(at) || sentence.has(&[Run])));
    let at = sentence.all().find(|&at| sentence.is(at, &[Length]) && is_stay(at));
    let onward = || pieces.iter().find_map(|piece| next_days(&piece.1));
    let days = at.and_then(|at| sentence.number(at)).map(|days| days as u32);
    days.filter(|&days| days > 1).or_else(|| onward().filter(|_| sentence.mentions(&[Then])))
}

fn visits(sentence: &mut Sentence) -> Vec<Visit> {
    let is_set_against =
        |at| sentence.follows(at, &[And, Or, Than]) || sentence.is(at + 1, &[And, Or, Than]);
    let is_compared =
        sentence.mentions(&[Place]) && sentence.has(&[Than, Compare, Which, Where, More]);
    let is_visit = |&at: &usize| {
        let is_here =
            sentence.is(at, &[Here]) && is_set_against(at) && !sentence.follows(at, &[Place]);
        // 我美國朋友 is a person.
        let is_origin = sentence.token(at, |token| token.is_aside && token.is_han)
            && sentence.follows(at, &[Me])
            && !sentence.follows(at, &[In])
            && sentence.is(at + 1, &[Plain])
            && place::is_region(sentence.word(at));
        (sentence.is(at, &[Place]) && !is_origin || is_here && is_compared)
            && !times::is_taken_back(sentence, at)
    };
    let visit = |at| Visit {
        at,
        place: sentence.tokens.get(at).and_then(|token| token.name.clone()),
        ..Visit::default()
    };
    let mut visits: Vec<Visit> = sentence.all().filter(is_visit).map(visit).collect();
    // A place that is named again is one visit, and it is asked about if either mention is.
    visits.dedup_by(|next, first| {
        let is_stop =
            |at: usize| sentence.follows(at, &[Time]) && !sentence.token(at, |it| it.is_aside);
        let is_again = next.place == first.place && !(is_stop(first.at) && is_stop(next.at));
        if is_again && sentence.token(first.at, |token| token.is_aside) {
            first.at = next.at;
        }
        is_again
    });
    // 發給美國同事: beside a place that is asked about, one in an aside counts only with a time of its own.
    let is_aside = |at| sentence.token(at, |token| token.is_aside);
    let dates = |is_apart| {
        sentence
            .all()
            .filter(|&at| is_aside(at) == is_apart && sentence.is(at, &[Time, Length]))
            .count()
    };
    let has_dates = dates(true) > 1 || dates(true) > 0 && dates(false) > 0;
    if !has_dates && sentence.has(&[Place]) && !sentence.has(&[Than, Compare, Which, Again]) {
        visits.retain(|visit| !is_aside(visit.at));
    }
    if visits.len() < 2 {
        return visits;
    }
    give_lengths(sentence, &mut visits);
    if !sentence.has(&[Than, Compare, Which, Where]) {
        // Neither home nor the country that holds the stops is one of them.
        let towns = visits.iter().filter_map(|visit| place::known(visit.place.as_ref()?));
        let towns: Vec<_> = towns.filter(|town| town.capital_of.is_none()).take(MOST).collect();
        let holds_towns = |name: &String| {
            let whole = place::known(name).and_then(|place| place.capital_of);
            whole.is_some()
                && towns.iter().any(|town| town.country == whole || town.region == whole)
        };
        let is_listed =
            |at: usize| sentence.follows(at, &[And, Or]) || sentence.is(at + 1, &[And, Or]);
        let is_frame = |visit: &Visit| {
            is_home(sentence, visit.at)
                || visit.place.as_ref().is_some_and(holds_towns) && !is_listed(visit.at)
        };
        if !visits.iter().all(is_frame) {
            visits.retain(|visit| !is_frame(visit));
        }
    }
    visits
}

/// "3 days in Tokyo" belongs to the place after it, and 東京三天 to the one before.
fn give_lengths(sentence: &mut Sentence, visits: &mut [Visit]) {
    // After "Tokyo 3 days", a number will do: "Kyoto 4".
    let (has_unit, mut is_in_nights) = (sentence.mentions(&[Length, Then]), false);
    for at in sentence.all() {
        let next = sentence.next(at + 1, &[In, Filler]);
        let is_bare = has_unit
            && sentence.is(at, &[Number])
            && (sentence.is(sentence.previous(at, &[For]), &[Place]) || sentence.is(at + 1, &[In]));
        let Some(days) = sentence.number(at).filter(|_| is_bare || sentence.is(at, &[Length]))
        else {
            continue;
        };
        let before = visits.iter().rposition(|visit| visit.at < at);
        let is_free = |&index: &usize| visits.get(index).is_some_and(|visit| visit.days.is_none());
        let after = visits.iter().position(|visit| visit.at == next);
        let is_ahead = sentence.is(at + 1, &[In]) && sentence.token(at, |token| !token.is_han);
        let owner = if is_ahead { after.or(before) } else { before.filter(is_free).or(after) };
        if let Some(visit) = owner.and_then(|index| visits.get_mut(index)) {
            // A bare number counts what the length before it did.
            is_in_nights = dates::counts_nights(sentence.word(at)) || is_bare && is_in_nights;
            let days = days as u32;
            visit.days = Some(days.saturating_add((is_bare && is_in_nights).into()));
            visit.is_in_nights = is_in_nights;
            sentence.account_for(at..at + 1);
        }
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

/// Each place with the times before it or, if the sentence opens with a place, those after it.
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

/// On a trip, the Monday that follows a Friday is next week's, and "the next 2 days" follow the stop before.
fn onward(time: Expression, last: &Expression, tense: Tense, here: LocalNow) -> Expression {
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

/// Splits a leg whose hours lie apart: those of commuting, or the same on each of several days.
pub(super) fn by_hours(
    sentence: &Sentence,
    leg: Leg,
    is_commute: bool,
    here: LocalNow,
) -> Vec<Leg> {
    let at = |time| Leg { time: Some(time), ..leg.clone() };
    if let Some(time) = leg.time.as_ref().filter(|time| time.has_daily_hours(here)) {
        return time.each_day(here).take(MOST + 1).map(at).collect();
    }
    let is_whole_day = |time: &Expression| {
        time.resolve(here)
            .is_ok_and(|when| when.start == when.end && when.hours.is_none() && !when.is_now)
    };
    let hours = [(Outward, TO_WORK), (Homeward, FROM_WORK)].into_iter();
    let hours = hours
        .filter(|(sense, _)| is_commute && sentence.has(&[*sense]))
        .map(|(_, hours)| Expression::hours(hours));
    let times = hours.filter_map(|hours| match &leg.time {
        Some(day) => day.at(&hours).filter(|_| is_whole_day(day)),
        None => Some(hours.looking_ahead(here)),
    });
    Some(times.map(at).collect::<Vec<_>>())
        .filter(|legs| !legs.is_empty())
        .unwrap_or_else(|| vec![leg.clone()])
}
