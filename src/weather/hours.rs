//! From the service's hourly rows to hours. All metric.

use std::ops::Range;

use chrono::{NaiveDate, TimeDelta};

use crate::{
    clock::Zone,
    report::{
        condition::Condition,
        figures::Hour,
        variable::{Group, Variable},
        weather::WetSpell,
    },
    series::{
        Series,
        columns::{self, Column},
    },
};

pub(super) const HOUR: i64 = 3600;

/// The instants of the service's rows in `span`. They are whole hours of UTC, so :30 in India.
pub(super) fn row_instants(span: Range<i64>) -> impl Iterator<Item = i64> {
    (span.start + (-span.start).rem_euclid(HOUR)..span.end).step_by(HOUR as usize)
}

/// Those of a civil day: 23 or 25 of them when the clocks change.
pub(super) fn day_instants(zone: &Zone, date: NaiveDate) -> impl Iterator<Item = i64> {
    // Some clocks went back from just past midnight, so a date can return after the next has begun.
    let span = zone.instant(date, 0)..zone.instant(date, 24) + 4 * HOUR;
    row_instants(span).filter(move |&time| zone.at(time).date_naive() == date)
}

/// The columns to ask for. One detail brings the common ones, so that follow-ups share the reply.
pub(super) fn columns(details: &[Variable]) -> Vec<Column> {
    let has_any = details.iter().any(|it| it.group() == Group::Detail && it.has_hours());
    let details = Variable::of(Group::Detail)
        .filter(|it| has_any && (*it != Variable::FreezingLevel || details.contains(it)));
    let variables = Variable::of(Group::Basic).chain(details).filter_map(Variable::column);
    variables.chain([columns::CODE, columns::IS_DAY]).collect()
}

/// The hour that starts at each of `instants`, with or without values.
pub(super) fn read(
    series: &Series,
    zone: &Zone,
    details: &[Variable],
    instants: impl IntoIterator<Item = i64>,
) -> Vec<Hour> {
    let table = &series.hourly;
    let variables = Variable::of(Group::Basic).chain(details.iter().copied());
    let readers: Vec<_> = variables
        .filter_map(|each| {
            each.column().map(|column| (each, column.looks_back, table.reader(column)))
        })
        .collect();
    let (code, is_day) = (table.reader(columns::CODE), table.reader(columns::IS_DAY));
    let hour = |time| {
        let (row, next) = (table.row(time), table.row(time + HOUR));
        let mut hour = Hour {
            time: zone.at(time),
            condition: code(next).or(code(row)).and_then(Condition::from_wmo),
            is_day: is_day(row).map(|flag| flag > 0.0),
            ..Hour::default()
        };
        for &(variable, looks_back, read) in &readers {
            hour.set(variable, read(if looks_back { next } else { row }));
        }
        hour
    };
    instants.into_iter().map(hour).collect()
}

/// The weather at `now`: this hour's row, refined by the service's quarter-hourly values unless they are old.
pub(super) fn current(
    series: &Series,
    zone: &Zone,
    details: &[Variable],
    now: i64,
) -> Option<Hour> {
    let mut hour = read(series, zone, details, row_instants(now - HOUR + 1..now + 1)).pop()?;
    let latest = |column| series.current.reader(column)(Some(0));
    let recent = series.current.times.first().filter(|&&time| (now - time).abs() < HOUR);
    if let Some(&time) = recent.filter(|_| latest(columns::TEMPERATURE).is_some()) {
        for variable in Variable::of(Group::Basic) {
            if let Some(value) = variable.column().and_then(latest) {
                hour.set(variable, Some(value));
            }
        }
        hour.time = zone.at(time);
        hour.condition = latest(columns::CODE).and_then(Condition::from_wmo);
        hour.is_day = latest(columns::IS_DAY).map(|flag| flag > 0.0);
    }
    hour.temperature.is_some().then_some(hour)
}

pub(super) fn missing(hours: &[Hour]) -> u32 {
    hours.iter().filter(|hour| hour.is_missing()).count() as u32
}

/// Runs of wet hours. One dry hour does not end a run.
pub(super) fn wet_spells(hours: &[Hour], zone: &Zone) -> Vec<WetSpell> {
    let mut spells: Vec<WetSpell> = Vec::new();
    for hour in hours {
        let Some(precipitation) = hour.precipitation.filter(|&mm| mm > 0.0) else { continue };
        let to = zone.at(hour.time.timestamp() + HOUR);
        match spells.last_mut() {
            Some(spell) if hour.time - spell.to <= TimeDelta::hours(1) => {
                spell.to = to;
                spell.precipitation += precipitation;
            }
            _ => spells.push(WetSpell { from: hour.time, to, precipitation }),
        }
    }
    spells
}

#[cfg(test)]
mod tests {
    use chrono::Days;
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn an_hour_that_returns_after_midnight_belongs_to_its_date() {
        let (zone, date) =
            (Zone::named("America/St_Johns").unwrap(), "1995-10-28".parse().unwrap());
        let count = |date| day_instants(&zone, date).count();
        assert_eq!((count(date), count(date + Days::new(1))), (25, 24));
    }

    proptest! {
        #![proptest_config(crate::testing::seeded())]

        #[test]
        fn any_zone_and_date_has_each_of_its_hours_once(zone_index in 0..10_000usize, days in 0..36_500u64) {
            static NAMES: std::sync::LazyLock<Vec<String>> =
                std::sync::LazyLock::new(|| jiff::tz::db().available().map(|name| name.to_string()).collect());
            let zone = Zone::named(&NAMES[zone_index % NAMES.len()]).unwrap();
            let date = NaiveDate::from_ymd_opt(1940, 1, 1).unwrap() + Days::new(days);
            let midnight = date.and_hms_opt(0, 0, 0).unwrap().and_utc().timestamp();
            let around = (-48..72).map(|hour| midnight + hour * HOUR);
            let on_that_date: Vec<_> = around.filter(|&time| zone.at(time).date_naive() == date).collect();
            let hours = read(&Series::default(), &zone, &[], day_instants(&zone, date));
            prop_assert_eq!(hours.iter().map(|hour| hour.time.timestamp()).collect::<Vec<_>>(), on_that_date);
        }
    }
}
