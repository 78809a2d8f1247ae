//! A station's days as a table, and how many of them may be missing.

use std::collections::BTreeMap;

use chrono::{Datelike, NaiveDate};

use crate::series::{
    columns::{Column, daily},
    request::{DayRange, dates},
    table::Table,
};

pub(crate) const COLUMNS: [Column; 3] = [daily::HIGH, daily::LOW, daily::PRECIPITATION];

/// The high, the low and the rain of a day. Metric, and a trace is 0.
pub(crate) type Row = (NaiveDate, [Option<f64>; 3]);

/// Of two values for one day, the first holds. One that cannot be is missing.
pub(crate) fn table(rows: impl IntoIterator<Item = Row>) -> Table {
    let mut days = BTreeMap::<_, [Option<f64>; 3]>::new();
    for (date, values) in rows {
        let day = days.entry(date).or_default();
        for ((cell, value), column) in day.iter_mut().zip(values).zip(COLUMNS) {
            *cell = cell.or(column.admit(value));
        }
        if let [Some(high), Some(low), rain] = *day
            && high < low
        {
            *day = [None, None, rain];
        }
    }
    Table::of_days(COLUMNS, &days)
}

pub(crate) fn rows(table: &Table) -> impl Iterator<Item = Row> {
    let readers = COLUMNS.map(|column| table.reader(column));
    table.dates().enumerate().map(move |(row, date)| (date, readers.map(|read| read(Some(row)))))
}

/// Whether nothing that the table holds of other days is missing on `date`.
pub(super) fn has(table: &Table, date: NaiveDate) -> bool {
    let lacks = |column| table.on(date, column).is_none() && table.has(column);
    table.has_values() && !COLUMNS.into_iter().any(lacks)
}

/// Without the temperatures, or the rain, if they have too many gaps to speak for `range`. `None` if both do.
///
/// The limits for a month are the WMO's (No. 1203). A tenth of all days is ours, so a short range must be whole.
pub(crate) fn without_gappy(table: Table, range: DayRange) -> Option<Table> {
    let is_enough = |columns: &[Column]| {
        let lacks = |date: &NaiveDate| columns.iter().any(|&it| table.on(*date, it).is_none());
        let missing: Vec<_> = dates(range).filter(lacks).collect();
        missing.len() * 10 <= dates(range).count()
            && missing.chunk_by(|a, b| a.succ_opt() == Some(*b)).all(|run| run.len() < 5)
            && missing.chunk_by(|a, b| a.with_day(1) == b.with_day(1)).all(|month| month.len() < 11)
    };
    match (is_enough(&[daily::HIGH, daily::LOW]), is_enough(&[daily::PRECIPITATION])) {
        (true, true) => Some(table),
        (true, false) => Some(table.without(&[daily::PRECIPITATION])),
        (false, true) => Some(table.without(&[daily::HIGH, daily::LOW])),
        (false, false) => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn gaps_void_a_range_by_their_share_their_run_or_their_month() {
        let day = |number| NaiveDate::from_yo_opt(2025, number).unwrap();
        let keeps_rain = |length, missing: &[u32]| {
            let row = |n| (day(n), [Some(9.0), Some(1.0), (!missing.contains(&n)).then_some(0.0)]);
            let kept = without_gappy(table((1..=length).map(row)), (day(1), day(length)));
            kept.unwrap().has(daily::PRECIPITATION)
        };
        let every_other = |count| (1..).step_by(2).take(count).collect::<Vec<_>>();
        assert!(keeps_rain(10, &[3]) && !keeps_rain(9, &[3]));
        assert!(keeps_rain(365, &[1, 2, 3, 4]) && !keeps_rain(365, &[30, 31, 32, 33, 34]));
        assert!(keeps_rain(365, &every_other(10)) && !keeps_rain(365, &every_other(11)));
    }

    #[test]
    fn what_cannot_be_is_missing() {
        let read = |values| rows(&table([(NaiveDate::default(), values)])).next().unwrap().1;
        assert_eq!(read([Some(-99.5), Some(3.0), Some(-1.0)]), [None, Some(3.0), None]);
        assert_eq!(read([Some(2.0), Some(3.0), Some(f64::INFINITY)]), [None; 3]);
    }
}
