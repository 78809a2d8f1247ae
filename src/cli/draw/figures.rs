//! Numbers as charts write them. A missing one is `?` or nothing, never 0.

use std::iter::repeat;

use anstyle::Style;

use super::{
    canvas::{BAR, Canvas, TRACK, day_label},
    palette::{BOLD, DIM, RAIN, WARNING},
    text::{pad_left, paint},
};
use crate::{
    lang::Lang,
    report::{
        condition::Condition,
        confidence::Confidence,
        survey::Survey,
        text::heading::clock_span,
        unit_labels::UnitLabels,
        variable::Variable,
        weather::{Day, Polar, Weather},
    },
    units::round,
    wording::say,
};

pub const MISSING: &str = "?";

pub fn whole(value: Option<f64>) -> String {
    value.map_or_else(|| MISSING.to_owned(), |value| round(value, 0).to_string())
}

/// For columns that some kinds of data do not have at all.
pub fn whole_or_blank(value: Option<f64>) -> String {
    value.map(|value| whole(Some(value))).unwrap_or_default()
}

pub fn degrees(value: Option<f64>) -> String {
    format!("{}°", whole(value))
}

pub fn sky(condition: Option<Condition>, lang: Lang) -> String {
    condition.map(|condition| condition.words(lang)).unwrap_or_default()
}

pub fn amount(value: Option<f64>, units: &UnitLabels) -> String {
    let decimals = if units.system == crate::units::Units::Metric { 1 } else { 2 };
    match value {
        Some(value) if value > 0.0 => paint(RAIN, &format!("{value:.decimals$}")),
        Some(_) => paint(DIM, "0"),
        None => MISSING.to_owned(),
    }
}

pub fn chance(percent: Option<f64>) -> String {
    let style = |percent| if percent >= 50.0 { RAIN } else { DIM };
    percent.map(|percent| paint(style(percent), &format!("{percent:.0}%"))).unwrap_or_default()
}

pub fn labelled(key: &str, value: &str, lang: Lang) -> String {
    format!("{} {value}", paint(DIM, &say!(lang, key)))
}

/// Whether it is so far off that its rain gets no hours and no amounts.
pub fn is_tendency(weather: &Weather) -> bool {
    Confidence::is_tendency((weather.start, weather.end), weather.local_time.date_naive())
}

/// The sky, the temperatures and the rain of what was asked for.
pub fn headline(weather: &Weather, Canvas { lang, .. }: Canvas) -> Vec<String> {
    let Some(figures) = weather.figures() else { return Vec::new() };
    let units = &weather.units;
    let hours = weather.part.as_ref().map(|part| clock_span((part.from, part.to)));
    let temperatures = figures.temp_min.zip(figures.temp_max).map(|(low, high)| {
        let span = if low == high { low.to_string() } else { format!("{low} ~ {high}") };
        paint(BOLD, &format!("{span}{}", units.temperature))
    });
    let rain = figures.precipitation.filter(|&total| total > 0.0 && !is_tendency(weather));
    let rain = rain.map(|total| paint(RAIN, &format!("{total} {}", units.precipitation)));
    let rain = rain.map(|total| labelled("cli-precipitation", &total, lang));
    let now = weather.current.as_ref().and_then(|hour| hour.temperature);
    let now = now.map(|now| labelled("cli-now", &format!("{now}{}", units.temperature), lang));
    let sky = figures.condition.map(|condition| paint(BOLD, &condition.words(lang)));
    [hours, sky, temperatures, rain, now].into_iter().flatten().collect()
}

/// What the headline leaves out.
pub fn the_rest(weather: &Weather, lang: Lang) -> Vec<String> {
    let (Some(figures), units) = (weather.figures(), &weather.units) else { return Vec::new() };
    let speed = format!(" {}", units.wind_speed);
    let snow = figures.snowfall.filter(|&total| total > 0.0 && !is_tendency(weather));
    let details = [
        ("cli-snow", snow, format!(" {}", units.snowfall)),
        ("cli-humidity", figures.humidity.map(f64::round), "%".to_owned()),
        ("cli-wind", figures.wind_speed_max.map(f64::round), speed.clone()),
        ("cli-gusts", figures.wind_gusts_max.map(f64::round), speed),
        ("cli-uv", figures.uv_index_max, String::new()),
    ];
    let known = details.into_iter().filter_map(|(key, value, unit)| Some((key, value?, unit)));
    known.map(|(key, value, unit)| labelled(key, &format!("{value}{unit}"), lang)).collect()
}

pub fn sun(day: &Day, lang: Lang) -> Vec<String> {
    match day.polar {
        Some(Polar::Day) => vec![say!(lang, "cli-polar-day")],
        Some(Polar::Night) => vec![say!(lang, "cli-polar-night")],
        None => [("cli-sunrise", day.sunrise), ("cli-sunset", day.sunset)]
            .into_iter()
            .filter_map(|(key, time)| Some(labelled(key, &time?.format("%H:%M").to_string(), lang)))
            .collect(),
    }
}

/// The lowest and the highest of `values`.
pub fn bounds(values: impl Iterator<Item = f64>) -> Option<(f64, f64)> {
    values.map(|value| (value, value)).reduce(|a, b| (a.0.min(b.0), a.1.max(b.1)))
}

/// `1013 hPa`, or a question mark.
pub fn measured(variable: Variable, value: Option<f64>, units: &UnitLabels) -> String {
    let unit = units.of(variable).symbol();
    let gap = if unit.starts_with(char::is_alphabetic) { " " } else { "" };
    value.map_or_else(|| MISSING.to_owned(), |value| format!("{value}{gap}{unit}"))
}

/// Plots one above the other, each with its unit to the left of its first line.
pub fn stacked(plots: [(&str, Vec<String>); 3]) -> Vec<String> {
    let lines = plots
        .iter()
        .flat_map(|(unit, rows)| rows.iter().zip([*unit].into_iter().chain(repeat(""))));
    lines.map(|(row, unit)| format!("{} {row}", pad_left(&paint(DIM, unit), 2))).collect()
}

/// A bar of `length` cells that is full at `full`.
pub fn gauge(value: Option<f64>, full: f64, length: usize, style: Style) -> String {
    let cell = |cell: usize| match value > Some(full * cell as f64 / length as f64) {
        true => paint(style, BAR),
        false => paint(DIM, TRACK),
    };
    (0..length).map(cell).collect()
}

/// The label and the reading of each row of a survey.
pub fn survey_rows<R, L>(survey: &Survey<R, L>, lang: Lang) -> (Vec<String>, Vec<&R>) {
    let now = survey.current.iter().map(|reading| (say!(lang, "cli-now"), reading));
    let part = survey.part.iter().map(|part| (clock_span((part.from, part.to)), &part.reading));
    let days = survey.days.iter().map(|day| {
        let mark = paint(WARNING, if day.missing_hours > 0 { "*" } else { "" });
        (day_label(day.date, lang) + &mark, &day.reading)
    });
    let hours =
        survey.hours.iter().map(|hour| (hour.from.format("%H:%M").to_string(), &hour.reading));
    now.chain(part).chain(days).chain(hours).unzip()
}

/// What the mark of a survey's incomplete rows means, if it has any.
pub fn survey_note<R, L>(survey: &Survey<R, L>, lang: Lang) -> Option<String> {
    let has_gaps = survey.days.iter().any(|day| day.missing_hours > 0);
    has_gaps.then(|| paint(DIM, &say!(lang, "cli-note-incomplete")))
}
