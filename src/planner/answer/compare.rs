//! Places or dates against each other.

use super::{
    days, phrase,
    scene::{Scene, View, tell},
    warmth,
};
use crate::{
    lang::Lang,
    question::query::{Form, Query, Topic},
    report::{comparison::Comparison, weather::Weather},
    wording::say,
};

/// Which is the most so, then a line for each. `None` if there is nothing to rank.
pub(super) fn write(all: &Comparison, query: &Query, lang: Lang) -> Option<Vec<String>> {
    let scenes: Vec<_> = all.items.iter().map(|item| Scene::new(item, query, lang)).collect();
    let first = scenes.first()?;
    let topic = query.topics.first().copied();
    let (quality, ranks) = ranking(all, topic)?;
    let (&top, &second) = ranks.first().zip(ranks.get(1))?;

    let is_one_place = scenes.iter().all(|scene| scene.place == first.place);
    let label = |scene: &Scene| match is_one_place {
        true => scene.calendar().noun(scene.weather),
        false if query.dates.len() > 1 => {
            say!(
                lang,
                "planner-place-and-day",
                place = scene.place,
                day = scene.calendar().noun(scene.weather)
            )
        }
        false => scene.place.to_owned(),
    };
    let at = match is_one_place {
        true => say!(lang, "planner-at", place = first.place, when = ""),
        false if query.dates.len() > 1 => String::new(),
        false => first.when(),
    };
    let (winner, runner_up) = (scenes.get(top)?, scenes.get(second)?);
    let is_even = is_even(winner, runner_up, quality);
    // "Is today colder than yesterday" is answered about today, whichever way it falls.
    let is_than = query.form == Form::Than && scenes.len() == 2;
    let (subject, other) = if is_than { (first, scenes.get(1)?) } else { (winner, runner_up) };
    let lead = Scene { at, ..subject.clone() };
    let key = match (is_even, scenes.len()) {
        (true, 2) => "planner-even",
        (true, _) => "planner-tied",
        (false, 2) if is_than && top != 0 => "planner-less",
        (false, 2) => "planner-more",
        (false, _) => "planner-most",
    };
    let is_asked =
        is_than && topic.is_some() && query.is_closed && !is_even && lead.view != View::Typical;
    let verdict = is_asked
        .then(|| tell!(lead, if top == 0 { "planner-yes" } else { "planner-no" }, kind = "than"));
    let word =
        if quality == "hot" { warmth::hot_or_warm(winner, winner.weather.high()) } else { quality };
    let clause = tell!(lead, key, quality = word, one = label(subject), other = label(other));
    let gaps = matches!(quality, "hot" | "cold") && scenes.len() == 2 && !is_even;
    let gaps = gaps.then(|| gaps_in_temperature(subject, other.weather)).flatten();

    let line = |scene: &Scene| {
        let facts = days::facts(scene, &usual_figures(scene), scene.view == View::Past, topic);
        days::bullet(phrase::capitalised(&label(scene)), facts, lang)
    };
    Some(
        [lead.sentence([verdict, Some(clause), gaps])]
            .into_iter()
            .chain(scenes.iter().map(line))
            .collect(),
    )
}

/// Ranges are compared by their mean day.
fn usual_figures(scene: &Scene) -> crate::report::figures::Figures {
    let mut figures = scene.figures.clone();
    if let Some(summary) = &scene.weather.summary {
        (figures.temp_min, figures.temp_max) = (summary.mean_low, summary.mean_high);
        (figures.condition, figures.precipitation_probability) = (None, None);
    }
    figures
}

fn ranking(all: &Comparison, topic: Option<Topic>) -> Option<(&'static str, Vec<usize>)> {
    let ranks = &all.ranks;
    // Warm and cold go by the high and the low together, so that no day is both.
    let by_warmth = |sign: f64| {
        let warmth =
            |index: &usize| all.items.get(*index).and_then(|item| high_plus_low(&item.weather));
        let mut order = ranks.warmest.clone();
        order.sort_by(|a, b| {
            (warmth(b).unwrap_or(0.0) * sign).total_cmp(&(warmth(a).unwrap_or(0.0) * sign))
        });
        order
    };
    Some(match topic {
        None | Some(Topic::Hot | Topic::Warm | Topic::High | Topic::Temperature) => {
            ("hot", by_warmth(1.0))
        }
        Some(Topic::Cold | Topic::Cool | Topic::Low | Topic::Frost) => ("cold", by_warmth(-1.0)),
        Some(Topic::Rain | Topic::Umbrella) => ("wet", ranks.wettest.clone()),
        Some(Topic::Dry | Topic::Laundry) => ("dry", ranks.wettest.iter().rev().copied().collect()),
        Some(Topic::Wind) => ("wind", ranks.windiest.clone()),
        Some(Topic::Humidity) => ("humid", ranks.most_humid.clone()),
        Some(Topic::Outdoors | Topic::Sunny) => ("best", ranks.best_outdoors.clone()),
        _ => return None,
    })
}

/// The figures are rounded as they are shown, so that the words agree with them.
fn high_plus_low(weather: &Weather) -> Option<f64> {
    Some(weather.high()?.round() + weather.low()?.round())
}

fn is_even(one: &Scene, other: &Scene, quality: &str) -> bool {
    let value = |scene: &Scene| match quality {
        "hot" | "cold" => high_plus_low(scene.weather),
        "wet" | "dry" => {
            scene.figures.precipitation.map(|x| scene.weather.units.system.to_mm(x) * 4.0)
        }
        "wind" => scene.figures.wind_speed_max,
        "humid" => scene.figures.humidity,
        _ => None,
    };
    value(one).zip(value(other)).is_some_and(|(one, other)| (one - other).abs() <= 1.0)
}

fn gaps_in_temperature(one: &Scene, other: &Weather) -> Option<String> {
    let gap = |value: fn(&Weather) -> Option<f64>| {
        let gap = value(one.weather)?.round() - value(other)?.round();
        let sign = if gap == 0.0 {
            "same"
        } else if gap > 0.0 {
            "higher"
        } else {
            "lower"
        };
        Some(say!(one.lang, "planner-gap", sign = sign, size = one.measures().degrees(gap.abs())))
    };
    let key = if one.is_range() { "planner-mean-gaps" } else { "planner-gaps" };
    Some(say!(one.lang, key, high = gap(Weather::high)?, low = gap(Weather::low)?))
}
