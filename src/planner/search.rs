//! The days that meet a condition: which, how many, the first, the last, the next, and in a row.

use chrono::{Datelike, Timelike};

use super::{
    draft::{Line, Statement},
    figure, measure, rows,
    scene::{Scene, View, tell},
    voice::{Period, clock},
    wet,
};
use crate::{
    question::{
        ask::{Form, Sought},
        topic::Topic,
    },
    report::{
        outlook::{
            conditions::clause::{Clause, Kind},
            judge,
        },
        verdict::Verdict,
        weather::MatchingDay,
    },
    wording::say,
};

/// More days than this are only counted.
const MOST_LISTED: usize = 10;

/// Whether days of this kind have a name of their own, as wet days do.
pub(super) fn has_words(clauses: &[Clause]) -> bool {
    use Kind::*;
    matches!(
        clauses,
        [Clause::Bound(_) | Clause::Is(Wet | Dry | Snowy | Sunny | Frosty | Thundery | Foggy)]
    )
}

/// `None` leaves it to the plain answer.
pub(super) fn lines(scene: &Scene) -> Option<Vec<Line>> {
    let (ask, topic) = (scene.ask, scene.ask.topic()?);
    let Some((sought, wanted)) = ask.form.sought().zip(measure::clause(ask)) else {
        return (ask.form == Form::Until).then(|| vec![Line::Prose(wet::until(scene, topic))]);
    };
    let is_fall = matches!(wanted, Clause::Is(Kind::Wet | Kind::Snowy));
    let topic = if topic == Topic::Umbrella { Topic::Rain } else { topic };
    match sought {
        Sought::Next if !scene.is_range() => return first_hour(scene, wanted),
        Sought::Next if is_fall => {
            return Some(vec![
                wet::next(scene, topic).or_else(|| wet::fall(&scene.rest(), topic))?.into(),
            ]);
        }
        _ => {}
    }
    let weather = scene.weather()?;
    let matches = weather.matches.as_ref()?;
    let searched = matches.searched_from.zip(matches.searched_to).filter(|_| topic != Topic::Hail);
    let is_unrecorded = matches!(topic, Topic::Thunder | Topic::Fog | Topic::Hail);
    let Some((from, to)) = searched else {
        let statement = if is_unrecorded {
            wet::unrecorded(scene, topic)
        } else {
            Statement::new(tell!(scene, "planner-not-searched"))
        };
        return Some(vec![statement.into()]);
    };
    let (voice, lang) = (scene.voice, scene.voice.lang);
    let mut statements = Vec::new();
    if is_unrecorded
        && from > weather.start
        && !(sought == Sought::Last && matches.last_past.is_some())
    {
        statements.push(wet::unrecorded(
            &scene.clone().during(weather.start, from.pred_opt()?, None),
            topic,
        ));
    }
    let looks_ahead = matches!(sought, Sought::Next | Sought::Days) && scene.view != View::Past;
    let scene = &if looks_ahead && to >= voice.today && from < voice.today {
        scene.rest()
    } else {
        scene.clone().during(from, to, None)
    };
    let days: Vec<_> = matches
        .days
        .iter()
        .filter(|day| !ask.leaves_out(day.date) && (!looks_ahead || is_to_come(scene, day, wanted)))
        .collect();
    let condition = figure::condition(scene, wanted);
    let none = || Statement::new(tell!(scene, "planner-no-such-day", condition = &condition));
    let one = |which: &str, day: Option<&MatchingDay>| {
        let Some(day) = day else { return none() };
        let scene = scene.naming(
            true,
            !ask.legs.iter().all(|leg| leg.is_implied)
                || which == "first" && scene.view == View::Past,
        );
        // Today's figure is partly a forecast.
        let value = day.value.filter(|_| day.date != voice.today || which != "last").filter(|_| {
            !matches!(wanted, Clause::Is(Kind::Dry | Kind::Sunny | Kind::Thundery | Kind::Foggy))
        });
        let value =
            value.filter(|_| !scene.on(day.date).withholds(matches.variable)).map(|value| {
                let amount = voice.exact(value, scene.units.of(matches.variable));
                say!(
                    lang,
                    "planner-with-fact",
                    name = figure::name(&scene, matches.variable),
                    value = amount
                )
            });
        let ago = matches.days_since.filter(|&days| which == "last" && days > 1);
        let tense = if day.date < voice.today { "past" } else { "now" };
        let clause = say!(
            lang,
            "planner-such-day",
            at = scene.at(),
            tense = tense,
            which = which,
            condition = &condition,
            day = voice.bare().day(day.date)
        );
        Statement::new(clause)
            .and(ago.map(|count| say!(lang, "planner-days-ago", count = count)))
            .and(value)
            .picking(day.date)
    };
    let dates = || voice.labels(days.iter().map(|day| day.date));
    let count = || {
        Statement::new(tell!(
            scene,
            "planner-day-count",
            count = days.len(),
            condition = &condition
        ))
    };
    let mut rows = Vec::new();
    match sought {
        _ if days.is_empty() => statements.push(none()),
        Sought::First => statements.push(one("first", days.first().copied())),
        Sought::Next => statements.push(one("next", days.first().copied())),
        Sought::Last if from > voice.today => statements.push(one("last", days.last().copied())),
        Sought::Last => statements.push(one(
            "last",
            days.iter().copied().find(|day| Some(day.date) == matches.last_past),
        )),
        Sought::Run => {
            let (count, dates) =
                (matches.longest_run, voice.days(matches.run_start?, matches.run_end?, None));
            let clause = tell!(scene, "planner-run", count = count, condition = &condition);
            statements.push(Statement::new(clause).and(dates));
        }
        Sought::Days if days.len() <= MOST_LISTED => {
            statements.push(Statement::new(tell!(
                scene,
                "planner-such-days",
                count = days.len(),
                condition = &condition,
                days = dates()
            )));
            let listed = scene.days.iter().filter(|row| days.iter().any(|day| day.date == row.0));
            rows.extend(listed.map(|(date, figures)| {
                Line::Item(voice.label(*date), rows::facts(&scene.on(*date), figures))
            }));
        }
        _ => {
            statements.push(count());
            statements.extend((1..=MOST_LISTED).contains(&days.len()).then(|| {
                Statement::new(say!(lang, "planner-namely", count = days.len(), days = dates()))
            }));
        }
    }
    Some([Line::Prose(statements)].into_iter().chain(rows).collect())
}

