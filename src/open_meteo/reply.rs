//! The service's JSON, turned into columns of numbers at true instants.

use std::{collections::BTreeMap, sync::Arc};

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::endpoint::Endpoint;
use crate::{
    places::{place::Coord, search::Hit},
    series::{Series, table::Table},
};

/// Any endpoint's reply; what it does not send is empty. The disk cache holds this, so a change here
/// needs a new file name there.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Reply {
    pub series: Arc<Series>,
    pub hits: Vec<Hit>,
    /// Asking again soon may bring a better one.
    #[serde(skip)]
    pub is_doubtful: bool,
}

impl Reply {
    /// `None` if the body is not what `endpoint` sends.
    pub fn parse(endpoint: Endpoint, body: &[u8]) -> Option<Self> {
        if endpoint == Endpoint::Search {
            let hits = serde_json::from_slice::<SearchBody>(body).ok()?.results;
            return Some(Self { hits, ..Self::default() });
        }
        let bodies = match body.trim_ascii_start().starts_with(b"[") {
            true => serde_json::from_slice(body).ok()?,
            false => vec![serde_json::from_slice(body).ok()?],
        };
        let mut all = bodies.into_iter().map(series_of).collect::<Option<Vec<_>>>()?.into_iter();
        let series = match endpoint {
            // Several points.
            Endpoint::Marine if all.len() > 1 => {
                all.find(|it| it.hourly.has_values()).unwrap_or_default()
            }
            // Several windows of days, oldest first.
            _ => all.reduce(with_later_days)?,
        };
        Some(Self {
            series: Arc::new(Series { origin: endpoint.origin(), ..series }),
            ..Self::default()
        })
    }
}

fn with_later_days(mut earlier: Series, later: Series) -> Series {
    let shared = later.daily.times.partition_point(|time| Some(time) <= earlier.daily.times.last());
    for (name, cells) in later.daily.columns {
        let column = earlier.daily.columns.entry(name).or_default();
        column.resize(earlier.daily.times.len(), f32::NAN);
        column.extend(cells.into_iter().skip(shared));
    }
    earlier.daily.times.extend(later.daily.times.into_iter().skip(shared));
    earlier.sun.extend(later.sun.into_iter().skip(shared));
    earlier
}

fn series_of(body: WeatherBody) -> Option<Series> {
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
    Some(Series {
        timezone: body.timezone,
        elevation: body.elevation,
        coord: body.latitude.zip(body.longitude).map(|(lat, lon)| Coord { lat, lon }),
        current: table(
            &body.current.into_iter().map(|(name, cell)| (name, vec![cell])).collect(),
            offset,
        )?,
        // Rows are read with the offset cut to whole hours, so India's "12:00" holds the value of 12:30.
        hourly: table(&body.hourly, offset / 3600 * 3600)?,
        daily: table(&body.daily, 0)?,
        sun: sun.map(|(rise, set)| (rise - offset, set - offset)).collect(),
        ..Series::default()
    })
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
    elevation: Option<f64>,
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
        let reply = Reply::parse(Endpoint::Forecast, body).unwrap().series;
        assert_eq!(reply.hourly.times, [utc("2026-03-11T07:00"), utc("2026-03-11T08:00")]);
        assert_eq!(reply.current.times, [utc("2026-03-11T06:45")]);
        assert_eq!(reply.sun, [(utc("2026-03-11T01:06"), utc("2026-03-11T12:57"))]);
        let temperature = reply.hourly.reader(crate::series::columns::TEMPERATURE);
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
