//! A line for each day, hour, month or place.

use super::{
    air,
    draft::Line,
    figure,
    scene::{Origin, Scene, View},
    voice::clock,
};
use crate::{
    question::topic::Topic,
    report::{
        figures::Figures, outlook::judge, variable::Variable, verdict::Verdict, weather::Source,
    },
    wording::say,
};

/// As far as the forecast goes.
const MOST_DAYS: usize = 16;

/// overcast, 18 to 24°C, 80% chance of rain; with any other figure that was asked about.
pub(super) fn facts(scene: &Scene, figures: &Figures) -> String {
    let (scene, lang) = (scene.with(figures.clone()), scene.voice.lang);
    let fact = |variable| {
        Some(say!(
            lang,
            "planner-fact",
            name = figure::name(&scene, variable),
            value = scene.amount(variable)?
        ))
    };
    let asked: Vec<_> = scene.ask.topics.iter().filter_map(|&topic| topic.variable()).collect();
    let facts = match scene.origin {
        Origin::Air => [air::band(&scene), fact(Variable::Aqi)]
            .into_iter()
            .chain(
                air::pollens(&scene)
                    .into_iter()
                    .filter(|_| scene.ask.topics.contains(&Topic::Pollen))
                    .map(Some),
            )
            .collect(),
        Origin::Sea => [Variable::WaveHeight, Variable::SwellHeight, Variable::SeaTemperature]
            .map(fact)
            .to_vec(),
        Origin::Weather(_) | Origin::Climate(_) => {
            let is_told = |variable: &&Variable| {
                !matches!(
                    variable,
                    Variable::Temperature
                        | Variable::High
                        | Variable::Low
                        | Variable::Precipitation
                        | Variable::Chance
                        | Variable::Direction
                )
            };
            let falls =
                figures.precipitation > Some(0.0) || asked.contains(&Variable::Precipitation);
            let what = figures.outlook.falling();
            let chance = scene.amount(Variable::Chance).filter(|_| {
                !figures.outlook.is_over
                    && (scene.advisor().needs_umbrella() >= Verdict::Maybe
                        || asked.contains(&Variable::Chance))
            });
            [
                figures.condition.map(|sky| sky.words(lang)),
                scene.span(Variable::Low, Variable::High),
            ]
            .into_iter()
            .chain(asked.iter().filter(is_told).map(|&variable| match variable {
                Variable::FeelsLike => Some(say!(
                    lang,
                    "planner-fact",
                    name = figure::name(&scene, variable),
                    value = scene.span(Variable::FeelsLow, Variable::FeelsHigh)?
                )),
                variable => fact(variable),
            }))
            .chain([
                scene
                    .amount(Variable::Precipitation)
                    .filter(|_| falls)
                    .map(|amount| say!(lang, "planner-precipitation", amount = amount)),
                chance
                    .map(|chance| say!(lang, "planner-fact-chance", percent = chance, what = what)),
            ])
            .collect()
        }
    };
    let facts: Vec<_> = facts.into_iter().flatten().collect();
    if facts.is_empty() {
        say!(lang, "planner-fact-none")
    } else {
        facts.join(&say!(lang, "planner-comma"))
    }
}

/// A line a day, unless there are too many or they are only typical.
pub(super) fn days(scene: &Scene) -> Vec<Line> {
    if !scene.is_range() || scene.days.len() > MOST_DAYS || scene.view == View::Typical {
        return Vec::new();
    }
    let is_typical = |date| {
        scene.weather().is_some_and(|weather| {
            weather.days.iter().any(|day| day.date == date && day.source == Source::Typical)
        })
    };
    let line = |(date, figures): &(_, Figures)| {
        let mut facts = vec![facts(&scene.on(*date), figures)];
        facts.extend(is_typical(*date).then(|| Source::Typical.words(scene.voice.lang)));
        let line = if scene.ask.topics.is_empty() { Line::Day } else { Line::Item };
        line(scene.voice.label(*date), facts.join(&say!(scene.voice.lang, "planner-comma")))
    };
    scene.days.iter().map(line).collect()
}

pub(super) fn hours(scene: &Scene) -> Vec<Line> {
    let instant = Scene { view: View::Now, ..scene.clone() };
    let hours = scene.hours().map(|hour| (hour.time, judge::moment(hour, &scene.units)));
    let hours = hours.filter(|_| !scene.is_tendency()).chain(scene.survey_hours.clone());
    hours.map(|(time, figures)| Line::Item(clock(time), facts(&instant, &figures))).collect()
}
