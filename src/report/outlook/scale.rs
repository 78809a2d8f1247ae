//! Every scale as plain steps, for holding a word such as "hot" or "rough" against a figure.

use std::ops::RangeInclusive;

use super::levels::{AirCategory, Breeze, Dampness, SeaState, UvLevel, Warmth};
use crate::report::variable::Variable::{self, *};

/// Over land, gusts run about this much above the steady wind.
const GUST_FACTOR: f64 = 1.7;

/// The variable whose scale `variable` is on, and the steps that a metric value can fairly be said to be at.
/// People do not draw the lines where we do, so one near a line is on both sides of it.
pub(crate) fn steps(variable: Variable, value: f64) -> Option<(Variable, RangeInclusive<u8>)> {
    let (scale, leeway, step): (_, _, fn(f64) -> u8) = match variable {
        _ if variable.metric() == Temperature.metric() && !matches!(variable, Swing | DewPoint) => {
            (Temperature, 4.0, |it| Warmth::of(it) as u8)
        }
        Wind => (Wind, 4.0, |it| Breeze::of(it) as u8),
        Gusts => (Wind, 4.0, |it| Breeze::of(it / GUST_FACTOR) as u8),
        WaveHeight => (variable, 0.2, |it| SeaState::of(it) as u8),
        Aqi => (variable, 0.0, |it| AirCategory::of(it) as u8),
        Humidity => (variable, 8.0, |it| Dampness::of(it) as u8),
        Uv => (variable, 1.0, |it| UvLevel::of(it) as u8),
        // Poor or good; light, heavy or torrential.
        Visibility => (variable, 3.0, |km| u8::from(km >= 5.0)),
        Precipitation => (variable, 4.0, |mm| u8::from(mm >= 11.0) + u8::from(mm >= 22.0)),
        Snowfall => (variable, 3.0, |cm| u8::from(cm >= 7.0)),
        _ => return None,
    };
    Some((scale, step(value - leeway)..=step(value + leeway)))
}
