//! The service's JSON, turned into columns of numbers at true instants.

use std::{collections::BTreeMap, ops::Range};

use chrono::{NaiveDate, NaiveTime};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{columns::Column, endpoint::Endpoint};
use crate::places::{place::Coord, search::Hit};

/// Any endpoint's reply; what it does not send is empty. The disk cache holds this, so a change here
/// needs a new file name there.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Reply {
    pub timezone: String,
    /// The grid cell.
    pub coord: Option<Coord>,
    pub current: Table,
    pub hourly: Table,
    /// A row's time is its date's midnight in UTC.
    pub daily: Table,
    /// For each daily row, its sunrise and sunset. They are equal in polar night, and a day apart in polar day.
    pub sun: Vec<(i64, i64)>,
    pub hits: Vec<Hit>,
    /// Asking again soon may bring a better one.
    #[serde(skip)]
    pub(super) is_doubtful: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Table {
    /// Unix seconds, ascending.
    pub times: Vec<i64>,
    /// NaN stands for null, which halves the memory of a cached place.
    columns: BTreeMap<String, Vec<f32>>,
}

impl Table {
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

    pub(super) fn has_gaps(&self) -> bool {
        self.columns.values().flatten().any(|value| value.is_nan())
    }

    /// Makes the values of `column` that cannot be missing, and tells whether there were any.
    pub(super) fn drop_impossible(&mut self, column: Column) -> bool {
        let (least, most) = column.possible;
        let cells = self.columns.get_mut(column.name).into_iter().flatten();
        let impossible = cells.filter(|cell| f64::from(**cell) < least || f64::from(**cell) > most);
        impossible.map(|cell| *cell = f32::NAN).count() > 0
    }

    pub(super) fn forget(&mut self, span: &Range<i64>) {
        for cells in self.columns.values_mut() {
            let rows = cells.iter_mut().zip(&self.times);
            rows.filter(|(_, time)| span.contains(time)).for_each(|(cell, _)| *cell = f32::NAN);
        }
    }
}

impl Reply {
    /// `None` if the body is not what `endpoint` sends.
    pub(super) fn parse(endpoint: Endpoint, body: &[u8]) -> Option<Self> {
        if endpoint == Endpoint::Search {
            return Some(Self {
                hits: serde_json::from_slice::<SearchBody>(body).ok()?.results,
                ..Self::default()
            });
        }
        if !body.trim_ascii_start().starts_with(b"[") {
            return Self::of(serde_json::from_slice(body).ok()?);
        }
        let bodies: Vec<WeatherBody> = serde_json::from_slice(body).ok()?;
        let mut all = bodies.into_iter().map(Self::of).collect::<Option<Vec<_>>>()?.into_iter();
        match endpoint {
            // Several points.
            Endpoint::Marine => Some(all.find(|it| it.hourly.has_values()).unwrap_or_default()),
            // Several windows of days, oldest first.
            _ => all.reduce(Self::with_later_days),
        }
    }

    fn with_later_days(mut self, later: Self) -> Self {
        let shared =
            later.daily.times.partition_point(|time| Some(time) <= self.daily.times.last());
        for (name, cells) in later.daily.columns {
            let column = self.daily.columns.entry(name).or_default();
            column.resize(self.daily.times.len(), f32::NAN);
            column.extend(cells.into_iter().skip(shared));
        }
        self.daily.times.extend(later.daily.times.into_iter().skip(shared));
        self.sun.extend(later.sun.into_iter().skip(shared));
        self
    }

