//! Usual weather: a year of normals as low-to-high bars over rain, or a period beside its ten years.

use chrono::Datelike;

use super::{
    braille::Grid,
    canvas::{Canvas, TRACK, month_and_day},
    figures::{MISSING, bounds, labelled, measured, stacked, whole},
    palette::{self, BOLD, DIM, PLAIN, RAIN},
    spans::{self, Row},
    text::{self, flow, pad_left, paint},
    trend,
};
use crate::{
    report::{
        climate::{Climate, ClimatePeriod, NormalYear},
        measured::Records,
        unit_labels::UnitLabels,
        variable::Variable::{High, Precipitation},
    },
    units::round,
    wording::say,
};

const TEMPERATURE_ROWS: usize = 6;
const RAIN_ROWS: usize = 3;
/// A year without seasons stays flat: the bars' room stands for at least this many degrees.
const LEAST_SPAN: f64 = 20.0;
/// A desert stays low: a full bar stands for at least this many mm in a month.
const LEAST_FULL_BAR: f64 = 120.0;

pub fn chart(climate: &Climate, canvas: Canvas) -> Vec<String> {
    let year = climate.year.iter().flat_map(|year| months(year, &climate.units, canvas));
    year.chain(climate.period.iter().flat_map(|period| years(period, &climate.units, canvas)))
        .chain(climate.records.iter().flat_map(|it| records(it, climate, canvas)))
        .chain(climate.trend.iter().flat_map(|it| trend::chart(it, &climate.units, canvas)))
        .chain(climate.frost.iter().flat_map(|it| {
            flow(it.words(|date| month_and_day(date, canvas.lang), canvas.lang), "; ", canvas.width)
        }))
        .collect()
}

fn records(records: &Records, climate: &Climate, canvas: Canvas) -> Vec<String> {
    let lang = canvas.lang;
    let each = records.each().map(|(name, variable, record)| {
        let value = measured(variable, Some(record.value), &climate.units);
        say!(lang, "station-record", name, value, date = record.date.to_string())
    });
    let count = records.missing_days;
    let gaps = (count > 0).then(|| paint(DIM, &say!(lang, "station-records-missing", count)));
    let title = paint(BOLD, &records.title(climate.period.is_some(), lang));
    canvas.flow([title].into_iter().chain(each).chain(gaps))
}

fn months(year: &NormalYear, units: &UnitLabels, canvas: Canvas) -> Vec<String> {
    let Canvas { width, lang } = canvas; // Columns for each month, the last of them blank.
    let cell = (width.saturating_sub(3) / 12).clamp(3, 6);
    let all = || year.months.iter().map(|month| &month.totals).enumerate();
    let bar = |index: usize| index * cell * 2..(index * cell + cell - 1) * 2;
    let centred = |index: usize, label: &str| {
        index * cell + (cell - 1).saturating_sub(text::width(label)) / 2
    };

    let mut warmth = Grid::new(12 * cell + 1, TEMPERATURE_ROWS + 2);
    let ends = all().flat_map(|(_, month)| [month.mean_low, month.mean_high]).flatten();
    let (least, most) = bounds(ends).unwrap_or_default();
    let dots_a_degree = (TEMPERATURE_ROWS * 4 - 1) as f64 / (most - least).max(LEAST_SPAN);
    let dot = |degrees: f64| 4 + ((degrees - least) * dots_a_degree).round() as usize;
    for (index, month) in all() {
        let Some((low, high)) = month.mean_low.zip(month.mean_high) else {
            warmth.write(centred(index, MISSING), 1, MISSING, DIM);
            continue;
        };
        for y in dot(low)..=dot(high) {
            let celsius = units.in_metric(High, Some(least + (y - 4) as f64 / dots_a_degree));
            bar(index)
                .for_each(|x| warmth.dot(x, y, palette::temperature(celsius.unwrap_or_default())));
        }
        for (value, row, style) in [(high, dot(high) / 4 + 1, PLAIN), (low, dot(low) / 4 - 1, DIM)]
        {
            let label = whole(Some(value));
            warmth.write(centred(index, &label), row, &label, style);
        }
    }

    let mut rain = Grid::new(12 * cell + 1, RAIN_ROWS + 1);
    let least_full = units.express(Precipitation, Some(LEAST_FULL_BAR)).unwrap_or_default();
    let full = all().filter_map(|(_, month)| month.precipitation).fold(least_full, f64::max);
    let mut names = String::new();
    for (index, month) in all() {
        let amount = month.precipitation.unwrap_or(0.0);
        let height = (amount / full * (RAIN_ROWS * 4) as f64).ceil() as usize;
        bar(index).for_each(|x| (0..height).for_each(|y| rain.dot(x, y, RAIN)));
        let label = month
            .precipitation
            .map_or(MISSING.into(), |it| round(it, i32::from(full < 20.0)).to_string());
        // Where labels would touch, every other month has one.
        if label.len() < cell || index % 2 == 0 {
            rain.write(centred(index, &label), height.div_ceil(4), &label, RAIN);
        }
        let name = say!(lang, "word-short-month", number = index + 1);
        let name = if text::width(&name) < cell { name } else { (index + 1).to_string() };
        names += &pad_left(&name, centred(index, &name) + text::width(&name) - text::width(&names));
    }

    let axis = vec![paint(DIM, &TRACK.repeat(12 * cell - 1)), paint(DIM, &names)];
    let mut lines = stacked([
        (&units.temperature, warmth.lines()),
        (&units.precipitation, rain.lines()),
        ("", axis),
    ]);
    let pick = |(name, month): (&str, Option<u32>)| {
        let month = say!(lang, "word-short-month", number = month?);
        Some(format!("{} {month}", paint(DIM, &say!(lang, "report-rank", name))))
    };
    let total = measured(Precipitation, year.totals.precipitation.map(f64::round), units);
    let totals = [
        labelled("cli-a-year", &total, lang),
        labelled("cli-wet-days", &whole(year.totals.wet_days), lang),
    ];
    let picks = [
        ("warmest", year.warmest_month),
        ("wettest", year.wettest_month),
        ("best_outdoors", year.best_month),
    ];
    lines.extend(canvas.flow(totals.into_iter().chain(picks.into_iter().filter_map(pick))));
    lines
}

fn years(period: &ClimatePeriod, units: &UnitLabels, canvas: Canvas) -> Vec<String> {
    let lang = canvas.lang;
    let years =
        period.years.iter().map(|year| Row::of_totals(year.end.year().to_string(), &year.totals));
    let normal = period.actual.as_ref().map_or(&period.normal, |actual| &actual.normal);
    let normal = Row::of_totals(paint(BOLD, &say!(lang, "report-normal")), normal);
    let actual = period
        .actual
        .iter()
        .map(|it| Row::of_totals(paint(BOLD, &say!(lang, "cli-this-time")), &it.totals));
    let mut lines =
        spans::draw(&years.chain([normal]).chain(actual).collect::<Vec<_>>(), units, canvas);
    if let Some(actual) = &period.actual {
        let verdicts =
            [("report-warmer", actual.warmth), ("report-wetter", actual.wetness)].into_iter();
        let verdicts = verdicts
            .filter_map(|(key, level)| Some(paint(BOLD, &say!(lang, key, level = level? as u8))));
        let is_partial = (actual.start, actual.end) != (period.start, period.end);
        let dates = is_partial.then(|| format!("{}~{}", actual.start, actual.end));
        lines.extend(canvas.flow(dates.into_iter().chain(verdicts)));
    }
    lines
}
