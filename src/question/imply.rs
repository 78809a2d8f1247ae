//! The times and places that go without saying.

use chrono::{Datelike, NaiveDate};

use super::{
    ask::{Ask, FORECAST, Leg, Sought, Tense},
    cues::Cues,
    joining, legs,
    pieces::{Pieces, Role::*},
    times,
    topic::Topic,
};
use crate::dates::{days::TimeUnit, expression::Expression, when::LocalNow};

/// As far as the forecast of air goes, in days.
const AIR_FORECAST: u16 = 4;
const WAKING: std::ops::Range<u32> = 6..21;

/// Gives the legs the days that a row's `within` names: so many ahead or back, `today` or `year`.
pub(super) fn days(ask: &mut Ask, within: &str, here: LocalNow) {
    let (is_past, is_air) = (ask.tense == Tense::Past, ask.topic().is_some_and(|it| it.is_air()));
    let time = match within.parse::<i16>() {
        Ok(back @ ..0) => Expression::past_days(back.unsigned_abs()),
        Ok(_) if is_past && ask.form.grain().is_none() && within == "7" => {
            Expression::past_days(30)
        }
        Ok(ahead) if !is_past => {
            Expression::next_days(if is_air { AIR_FORECAST } else { ahead.unsigned_abs() })
        }
        _ if within == "today" => Expression::today(),
        _ => Expression::year(here.now.year()).so_far(here),
    };
    for leg in ask.legs.iter_mut().filter(|leg| leg.time.is_none()) {
        (leg.time, leg.is_implied) = (Some(time.clone()), true);
    }
}

/// The tools give the hours of one day at a time.
pub(super) fn day_by_day(ask: &mut Ask, here: LocalNow) {
    if let [Leg { place, time: Some(time), .. }] = &ask.legs[..]
        && !times::has_hours(time, here)
        && (2..=7).contains(&times::days_in(time, here))
    {
        ask.legs = legs::crossed([place.clone()], &time.each_day(here).collect::<Vec<_>>());
    }
}

/// Nobody who asks when to go means two in the morning.
pub(super) fn waking_hours(ask: &mut Ask, here: LocalNow) {
    let is_whole_day = |time: &&mut Expression| {
        time.resolve(here).is_ok_and(|it| it.start == it.end && it.hours.is_none() && !it.is_now)
    };
    for time in ask.legs.iter_mut().filter_map(|leg| leg.time.as_mut()).filter(is_whole_day) {
        *time = time.at(&Expression::hours(WAKING)).unwrap_or_else(|| time.clone());
    }
}

/// Chinese has no tense to show that 今年有幾天 and 七月哪天最熱 ask about days that have been. `is_record`: only
/// such days can answer it.
pub(super) fn side_of_today(ask: &mut Ask, is_record: bool, here: LocalNow) {
    let today = here.now.date_naive();
    let start =
        |leg: &Leg| Some((leg.time.as_ref()?.extent(here)?.0, leg.time.as_ref()?.is_any_year()));
    let starts: Vec<_> = ask.legs.iter().filter_map(start).collect();
    // "May or September" are both to come; 夏天 against 1996 is the last one.
    let are_ahead = starts.iter().all(|it| it.1) && starts.iter().any(|it| it.0 > today);
    let is_record =
        is_record || ask.form.is_comparison() && starts.iter().any(|it| it.0 < today && !it.1);
    let is_open = ask.tense == Tense::Present
        && !ask.is_usual
        && !ask.topic().is_some_and(|it| it.is_advice());
    for time in ask.legs.iter_mut().filter_map(|leg| leg.time.as_mut()) {
        let Some((first, last)) = time.extent(here) else { continue };
        let is_beyond = (first - today).num_days() >= FORECAST
            || first <= today && (last - first).num_days() >= FORECAST;
        if is_open && is_record && is_beyond {
            *time = time.looking_back(here);
            // In spring, 今年冬天 has been.
            if time.extent(here).is_some_and(|(first, last)| {
                first > today && first.year() == today.year() && last.year() > first.year()
            }) {
                *time = time.shifted(-1, TimeUnit::Year, here).unwrap_or_else(|| time.clone());
            }
        } else if is_open && are_ahead && !is_record {
            *time = time.looking_ahead(here);
        }
        if time.runs_until_now(here) && ask.tense == Tense::Present {
            ask.tense = Tense::Past;
        }
    }
}

