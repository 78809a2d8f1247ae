//! The order that a question asks for, and the words for it.

use super::{
    figure,
    scene::{Scene, View},
};
use crate::{
    question::topic::Topic,
    report::{
        figures::Figures,
        outlook::{
            levels::Warmth,
            rank::{Quality, Ranking},
        },
        variable::Variable,
    },
};

/// A quality, and whether its other end is meant.
pub(super) type Order = (Quality, bool);

pub(super) fn rank<'a>(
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

/// Nothing is the wettest where nothing falls.
pub(super) fn is_void(order: Order, top: &Figures) -> bool {
    matches!(
        order.0,
        Quality::Most(Variable::Precipitation | Variable::Snowfall | Variable::Chance)
    ) && variable(order).and_then(|each| top.get(each)) == Some(0.0)
}

pub(super) fn opposite((quality, is_reversed): Order) -> Order {
    match quality {
        Quality::Most(variable) => (Quality::Least(variable), false),
        Quality::Least(variable) => (Quality::Most(variable), false),
        _ => (quality, !is_reversed),
    }
}

/// The adjective for `figures`, and the name of the variable for one that has none.
pub(super) fn words(scene: &Scene, order: Order, figures: &Figures) -> (&'static str, String) {
    use Variable::*;
    let is_hot = scene.with(figures.clone()).advisor().reaches(Warmth::Hot) == Some(true);
    let word = match order {
        (Quality::Most(Temperature | High), _) if is_hot => "hot",
        (Quality::Most(Temperature | High), _) => "warm",
        (Quality::Least(Temperature | Low), _) if is_hot => "cool",
        (Quality::Least(Temperature | Low), _) => "cold",
        (Quality::WET, _) | (Quality::Drying, true) => "wet",
        (Quality::Drying, _) if scene.ask.topic() == Some(Topic::Laundry) => "washing",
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

pub(super) fn variable((quality, _): Order) -> Option<Variable> {
    if let Quality::Most(variable) | Quality::Least(variable) = quality {
        Some(variable)
    } else {
        None
    }
}
