//! The days that meet a condition: which, how many, the first, the last, the next, and in a row.

use chrono::{Datelike, Timelike};

use super::{
    draft::{Line, Statement},
    figure, measure, rows,
    scene::{Scene, View, tell},
    voice::clock,
    wet,
};
use crate::{
    question::{asked::Operator, topic::Topic},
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

/// `None` leaves it to the plain answer.
pub(super) fn lines(scene: &Scene) -> Option<Vec<Line>> {
    let (question, topic) = (scene.question, scene.question.topic()?);
    let wanted = measure::clause(question)?;
    let is_fall = question.bound.is_none() && matches!(topic, Topic::Rain | Topic::Snow);
    match question.operator {
        Operator::Until => return Some(vec![Line::Prose(wet::until(scene, topic))]),
        Operator::Next if !scene.is_range() => return first_hour(scene, wanted),
        Operator::Next if is_fall => {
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
        && !(question.operator == Operator::Last && matches.last_past.is_some())
    {
        statements.push(wet::unrecorded(
            &scene.clone().during(weather.start, from.pred_opt()?, None),
            topic,
        ));
    }
    let looks_ahead =
        matches!(question.operator, Operator::Next | Operator::Days) && scene.view != View::Past;
    let scene = &if looks_ahead && to >= voice.today && from < voice.today {
        scene.rest()
    } else {
        scene.clone().during(from, to, None)
    };
    let days: Vec<_> =
        matches.days.iter().filter(|day| !looks_ahead || is_to_come(scene, day, wanted)).collect();
    let condition = figure::condition(scene, wanted);
    let none = || Statement::new(tell!(scene, "planner-no-such-day", condition = &condition));
    let one = |which: &str, day: Option<&MatchingDay>| {
        let Some(day) = day else { return none() };
        let scene = scene.naming(
            true,
            !question.legs.iter().all(|leg| leg.is_implied)
                || which == "first" && scene.view == View::Past,
        );
        // Today's figure is partly a forecast.
        let value = day.value.filter(|_| day.date != voice.today || which != "last").filter(|_| {
            !matches!(wanted, Clause::Is(Kind::Dry | Kind::Sunny | Kind::Thundery | Kind::Foggy))
        });
        let value = value.map(|value| {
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
            day = voice.noun(&voice.day(day.date))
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
    match question.operator {
        _ if days.is_empty() && question.operator != Operator::Count => statements.push(none()),
        Operator::First => statements.push(one("first", days.first().copied())),
        Operator::Next => statements.push(one("next", days.first().copied())),
        Operator::Last if from > voice.today => statements.push(one("last", days.last().copied())),
        Operator::Last => statements.push(one(
            "last",
            days.iter().copied().find(|day| Some(day.date) == matches.last_past),
        )),
        Operator::Run => {
            let (count, dates) =
                (matches.longest_run, voice.days(matches.run_start?, matches.run_end?, None));
            let clause = tell!(scene, "planner-run", count = count, condition = &condition);
            statements.push(Statement::new(clause).and(dates));
        }
        Operator::Days if days.len() <= MOST_LISTED => {
            statements.push(Statement::new(tell!(
                scene,
                "planner-such-days",
                count = days.len(),
                condition = &condition,
                days = dates()
            )));
            let listed = scene.days.iter().filter(|row| days.iter().any(|day| day.date == row.0));
            rows.extend(listed.map(|(date, figures)| {
                Line::Item(voice.label(*date), rows::facts(scene, figures))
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
        && scene.question.topic() != Some(Topic::Rainfall);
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
    let (wanted, topic) = (measure::clause(first.question)?, first.question.topic()?);
    let told: Option<Vec<_>> =
        scenes.iter().map(|scene| scene.meets(wanted, &scene.figures)).collect();
    // A holiday may move from year to year.
    let is_fixed = scenes.iter().all(|scene| {
        (scene.start.month(), scene.start.day()) == (first.start.month(), first.start.day())
    });
    let scene =
        Scene { when: first.voice.yearly(first.start, first.end), ..first.naming(true, is_fixed) };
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