    fn of(body: WeatherBody) -> Option<Self> {
        // A whole reply is labelled with one offset: the zone's at the time of the request.
        let offset = i64::from(body.utc_offset_seconds);
        let walls = |block: &Block, name: &str| -> Option<Vec<i64>> {
            block.get(name).into_iter().flatten().map(|label| wall_seconds(label, offset)).collect()
        };
        let table = |block: &Block, offset: i64| {
            let number = |cell: &Value| cell.as_f64().map_or(f32::NAN, |number| number as f32);
            let variables = block
                .iter()
                .filter(|(name, _)| !["time", "sunrise", "sunset"].contains(&name.as_str()));
            Some(Table {
                times: walls(block, "time")?.into_iter().map(|wall| wall - offset).collect(),
                columns: variables
                    .map(|(name, cells)| (name.clone(), cells.iter().map(number).collect()))
                    .collect(),
            })
        };
        let sun = walls(&body.daily, "sunrise")?.into_iter().zip(walls(&body.daily, "sunset")?);
        Some(Self {
            timezone: body.timezone,
            coord: body.latitude.zip(body.longitude).map(|(lat, lon)| Coord { lat, lon }),
            current: table(
                &body.current.into_iter().map(|(name, cell)| (name, vec![cell])).collect(),
                offset,
            )?,
            // Rows are read with the offset cut to whole hours, so India's "12:00" holds the value of 12:30.
            hourly: table(&body.hourly, offset / 3600 * 3600)?,
            daily: table(&body.daily, 0)?,
            sun: sun.map(|(rise, set)| (rise - offset, set - offset)).collect(),
            ..Self::default()
        })
    }

    /// Roughly what it takes in memory.
    pub(super) fn bytes(&self) -> usize {
        let table = |table: &Table| {
            table.times.len() * 8
                + table.columns.values().map(|column| 96 + column.len() * 4).sum::<usize>()
        };
        table(&self.current)
            + table(&self.hourly)
            + table(&self.daily)
            + self.sun.len() * 16
            + self.hits.len() * 400
    }
}

/// A local date, a local time or a Unix time, as seconds on the reply's wall clock.
fn wall_seconds(label: &Value, offset: i64) -> Option<i64> {
    let Some(text) = label.as_str() else {
        return Some(i64::from(u32::try_from(label.as_u64()?).ok()?) + offset);
    };
    let (date, time) = text.split_once('T').unwrap_or((text, "00:00"));
    Some(date.parse::<NaiveDate>().ok()?.and_time(time.parse().ok()?).and_utc().timestamp())
}

#[derive(Deserialize)]
struct SearchBody {
    /// Absent when nothing matches.
    #[serde(default)]
    results: Vec<Hit>,
}

#[derive(Deserialize)]
struct WeatherBody {
    latitude: Option<f64>,
    longitude: Option<f64>,
    timezone: String,
    utc_offset_seconds: i32,
    #[serde(default)]
    current: BTreeMap<String, Value>,
    #[serde(default)]
    hourly: Block,
    #[serde(default)]
    daily: Block,
}

/// Parallel arrays, by name.
type Block = BTreeMap<String, Vec<Value>>;

#[cfg(test)]
mod tests {
    use super::*;

    fn utc(label: &str) -> i64 {
        wall_seconds(&label.into(), 0).unwrap()
    }

    #[test]
    fn puts_rows_of_a_half_hour_zone_at_the_instants_that_they_describe() {
        let body = br#"{"timezone":"Asia/Kolkata","utc_offset_seconds":19800,
            "current":{"time":"2026-03-11T12:15","interval":900,"temperature_2m":30.5},
            "hourly":{"time":["2026-03-11T12:00","2026-03-11T13:00"],"temperature_2m":[31.0,null]},
            "daily":{"time":["2026-03-11"],"sunrise":["2026-03-11T06:36"],"sunset":["2026-03-11T18:27"],
                     "moonrise":["2026-03-11T00:40"]}}"#;
        let reply = Reply::parse(Endpoint::Forecast, body).unwrap();
        assert_eq!(reply.hourly.times, [utc("2026-03-11T07:00"), utc("2026-03-11T08:00")]);
        assert_eq!(reply.current.times, [utc("2026-03-11T06:45")]);
        assert_eq!(reply.sun, [(utc("2026-03-11T01:06"), utc("2026-03-11T12:57"))]);
        let temperature = reply.hourly.reader(crate::open_meteo::columns::TEMPERATURE);
        assert_eq!([0, 1, 2].map(|row| temperature(Some(row))), [Some(31.0), None, None]);
    }

    #[test]
    fn refuses_a_body_that_is_not_weather() {
        for body in [
            "",
            "{}",
            "[]",
            r#"{"latitude":nan}"#,
            "Unexpected error while streaming data: timeoutReached",
        ] {
            assert_eq!(Reply::parse(Endpoint::Forecast, body.as_bytes()), None, "{body}");
        }
    }
}
