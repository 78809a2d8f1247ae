//! One day, hour by hour: a temperature curve over rain bars, and a table.

use anstyle::Style;
use chrono::{TimeDelta, Timelike};

use super::{
    braille::Grid,
    canvas::{BAR, Canvas, TRACK},
    details,
    figures::{MISSING, amount, bounds, chance, degrees, sky, stacked, whole, whole_or_blank},
    palette::{self, ACCENT, DIM, PLAIN, RAIN},
    table::Column,
};
use crate::{
    report::{figures::Hour, variable::Variable, weather::Weather},
    wording::say,
};

/// Room on the left for the units.
const GUTTER: usize = 3;
/// A flat day stays flat: the curve's height stands for at least this many °C.
const LEAST_SPAN: f64 = 6.0;
/// Drizzle stays low: a full bar stands for at least this many mm in an hour.
const LEAST_FULL_BAR: f64 = 1.5;

struct Plot<'a> {
    weather: &'a Weather,
    dots_an_hour: usize,
    columns: usize,
}

/// The curve is `rows` high.
pub fn chart(weather: &Weather, rows: usize, canvas: Canvas) -> Vec<String> {
    let count = weather.hours.len().max(1);
    let room = canvas.width.saturating_sub(GUTTER + 3).min(72);
    let dots_an_hour = (room * 2 / count).clamp(1, 10);
    let plot = Plot { weather, dots_an_hour, columns: (count * dots_an_hour).div_ceil(2) };

    let units = &weather.units;
    let mut lines = stacked([
        (&units.temperature, plot.curve(rows)),
        (&units.precipitation, plot.rain()),
        ("", plot.axis()),
    ]);
    if weather.measured().is_some() {
        lines.extend(canvas.note(&say!(canvas.lang, "station-model-hours")));
    }
    lines
}

impl Plot<'_> {
    /// The hours that get a label, and their columns.
    fn ticks(&self) -> impl Iterator<Item = (usize, &Hour)> {
        // Labels need five columns, and whole columns keep them evenly spaced.
        let suits = |dots: usize| dots >= 10 && dots.is_multiple_of(2);
        let step =
            [1, 2, 3, 4].into_iter().find(|step| suits(step * self.dots_an_hour)).unwrap_or(6);
        let hours = self.weather.hours.iter().enumerate();
        let mut last = None;
        hours.filter_map(move |(index, hour)| {
            // When the clocks go back, an hour comes twice.
            let is_tick = (hour.time.hour() as usize).is_multiple_of(step)
                && last.replace(hour.time.hour()) != Some(hour.time.hour());
            is_tick.then_some((index * self.dots_an_hour / 2, hour))
        })
    }

    /// Whether the hour overlaps the part of the day that was asked for, if one was.
    fn is_in_part(&self, hour: &Hour) -> Option<bool> {
        let part = self.weather.part.as_ref()?;
        Some(hour.time < part.to && part.from - hour.time < TimeDelta::hours(1))
    }

    fn emphasis(&self, hour: &Hour, style: Style) -> Style {
        if self.is_in_part(hour) == Some(false) { DIM } else { style }
    }

    fn curve(&self, rows: usize) -> Vec<String> {
        let hours = &self.weather.hours;
        let celsius = |hour: &Hour| self.weather.units.in_metric(Variable::High, hour.temperature);
        let Some((low, high)) = bounds(hours.iter().filter_map(celsius)) else { return Vec::new() };
        let dots_a_degree = (rows * 4 - 2) as f64 / (high - low).max(LEAST_SPAN);
        let mut grid = Grid::new(self.columns + 2, rows + 1);
        let mut previous = None;
        for (index, hour) in hours.iter().enumerate() {
            let Some(start) = celsius(hour) else {
                previous = None;
                continue;
            };
            let end = hours.get(index + 1).and_then(celsius).unwrap_or(start);
            for step in 0..self.dots_an_hour {
                let value = start + (end - start) * step as f64 / self.dots_an_hour as f64;
                let y = ((value - low) * dots_a_degree).round() as usize;
                let style = self.emphasis(hour, palette::temperature(value));
                // The line is two dots thick, and filled in where it is steep.
                let from: usize = previous.replace(y).unwrap_or(y);
                for y in y.min(from + 1)..=(y + 1).max(from) {
                    grid.dot(index * self.dots_an_hour + step, y, style);
                }
            }
        }
        for (column, hour) in self.ticks() {
            let label = whole(hour.temperature);
            let row = grid.clear_row(column..column + label.len());
            grid.write(column, row, &label, self.emphasis(hour, PLAIN));
        }
        grid.lines()
    }

    /// The bars, with the amount above the tallest. A dry day has none.
    fn rain(&self) -> Vec<String> {
        const ROWS: usize = 2;
        let (hours, units) = (&self.weather.hours, &self.weather.units);
        let most = hours.iter().filter_map(|hour| hour.precipitation).fold(0.0, f64::max);
        if most <= 0.0 {
            return Vec::new();
        }
        let full =
            most.max(units.express(Variable::Precipitation, Some(LEAST_FULL_BAR)).unwrap_or(most));
        let mut grid = Grid::new(self.columns + 2, ROWS + 1);
        for (index, hour) in hours.iter().enumerate() {
            let left = index * self.dots_an_hour;
            let Some(fallen) = hour.precipitation else {
                grid.write(left.div_ceil(2), 0, MISSING, DIM);
                continue;
            };
            let height = (fallen / full * (ROWS * 4) as f64).ceil() as usize;
            for x in left..left + (self.dots_an_hour - 1).max(1) {
                (0..height).for_each(|y| grid.dot(x, y, self.emphasis(hour, RAIN)));
            }
        }
        let tallest = hours.iter().position(|hour| hour.precipitation == Some(most)).unwrap_or(0);
        let label = most.to_string();
        let column =
            (tallest * self.dots_an_hour / 2).min((self.columns + 2).saturating_sub(label.len()));
        grid.write(column, grid.clear_row(column..column + label.len()), &label, RAIN);
        grid.lines()
    }

    /// The clock hours, under a line that marks the part asked for and the present hour.
    fn axis(&self) -> Vec<String> {
        let mut grid = Grid::new(self.columns + 2, 2);
        for column in 0..self.columns {
            let hour = self.weather.hours.get(column * 2 / self.dots_an_hour);
            match hour.and_then(|hour| self.is_in_part(hour)) {
                Some(true) => grid.write(column, 1, BAR, ACCENT),
                _ => grid.write(column, 1, TRACK, DIM),
            }
        }
        let minutes = |first: &Hour| (self.weather.local_time - first.time).num_minutes();
        let now = self.weather.hours.first().and_then(|first| usize::try_from(minutes(first)).ok());
        let now = now.map(|minutes| minutes.saturating_mul(self.dots_an_hour) / 120);
        if let Some(column) = now.filter(|&column| column < self.columns) {
            grid.write(column, 1, "▴", PLAIN);
        }
        for (column, hour) in self.ticks() {
            grid.write(column, 0, &hour.time.format("%H").to_string(), DIM);
        }
        grid.lines()
    }
}