/// Both sides of a comparison that names one: "will it be warmer tomorrow" means than today, and "colder than
/// yesterday" is said of today.
pub(super) fn both_sides(
    pieces: &Pieces,
    cues: &Cues,
    leg: &Leg,
    here: LocalNow,
) -> Option<Vec<Leg>> {
    let at = |time, is_implied| Leg { time: Some(time), is_implied, ..leg.clone() };
    let (today, time) = (here.now.date_naive(), leg.time.clone().unwrap_or_else(Expression::today));
    let holds_today = |time: &Expression| {
        time.extent(here).is_some_and(|(first, last)| (first..=last).contains(&today))
    };
    // The days on that side of it, if today is one of them: "than last week" is said of this week.
    let present = |side: i32| {
        let days =
            i32::try_from(times::days_in(&time, here)).ok().filter(|days| (2..=31).contains(days));
        let beside = days.and_then(|days| match days {
            ..=7 => time.shifted(side * days, TimeUnit::Day, here),
            _ => time.shifted(side, TimeUnit::Month, here),
        });
        let hours = time.resolve(here).ok().and_then(|it| it.hours);
        let today = hours.and_then(|it| Expression::today().during(it));
        beside.filter(holds_today).or(today).unwrap_or_else(Expression::today)
    };
    let than = pieces.find(&[Than, Relation]);
    let is_other = |role| than.is_some_and(|than| pieces.each(&[role]).any(|at| at > than));
    let at_home = Leg { place: None, ..leg.clone() };
    Some(match than {
        _ if is_other(Place)
            && !pieces.each(&[Place]).any(|at| Some(at) < than)
            && leg.place.is_some()
            && !is_other(Time) =>
        {
            vec![at_home, leg.clone()]
        }
        Some(_) if is_other(Time) || is_other(Shift) => {
            let mut both = [present(1), time.clone()];
            joining::share_days(&mut both, here);
            both.map(|time| at(time, false)).to_vec()
        }
        Some(_) if cues.has(Than) => return None,
        // 青島是不是涼快一點: than at home.
        _ if cues.has("rival") && cues.has("away") && leg.time.is_none() => {
            vec![leg.clone(), Leg { is_implied: true, ..at_home }]
        }
        // What is usual is not held against yesterday.
        _ if cues.fit("gets/usual") => return None,
        _ if time.extent(here) == Some((today, today)) => {
            vec![at(time.clone(), false), at(time.shifted(-1, TimeUnit::Day, here)?, true)]
        }
        _ if !holds_today(&time) && (time.extent(here)?.0 - today).num_days().abs() <= 7 => {
            vec![leg.clone(), at(present(-1), true)]
        }
        _ => return None,
    })
}

/// The days that `words` name among those asked about: "Saturday" may be next week's.
pub(super) fn excepted(ask: &Ask, words: &str, here: LocalNow) -> Option<(NaiveDate, NaiveDate)> {
    let asked = ask.legs.first()?.time.as_ref()?.extent(here)?;
    let time = Expression::parse(words, None, here).filter(|it| !times::has_hours(it, here))?;
    let mut weeks = [0, 1, -1]
        .into_iter()
        .filter_map(|by| time.shifted(by, TimeUnit::Week, here)?.extent(here));
    weeks.find(|days| asked.0 <= days.0 && days.1 <= asked.1 && *days != asked)
}

/// The lowest temperature of an evening is asked of its night: 今天晚上最冷幾度.
pub(super) fn night(ask: &mut Ask, here: LocalNow) {
    let is_evening = |time: &Expression| {
        !time.has_clock() && time.resolve(here).is_ok_and(|it| it.hours == Some(18..24))
    };
    let times = ask.legs.iter_mut().filter_map(|leg| leg.time.as_mut());
    for time in
        times.filter(|it| matches!(ask.topics[..], [Topic::Low | Topic::Frost]) && is_evening(it))
    {
        *time = time.during(18..30).unwrap_or_else(|| time.clone());
    }
}

/// "How many days will it rain this month" counts none that are over.
pub(super) fn days_left(ask: &mut Ask, here: LocalNow) {
    let today = here.now.date_naive();
    let is_ahead = ask.tense == Tense::Future && ask.form.sought() == Some(Sought::Count);
    for time in ask.legs.iter_mut().filter_map(|leg| leg.time.as_mut()).filter(|_| is_ahead) {
        if let Some((_, last)) = time.extent(here).filter(|it| it.0 < today && today <= it.1) {
            *time = Expression::days(today, last);
        }
    }
}
