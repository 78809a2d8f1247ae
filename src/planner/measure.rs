//! A topic as the reports know it: a quality to rank by, or a condition on days.

use crate::{
    question::{
        ask::{Ask, Extreme, Form, Grain},
        topic::Topic::{self, *},
    },
    report::{
        outlook::{conditions::clause::Clause, rank::Quality},
        variable::Variable as V,
    },
};

/// Whether a figure of `variable` says what there is to say on `topic`.
pub(super) fn tells_of(variable: V, topic: Topic) -> bool {
    let kin = |variable| match variable {
        V::Chance | V::Snowfall => V::Precipitation,
        V::High | V::Low | V::FeelsLike | V::FeelsHigh | V::FeelsLow => V::Temperature,
        V::Gusts | V::Direction => V::Wind,
        other => other,
    };
    topic.variable().map(kin) == Some(kin(variable))
}

/// What the question ranks by, and whether it wants the other end of that ranking.
pub(super) fn quality(ask: &Ask) -> Option<(Quality, bool)> {
    // The hottest day is the one with the highest high.
    let is_extreme = ask.form.grain() == Some(Grain::Day);
    let quality = match ask.topic() {
        None if ask.form.grain().is_some() => Quality::Best,
        None => Quality::WARM,
        Some(Outdoors) => Quality::Best,
        Some(Laundry | CarWash) => Quality::Drying,
        Some(Sunny) => Quality::Sunny,
        Some(topic) if topic.is_low_end() => Quality::Least(topic.variable()?),
        Some(topic) => Quality::Most(topic.variable()?),
    };
    let is_least = ask.form.extreme() == Some(Extreme::Lowest);
    let (quality, is_reversed) = match quality {
        Quality::Most(variable) if is_least => (Quality::Least(variable), false),
        Quality::Least(variable) if is_least => (Quality::Most(variable), false),
        Quality::Most(_) | Quality::Least(_) => (quality, false),
        _ => (quality, is_least),
    };
    Some((
        match quality {
            Quality::WARM if is_extreme => Quality::Most(V::High),
            Quality::COLD if is_extreme => Quality::Least(V::Low),
            Quality::Most(V::FeelsLike) if is_extreme => Quality::Most(V::FeelsHigh),
            Quality::Least(V::FeelsLike) if is_extreme => Quality::Least(V::FeelsLow),
            quality => quality,
        },
        is_reversed,
    ))
}

/// The one condition that it searches for, or holds a figure against.
pub(super) fn clause(ask: &Ask) -> Option<Clause> {
    match &ask.form {
        Form::Search(_, clauses) => clauses.first().copied(),
        form => form.limit().map(|it| Clause::Bound(it.bound)),
    }
}
