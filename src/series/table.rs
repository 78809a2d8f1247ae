//! Columns of numbers at true instants.

use std::{collections::BTreeMap, ops::Range};

use chrono::{DateTime, NaiveDate, NaiveTime};
use serde::{Deserialize, Serialize};

use super::columns::Column;

/// In a table of days, a row's time is its date's midnight in UTC.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Table {
    /// Unix seconds, ascending.
    pub times: Vec<i64>,
    /// NaN stands for null, which halves the memory of a cached place.
    pub columns: BTreeMap<String, Vec<f32>>,
}

impl Table {
    pub fn of_days<const N: usize>(
        columns: [Column; N],
        days: &BTreeMap<NaiveDate, [Option<f64>; N]>,
    ) -> Self {
        let cells =
            |at: usize| days.values().map(|day| day[at].map_or(f32::NAN, |it| it as f32)).collect();
        Self {
            times: days
                .keys()
                .map(|date| date.and_time(NaiveTime::MIN).and_utc().timestamp())
                .collect(),
            columns: columns
                .iter()
                .enumerate()
                .map(|(at, it)| (it.name.to_owned(), cells(at)))
                .collect(),
        }
    }

    /// Of a table of days.
    pub fn dates(&self) -> impl Iterator<Item = NaiveDate> {
        self.times
            .iter()
            .map(|&time| DateTime::from_timestamp(time, 0).unwrap_or_default().date_naive())
    }

    pub fn has(&self, column: Column) -> bool {
        self.columns.get(column.name).is_some_and(|cells| cells.iter().any(|it| it.is_finite()))
    }

    pub fn without(mut self, columns: &[Column]) -> Self {
        self.columns.retain(|name, _| columns.iter().all(|it| it.name != name));
        self
    }

    pub fn row(&self, time: i64) -> Option<usize> {
        self.times.binary_search(&time).ok()
    }

    /// Reads a row of `column` in the report's metric unit.
    pub fn reader(&self, column: Column) -> impl Fn(Option<usize>) -> Option<f64> + Copy {
        let cells = self.columns.get(column.name).map_or(&[][..], Vec::as_slice);
        move |row| Some(f64::from(*cells.get(row?)?) * column.scale).filter(|value| !value.is_nan())
    }

    /// The value of a daily column.
    pub fn on(&self, date: NaiveDate, column: Column) -> Option<f64> {
        self.reader(column)(self.row_of(date))
    }

    pub fn row_of(&self, date: NaiveDate) -> Option<usize> {
        self.row(date.and_time(NaiveTime::MIN).and_utc().timestamp())
    }

    pub fn has_values(&self) -> bool {
        self.columns.values().flatten().any(|value| value.is_finite())
    }

    pub fn has_gaps(&self) -> bool {
        self.columns.values().flatten().any(|value| value.is_nan())
    }

    /// Makes the values of `column` that cannot be missing, and tells whether there were any.
    pub fn drop_impossible(&mut self, column: Column) -> bool {
        let (least, most) = column.possible;
        let cells = self.columns.get_mut(column.name).into_iter().flatten();
        let impossible = cells.filter(|cell| f64::from(**cell) < least || f64::from(**cell) > most);
        impossible.map(|cell| *cell = f32::NAN).count() > 0
    }

    pub fn forget(&mut self, span: &Range<i64>) {
        for cells in self.columns.values_mut() {
            let rows = cells.iter_mut().zip(&self.times);
            rows.filter(|(_, time)| span.contains(time)).for_each(|(cell, _)| *cell = f32::NAN);
        }
    }

    /// Roughly what it takes in memory.
    pub fn bytes(&self) -> usize {
        let cells = self.columns.values().map(|column| 96 + column.len() * 4);
        self.times.len() * 8 + cells.sum::<usize>()
    }
}