/// Today's rain may be over, and by the afternoon so is most of its sun.
fn is_to_come(scene: &Scene, day: &MatchingDay, wanted: Clause) -> bool {
    let today = scene
        .weather()
        .and_then(|weather| weather.days.iter().find(|row| row.date == scene.voice.today));
    match today.filter(|today| today.date == day.date) {
        Some(today) if matches!(wanted, Clause::Is(Kind::Wet | Kind::Snowy)) => {
            today.figures.outlook.rain.max(today.figures.outlook.snow) >= Verdict::Maybe
        }
        Some(_) if matches!(wanted, Clause::Is(Kind::Sunny | Kind::Dry)) => !scene.now.hour12().0,
        _ => day.date >= scene.voice.today,
    }
}

/// "What time will it reach 30".
fn first_hour(scene: &Scene, wanted: Clause) -> Option<Vec<Line>> {
    let is_hourly = matches!(wanted, Clause::Bound(_) | Clause::Is(Kind::Frosty))
        && scene.ask.topic() != Some(Topic::Rainfall);
    let hour = scene.hours().find(|hour| {
        is_hourly && scene.meets(wanted, &judge::moment(hour, &scene.units)) == Some(true)
    })?;
    let condition = figure::condition(&Scene { view: View::Now, ..scene.clone() }, wanted);
    let clause = tell!(scene, "planner-first-hour", condition = condition, time = clock(hour.time));
    Some(vec![Statement::new(clause).into()])
}

/// In how many of several years it happened.
pub(super) fn years(scenes: &[Scene]) -> Option<Vec<Line>> {
    let (first, last) = (scenes.first()?, scenes.last()?);
    let (wanted, topic) = (measure::clause(first.ask)?, first.ask.topic()?);
    let told: Option<Vec<_>> =
        scenes.iter().map(|scene| scene.meets(wanted, &scene.figures)).collect();
    // A holiday may move from year to year.
    let is_fixed = scenes.iter().all(|scene| {
        (scene.start.month(), scene.start.day()) == (first.start.month(), first.start.day())
    });
    let scene =
        Scene { when: Period::Yearly(first.start, first.end), ..first.naming(true, is_fixed) };
    let Some(told) = told.filter(|_| topic != Topic::Hail) else {
        let is_unrecorded = matches!(topic, Topic::Thunder | Topic::Fog | Topic::Hail);
        return Some(vec![
            if is_unrecorded { wet::unrecorded(&scene, topic) } else { scene.no_data() }.into(),
        ]);
    };
    let year = |scene: &Scene| scene.start.year().to_string();
    let count = told.iter().filter(|&&holds| holds).count();
    let condition = figure::condition(first, wanted);
    let clause = tell!(scene, "planner-year-count", count = count, condition = condition);
    let among =
        say!(first.voice.lang, "planner-years-looked-at", first = year(first), last = year(last));
    let rows =
        scenes.iter().map(|scene| Line::Item(year(scene), rows::facts(scene, &scene.figures)));
    let opening = vec![Statement::new(clause), Statement::new(among)];
    Some([Line::Prose(opening)].into_iter().chain(rows).collect())
}
