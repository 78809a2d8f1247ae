//! A topic as the reports know it: a variable, a quality to rank by, or a condition on days.

use crate::{
    question::{
        asked::{Grain, Operator, Question},
        topic::Topic::{self, *},
    },
    report::{
        outlook::{
            conditions::clause::{Bound, Clause, Kind, Relation},
            rank::Quality,
        },
        variable::Variable as V,
    },
};

/// The figure that tells most about a topic.
pub(super) fn variable(topic: Topic) -> Option<V> {
    Some(match topic {
        Rain | Rainfall | Dry | Umbrella | Laundry | CarWash | Watering => V::Precipitation,
        RainChance => V::Chance,
        Snow => V::Snowfall,
        SnowDepth => V::SnowDepth,
        Visibility => V::Visibility,
        Sunshine => V::Sunshine,
        Cloudy | CloudCover => V::CloudCover,
        Temperature | Hot | Warm | Cool | Cold | Clothing | Coat | Shorts => V::Temperature,
        High => V::High,
        Low | Frost => V::Low,
        Swing => V::Swing,
        FeelsLike => V::FeelsLike,
        Wind | Calm => V::Wind,
        Gusts => V::Gusts,
        Direction => V::Direction,
        Humidity => V::Humidity,
        DewPoint => V::DewPoint,
        Pressure => V::Pressure,
        Uv | Sunscreen => V::Uv,
        Air | Mask => V::Aqi,
        Waves => V::WaveHeight,
        Swell => V::SwellHeight,
        SeaTemperature => V::SeaTemperature,
        _ => return None,
    })
}

/// Whether words about the one are about the other too, as "dry" is about rain.
pub(super) fn are_akin(one: Topic, other: Topic) -> bool {
    let kin = |topic| match topic {
        RainChance | Snow | Thunder | Hail | Sunny | Cloudy | Fog => Some(V::Precipitation),
        High | Low | Frost | FeelsLike => Some(V::Temperature),
        Gusts | Direction => Some(V::Wind),
        topic => variable(topic),
    };
    one == other || kin(one).is_some_and(|variable| kin(other) == Some(variable))
}

/// What the question ranks by, and whether it wants the other end of that ranking.
pub(super) fn quality(question: &Question) -> Option<(Quality, bool)> {
    // The hottest day is the one with the highest high.
    let is_extreme = question.operator == Operator::Most(Grain::Day);
    let quality = match question.topic() {
        None if matches!(question.operator, Operator::Most(_)) => Quality::Best,
        None => Quality::WARM,
        Some(Outdoors) => Quality::Best,
        Some(Laundry | CarWash) => Quality::Drying,
        Some(Sunny) => Quality::Sunny,
        Some(topic @ (Cool | Cold | Coat | Low | Frost | Dry | Calm | Air | Mask)) => {
            Quality::Least(variable(topic)?)
        }
        Some(topic) => Quality::Most(variable(topic)?),
    };
    let (quality, is_reversed) = match quality {
        Quality::Most(variable) if question.is_least => (Quality::Least(variable), false),
        Quality::Least(variable) if question.is_least => (Quality::Most(variable), false),
        Quality::Most(_) | Quality::Least(_) => (quality, false),
        _ => (quality, question.is_least),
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

/// The question's bound, or else the kind of day that its topic names.
pub(super) fn clause(question: &Question) -> Option<Clause> {
    let Some(bound) = question.bound else {
        return Some(Clause::Is(match question.topic()? {
            Rain | Umbrella => Kind::Wet,
            Dry => Kind::Dry,
            Snow => Kind::Snowy,
            Sunny => Kind::Sunny,
            Frost => Kind::Frosty,
            Thunder | Hail => Kind::Thundery,
            Fog => Kind::Foggy,
            _ => return None,
        }));
    };
    let relation = match (bound.is_above, bound.is_inclusive) {
        (true, false) => Relation::Above,
        (true, true) => Relation::AtLeast,
        (false, false) => Relation::Below,
        (false, true) => Relation::AtMost,
    };
    let variable = match bound.measure {
        Rain => V::Chance,
        FeelsLike if bound.is_above => V::FeelsHigh,
        FeelsLike => V::FeelsLow,
        measure => variable(measure)?,
    };
    Some(Clause::Bound(Bound { variable, relation, value: bound.value, unit: bound.unit }))
}
