//! Air quality: a bar for the index, and the pollutants beside it.

use super::{
    canvas::Canvas,
    figures::{gauge, survey_note, survey_rows, whole},
    palette::{self, DIM},
    table::{self, Column},
    text::{self, pad_left, paint},
};
use crate::{
    report::{
        air::{Air, AirReading},
        outlook::air_scale::AirScale,
        variable::{Group, Variable},
    },
    wording::{excerpt, say},
};

/// A full bar stands for at least this index, so that clean air looks it.
const LEAST_FULL_BAR: f64 = 200.0;

pub fn chart(air: &Air, canvas: Canvas) -> Vec<String> {
    let Canvas { width, lang } = canvas;
    let (labels, readings) = survey_rows(air, lang);
    let cells = |cell: &dyn Fn(&AirReading) -> String| -> Vec<_> {
        readings.iter().copied().map(cell).collect()
    };

    let scale = air.legend.local_scale;
    // The figure, its band in words, and the US band that gives its colour.
    let lead = |reading: &AirReading| match (scale, &reading.local) {
        (Some(_), local) => local.as_ref().map(|it| (it.value, it.words(lang), it.level())),
        (None, _) => reading.category.map(|band| (reading.aqi, band.words(lang), band)),
    };
    let least_full = match scale {
        Some(AirScale::HongKong) => 11.0,
        Some(AirScale::Europe) => 100.0,
        _ => LEAST_FULL_BAR,
    };
    let full = readings.iter().filter_map(|it| lead(it)?.0).fold(least_full, f64::max);
    let bar = |reading: &AirReading| {
        let (length, lead) = (if width < 60 { 8 } else { 16 }, lead(reading));
        let style = lead.as_ref().map_or(DIM, |it| palette::air(it.2));
        let bar = gauge(lead.as_ref().map(|it| it.0.unwrap_or(full)), full, length, style);
        let local = reading.local.as_ref().map(|it| it.figure());
        let figure = local.unwrap_or_else(|| whole(lead.and_then(|it| it.0)));
        format!("{} {bar}", pad_left(&figure, 3))
    };
    let us = excerpt(&air.legend.scale, 12);
    let columns = vec![
        Column::left("", labels.clone()),
        Column::left(&scale.map_or(us.clone(), |it| it.words(lang)), cells(&bar)),
        Column::left("", cells(&|reading| lead(reading).map(|it| it.1).unwrap_or_default())),
        Column::right(&us, cells(&|reading| scale.map(|_| whole(reading.aqi)).unwrap_or_default())),
        Column::right("PM2.5", cells(&|reading| whole(reading.pm2_5))),
        Column::right("PM10", cells(&|reading| whole(reading.pm10))),
        Column::right("O3", cells(&|reading| whole(reading.ozone))),
    ];
    let mut columns = table::fit(columns, width);
    if columns.len() > 3 + usize::from(scale.is_some())
        && table::extent(&columns) + 2 + text::widest(&air.legend.unit) <= width
    {
        columns.push(Column::left(&excerpt(&air.legend.unit, 8), []));
    }
    let mut lines = table::render(&columns);
    if air.legend.with_pollen {
        let grains = |reading: &AirReading, plant| *reading.pollen.get(&plant)?;
        let counted = |reading: &AirReading, plant| {
            let level = reading.pollen_levels.get(&plant).map(|it| format!("{} ", it.words(lang)));
            paint(DIM, &level.unwrap_or_default()) + &whole(grains(reading, plant))
        };
        let flying = Variable::of(Group::Pollen)
            .filter(|&plant| readings.iter().any(|it| grains(it, plant) > Some(0.0)));
        let plants: Vec<_> = flying
            .map(|plant| Column::right(&plant.words(lang), cells(&|it| counted(it, plant))))
            .collect();
        let note = match plants.is_empty() {
            true if readings.iter().all(|reading| reading.pollen.is_empty()) => {
                "report-no-pollen-data"
            }
            true => "report-no-pollen",
            false => {
                let columns = [vec![Column::left("", labels)], plants].concat();
                lines.push(String::new());
                lines.extend(canvas.table(columns));
                "report-pollen-legend"
            }
        };
        lines.extend(canvas.note(&say!(lang, note)));
    }
    let note = scale.map(|it| say!(lang, "outlook-air-note", scale = it.words(lang)));
    lines.extend(note.iter().flat_map(|note| canvas.note(note)));
    lines.extend(survey_note(air, lang));
    lines
}
