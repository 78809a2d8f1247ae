//! The hour, day, month or place that is the most so.

use chrono::{Datelike, NaiveDate, Timelike};

use super::{
    draft::{Crux, Line, Statement},
    figure, measure, rows,
    scene::{Origin, Scene, View, tell},
    voice::{clock, spoken},
};
use crate::{
    dates::when::LocalNow,
    question::{
        asked::{Grain, Operator},
        topic::Topic,
    },
    report::{
        figures::Figures,
        outlook::{
            judge,
            levels::Warmth,
            rank::{Quality, Ranking, gap},
        },
        variable::Variable,
        verdict::Verdict,
        weather::Source,
    },
    wording::say,
};

/// A quality, and whether its other end is meant.
type Order = (Quality, bool);

fn rank<'a>(
    scene: &Scene,
    (quality, is_reversed): Order,
    all: impl IntoIterator<Item = &'a Figures>,
) -> Ranking {
    let mut ranking = quality.rank(all, &scene.units);
    if is_reversed {
        ranking.order.reverse();
        ranking.is_tie &= ranking.order.len() == 2;
    }
    ranking
}

fn opposite((quality, is_reversed): Order) -> Order {
    match quality {
        Quality::Most(variable) => (Quality::Least(variable), false),
        Quality::Least(variable) => (Quality::Most(variable), false),
        _ => (quality, !is_reversed),
    }
}

/// The adjective for `figures`, and the name of the variable for one that has none.
fn words(scene: &Scene, order: Order, figures: &Figures) -> (&'static str, String) {
    use Variable::*;
    let is_hot = scene.with(figures.clone()).advisor().reaches(Warmth::Hot) == Some(true);
    let word = match order {
        (Quality::Most(Temperature | High), _) if is_hot => "hot",
        (Quality::Most(Temperature | High), _) => "warm",
        (Quality::Least(Temperature | Low), _) if is_hot => "cool",
        (Quality::Least(Temperature | Low), _) => "cold",
        (Quality::WET, _) | (Quality::Drying, true) => "wet",
        (Quality::Drying, _) if scene.question.topic() == Some(Topic::Laundry) => "washing",
        (Quality::DRY | Quality::Drying, _) => "dry",
        (Quality::WINDY, _) => "wind",
        (Quality::Least(Wind), _) => "calm",
        (Quality::HUMID, _) => "humid",
        (Quality::Most(Snowfall), _) => "snow",
        (Quality::Least(Aqi), _) => "clean",
        (Quality::Sunny, false) => "sun",
        (Quality::Sunny, true) => "dull",
        (Quality::Best, false) => "best",
        (Quality::Best, true) => "worst",
        (Quality::Most(_), _) => "high",
        (Quality::Least(_), _) => "low",
    };
    let instant = Scene { view: View::Now, ..scene.clone() };
    (word, variable(order).map(|variable| figure::name(&instant, variable)).unwrap_or_default())
}

fn variable((quality, _): Order) -> Option<Variable> {
    if let Quality::Most(variable) | Quality::Least(variable) = quality {
        Some(variable)
    } else {
        None
    }
}

/// Nothing is the wettest where nothing falls.
fn is_void(order: Order, top: &Figures) -> bool {
    matches!(order.0, Quality::WET | Quality::Most(Variable::Snowfall))
        && variable(order).and_then(|each| top.get(each)) == Some(0.0)
}

fn picked(
    scene: &Scene,
    order: Order,
    grain: Grain,
    label: String,
    figures: &Figures,
) -> Statement {
    let (quality, name) = words(scene, order, figures);
    let pick = tell!(
        scene,
        "planner-pick",
        quality = quality,
        name = name,
        grain = figure::level(grain),
        label = label
    );
    let told = if grain == Grain::Hour {
        Scene { view: View::Now, ..scene.clone() }
    } else {
        scene.clone()
    };
    Statement::new(say!(
        scene.voice.lang,
        "planner-line",
        label = pick,
        facts = rows::facts(&told, figures)
    ))
}

/// `None` leaves it to the plain answer.
pub(super) fn within(scene: &Scene, grain: Grain) -> Option<Vec<Line>> {
    let order = measure::quality(scene.question)?;
    match grain {
        Grain::Hour => hour(scene, order),
        Grain::Day if scene.is_range() && scene.view != View::Typical => day(scene, order),
        Grain::Month => month(scene, order),
        _ => None,
    }
}

fn hour(scene: &Scene, order: Order) -> Option<Vec<Line>> {
    let is_outing = variable(order).is_none();
    let scene = &if is_outing { scene.rest() } else { scene.clone() };
    let hours = scene
        .hours()
        .filter(|hour| !is_outing || hour.is_day != Some(false) || scene.part.is_some());
    let hours: Vec<_> = hours.map(|hour| (hour.time, judge::moment(hour, &scene.units))).collect();
    let (time, figures) =
        hours.get(*rank(scene, order, hours.iter().map(|hour| &hour.1)).order.first()?)?;
    let label = say!(scene.voice.lang, "planner-hour", time = clock(*time));
    (!is_void(order, figures))
        .then(|| vec![picked(scene, order, Grain::Hour, label, figures).into()])
}

