//! The hour, day or month that is the most so.

use chrono::Datelike;

use super::{
    draft::{Line, Statement},
    figure,
    finding::{self, PickedDay},
    measure,
    ranking::{Order, is_void, rank, variable, words},
    rows,
    scene::{Origin, Scene, View, tell},
    voice::clock,
};
use crate::{
    dates::when::LocalNow,
    question::ask::{Form, Grain},
    report::{
        figures::Figures,
        outlook::{judge, rank::Quality},
        variable::Variable,
        verdict::Verdict,
        weather::Month,
    },
    wording::say,
};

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
    let order = measure::quality(scene.ask)?;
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
    let official =
        scene.weather().and_then(|weather| weather.warnings.as_ref()).filter(|_| is_outing);
    let hours = hours.filter(|hour| {
        official.is_none_or(|it| it.serious_during((hour.time, hour.end()), scene.now).is_none())
    });
    let hours = hours
        .filter(|_| !scene.is_tendency())
        .map(|hour| (hour.time, judge::moment(hour, &scene.units)));
    let hours: Vec<_> = hours.chain(scene.survey_hours.clone()).collect();
    let (time, figures) =
        hours.get(*rank(scene, order, hours.iter().map(|hour| &hour.1)).order.first()?)?;
    let label = say!(scene.voice.lang, "planner-hour", time = clock(*time));
    (!is_void(order, figures))
        .then(|| vec![picked(scene, order, Grain::Hour, label, figures).into()])
}

fn day(whole: &Scene, order: Order) -> Option<Vec<Line>> {
    let (scene, lang) = (&whole.rest(), whole.voice.lang);
    let PickedDay { date, verdict, among, are_all_fair } = finding::day(scene, order)?;
    let Some(date) = date else {
        let none = Statement::new(tell!(scene, "planner-no-fair-day")).judged(false);
        return Some([none.into()].into_iter().chain(rows::days(scene)).collect());
    };
    let label = scene.voice.label(date);
    let mut statements = match scene.days.iter().find(|day| day.0 == date) {
        Some((_, figures)) if is_void(order, figures) => return None,
        Some((_, figures)) => vec![picked(&scene.on(date), order, Grain::Day, label, figures)],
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
    let opening = statements.first_mut()?;
    (opening.picked, opening.verdict) = (Some(date), verdict);
    statements.extend(
        (verdict == Some(Verdict::Maybe)).then(|| Statement::new(say!(lang, "planner-even-then"))),
    );
    statements.extend(
        are_all_fair.then(|| Statement::new(say!(lang, "planner-all-days-fair", count = among))),
    );
    let is_compared = among == 2 || verdict.is_some() && scene.ask.form == Form::Tell;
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
            let asked = scene.ask.legs.first().and_then(|leg| leg.time.as_ref()?.extent(here));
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
            let month = |each: &Month| {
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
