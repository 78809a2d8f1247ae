//! Bounds and units: below 32F, 超過100毫米, in knots.

use super::{
    asked::{Bound, Extreme, Grain},
    sense::Sense::{self, *},
    sentence::Sentence,
    topic::Topic,
};
use crate::units::{self, Units, WindUnit};

/// Nobody asks whether it will pass 56 °C.
pub(super) const MOST_CELSIUS: f64 = 55.0;
/// What may stand between a comparison and its number.
const BETWEEN: &[Sense] = &[Filler, Aspect, In, For, The, Hourly];

/// The measures of each kind of unit, the likeliest first, and the unit of a bare number in each system.
const MEASURES: [(&[Topic], [units::Unit; 2]); 8] = {
    use Topic::*;
    use units::Unit as U;
    [
        (
            &[Temperature, High, Low, FeelsLike, DewPoint, Swing, SeaTemperature],
            [U::Celsius, U::Fahrenheit],
        ),
        (&[Rainfall], [U::Mm, U::Inch]),
        (&[Snow, SnowDepth], [U::Cm, U::Inch]),
        (&[Waves, Swell], [U::Metre, U::Foot]),
        (&[Visibility], [U::Km, U::Mile]),
        (&[Wind, Gusts], [U::KMH, U::Wind(WindUnit::Mph)]),
        (&[Rain, Humidity, CloudCover], [U::Percent; 2]),
        (&[Pressure], [U::Hpa; 2]),
    ]
};

/// The system and the unit of wind that the question names.
pub(super) fn units(sentence: &Sentence) -> (Option<Units>, Option<WindUnit>) {
    let named = |at| sentence.unit(at).map(units_of);
    let system = sentence.asking().chain(sentence.all()).find_map(|at| named(at)?.0);
    (system, sentence.all().rev().find_map(|at| named(at)?.1))
}

pub(super) fn units_of(unit: units::Unit) -> (Option<Units>, Option<WindUnit>) {
    use units::Unit::*;
    match unit {
        Celsius | Mm | Cm | Metre | Km | Hpa => (Some(Units::Metric), None),
        Fahrenheit | Inch | Foot | Mile | InHg => (Some(Units::Imperial), None),
        Wind(wind) => (None, Some(wind)),
        _ => (None, None),
    }
}

/// The first bound of the question. `usual`: the units in which a bare number is meant.
pub(super) fn find(sentence: &mut Sentence, topics: &[Topic], usual: Units) -> Option<Bound> {
    let found = sentence.asking().find_map(|at| Some((at, read(sentence, at, topics, usual)?)));
    let (at, bound) = found?;
    // 最高溫 and "the top gust" then only name what is bounded.
    for at in sentence.all() {
        let names = sentence.is(at, &[About(Topic::High), About(Topic::Low)])
            || sentence.topic(at).is_none() && sentence.topic(at + 1).is_some();
        if sentence.is(at, &[Most]) && names {
            sentence.retag(at, &[Filler]);
        }
    }
    sentence.account_for(at..at + 1);
    sentence.account_for_all(&[Above, Below, Stay]);
    Some(bound)
}

