//! The text of a trend, and of the dates of frost.

use chrono::NaiveDate;

use super::writer::Writer;
use crate::{
    lang::Lang,
    report::{
        climate::Frost,
        fact::{Claim, Stretch},
        outlook::levels::Departure,
        trend::Trend,
        unit_labels::UnitLabels,
    },
    wording::say,
};

impl Trend {
    /// `+0.21°C a decade`, or that there is no clear change.
    pub(crate) fn words(&self, units: &UnitLabels, lang: Lang) -> String {
        let unit = units.of(self.variable).symbol();
        match self.change_per_decade {
            Some(change) => {
                say!(lang, "outlook-trend-change", change = format!("{change:+}{unit}"))
            }
            None => say!(lang, "outlook-trend-unclear"),
        }
    }
}

impl Frost {
    /// In how many winters there was any, and then its first and last dates.
    pub(crate) fn words(&self, date: impl Fn(NaiveDate) -> String, lang: Lang) -> Vec<String> {
        let dates = [("first", self.first), ("last", self.last)].map(|(which, dates)| {
            let [earliest, usual, latest] = dates?.map(&date);
            Some(say!(lang, "outlook-frost-date", which, usual, earliest, latest))
        });
        let count =
            say!(lang, "outlook-frost-winters", count = self.frosty_winters, total = self.winters);
        [count].into_iter().chain(dates.into_iter().flatten()).collect()
    }
}

impl Writer<'_> {
    pub(super) fn trend(&mut self, trend: &Trend) {
        let (whole, variable, lang) = (self.span, trend.variable, self.lang);
        self.note(say!(lang, "outlook-trend-of", variable = variable.key()));
        for decade in &trend.decades {
            let [start, end] = [(decade.first_year, 1), (decade.last_year, 365)]
                .map(|(year, day)| NaiveDate::from_yo_opt(year, day).unwrap_or_default());
            self.line(&decade.label(), Stretch::days(start, end).usual(), |line| {
                // An answer names a decade in too many ways to tell which it means.
                line.number(Claim::Bound, variable, decade.value);
                let value = line.amount(variable, decade.value);
                line.phrase(value);
            });
        }
        self.span = whole;
        let change = trend.change_per_decade;
        change.inspect(|&it| self.record(Claim::Trend(variable, it, self.units.of(variable))));
        let side = change.map(|it| if it > 0.0 { Departure::Above } else { Departure::Below });
        self.record(Claim::Departure(variable, side.unwrap_or(Departure::Near)));
        self.note(trend.words(self.units, lang));
        self.note(say!(lang, "outlook-trend-note"));
    }

    pub(super) fn frost(&mut self, frost: &Frost) {
        [frost.winters, frost.frosty_winters]
            .into_iter()
            .for_each(|it| self.record(Claim::Count(it)));
        let words = frost.words(|date| date.format("%m-%d").to_string(), self.lang);
        self.note(words.join("; "));
    }
}
