//! Usual weather: a year of normals as low-to-high bars over rain, or a period beside its ten years.

use chrono::Datelike;

use super::{
    braille::Grid,
    canvas::{Canvas, GAP, TRACK, month_and_day},
    figures::{MISSING, bounds, labelled, measured, whole},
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

fn records(records: &Records, climate: &Climate, Canvas { width, lang }: Canvas) -> Vec<String> {
    let key = if climate.period.is_some() { "station-records-of-dates" } else { "station-records" };
    let years = format!("{}-{}", records.from.year(), records.to.year());
    let all = [
        ("hottest", High, records.hottest),
        ("coldest", High, records.coldest),
        ("wettest", Precipitation, records.wettest),
    ];
    let each = all.into_iter().filter_map(|(name, variable, record)| {
        let (value, date) =
            (measured(variable, Some(record?.value), &climate.units), record?.date.to_string());
        Some(say!(lang, "station-record", name = name, value = value, date = date))
    });
    let count = records.missing_days;
    let gaps =
        (count > 0).then(|| paint(DIM, &say!(lang, "station-records-missing", count = count)));
    flow(
        [paint(BOLD, &say!(lang, key, years = years))].into_iter().chain(each).chain(gaps),
        GAP,
        width,
    )
}

fn months(year: &NormalYear, units: &UnitLabels, Canvas { width, lang }: Canvas) -> Vec<String> {
    // Columns for each month, the last of them blank.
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
    let mut lines = Vec::new();
    for (unit, rows) in
        [(&*units.temperature, warmth.lines()), (&units.precipitation, rain.lines()), ("", axis)]
    {
        let labels = std::iter::once(paint(DIM, unit)).chain(std::iter::repeat(String::new()));
        lines.extend(labels.zip(rows).map(|(label, row)| format!("{} {row}", pad_left(&label, 2))));
    }
    let pick = |(name, month): (&str, Option<u32>)| {
        let month = say!(lang, "word-short-month", number = month?);
        Some(format!("{} {month}", paint(DIM, &say!(lang, "report-rank", name = name))))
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
    lines.extend(flow(totals.into_iter().chain(picks.into_iter().filter_map(pick)), GAP, width));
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
        lines.extend(flow(dates.into_iter().chain(verdicts), GAP, canvas.width));
    }
    lines
}
