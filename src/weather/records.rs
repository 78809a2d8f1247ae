//! A station's extremes in all its years.

use chrono::{Datelike, NaiveDate};

use super::measured::DAILY;
use crate::{
    report::{
        measured::{Record, Records},
        unit_labels::UnitLabels,
    },
    series::{
        request::{DayRange, dates},
        table::Table,
    },
    stations::days,
};

/// Of the dates of `period` in any year, or else of every day.
pub(super) fn of(table: &Table, period: Option<DayRange>, units: &UnitLabels) -> Option<Records> {
    let known = || days::rows(table).filter(|(_, values)| values.iter().any(Option::is_some));
    let (from, to) = (known().next()?.0, known().last()?.0);
    let yearly = |date: NaiveDate| (date.month(), date.day());
    let wanted: Option<std::collections::BTreeSet<_>> =
        period.map(|it| dates(it).map(yearly).collect());
    let counts = |date: &NaiveDate| wanted.as_ref().is_none_or(|all| all.contains(&yearly(*date)));
    let rows: Vec<_> = known().filter(|(date, _)| counts(date)).collect();
    let [hottest, coldest, wettest] =
        [(0, 1.0), (1, -1.0), (2, 1.0)].map(|(at, sign): (usize, f64)| {
            let all = rows.iter().filter_map(|(date, values)| Some((*date, values[at]?)));
            let (date, value) = all.max_by(|a, b| (a.1 * sign).total_cmp(&(b.1 * sign)))?;
            Some(Record { date, value: units.express(DAILY[at], Some(value))? })
        });
    let whole = rows.iter().filter(|(_, values)| values.iter().all(Option::is_some)).count();
    let missing_days = (dates((from, to)).filter(counts).count() - whole) as u32;
    Some(Records {
        from,
        to,
        missing_days,
        hottest,
        coldest,
        wettest: wettest.filter(|it| it.value > 0.0),
    })
}