fn day(whole: &Scene, order: Order) -> Option<Vec<Line>> {
    let (scene, lang) = (&whole.rest(), whole.voice.lang);
    let summary = scene.weather().and_then(|weather| weather.summary.as_ref());
    let is_typical = |date| {
        scene.weather().is_some_and(|w| {
            w.days.iter().any(|day| day.date == date && day.source == Source::Typical)
        })
    };
    let is_plan = matches!(order, (Quality::Best | Quality::Drying, false));
    // An afternoon is too late to pick its own day for the washing.
    let is_open = |day: &&(NaiveDate, Figures)| {
        !is_typical(day.0) && (!is_plan || day.0 != scene.voice.today || !scene.now.hour12().0)
    };
    let days: Vec<_> = scene.days.iter().filter(is_open).collect();
    // Of equally dry days, the one with the driest air.
    let ranking = rank(
        scene,
        if order.0 == Quality::DRY { (Quality::Drying, false) } else { order },
        days.iter().map(|day| &day.1),
    );
    let date = match (order, summary) {
        ((Quality::Best, false), Some(summary)) => match summary.best_day {
            Some(date) => date,
            None => {
                return Some(
                    [Statement::new(tell!(scene, "planner-no-fair-day")).judged(false).into()]
                        .into_iter()
                        .chain(rows::days(scene))
                        .collect(),
                );
            }
        },
        ((Quality::Most(Variable::High), _), Some(summary)) if days.is_empty() => {
            summary.warmest_day?
        }
        ((Quality::Least(Variable::Low), _), Some(summary)) if days.is_empty() => {
            summary.coldest_day?
        }
        ((Quality::WET, _), Some(summary)) if days.is_empty() => summary.wettest_day?,
        _ => days.get(*ranking.order.first()?)?.0,
    };
    let label = scene.voice.label(date);
    let mut statements = match scene.days.iter().find(|day| day.0 == date) {
        Some((_, figures)) if is_void(order, figures) => return None,
        Some((_, figures)) => vec![picked(scene, order, Grain::Day, label, figures)],
        None => {
            let (quality, name) = words(scene, order, &scene.figures);
            let extreme = variable(order).filter(|&each| each != Variable::Precipitation);
            let value = extreme.and_then(|each| {
                Some(say!(
                    lang,
                    "planner-with-fact",
                    name = figure::name(scene, each),
                    value = scene.amount(each)?
                ))
            });
            vec![
                Statement::new(tell!(
                    scene,
                    "planner-pick",
                    quality = quality,
                    name = name,
                    grain = "day",
                    label = label
                ))
                .and(value),
            ]
        }
    };
    let figures = scene.days.iter().find(|day| day.0 == date).map_or(&scene.figures, |day| &day.1);
    let value = variable(order).and_then(|each| scene.with(figures.clone()).value(each));
    let is_fair = match order.0 {
        Quality::Best => summary.is_some_and(|summary| summary.has_fair_day),
        _ => scene.with(figures.clone()).advisor().needs_umbrella() == Verdict::No,
    };
    let opening = statements.first_mut()?;
    opening.crux.extend([Crux::Day(date)].into_iter().chain(value.map(Crux::Number)));
    opening.verdict = is_plan.then_some(if is_fair { Verdict::Yes } else { Verdict::Maybe });
    statements
        .extend((is_plan && !is_fair).then(|| Statement::new(say!(lang, "planner-even-then"))));
    let is_compared = days.len() == 2 || is_plan && scene.question.operator == Operator::Tell;
    Some(
        [Line::Prose(statements)]
            .into_iter()
            .chain(if is_compared { rows::days(scene) } else { Vec::new() })
            .collect(),
    )
}

fn month(scene: &Scene, order: Order) -> Option<Vec<Line>> {
    let name = |month: u32| say!(scene.voice.lang, "planner-month-name", month = month);
    let (months, best): (Vec<(u32, Figures)>, _) = match scene.origin {
        Origin::Climate(climate) => {
            let (year, here) = (
                climate.year.as_ref()?,
                LocalNow { now: scene.now, latitude: scene.place.coord.lat },
            );
            let asked = scene.question.legs.first().and_then(|leg| leg.time.as_ref()?.extent(here));
            let is_asked = |month| {
                asked.is_none_or(|(first, last)| {
                    first.iter_days().take_while(|day| *day <= last).any(|day| day.month() == month)
                })
            };
            let months = year.months.iter().filter(|each| is_asked(each.month));
            (
                months.map(|each| (each.month, each.totals.mean_day())).collect(),
                year.best_month.filter(|_| asked.is_none()),
            )
        }
        _ => {
            let month = |each: &crate::report::weather::Month| {
                Some((each.month.rsplit('-').next()?.parse().ok()?, each.summary.mean_day()))
            };
            (scene.weather()?.months.iter().filter_map(month).collect(), None)
        }
    };
    let best = best
        .filter(|_| order == (Quality::Best, false))
        .and_then(|best| months.iter().find(|each| each.0 == best));
    let (month, figures) = best.or_else(|| {
        months.get(*rank(scene, order, months.iter().map(|each| &each.1)).order.first()?)
    })?;
    let plain = |figures: &Figures| Figures {
        condition: None,
        precipitation_probability: None,
        ..figures.clone()
    };
    let opening = picked(
        &scene.naming(true, scene.view != View::Typical || scene.weather().is_some()),
        order,
        Grain::Month,
        name(*month),
        &plain(figures),
    );
    let rows = months
        .iter()
        .map(|(month, figures)| Line::Item(name(*month), rows::facts(scene, &plain(figures))));
    (!is_void(order, figures)).then(|| [opening.into()].into_iter().chain(rows).collect())
}

