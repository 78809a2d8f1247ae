//! The text of usual weather.

use chrono::{Datelike, Months, NaiveDate};
use itertools::Itertools;

use super::writer::Writer;
use crate::{
    report::{
        climate::{Actual, Climate, ClimatePeriod, NormalYear, Totals},
        confidence::Confidence,
        fact::{Claim, Stretch},
        measured::{Record, Records},
        variable::Variable::{Precipitation, Temperature},
        weather::Source,
    },
    wording::say,
};

impl Writer<'_> {
    pub fn climate(&mut self, climate: &Climate) {
        if let Some(trend) = &climate.trend {
            return self.trend(trend);
        }
        climate.frost.iter().for_each(|frost| self.frost(frost));
        climate.year.iter().for_each(|year| self.normal_year(year, climate.local_time.year()));
        climate.period.iter().for_each(|period| self.period(climate, period));
        climate.records.iter().for_each(|records| self.records(records, climate.period.is_some()));
        let year = climate.year.iter().map(|it| &it.totals);
        let mut totals = year.chain(climate.period.iter().map(|it| &it.normal));
        match (&climate.measured, totals.any(|it| it.snowfall > Some(0.0))) {
            (None, _) => self.note(say!(self.lang, "station-text-normals")),
            (_, true) => self.note(say!(self.lang, "station-text-snow")),
            _ => {}
        }
    }

    fn records(&mut self, records: &Records, is_of_dates: bool) {
        let (lang, all) = (self.lang, Stretch::days(records.from, records.to));
        self.line(&records.title(is_of_dates, lang), all, |line| {
            for (name, variable, Record { date, value }) in records.each() {
                let (day, unit) = (Stretch::days(date, date), line.units.of(variable));
                line.record_at(day, Claim::Figure(variable, value, unit));
                line.record_at(day, Claim::Record(value));
                let value = line.amount(variable, value);
                line.phrase(say!(lang, "station-record", name, value, date = date.to_string()));
            }
            line.count("station-records-missing", records.missing_days);
        });
    }

    fn all_of(&mut self, totals: &Totals) {
        self.means(totals.mean_low, totals.mean_high);
        self.figure(Precipitation, totals.precipitation);
        self.snowfall(totals.snowfall);
        if self.span.start < self.span.end {
            self.wet_days(totals.wet_days);
        }
    }

    fn normal_year(&mut self, normal: &NormalYear, year: i32) {
        let lang = self.lang;
        let months = |first: u32, count: u32| {
            let start = NaiveDate::from_ymd_opt(year, first, 1).unwrap_or_default();
            Stretch::days(start, (start + Months::new(count)).pred_opt().unwrap_or(start)).usual()
        };
        for each in &normal.months {
            let label = say!(lang, "word-short-month", number = each.month);
            self.line(&label, months(each.month, 1), |line| line.all_of(&each.totals));
        }
        self.line(&say!(lang, "report-year"), months(1, 12), |line| {
            line.all_of(&normal.totals);
            for (name, month) in [
                ("warmest", normal.warmest_month),
                ("coldest", normal.coldest_month),
                ("wettest", normal.wettest_month),
                ("driest", normal.driest_month),
                ("best_outdoors", normal.best_month),
            ] {
                let Some(month) = month else { continue };
                let month = say!(lang, "word-short-month", number = month);
                line.phrase(format!("{} {month}", say!(lang, "report-rank", name)));
            }
        });
    }

    fn period(&mut self, climate: &Climate, period: &ClimatePeriod) {
        let (lang, span) = (self.lang, Stretch::days(period.start, period.end));
        self.line(&say!(lang, "report-normal"), span.usual(), |line| {
            line.all_of(&period.normal);
            let (count, years) = (period.wet_years, period.years.len() as u32);
            [count, years].into_iter().for_each(|count| line.record(Claim::Count(count)));
            line.phrase(say!(lang, "report-wet-years", count, years));
        });
        match &period.actual {
            Some(actual) => self.actual(period, actual, climate.measured.is_some()),
            None => self.note(say!(lang, "report-no-actual")),
        }
        for year in &period.years {
            let label = [year.start.year(), year.end.year()].iter().dedup().join("/");
            self.line(&label, Stretch::days(year.start, year.end), |line| {
                line.all_of(&year.totals)
            });
        }
    }

    fn actual(&mut self, period: &ClimatePeriod, actual: &Actual, is_measured: bool) {
        let (lang, span) = (self.lang, Stretch::days(actual.start, actual.end));
        let kind = if is_measured {
            say!(lang, "station-word")
        } else {
            Source::list(&actual.sources, lang)
        };
        let dates = [span.start, span.end].iter().dedup().join(" ~ ");
        if actual.normal != period.normal {
            self.line(&say!(lang, "report-normal-of", dates = &dates), span.usual(), |line| {
                line.all_of(&actual.normal)
            });
        }
        self.line(&format!("{dates} [{kind}]"), span, |line| {
            line.all_of(&actual.totals);
            for (key, variable, departure, gap) in [
                ("report-warmer", Temperature, actual.warmth, actual.temperature_gap),
                ("report-wetter", Precipitation, actual.wetness, actual.precipitation_gap),
            ] {
                let Some((departure, gap)) = departure.zip(gap) else { continue };
                line.record(Claim::Departure(variable, departure));
                line.phrase(say!(lang, key, level = departure as u8));
                if !line.withholds(variable) {
                    let gap = line.number(Claim::Gap, variable, gap);
                    line.aside(&format!("{gap:+}{}", line.units.of(variable).symbol()));
                }
            }
        });
        self.doubt(Confidence::doubt((actual.start, actual.end), self.place.now.date_naive()));
    }
}
