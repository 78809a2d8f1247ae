//! Which figures a station measured, and its records.

use std::collections::BTreeMap;

use chrono::{Datelike, NaiveDate};
use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::variable::Variable;
use crate::{
    lang::Lang,
    wording::{self, say},
};

/// The station behind some figures. All others are a model's.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Measured {
    /// Its name.
    pub station: String,
    /// `JMA`, `CWA`, `HKO`, `NOAA`, or `METAR` for an airport.
    pub agency: String,
    /// How far it is from the place.
    pub km: f64,
    /// The fields that are its own, such as `temp_max`. Means and counts of them are too.
    pub fields: Vec<String>,
    /// The high and the low are those of hourly reports, which miss the peaks.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub approximate: bool,
    /// By field, the days of a range on which it has no reading. Totals and counts leave them out.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub missing: BTreeMap<String, Vec<NaiveDate>>,
}

/// A station's extremes, in all its years: of every day, or of the dates that were asked for.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Records {
    /// Its first day.
    pub from: NaiveDate,
    /// The last that was read.
    pub to: NaiveDate,
    /// How many of the days that count lack a figure.
    pub missing_days: u32,
    /// The highest high.
    pub hottest: Option<Record>,
    /// The lowest low.
    pub coldest: Option<Record>,
    /// The most precipitation in a day, if any fell.
    pub wettest: Option<Record>,
}

/// One extreme.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Record {
    /// The latest day that reached it.
    pub date: NaiveDate,
    /// In the report's units.
    pub value: f64,
}

impl Records {
    /// `is_of_dates`: they are of the dates that were asked for, and not of every day.
    pub(crate) fn title(&self, is_of_dates: bool, lang: Lang) -> String {
        let key = if is_of_dates { "station-records-of-dates" } else { "station-records" };
        say!(lang, key, years = format!("{}-{}", self.from.year(), self.to.year()))
    }

    /// Each that there is, with its name in the catalogues.
    pub(crate) fn each(&self) -> impl Iterator<Item = (&str, Variable, Record)> {
        let all = [
            ("hottest", Variable::High, self.hottest),
            ("coldest", Variable::Low, self.coldest),
            ("wettest", Variable::Precipitation, self.wettest),
        ];
        all.into_iter().filter_map(|(name, variable, record)| Some((name, variable, record?)))
    }
}

/// The field of a day that `variable` rests on.
fn field(variable: Variable) -> &'static str {
    match variable {
        Variable::Temperature
        | Variable::Swing
        | Variable::HeatingDegreeDays
        | Variable::CoolingDegreeDays => Variable::High.key(),
        other => other.key(),
    }
}

impl Measured {
    /// Whether a day's `variable` is the station's.
    pub(crate) fn has(&self, variable: Variable) -> bool {
        self.fields.iter().any(|own| own == field(variable))
    }

    /// The days on which it lacks any of `variables`, in order.
    pub(crate) fn days_without(&self, variables: &[Variable]) -> Vec<NaiveDate> {
        let all = variables.iter().filter_map(|&it| self.missing.get(field(it))).flatten();
        all.copied().sorted().dedup().collect()
    }

    /// `Tokyo (JMA, 5.3 km)`
    pub(crate) fn label(&self, lang: Lang) -> String {
        let agency = say!(lang, "station-agency", name = &self.agency);
        say!(lang, "station-label", station = &self.station, agency, km = self.km)
    }

    /// `high, low, precipitation`
    pub(crate) fn field_words(&self, lang: Lang) -> String {
        let all = self.fields.iter().map(|name| say!(lang, "station-field", name));
        wording::list(&all.dedup().collect_vec(), lang)
    }

    /// `high, low, precipitation measured at Tokyo (JMA, 5.3 km)`
    pub(crate) fn words(&self, lang: Lang) -> String {
        let key = if self.approximate { "station-sampled" } else { "station-measured" };
        say!(lang, key, fields = self.field_words(lang), station = self.label(lang))
    }
}
