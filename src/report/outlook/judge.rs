//! From hours, or from days, to figures with their verdicts. All metric.

use std::ops::Range;

use chrono::{DateTime, FixedOffset, Timelike};
use itertools::Itertools;

use super::{
    activity::OUTDOORS,
    conditions::judge::Sample,
    levels::{Breeze, Hindrance, Outlook, Sky, Warmth, force, is_wet_day},
};
use crate::{
    report::{
        condition::Condition,
        figures::{Figures, Hour},
        stats,
        unit_labels::{METRIC, UnitLabels},
        variable::Variable,
        verdict::Verdict,
        weather::{Day, Source},
    },
    units::round,
};

pub(crate) const DAYTIME: Range<u32> = 7..20;
/// A day with more gaps than this cannot be said to meet a condition, or to miss it.
pub(crate) const MAX_MISSING_HOURS: u32 = 6;
/// In °C: where it may as well snow as rain.
const SLEET: Range<f64> = 0.0..2.0;

/// Whether what falls is rain, and whether it is snow. With nothing in the data, what it would be in the
/// likeliest hour.
fn rain_and_snow(hours: &[Hour], figures: &Figures) -> (bool, bool) {
    if let Some(mm) = figures.precipitation.filter(|&mm| mm > 0.0) {
        let is_mostly_snow = snow_water(figures) * 2.0 >= mm;
        let has_rain = !is_mostly_snow || is_wet_day(mm - snow_water(figures));
        return (has_rain, figures.snowfall > Some(0.0));
    }
    let chance = figures.precipitation_probability;
    let likeliest = hours.iter().find(|hour| hour.precipitation_probability == chance);
    let celsius = likeliest.and_then(|hour| hour.temperature);
    celsius.map_or((true, false), |celsius| (celsius > SLEET.start, celsius < SLEET.end))
}

/// 0.7 cm of snow hold a millimetre of water.
fn snow_water(figures: &Figures) -> f64 {
    figures.snowfall.unwrap_or(0.0) / 0.7
}

/// A run of hours, as seen at `now`.
pub(crate) fn hours(hours: &[Hour], source: Source, now: DateTime<FixedOffset>) -> Figures {
    let left = &hours[hours.partition_point(|hour| hour.end() <= now)..];
    let mut all = numbers(hours);
    let mut judged =
        if left.is_empty() || left.len() == hours.len() { all.clone() } else { numbers(left) };
    all.precipitation_probability = judged.precipitation_probability;
    if left.is_empty() {
        // What has happened is no matter of chance.
        judged.precipitation_probability = None;
    }
    let events = events(if left.is_empty() { hours } else { left }, &judged, source);
    let (hindrance, outdoors) = outside(&judged, &events);
    all.outlook = Outlook { hindrance, outdoors, is_over: left.is_empty(), ..state(&all, events) };
    all
}

/// A civil day. Its condition, and how it is to be outside, are those of its daytime.
pub(crate) fn day(all_day: &[Hour], source: Source, now: DateTime<FixedOffset>) -> Figures {
    let mut all = hours(all_day, source, now);
    let from =
        |hour| all_day.iter().position(|each| each.time.hour() >= hour).unwrap_or(all_day.len());
    let daytime = hours(&all_day[from(DAYTIME.start)..from(DAYTIME.end)], source, now);
    if all.condition != Some(Condition::FreezingRain) {
        all.condition = daytime.condition.or(all.condition);
    }
    all.outlook.sky = daytime.outlook.sky.or(all.outlook.sky);
    if daytime.outlook.is_over == all.outlook.is_over {
        all.outlook.hindrance = daytime.outlook.hindrance;
        all.outlook.outdoors = daytime.outlook.outdoors;
    } else {
        all.outlook.outdoors = None;
    }
    all
}

/// Several days, or pieces of days, together. What falls is judged on the ones that are not over.
pub(crate) fn together(parts: &[&Figures]) -> Figures {
    let details = parts.iter().flat_map(|part| part.details.keys().copied());
    let mut all = Figures::folded(parts, |part, variable| part.get(variable), details.unique());
    if parts.iter().any(|part| part.feels_like_min.is_none()) {
        (all.feels_like_min, all.feels_like_max) = (None, None);
    }
    all.condition = Condition::middle(parts.iter().filter_map(|part| part.condition).collect());
    let is_over = parts.iter().all(|part| part.outlook.is_over);
    let judged = || parts.iter().filter(move |part| part.outlook.is_over == is_over);
    let worst = |of: fn(&Outlook) -> Verdict| {
        judged().map(|part| of(&part.outlook)).max().unwrap_or_default()
    };
    let chances = judged().filter(|_| !is_over).filter_map(|part| part.precipitation_probability);
    all.precipitation_probability = stats::max(chances);
    // A day that is ruled out counts as the worst of days.
    let score = |part: &&Figures| part.outlook.outdoors.or(part.outlook.hindrance.map(|_| 0.0));
    all.outlook = Outlook {
        rain: worst(|outlook| outlook.rain),
        snow: worst(|outlook| outlook.snow),
        thunder: worst(|outlook| outlook.thunder),
        fog: worst(|outlook| outlook.fog),
        sky: all.condition.map(sky),
        warmth: stats::mean(parts.iter().filter_map(|part| part.get(Variable::Temperature)))
            .map(Warmth::of),
        wind: all.wind_speed_max.map(Breeze::of),
        hindrance: judged().filter_map(|part| part.outlook.hindrance).max(),
        outdoors: stats::mean(judged().filter_map(score)).map(|score| round(score, 1)),
        is_over,
    };
    all
}

