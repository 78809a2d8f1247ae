//! Air quality: a bar for the index, and the pollutants beside it.

use super::{
    BAR, Canvas, TRACK, day_label,
    figures::whole,
    palette::{self, DIM, WARNING},
    table::{self, Column},
    text::{self, pad_left, paint},
};
use crate::{
    report::{
        air::{Air, AirReading},
        outlook::levels::AirCategory,
        text::heading::clock_span,
    },
    wording::{excerpt, say},
};

/// A full bar stands for at least this index, so that clean air looks it.
const LEAST_FULL_BAR: f64 = 200.0;

pub fn chart(air: &Air, Canvas { width, lang }: Canvas) -> Vec<String> {
    let now = air.current.iter().map(|reading| (say!(lang, "cli-now"), reading));
    let part = air.part.iter().map(|part| (clock_span((part.from, part.to)), &part.reading));
    let days = air.days.iter().map(|day| {
        let mark = paint(WARNING, if day.missing_hours > 0 { "*" } else { "" });
        (day_label(day.date, lang) + &mark, &day.reading)
    });
    let (labels, readings): (Vec<_>, Vec<_>) = now.chain(part).chain(days).unzip();
    let cells = |cell: &dyn Fn(&AirReading) -> String| -> Vec<_> {
        readings.iter().copied().map(cell).collect()
    };

    let full = readings.iter().filter_map(|reading| reading.aqi).fold(LEAST_FULL_BAR, f64::max);
    let index = |length: usize| {
        let bar = |reading: &AirReading| {
            let cell = |cell: usize| {
                let floor = full * cell as f64 / length as f64;
                match reading.aqi.filter(|&aqi| aqi > floor) {
                    Some(aqi) => paint(palette::air(AirCategory::of(aqi)), BAR),
                    None => paint(DIM, TRACK),
                }
            };
            let bar: String = (0..length).map(cell).collect();
            format!("{} {bar}", pad_left(&whole(reading.aqi), 3))
        };
        Column::left(&excerpt(&air.legend.scale, 12), cells(&bar))
    };
    let words = |reading: &AirReading| reading.category.map(|band| band.words(lang));
    let columns = vec![
        Column::left("", labels),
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
    if air.days.iter().any(|day| day.missing_hours > 0) {
        lines.push(paint(DIM, &say!(lang, "cli-note-incomplete")));
    }
    lines
}
