//! The text of air quality, and of the sea.

use super::{heading::clock_span, weather::DETAILED_ROWS, writer::Writer};
use crate::{
    report::{
        air::{Air, AirReading},
        fact::{Claim, Stretch},
        outlook::{air_scale::LocalIndex, levels::AirCategory},
        sea::Sea,
        survey::Survey,
        variable::Variable::{self, *},
    },
    wording::say,
};

impl Writer<'_> {
    fn survey<R, L>(&mut self, survey: &Survey<R, L>, write: impl Fn(&mut Self, &R)) {
        if let Some(reading) = &survey.current {
            let now = Stretch::hours(survey.local_time, survey.local_time);
            self.line(&say!(self.lang, "report-now"), now, |line| write(line, reading));
        }
        if let Some(part) = &survey.part {
            let (label, span) =
                (clock_span((part.from, part.to)), Stretch::hours(part.from, part.to));
            self.line(&label, span, |line| write(line, &part.reading));
        }
        for day in &survey.days {
            self.line(&self.day(day.date), Stretch::days(day.date, day.date), |line| {
                if day.missing_hours < 23 {
                    write(line, &day.reading);
                    line.count("report-missing-hours", day.missing_hours);
                }
            });
        }
        for hour in &survey.hours {
            let label = hour.from.format("%H:%M").to_string();
            self.line(&label, Stretch::hours(hour.from, hour.to), |line| {
                write(line, &hour.reading)
            });
        }
    }

    /// A figure whose unit the legend gives.
    fn bare(&mut self, variable: Variable, value: Option<f64>) {
        if let Some(value) = value.map(|value| self.number(Claim::Figure, variable, value)) {
            self.phrase(format!("{} {value}", variable.words(self.lang)));
        }
    }

    fn local_index(&mut self, local: &LocalIndex) {
        // China's "good" is its second band.
        let named = if local.category == "good" { AirCategory::Good } else { local.level() };
        local.value.inspect(|&value| self.record(Claim::Index(value, named)));
        self.phrase(
            format!("{} {}", local.scale.words(self.lang), local.figure()).trim_end().to_owned(),
        );
        self.aside(&local.words(self.lang));
    }

    pub fn air(&mut self, air: &Air) {
        let (lang, legend) = (self.lang, &air.legend);
        self.note(say!(lang, "report-air-legend", scale = &legend.scale, unit = &legend.unit));
        if let Some(scale) = legend.local_scale {
            self.note(say!(lang, "outlook-air-note", scale = scale.words(lang)));
        }
        self.survey(air, |line, reading: &AirReading| {
            if let Some(local) = &reading.local {
                line.local_index(local);
                let aqi = reading.aqi.map(|it| line.number(Claim::Figure, Aqi, it));
                aqi.inspect(|aqi| line.phrase(format!("{} {aqi}", legend.scale)));
            } else {
                line.bare(Aqi, reading.aqi);
                reading.category.inspect(|category| line.aside(&category.words(lang)));
            }
            line.bare(Pm25, reading.pm2_5);
            if air.days.len() <= DETAILED_ROWS {
                line.bare(Pm10, reading.pm10);
                line.bare(Ozone, reading.ozone);
            }
            if legend.with_pollen && !reading.pollen.is_empty() {
                for (plant, level) in &reading.pollen_levels {
                    line.bare(*plant, reading.pollen.get(plant).copied().flatten());
                    line.aside(&level.words(lang));
                }
                if reading.pollen_levels.is_empty() {
                    line.phrase(say!(lang, "report-no-pollen"));
                }
            }
        });
        if legend.with_pollen {
            let has_any = air.days.iter().any(|day| !day.reading.pollen.is_empty());
            self.note(say!(
                lang,
                if has_any { "report-pollen-legend" } else { "report-no-pollen-data" }
            ));
        }
    }

    pub fn sea(&mut self, sea: &Sea) {
        self.survey(sea, |line, reading| {
            let shown = reading.values.iter().filter(|(variable, _)| {
                sea.days.len() <= DETAILED_ROWS || matches!(variable, WaveHeight | SeaTemperature)
            });
            for (&variable, &value) in shown {
                line.asked(variable, value);
                if let Some(state) = reading.state.filter(|_| variable == WaveHeight) {
                    line.aside(&say!(line.lang, "report-sea-state", level = state as u8));
                }
            }
        });
        self.note(say!(self.lang, "report-sea-legend", km = sea.legend.distance_km));
    }
}