/// A mean day of past years. Nothing can be told of what falls on the day itself.
pub(crate) fn typical(mut figures: Figures) -> Figures {
    let (_, outdoors) = outside(&figures, &Outlook::default());
    figures.outlook = Outlook { outdoors, ..state(&figures, Outlook::default()) };
    figures
}

/// A day that is over, with a station's `values` in place of the model's, and the verdicts that follow.
pub(crate) fn measured(day: &mut Day, values: &[(Variable, Option<f64>)]) {
    let model = day.figures.clone();
    let own = &mut day.figures;
    values.iter().for_each(|&(variable, value)| own.set(variable, value));
    let moved =
        |feels: Option<f64>, from: Option<f64>, to: Option<f64>| Some(feels? + (to? - from?));
    own.feels_like_min = moved(model.feels_like_min, model.temp_min, own.temp_min);
    own.feels_like_max = moved(model.feels_like_max, model.temp_max, own.temp_max);
    // What the model says of the kind and the times holds only if it has about the right amount.
    let (mm, expected) = (own.precipitation, model.precipitation);
    let agree = mm.zip(expected).is_some_and(|(a, b)| a <= b * 2.0 && b <= a * 2.0);
    if mm != expected && !agree {
        day.wet_spells.clear();
        refit_to_gauge(own, own.temp_min.or(model.temp_min), own.temp_max.or(model.temp_max));
    }
    let (hindrance, outdoors) = outside(own, &own.outlook);
    let warmth = own.get(Variable::Temperature).map(Warmth::of);
    own.outlook = Outlook { warmth, hindrance, outdoors, ..own.outlook.clone() };
}

/// What fell, from a gauge's total and the temperatures. Between rain and snow, it may be either.
fn refit_to_gauge(day: &mut Figures, low: Option<f64>, high: Option<f64>) {
    use Verdict::*;
    let (rain, snow) = match day.precipitation {
        None => (CannotTell, CannotTell),
        Some(0.0) => (No, No),
        _ if high.is_some_and(|high| high <= SLEET.start) => (No, Yes),
        _ if low >= Some(SLEET.end) => (Yes, No),
        _ if day.snowfall > Some(0.0) => (Maybe, Yes),
        _ if low.zip(high).is_some_and(|(low, high)| low.midpoint(high) >= SLEET.end) => {
            (Yes, CannotTell)
        }
        _ => (Maybe, Maybe),
    };
    let mm = day.precipitation.filter(|_| rain == Yes || snow == Yes).unwrap_or(0.0);
    let wet = Condition::of_totals(mm, if snow == Yes { mm * 0.7 } else { 0.0 }, None);
    let dry = day.condition.map(|it| if it.is_wet() { Condition::Overcast } else { it });
    day.condition = wet.or(dry);
    day.snowfall = (snow == No).then_some(0.0);
    let thunder = if day.outlook.thunder == No && mm == 0.0 { No } else { CannotTell };
    day.outlook =
        Outlook { rain, snow, thunder, sky: day.condition.map(sky), ..day.outlook.clone() };
}

/// One hour of a finished report, as figures in the same units.
pub(crate) fn moment(hour: &Hour, units: &UnitLabels) -> Figures {
    let (one, details) = (std::slice::from_ref(hour), hour.details.keys().copied());
    let metric = Figures::folded(one, |hour, each| units.in_metric(each, hour.get(each)), []);
    let metric = Figures { condition: hour.condition, ..metric };
    let shows = |is_so: fn(Condition) -> bool| {
        hour.condition.map_or(Verdict::CannotTell, |sky| is_so(sky).into())
    };
    let events = Outlook {
        rain: shows(|sky| sky.is_wet() && !sky.is_snow()),
        snow: shows(Condition::is_snow),
        thunder: shows(|sky| sky == Condition::Thunderstorm),
        fog: shows(|sky| sky == Condition::Fog),
        ..Outlook::default()
    };
    let (hindrance, outdoors) = outside(&metric, &events);
    let outlook = Outlook { hindrance, outdoors, ..state(&metric, events) };
    Figures { condition: hour.condition, outlook, ..Figures::folded(one, Hour::get, details) }
}