/// A row for every three hours, or for each hour if few or all were asked for. Rain is that of the whole row.
pub fn table(weather: &Weather, canvas: Canvas) -> Vec<String> {
    let lang = canvas.lang;
    let plot = Plot { weather, dots_an_hour: 1, columns: 0 };
    let is_shown = |hour: &&Hour| plot.is_in_part(hour) != Some(false) && weather.is_firm(hour);
    let hours: Vec<_> = weather.hours.iter().filter(is_shown).collect();
    if hours.is_empty() {
        return Vec::new();
    }
    let rows = || hours.chunks(if hours.len() > 12 && !weather.hourly { 3 } else { 1 });
    let first = |cell: fn(&Hour) -> String| rows().map(move |row| cell(row[0]));
    let wettest = |row: &[&Hour]| {
        let wet = row.iter().filter_map(|hour| hour.condition).filter(|sky| sky.is_wet());
        sky(wet.max().or(row[0].condition), lang)
    };
    let total =
        |row: &[&Hour]| amount(row.iter().map(|hour| hour.precipitation).sum(), &weather.units);
    let likeliest = |row: &[&Hour]| {
        chance(row.iter().filter_map(|hour| hour.precipitation_probability).reduce(f64::max))
    };
    let clock = if weather.summary.is_some() { "%m-%d %H:%M" } else { "%H:%M" };
    let mut columns = vec![
        Column::left("", rows().map(|row| row[0].time.format(clock).to_string())),
        Column::left("", rows().map(wettest)),
        Column::right(&weather.units.temperature, first(|hour| degrees(hour.temperature))),
        Column::right(&weather.units.precipitation, rows().map(total)),
        Column::right(&say!(lang, "cli-chance"), rows().map(likeliest)),
        Column::right(&weather.units.wind_speed, first(|hour| whole_or_blank(hour.wind_speed))),
        Column::right(&say!(lang, "cli-feels"), first(|hour| degrees(hour.feels_like))),
        Column::right(
            &say!(lang, "cli-humidity"),
            first(|hour| format!("{}%", whole(hour.humidity))),
        ),
    ];
    // What was asked for by name is the last to be dropped.
    let of_row = |row: &[&Hour], variable: Variable| {
        variable.fold(row.iter().filter_map(|hour| hour.get(variable)))
    };
    let shown = |variable| {
        rows().map(|row| Some(weather.units.of(variable).rounded(of_row(row, variable)?))).collect()
    };
    columns.splice(3..3, details::columns(weather, lang, shown));
    canvas.table(columns)
}
