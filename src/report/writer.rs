//! The figures of a weather report, as terse phrases.

use chrono::{NaiveDate, Timelike};

use super::{
    heading,
    weather::{Day, Figures, Hour, Polar, Source, Summary, UnitLabels, Weather, WetSpell},
};
use crate::{
    lang::Lang,
    wording::{self, say},
};

/// Up to this many days, none of them typical, each row also has its wind and the hours of its rain.
pub(crate) const DETAILED_ROWS: usize = 10;

pub(crate) fn short_date(date: NaiveDate, lang: Lang) -> String {
    format!("{} {}", date.format("%m-%d"), wording::short_weekday(date, lang))
}

/// Words the figures of one report. Whatever is missing is left out.
pub(crate) struct Writer<'a> {
    units: &'a UnitLabels,
    today: NaiveDate,
    lang: Lang,
}

impl<'a> Writer<'a> {
    pub fn new(weather: &'a Weather, lang: Lang) -> Self {
        Self { units: &weather.units, today: weather.local_time.date_naive(), lang }
    }

    pub fn single_day(&self, weather: &Weather, day: &Day) -> Vec<String> {
        let lang = self.lang;
        let sun = match (day.polar, day.sunrise.zip(day.sunset)) {
            (Some(Polar::Day), _) => Some(say!(lang, "report-polar-day")),
            (Some(Polar::Night), _) => Some(say!(lang, "report-polar-night")),
            (None, sun) => sun.map(|sun| say!(lang, "report-sun", span = heading::clock_span(sun))),
        };
        let whole_day = |facts: String| {
            format!(
                "{}: {}",
                say!(lang, "report-whole-day"),
                self.join([Some(facts), sun, self.gaps(day.missing_hours)])
            )
        };
        if let Some(part) = &weather.part {
            let facts = self.join([
                Some(self.full(&part.figures, &part.wet_spells, day.date)),
                self.gaps(part.missing_hours),
            ]);
            let asked = format!("{}: {facts}", say!(lang, "report-part"));
            if weather.start < weather.end {
                return vec![asked];
            }
            return vec![asked, whole_day(self.brief(&day.figures, &[], day.date))];
        }
        let mut lines: Vec<_> = weather
            .current
            .iter()
            .map(|now| format!("{}: {}", say!(lang, "report-now"), self.moment(now)))
            .collect();
        // Hours that start at midnight are the day itself.
        if weather
            .hours
            .first()
            .is_some_and(|hour| hour.time.hour() > 0 && weather.current.is_some())
        {
            let coming = crate::weather::hours::figures(&weather.hours);
            let facts = self.join([
                self.temperatures(coming.temp_min, coming.temp_max),
                self.chance(&coming, day.date),
            ]);
            lines.push(format!(
                "{}: {facts}",
                say!(lang, "report-coming", count = weather.hours.len())
            ));
        }
        let figures = match weather.current {
            // The line for now has these already.
            Some(_) => Figures { feels_like_min: None, humidity: None, ..day.figures.clone() },
            None => day.figures.clone(),
        };
        lines.push(whole_day(self.full(&figures, &day.wet_spells, day.date)));
        if day.source == Source::Typical {
            lines.push(say!(lang, "report-typical-note"));
        }
        lines
    }

