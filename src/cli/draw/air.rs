//! Air quality: a bar for the index, and the pollutants beside it.

use super::{
    canvas::Canvas,
    figures::{gauge, survey_note, survey_rows, whole},
    palette::{self, DIM},
    table::{self, Column},
    text::{self, pad_left, paint, wrap},
};
use crate::{
    report::{
        air::{Air, AirReading},
        variable::{Group, Variable},
    },
    wording::{excerpt, say},
};

/// A full bar stands for at least this index, so that clean air looks it.
const LEAST_FULL_BAR: f64 = 200.0;

pub fn chart(air: &Air, Canvas { width, lang }: Canvas) -> Vec<String> {
    let (labels, readings) = survey_rows(air, lang);
    let cells = |cell: &dyn Fn(&AirReading) -> String| -> Vec<_> {
        readings.iter().copied().map(cell).collect()
    };

    let full = readings.iter().filter_map(|reading| reading.aqi).fold(LEAST_FULL_BAR, f64::max);
    let index = |length: usize| {
        let bar = |reading: &AirReading| {
            let bar = gauge(reading.aqi, full, length, reading.category.map_or(DIM, palette::air));
            format!("{} {bar}", pad_left(&whole(reading.aqi), 3))
        };
        Column::left(&excerpt(&air.legend.scale, 12), cells(&bar))
    };
    let words = |reading: &AirReading| reading.category.map(|band| band.words(lang));
    let columns = vec![
        Column::left("", labels.clone()),
        index(if width < 60 { 8 } else { 16 }),
        Column::left("", cells(&|reading| words(reading).unwrap_or_default())),
        Column::right("PM2.5", cells(&|reading| whole(reading.pm2_5))),
        Column::right("PM10", cells(&|reading| whole(reading.pm10))),
        Column::right("O3", cells(&|reading| whole(reading.ozone))),
    ];
    let mut columns = table::fit(columns, width);
    if columns.len() > 3 && table::extent(&columns) + 2 + text::widest(&air.legend.unit) <= width {
        columns.push(Column::left(&excerpt(&air.legend.unit, 8), []));
    }
    let mut lines = table::render(&columns);
    if air.legend.with_pollen {
        let grains = |reading: &AirReading, plant| *reading.pollen.get(&plant)?;
        let flying = Variable::of(Group::Pollen)
            .filter(|&plant| readings.iter().any(|it| grains(it, plant) > Some(0.0)));
        let plants: Vec<_> = flying
            .map(|plant| Column::right(&plant.words(lang), cells(&|it| whole(grains(it, plant)))))
            .collect();
        let note = match plants.is_empty() {
            true if readings.iter().all(|reading| reading.pollen.is_empty()) => {
                "report-no-pollen-data"
            }
            true => "report-no-pollen",
            false => {
                let columns = [vec![Column::left("", labels)], plants].concat();
                lines.extend(
                    [String::new()].into_iter().chain(table::render(&table::fit(columns, width))),
                );
                "report-pollen-legend"
            }
        };
        lines.extend(wrap(&say!(lang, note), width, "", "").iter().map(|line| paint(DIM, line)));
    }
    lines.extend(survey_note(air, lang));
    lines
}
