//! The sea: a bar for the waves, and the water's temperature and the swell beside it.

use super::{
    canvas::Canvas,
    figures::{gauge, measured, survey_note, survey_rows},
    palette::{DIM, RAIN},
    table::{self, Column},
    text::{paint, wrap},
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

pub fn chart(sea: &Sea, Canvas { width, lang }: Canvas) -> Vec<String> {
    let ((labels, readings), units) = (survey_rows(sea, lang), &sea.legend.units);
    let values = |variable: Variable| readings.iter().map(move |it| *it.values.get(&variable)?);
    let column = |variable: Variable| {
        Column::right(
            &variable.words(lang),
            values(variable).map(|value| measured(variable, value, units)),
        )
    };
    let metres = || values(WaveHeight).map(|height| units.in_metric(WaveHeight, height));
    let full = metres().flatten().fold(LEAST_FULL_BAR, f64::max);
    let bars = metres().map(|height| gauge(height, full, if width < 70 { 6 } else { 12 }, RAIN));
    let mut columns = vec![Column::left("", labels), column(WaveHeight), Column::left("", bars)];
    columns.extend([SeaTemperature, SwellHeight, WavePeriod].map(column));
    let mut lines = table::render(&table::fit(columns, width));
    let legend = say!(lang, "report-sea-legend", km = sea.legend.distance_km);
    lines.extend(wrap(&legend, width, "", "").iter().map(|line| paint(DIM, line)));
    lines.extend(survey_note(sea, lang));
    lines
}