fn numbers(hours: &[Hour]) -> Figures {
    let details = hours.first().into_iter().flat_map(|hour| hour.details.keys().copied());
    Figures {
        condition: Condition::of_hours(hours.iter()),
        ..Figures::folded(hours, Hour::get, details)
    }
}

fn sky(condition: Condition) -> Sky {
    match condition {
        Condition::Clear | Condition::MainlyClear => Sky::Sunny,
        Condition::PartlyCloudy => Sky::Cloudy,
        _ => Sky::Overcast,
    }
}

fn state(figures: &Figures, events: Outlook) -> Outlook {
    Outlook {
        sky: figures.condition.map(sky),
        warmth: figures.get(Variable::Temperature).map(Warmth::of),
        wind: figures.wind_speed_max.map(Breeze::of),
        ..events
    }
}

fn events(hours: &[Hour], figures: &Figures, source: Source) -> Outlook {
    let Some(mm) = figures.precipitation else { return Outlook::default() };
    let chance = figures.precipitation_probability;
    let has_gaps = hours.iter().filter(|hour| hour.is_missing()).count() * 4 > hours.len();
    let absent = if has_gaps { Verdict::CannotTell } else { Verdict::No };
    let falls = match chance {
        _ if is_wet_day(mm) && chance.is_none_or(|chance| chance >= 30.0) => Verdict::Yes,
        None if mm > 0.0 => Verdict::Yes,
        Some(50.0..) if round(mm, 1) >= 0.3 => Verdict::Yes,
        Some(30.0..) => Verdict::Maybe,
        _ if mm > 0.0 => Verdict::Maybe,
        _ => absent,
    };
    let has_unknown_code = hours.iter().any(|hour| hour.condition.is_none() && !hour.is_missing());
    let shows = |condition| match hours.iter().any(|hour| hour.condition == Some(condition)) {
        true => Verdict::Yes,
        // The archive derives its conditions from cloud, rain and snow alone.
        false if source == Source::Archive || has_unknown_code => Verdict::CannotTell,
        false => absent,
    };
    let (has_rain, has_snow) = rain_and_snow(hours, figures);
    let thunder = shows(Condition::Thunderstorm);
    Outlook {
        rain: if has_rain { falls } else { absent },
        snow: if has_snow { falls } else { absent },
        thunder: if thunder == Verdict::Yes && falls != Verdict::Yes {
            Verdict::Maybe
        } else {
            thunder
        },
        fog: shows(Condition::Fog),
        ..Outlook::default()
    }
}

/// The worst hindrance, and a score. Rain counts most, then a high far from 22 °C, wind and cloud.
fn outside(figures: &Figures, events: &Outlook) -> (Option<Hindrance>, Option<f64>) {
    let (Some(high), Some(mm)) = (figures.temp_max, figures.precipitation) else {
        return (None, None);
    };
    let (kmh, falls) = (figures.wind_speed_max.unwrap_or(0.0), events.rain.max(events.snow));
    // One goes out in the warm part of it.
    let peak = Figures {
        temp_min: Some(high),
        temp_max: Some(high),
        wind_speed_max: Some(kmh),
        ..Figures::default()
    };
    let passes = |variable, is_floor| {
        let bounds = OUTDOORS.clauses.iter().flat_map(|clause| clause.bounds());
        let mut limits =
            bounds.filter(|it| it.variable == variable && it.relation.is_floor() == is_floor);
        limits.any(|it| Sample::of(&peak, &METRIC).keeps(it) == Some(false))
    };
    let all = [
        (Hindrance::Thunder, events.thunder >= Verdict::Maybe),
        (
            Hindrance::Gale,
            Breeze::of(kmh) == Breeze::Gale || figures.wind_gusts_max.map(force) >= Some(9),
        ),
        (Hindrance::ExtremeHeat, high >= 38.0),
        (Hindrance::Wet, falls == Verdict::Yes),
        (Hindrance::MaybeWet, falls == Verdict::Maybe),
        (Hindrance::Wind, passes(Variable::Wind, false)),
        (Hindrance::Heat, passes(Variable::Temperature, false)),
        (Hindrance::Cold, passes(Variable::Temperature, true)),
    ];
    let hindrance = all.into_iter().find_map(|(hindrance, is_so)| is_so.then_some(hindrance));
    let rain = mm.sqrt() * 8.0 + figures.precipitation_probability.unwrap_or(0.0) / 10.0;
    let temperature = ((high - 22.0).abs() - 3.0).max(0.0);
    let wind = (kmh - 20.0).max(0.0) / 3.0;
    let cloud = figures.condition.map_or(0, |condition| condition.min(Condition::Fog) as u8);
    let score = round(100.0 - rain - temperature - wind - f64::from(cloud), 1);
    (hindrance, (hindrance < Some(Hindrance::ExtremeHeat)).then_some(score))
}