/// The bound whose number is at `at`.
fn read(sentence: &Sentence, at: usize, topics: &[Topic], usual: Units) -> Option<Bound> {
    let is_unit = |at| sentence.unit(at).is_some() || sentence.is(at, &[Degree, Tenths]);
    let unit_at = if sentence.is(at + 1, &[Determiner]) { at + 2 } else { at + 1 };
    // 華氏90度 and "force 6" name the unit first.
    let first = if sentence.unit(at.wrapping_sub(1)).is_some() { at - 1 } else { at };
    let before =
        (0..first).rev().find(|&at| !sentence.is(at, BETWEEN) || sentence.is(at, &[Above, Below]));
    let before =
        before.filter(|&at| sentence.is(at, &[Above, Below]) && !sentence.is(at, &[Trailing]));
    let after =
        Some(unit_at + usize::from(is_unit(unit_at))).filter(|&at| sentence.is(at, &[Trailing]));
    let comparison = after.or(before);
    // "More than 2 hours" is a length, and "drop by 10 degrees" a difference.
    let is_length = sentence.grain(at + 1) == Some(Grain::Hour);
    let is_change = comparison.is_none()
        && (sentence.follows(at, &[To, Trend, More]) && !sentence.follows(at, &[Purpose])
            || sentence.is(unit_at + 1, &[More]))
        && sentence.has(&[Trend, More]);
    if is_length || is_change {
        return None;
    }
    // In "below 5 and windy", the number is not the wind's.
    let is_apart = sentence.is(at + 1, &[And]) && (0..at).all(|at| sentence.topic(at).is_none());
    let topics = if is_apart { &[] } else { topics };
    let (value, unit) = match sentence.number(at).filter(|_| sentence.is(at, &[Number])) {
        Some(value) if comparison.is_some() || is_unit(unit_at) || first < at => {
            (value, sentence.unit(first).or(sentence.unit(unit_at)))
        }
        // "Over an inch", and "above freezing".
        None if comparison.is_some() && sentence.is(at, &[Determiner, Half]) => {
            (if sentence.is(at, &[Half]) { 0.5 } else { 1.0 }, Some(sentence.unit(at + 1)?))
        }
        None if comparison.is_some()
            && sentence.is(at, &[Freezing])
            && usual == Units::Imperial =>
        {
            (32.0, Some(units::Unit::Fahrenheit))
        }
        None if comparison.is_some() && sentence.is(at, &[Freezing]) => {
            (0.0, Some(units::Unit::Celsius))
        }
        _ => return None,
    };
    let (value, unit) = match unit {
        None if sentence.is(at + 1, &[Tenths]) => (value * 10.0, Some(units::Unit::Percent)),
        None if sentence.has(&[Chance]) && topics == [Topic::Rain] => {
            (value, Some(units::Unit::Percent))
        }
        _ => (value, unit),
    };
    let is_degree = sentence.is(unit_at, &[Degree]);
    let (mut measure, unit) = measure(topics, unit, is_degree, usual)?;
    let is_cold =
        topics.iter().any(|t| matches!(t, Topic::Cold | Topic::Low | Topic::Frost)) || value < 0.0;
    let is_above = comparison.map_or(!is_cold, |at| sentence.is(at, &[Above]));
    if measure == Topic::Temperature {
        // A day is colder than a figure only if all of it is, though it gets so as soon as its low does.
        let is_whole_day = !is_above
            && sentence.find(&[More]).is_some_and(|at| sentence.word(at.wrapping_sub(1)) != "get")
            && comparison.is_some_and(|at| sentence.word(at) == "than");
        measure = if is_above == (sentence.has(&[Stay]) || is_whole_day) {
            Topic::Low
        } else {
            Topic::High
        };
    }
    let is_inclusive = comparison.is_none_or(|at| sentence.is(at, &[Inclusive]));
    let is_denied =
        before.is_some_and(|at| sentence.is(sentence.previous(at, &[Filler, Please]), &[Not]));
    let is_absurd =
        unit == units::Unit::Celsius && value > MOST_CELSIUS && sentence.unit(unit_at).is_none();
    let unit = if is_absurd { units::Unit::Fahrenheit } else { unit };
    let is_hourly = match measure {
        Topic::Humidity | Topic::Pressure | Topic::DewPoint | Topic::CloudCover => {
            !sentence.has(&[Mean])
        }
        // "Under 20" is said of the top speed, and "drop below 20" of a lull.
        Topic::Wind | Topic::Gusts => !is_above && sentence.has(&[Trend]),
        _ => false,
    };
    let hour = if is_above == sentence.has(&[Stay]) { Extreme::Lowest } else { Extreme::Highest };
    Some(Bound {
        measure,
        is_above: is_above != is_denied,
        is_inclusive: is_inclusive != is_denied,
        value,
        unit,
        hour: is_hourly.then_some(hour),
    })
}

/// What is measured, and in what: the first topic that the unit fits.
fn measure(
    topics: &[Topic],
    unit: Option<units::Unit>,
    is_degree: bool,
    usual: Units,
) -> Option<(Topic, units::Unit)> {
    let is_percent = unit == Some(units::Unit::Percent);
    let figures = topics.iter().map(|&topic| match topic {
        Topic::Rain | Topic::Umbrella if !is_percent => Topic::Rainfall,
        Topic::Hot | Topic::Warm | Topic::Cool | Topic::Cold | Topic::Frost => Topic::Temperature,
        Topic::Cloudy => Topic::CloudCover,
        topic => topic,
    });
    let fit = |topic: Topic| {
        let bare = match MEASURES.iter().find(|(measures, _)| measures.contains(&topic)) {
            Some((_, [metric, _])) if usual == Units::Metric => *metric,
            Some((_, [_, imperial])) => *imperial,
            None => matches!(topic, Topic::Uv | Topic::Air).then_some(units::Unit::Plain)?,
        };
        let unit = match unit {
            // 時速40公里, "40 mile winds".
            Some(units::Unit::Km) if matches!(topic, Topic::Wind | Topic::Gusts) => {
                units::Unit::KMH
            }
            unit => unit.unwrap_or(bare),
        };
        let kind = if is_degree { units::Unit::Celsius } else { unit };
        kind.convert(0.0, bare).map(|_| (topic, unit))
    };
    let unsaid = [Topic::Temperature, Topic::Wind, Topic::Rainfall];
    figures.chain(unsaid.into_iter().take(if unit.is_some() { 3 } else { 1 })).find_map(fit)
}