    pub fn range(&self, weather: &Weather, summary: &Summary) -> Vec<String> {
        let mut lines = Vec::new();
        for month in &weather.months {
            let Summary { figures, mean_low, mean_high, wet_days, .. } = &month.summary;
            let facts = [
                self.means(*mean_low, *mean_high),
                self.amount(figures.precipitation),
                self.snow(figures),
                self.wet_days(*wet_days),
                self.incomplete_days(month.summary.incomplete_days),
            ];
            lines.push(format!("{}: {}", month.month, self.join(facts)));
        }
        let days = if weather.months.is_empty() { &weather.days[..] } else { &[] };
        let is_detailed =
            days.len() <= DETAILED_ROWS && !summary.sources.contains(&Source::Typical);
        for run in days.chunk_by(|a, b| a.source == b.source) {
            lines.extend(
                run.first()
                    .filter(|_| summary.sources.len() > 1)
                    .map(|day| format!("[{}]", day.source.words(self.lang))),
            );
            lines.extend(run.iter().map(|day| self.row(day, is_detailed)));
        }
        // Three rows show their own extremes.
        let totals = if (1..=3).contains(&days.len()) {
            self.rain(&summary.figures, &[], NaiveDate::MIN)
        } else {
            Some(self.summary(summary))
        };
        lines
            .extend(totals.map(|totals| format!("{}: {totals}", say!(self.lang, "report-in-all"))));
        lines
    }

    fn row(&self, day: &Day, is_detailed: bool) -> String {
        let figures = &day.figures;
        if figures.temp_max.is_none() {
            return format!(
                "{}: {}",
                short_date(day.date, self.lang),
                say!(self.lang, "report-no-data")
            );
        }
        let wet_hours = day
            .wet_spells
            .iter()
            .max_by(|a, b| a.precipitation.total_cmp(&b.precipitation))
            .filter(|_| is_detailed);
        let facts = [
            figures.condition.map(|condition| condition.words(self.lang)),
            self.temperatures(figures.temp_min, figures.temp_max),
            self.amount(figures.precipitation.filter(|&amount| amount > 0.0)).map(|amount| {
                match wet_hours {
                    Some(spell) => {
                        format!("{amount} ({})", heading::clock_span((spell.from, spell.to)))
                    }
                    None => amount,
                }
            }),
            self.chance(figures, day.date)
                .filter(|_| is_detailed || figures.precipitation_probability >= Some(20.0)),
            self.snow(figures).filter(|_| is_detailed),
            figures
                .wind_speed_max
                .filter(|_| is_detailed)
                .map(|speed| self.speed("report-wind", speed)),
            self.gaps(day.missing_hours),
        ];
        format!("{}: {}", short_date(day.date, self.lang), self.join(facts))
    }

    pub fn summary(&self, summary: &Summary) -> String {
        let (figures, lang) = (&summary.figures, self.lang);
        let on = |key, value: Option<f64>, date: Option<NaiveDate>| {
            Some(say!(
                lang,
                key,
                value = format!("{}{}", value?, self.units.temperature),
                date = date?.format("%m-%d").to_string()
            ))
        };
        self.join([
            self.means(summary.mean_low, summary.mean_high),
            on("report-highest", figures.temp_max, summary.warmest_day),
            on("report-lowest", figures.temp_min, summary.coldest_day),
            self.rain(figures, &[], NaiveDate::MIN),
            self.snow(figures),
            self.wet_days(summary.wet_days),
            self.humidity(figures.humidity),
            self.wind(figures),
            summary
                .best_day
                .map(|date| say!(lang, "report-best-day", date = short_date(date, lang))),
            self.incomplete_days(summary.incomplete_days),
        ])
    }

    fn moment(&self, hour: &Hour) -> String {
        self.join([
            hour.condition.map(|condition| condition.words(self.lang)),
            self.temperatures(hour.temperature, hour.temperature),
            self.feels_like(hour.feels_like, hour.feels_like),
            self.humidity(hour.humidity),
            hour.wind_speed.map(|speed| self.speed("report-wind", speed)),
        ])
    }

    pub fn brief(&self, figures: &Figures, spells: &[WetSpell], date: NaiveDate) -> String {
        let condition = figures.condition.map(|condition| condition.words(self.lang));
        self.join([
            condition,
            self.temperatures(figures.temp_min, figures.temp_max),
            self.rain(figures, spells, date),
            self.snow(figures),
        ])
    }