/// How each of several scenes is told from the others.
pub(super) fn label(scene: &Scene, all: &[Scene]) -> String {
    let time = scene.voice.noun(&scene.when);
    match all.iter().all(|other| other.when == scene.when) {
        _ if all.iter().all(|other| other.place == scene.place) => time,
        true => scene.place.name.clone(),
        false
            if all.iter().all(|other| other.place != scene.place || other.when == scene.when)
                && !scene.question.operator.is_ranking() =>
        {
            scene.place.name.clone()
        }
        false => {
            say!(scene.voice.lang, "planner-place-and-day", place = &scene.place.name, day = time)
        }
    }
}

/// Which of several places or times is the most so, then a line for each.
pub(super) fn among(scenes: &[Scene]) -> Option<Vec<Line>> {
    let first = scenes.first()?;
    let (order, lang) = (measure::quality(first.question)?, first.voice.lang);
    let figures: Vec<_> = scenes.iter().map(|scene| scene.mean_day()).collect();
    let ranking = rank(first, order, &figures);
    let (&top, &second) = ranking.order.first().zip(ranking.order.get(1))?;
    // "Is today colder than yesterday" is answered about today, whichever way it falls.
    let is_than = first.question.operator == Operator::Than && scenes.len() == 2;
    let (one, other) = if is_than { (0, 1) } else { (top, second) };
    let (subject, own, others) = (scenes.get(one)?, figures.get(one)?, figures.get(other)?);
    let told = if one == top { order } else { opposite(order) };
    let (quality, name) = words(first, told, own);
    let difference = |variable| {
        gap(variable, own, others, &first.units).map(|gap| spoken(gap, first.units.of(variable)))
    };
    let is_even = ranking.is_tie
        && (is_than
            || variable(order)
                .is_some_and(|each| gap(each, own, others, &first.units) == Some(0.0)));
    let key = match scenes.len() {
        2 if is_even => "planner-even",
        _ if is_even => "planner-tied",
        _ if is_than => "planner-more",
        2 => "planner-more-of-two",
        _ => "planner-most",
    };
    let shared = subject.naming(
        scenes.iter().all(|scene| scene.place == first.place),
        scenes.iter().all(|scene| scene.when == first.when),
    );
    let clause = tell!(
        shared,
        key,
        quality = quality,
        name = name,
        one = label(subject, scenes),
        other = label(scenes.get(other)?, scenes)
    );
    let by = |variable| {
        let gap = difference(variable)?;
        let sign = if gap == 0.0 {
            "same"
        } else if gap.is_sign_positive() {
            "higher"
        } else {
            "lower"
        };
        Some(say!(
            lang,
            "planner-gap",
            sign = sign,
            size = first.voice.amount(gap.abs(), first.units.of(variable))
        ))
    };
    let gaps = match variable(order) {
        _ if is_even => None,
        _ if ranking.is_tie => Some(say!(lang, "planner-only-just")),
        _ if scenes.len() > 2 => None,
        Some(Variable::Temperature) => {
            by(Variable::High).zip(by(Variable::Low)).map(|(high, low)| {
                say!(
                    lang,
                    if subject.is_range() { "planner-mean-gaps" } else { "planner-gaps" },
                    high = high,
                    low = low
                )
            })
        }
        variable => variable.and_then(|each| {
            Some(say!(
                lang,
                "planner-by",
                size = first.voice.amount(difference(each)?.abs(), first.units.of(each))
            ))
        }),
    };
    let crux = match () {
        () if is_than || ranking.is_tie || first.question.topics.is_empty() => None,
        () if !shared.names[0] => Some(Crux::Place(subject.place.name.clone())),
        () => (subject.start == subject.end && subject.part.is_none())
            .then_some(Crux::Day(subject.start)),
    };
    let mut opening = Statement::new(clause).and(gaps).resting_on(crux);
    opening.verdict =
        (is_than && !is_even && !first.question.topics.is_empty()).then(|| (top == 0).into());
    let row = |(scene, figures): (&Scene, &Figures)| {
        let shown = if scene.is_range() {
            Figures { condition: None, precipitation_probability: None, ..figures.clone() }
        } else {
            figures.clone()
        };
        Line::Item(label(scene, scenes), rows::facts(scene, &shown))
    };
    Some([opening.into()].into_iter().chain(scenes.iter().zip(&figures).map(row)).collect())
}
