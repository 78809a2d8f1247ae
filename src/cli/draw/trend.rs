//! A trend: a dot for each year, and a bar for each decade.

use super::{
    braille::Grid,
    canvas::Canvas,
    figures::{bounds, gauge, measured},
    palette::{ACCENT, BOLD, DIM},
    table::Column,
    text::paint,
};
use crate::{
    report::{trend::Trend, unit_labels::UnitLabels},
    wording::say,
};

const ROWS: usize = 4;

pub fn chart(trend: &Trend, units: &UnitLabels, canvas: Canvas) -> Vec<String> {
    let Canvas { width, lang } = canvas;
    let (least, most) = bounds(trend.years.iter().map(|it| it.value)).unwrap_or_default();
    let (range, first) =
        ((most - least).max(1.0), trend.years.first().map_or(0, |it| it.first_year));
    let decades = || trend.decades.iter();
    let bars = decades()
        .map(|it| gauge(Some(it.value - least), range, if width < 50 { 12 } else { 28 }, ACCENT));
    let columns = vec![
        Column::left("", decades().map(|it| it.label())),
        Column::right("", decades().map(|it| measured(trend.variable, Some(it.value), units))),
        Column::left("", bars),
    ];
    let title = say!(lang, "outlook-trend-of", variable = trend.variable.key());
    let mut lines = canvas.flow([paint(DIM, &title), paint(BOLD, &trend.words(units, lang))]);

    let count =
        trend.years.last().map_or(1, |it| (it.last_year - first).unsigned_abs() as usize + 1);
    let length = width.clamp(10, 48);
    let mut grid = Grid::new(length, ROWS + 1);
    for year in &trend.years {
        let x = (year.first_year - first).unsigned_abs() as usize * length * 2 / count;
        grid.dot(
            x,
            4 + ((year.value - least) / range * (ROWS * 4 - 1) as f64).round() as usize,
            ACCENT,
        );
    }
    grid.write(0, 0, &first.to_string(), DIM);
    grid.write(length - 4, 0, &trend.end.format("%Y").to_string(), DIM);
    lines.extend(grid.lines());
    lines.extend(canvas.table(columns));
    lines
}
