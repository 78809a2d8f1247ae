//! The sea: a bar for the waves, and the water's temperature and the swell beside it.

use super::{
    canvas::Canvas,
    figures::{gauge, measured, survey_note, survey_rows},
    palette::RAIN,
    table::Column,
};
use crate::{
    report::{
        sea::Sea,
        variable::Variable::{self, *},
    },
    wording::say,
};

/// A full bar stands for at least this many metres, so that a calm sea looks it.
const LEAST_FULL_BAR: f64 = 3.0;

pub fn chart(sea: &Sea, canvas: Canvas) -> Vec<String> {
    let Canvas { width, lang } = canvas;
    let ((labels, readings), units) = (survey_rows(sea, lang), &sea.legend.units);
    let values = |variable: Variable| readings.iter().map(move |it| *it.values.get(&variable)?);
    let column = |variable: Variable| {
        let cells = values(variable).map(|value| measured(variable, value, units));
        Column::right(&variable.words(lang), cells)
    };
    let metres = || values(WaveHeight).map(|height| units.in_metric(WaveHeight, height));
    let full = metres().flatten().fold(LEAST_FULL_BAR, f64::max);
    let bars = metres().map(|height| gauge(height, full, if width < 70 { 6 } else { 12 }, RAIN));
    let mut columns = vec![Column::left("", labels), column(WaveHeight), Column::left("", bars)];
    columns.extend([SeaTemperature, SwellHeight, WavePeriod].map(column));
    let mut lines = canvas.table(columns);
    let legend = say!(lang, "report-sea-legend", km = sea.legend.distance_km);
    lines.extend(canvas.note(&legend));
    lines.extend(survey_note(sea, lang));
    lines
}