    fn full(&self, figures: &Figures, spells: &[WetSpell], date: NaiveDate) -> String {
        self.join([
            Some(self.brief(figures, spells, date)),
            self.feels_like(figures.feels_like_min, figures.feels_like_max),
            self.humidity(figures.humidity),
            self.wind(figures),
            figures.uv_index_max.map(|index| format!("UV {index:.0}")),
        ])
    }

    fn rain(&self, figures: &Figures, spells: &[WetSpell], date: NaiveDate) -> Option<String> {
        let mut amount =
            say!(self.lang, "report-precipitation", amount = self.amount(figures.precipitation)?);
        match spells {
            [] => {}
            [only] => amount += &format!(" ({})", heading::clock_span((only.from, only.to))),
            [first, last] => {
                amount += &format!(
                    " ({}, {})",
                    heading::clock_span((first.from, first.to)),
                    heading::clock_span((last.from, last.to))
                )
            }
            [first, .., last] => {
                amount += &say!(
                    self.lang,
                    "report-on-and-off",
                    span = heading::clock_span((first.from, last.to))
                )
            }
        }
        Some(self.join([Some(amount), self.chance(figures, date)]))
    }

    /// A past day's rain is no longer a matter of chance.
    fn chance(&self, figures: &Figures, date: NaiveDate) -> Option<String> {
        let percent = figures.precipitation_probability.filter(|_| date >= self.today)?;
        Some(say!(self.lang, "report-chance", percent = percent))
    }

    pub fn temperatures(&self, low: Option<f64>, high: Option<f64>) -> Option<String> {
        let (low, high, unit) = (low?, high?, &self.units.temperature);
        Some(if low == high { format!("{low}{unit}") } else { format!("{low}~{high}{unit}") })
    }

    fn feels_like(&self, low: Option<f64>, high: Option<f64>) -> Option<String> {
        let whole = |value: Option<f64>| value.map(|value| crate::units::round(value, 0));
        Some(say!(
            self.lang,
            "report-feels-like",
            value = self.temperatures(whole(low), whole(high))?
        ))
    }

    fn means(&self, low: Option<f64>, high: Option<f64>) -> Option<String> {
        Some(say!(self.lang, "report-means", value = self.temperatures(low, high)?))
    }

    pub fn amount(&self, amount: Option<f64>) -> Option<String> {
        Some(format!("{}{}", amount?, self.units.precipitation))
    }

    fn snow(&self, figures: &Figures) -> Option<String> {
        let depth = figures.snowfall.filter(|&depth| depth > 0.0)?;
        Some(say!(self.lang, "report-snow", amount = format!("{depth}{}", self.units.snowfall)))
    }

    fn wet_days(&self, count: Option<u32>) -> Option<String> {
        Some(say!(self.lang, "report-wet-days", count = count?))
    }

    pub fn incomplete_days(&self, count: u32) -> Option<String> {
        (count > 0).then(|| say!(self.lang, "report-incomplete-days", count = count))
    }

    pub fn humidity(&self, percent: Option<f64>) -> Option<String> {
        Some(say!(self.lang, "report-humidity", percent = percent?))
    }

    fn speed(&self, key: &str, speed: f64) -> String {
        say!(self.lang, key, speed = format!("{}{}", speed.round(), self.units.wind_speed))
    }

    pub fn wind(&self, figures: &Figures) -> Option<String> {
        let gusts = figures.wind_gusts_max.map(|speed| self.speed("report-gusts", speed));
        Some(self.join([Some(self.speed("report-wind-max", figures.wind_speed_max?)), gusts]))
    }

    pub fn gaps(&self, missing_hours: u32) -> Option<String> {
        (missing_hours > 0).then(|| say!(self.lang, "report-missing-hours", count = missing_hours))
    }

    pub fn join<const N: usize>(&self, facts: [Option<String>; N]) -> String {
        facts.into_iter().flatten().collect::<Vec<_>>().join(if self.lang == Lang::En {
            ", "
        } else {
            "，"
        })
    }
}
