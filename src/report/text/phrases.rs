//! The figures and verdicts of a stretch of time, in words.

use chrono::NaiveDate;
use itertools::Itertools;

use super::writer::Writer;
use crate::{
    report::{
        condition::Condition,
        fact::{Claim, Phenomenon, Stretch},
        figures::{Figures, Hour},
        outlook::levels::{Outlook, compass_point},
        variable::Variable::{self, *},
        verdict::Verdict,
        weather::{Summary, WetSpell},
    },
    wording::say,
};

impl Writer<'_> {
    /// The condition. A day's is its daytime's, which must not seem to deny the night's rain or snow.
    pub fn sky(&mut self, figures: &Figures) {
        let Some(condition) = figures.condition else { return };
        let has_other = (figures.precipitation >= Some(0.01) && !condition.is_wet())
            || (figures.snowfall > Some(0.0) && !condition.is_snow());
        let key = if self.span.hours.is_some() { "report-mostly" } else { "report-by-day" };
        let name = condition.words(self.lang);
        self.record(Claim::Sky(condition));
        self.phrase(if has_other { say!(self.lang, key, name) } else { name });
    }

    /// Whether there is rain, snow, thunder or fog, but for what `named` has said. Only "no rain" is spelt out.
    pub fn events(&mut self, outlook: &Outlook, named: Option<Condition>) {
        let is = |condition| named == Some(condition);
        let is_dry = outlook.rain.max(outlook.snow) == Verdict::No;
        let (is_wet, is_snow) =
            (named.is_some_and(Condition::is_wet), named.is_some_and(Condition::is_snow));
        for (phenomenon, name, verdict, is_named) in [
            (Phenomenon::Rain, "rain", outlook.rain, is_wet && !is_snow),
            (Phenomenon::Snow, "snow", outlook.snow, is_snow),
            (Phenomenon::Thunder, "thunder", outlook.thunder, is(Condition::Thunderstorm)),
            (Phenomenon::Fog, "fog", outlook.fog, is(Condition::Fog)),
        ] {
            self.record(Claim::Event(phenomenon, verdict));
            match verdict {
                Verdict::Yes if !is_named => self.phrase(say!(self.lang, "report-event", name)),
                Verdict::Maybe => self.phrase(say!(self.lang, "report-maybe", name)),
                Verdict::No if is_dry && phenomenon == Phenomenon::Rain => {
                    self.phrase(say!(self.lang, "report-dry"));
                }
                _ => {}
            }
        }
    }

    pub fn temperatures(&mut self, figures: &Figures) {
        let ends = [(Low, figures.temp_min), (High, figures.temp_max)];
        self.range(Claim::Figure, ends).into_iter().for_each(|range| self.phrase(range));
    }

    /// The temperatures, and the word for them.
    pub fn warmth(&mut self, figures: &Figures) {
        self.temperatures(figures);
        if let Some(warmth) = figures.outlook.warmth.filter(|_| !self.is_terse()) {
            self.aside(&say!(self.lang, "report-warmth", level = warmth as u8));
        }
    }

    pub fn feels_like(&mut self, figures: &Figures) {
        let ends = [(FeelsLow, figures.feels_like_min), (FeelsHigh, figures.feels_like_max)];
        if let Some(value) = self.range(Claim::Figure, ends) {
            self.named(FeelsLike, value);
        }
    }

    /// The amount, and when it falls. Tersely, snow alone is given by its depth.
    pub fn precipitation(&mut self, figures: &Figures, spells: &[WetSpell]) {
        if self.is_terse() && figures.snowfall > Some(0.0) && figures.outlook.rain == Verdict::No {
            self.snowfall(figures.snowfall);
            return self.times(spells);
        }
        self.figure(Precipitation, figures.precipitation);
        self.times(spells);
        self.snowfall(figures.snowfall);
    }

    pub fn times(&mut self, spells: &[WetSpell]) {
        let times = match spells {
            [] => None,
            _ if self.is_tendency() => None,
            [first, _, .., last] => {
                Some(say!(self.lang, "report-on-and-off", span = self.spell(first.from, last.to)))
            }
            few => Some(few.iter().map(|spell| self.spell(spell.from, spell.to)).join(", ")),
        };
        times.inspect(|times| self.aside(times));
    }

    /// What is over is no matter of chance.
    pub fn chance(&mut self, figures: &Figures) {
        self.figure(Chance, figures.precipitation_probability.filter(|_| !figures.outlook.is_over));
    }

    pub fn direction(&mut self, degrees: Option<f64>) -> Option<String> {
        let point = compass_point(degrees.filter(|_| !self.is_terse())?);
        self.number(Claim::Figure, Direction, f64::from(point) * 45.0);
        Some(say!(self.lang, "report-direction", point))
    }

    pub fn wind(&mut self, figures: &Figures) {
        let Some(speed) = figures.wind_speed_max else { return };
        self.figure(Wind, Some(speed));
        let breeze = figures.outlook.wind.filter(|_| !self.is_terse());
        let strength = breeze.map(|wind| say!(self.lang, "report-breeze", level = wind as u8));
        let words = strength.into_iter().chain(self.direction(figures.wind_direction)).join(" ");
        if !words.is_empty() {
            self.aside(&words);
        }
        self.figure(Gusts, figures.wind_gusts_max);
    }

    /// The variables that were asked for by name.
    pub fn details(&mut self, asked_for: &[Variable], figures: &Figures) {
        asked_for.iter().for_each(|&variable| self.asked(variable, figures.get(variable)));
    }

    pub fn hour(&mut self, hour: &Hour, variables: &[Variable], asked_for: &[Variable]) {
        if let Some(condition) = hour.condition {
            self.record(Claim::Sky(condition));
            self.phrase(condition.words(self.lang));
        }
        if let Some(temperature) = hour.temperature {
            let text = self.amount(Temperature, temperature);
            self.phrase(text);
        }
        for &variable in variables {
            match (variable, hour.get(variable)) {
                (Precipitation, Some(0.0)) | (_, None) => {}
                (Wind, Some(speed)) => {
                    let value = self.amount(Wind, speed);
                    self.phrase(say!(self.lang, "report-wind", value));
                    self.direction(hour.wind_direction).inspect(|from| self.aside(from));
                }
                (_, value) => self.figure(variable, value),
            }
        }
        asked_for.iter().filter(|it| it.has_hours()).for_each(|&it| self.asked(it, hour.get(it)));
    }

    /// `highest 31°C (03-28)`
    fn extreme(
        &mut self,
        key: &str,
        variable: Variable,
        value: Option<f64>,
        date: Option<NaiveDate>,
    ) {
        let Some((value, date)) = value.zip(date) else { return };
        let (text, unit) = (self.amount(variable, value), self.units.of(variable));
        self.record_at(Stretch::days(date, date), Claim::Figure(variable, value, unit));
        self.phrase(say!(self.lang, key, value = text, date = date.format("%m-%d").to_string()));
    }

    /// The temperatures and the totals of several days.
    pub fn totals(&mut self, summary: &Summary) {
        let figures = &summary.figures;
        self.means(summary.mean_low, summary.mean_high);
        self.extreme("report-highest", High, figures.temp_max, summary.warmest_day);
        self.extreme("report-lowest", Low, figures.temp_min, summary.coldest_day);
        self.precipitation(figures, &[]);
        self.wet_days(summary.wet_days.map(f64::from));
    }

    /// The pick for being outside, among the days that are still to come.
    pub fn best_day(&mut self, summary: &Summary) {
        let outlook = &summary.figures.outlook;
        match summary.best_day {
            _ if outlook.is_over => {}
            Some(date) => {
                let key =
                    if summary.has_fair_day { "report-best-day" } else { "report-least-bad-day" };
                self.phrase(say!(self.lang, key, date = self.day(date)));
            }
            None if outlook.hindrance.is_some() => {
                self.phrase(say!(self.lang, "report-no-fair-day"))
            }
            None => {}
        }
    }
}
