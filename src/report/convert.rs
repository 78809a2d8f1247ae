//! The last step of a report: from raw metric values to rounded ones in the asker's units.

use super::weather::{Figures, Hour, Summary, Weather, WetSpell};
use crate::units::{Units, round};

pub(crate) fn convert(weather: &mut Weather) {
    let units = weather.units.system;
    weather.current.iter_mut().chain(&mut weather.hours).for_each(|each| hour(each, units));
    for day in &mut weather.days {
        figures(&mut day.figures, units);
        spells(&mut day.wet_spells, units);
    }
    if let Some(part) = &mut weather.part {
        figures(&mut part.figures, units);
        spells(&mut part.wet_spells, units);
    }
    let months = weather.months.iter_mut().map(|month| &mut month.summary);
    months.chain(&mut weather.summary).for_each(|each| summary(each, units));
}

fn apply<const N: usize>(values: [&mut Option<f64>; N], change: impl Fn(f64) -> f64) {
    values.into_iter().flatten().for_each(|value| *value = change(*value));
}

fn hour(hour: &mut Hour, units: Units) {
    apply([&mut hour.temperature, &mut hour.feels_like], |value| units.temperature(value));
    apply([&mut hour.precipitation], |value| units.precipitation(value));
    apply([&mut hour.snowfall], |value| units.snowfall(value));
    apply([&mut hour.wind_speed, &mut hour.wind_gusts], |value| units.speed(value));
    apply([&mut hour.uv_index], |value| round(value, 1));
}

fn figures(all: &mut Figures, units: Units) {
    let temperatures =
        [&mut all.temp_min, &mut all.temp_max, &mut all.feels_like_min, &mut all.feels_like_max];
    apply(temperatures, |value| units.temperature(value));
    apply([&mut all.precipitation], |value| units.precipitation(value));
    apply([&mut all.snowfall], |value| units.snowfall(value));
    apply([&mut all.wind_speed_max, &mut all.wind_gusts_max], |value| units.speed(value));
    apply([&mut all.humidity, &mut all.precipitation_probability], |value| round(value, 0));
    apply([&mut all.uv_index_max], |value| round(value, 1));
}

fn summary(summary: &mut Summary, units: Units) {
    figures(&mut summary.figures, units);
    apply([&mut summary.mean_high, &mut summary.mean_low], |value| units.temperature(value));
}

fn spells(spells: &mut [WetSpell], units: Units) {
    spells
        .iter_mut()
        .for_each(|spell| spell.precipitation = units.precipitation(spell.precipitation));
}
