//! Taiwan's Central Weather Administration: its open data for the present and the latest rain, and its
//! climate site, CODiS, for the days before.

use std::sync::Arc;

use async_trait::async_trait;
use chrono::{DateTime, Datelike, Days, FixedOffset, Months, NaiveDate, NaiveDateTime, Timelike};
use futures::future::join;
use serde_json::Value;

use super::{
    days::{self, Row},
    feed::{LIMITS, LIST, READINGS},
    network::{Network, Period, Reading, Site, Station},
};
use crate::{
    places::place::Coord,
    report::condition::Condition,
    series::{
        Origin,
        request::{DayRange, dates},
        table::Table,
    },
    upstream::{
        cache::SharedHttp,
        feed::{Call, Feed},
        limits::Limits,
    },
};

/// CODiS sends 6 kB a day and is made for a web page, so a question gets no more of it than this.
const MOST_DAYS: i64 = 3 * 366;
const TRACE: f64 = -9.8;

pub(super) struct Cwa {
    stations: Feed<Stations>,
    gauges: Feed<Gauges>,
    codis: Feed<Table>,
}

type Stations = Vec<(Station, Option<Reading>)>;

/// The rain of yesterday and of the day before, with each gauge's id.
type Gauges = Vec<(String, [Row; 2])>;

impl Cwa {
    pub fn new(base: Option<&str>, shared: &SharedHttp) -> Self {
        let bucket = base.unwrap_or("https://cwaopendata.s3.ap-northeast-1.amazonaws.com");
        let codis = base.unwrap_or("https://codis.cwa.gov.tw");
        Self {
            stations: Feed::new(bucket, LIMITS, shared),
            gauges: Feed::new(bucket, LIMITS, shared),
            codis: Feed::new(codis, Limits { concurrency: 1, ..LIMITS }, shared),
        }
    }

    async fn stations(&self, site: &Site, lifetime: i64) -> Option<Arc<Stations>> {
        let call = Call::get("/Observation/O-A0001-001.json");
        Some(site.get(&self.stations, &call, lifetime, &read_stations).await?.reply)
    }

    /// CODiS has yesterday only from about noon.
    async fn latest_rain(&self, site: &Site, id: &str, last: NaiveDate) -> Option<[Row; 2]> {
        (site.days_ago(last) <= 2).then_some(())?;
        let call = Call::get("/Observation/O-A0002-001.json");
        let has = |all: &Gauges, date| all.iter().any(|(_, [latest, _])| latest.0 >= date);
        let gauges = site.get_days(&self.gauges, &call, last, has, &read_gauges).await?;
        Some(gauges.iter().find(|(own, _)| own == id)?.1)
    }

    /// One request after another, up to the first that fails.
    async fn history(&self, site: &Site, id: &str, range: DayRange) -> Vec<Row> {
        let kind = match id {
            _ if id.bytes().all(|byte| byte.is_ascii_digit()) => "cwb",
            _ if id.starts_with("C0") => "auto_C0",
            _ => "agr",
        };
        let mut rows = Vec::new();
        for (from, to) in pieces(range, site.now.date_naive()) {
            let form = form_urlencoded::Serializer::new(String::new())
                .extend_pairs([("type", "report_month"), ("stn_ID", id), ("stn_type", kind)])
                .extend_pairs(
                    [("date", from), ("start", from), ("end", to)]
                        .map(|(name, day)| (name, format!("{day}T00:00:00"))),
                )
                .finish();
            let call = Call::post("/api/station", "application/x-www-form-urlencoded", form);
            let read = |body: &[u8]| read_codis(body, id);
            let Some(table) =
                site.get_days(&self.codis, &call, to.min(range.1), days::has, &read).await
            else {
                break;
            };
            rows.extend(days::rows(&table));
        }
        rows
    }
}

#[async_trait]
impl Network for Cwa {
    fn origin(&self) -> Origin {
        Origin::new(
            "CWA",
            "Station readings by Taiwan's Central Weather Administration (https://www.cwa.gov.tw/)",
        )
    }

    fn covers(&self, site: &Site) -> bool {
        let is_light = match site.period {
            Period::Now => true,
            Period::Days((first, last)) => {
                (last - first).num_days().max(30) * (site.legs as i64) < MOST_DAYS
            }
            Period::History(_) => false,
        };
        site.country == "TW" && is_light
    }

    async fn now(&self, site: &Site) -> Option<(Station, Reading)> {
        let all = self.stations(site, READINGS).await?;
        let read = all.iter().filter_map(|(station, now)| Some((station, (*now)?)));
        site.nearest(site.ground().await?, read.filter(|(_, now)| site.is_fresh(now)))
    }

    async fn days(&self, site: &Site, range: DayRange) -> Option<(Station, Table)> {
        let all = self.stations(site, LIST).await?;
        let (station, ()) =
            site.nearest(site.ground().await?, all.iter().map(|(station, _)| (station, ())))?;
        let (rows, rain) = join(
            self.history(site, &station.id, range),
            self.latest_rain(site, &station.id, range.1),
        )
        .await;
        Some((station, days::table(rows.into_iter().chain(rain.into_iter().flatten()))))
    }
}

/// Whole months that cover `range`, a calendar year at most in each. Over two months of a year bring all of
/// it, for later questions to share. This month comes alone, as it alone grows.
fn pieces(range: DayRange, today: NaiveDate) -> Vec<DayRange> {
    let end_of = |first: NaiveDate| first + Months::new(1) - Days::new(1);
    let this_month = today.with_day(1).unwrap_or(today);
    let mut months: Vec<_> = dates(range).filter_map(|date| date.with_day(1)).collect();
    months.dedup();
    let of_year = |months: &[NaiveDate]| match months {
        [first, _, _, ..] => {
            let january = first.with_ordinal(1).unwrap_or(*first);
            vec![(january, (january + Months::new(12)).min(this_month) - Days::new(1))]
        }
        _ => months.iter().map(|&first| (first, end_of(first))).collect(),
    };
    months.chunk_by(|a, b| a.year() == b.year() && *b < this_month).flat_map(of_year).collect()
}

/// The stations of a file in the bucket, each with its id and its time.
fn entries(body: &[u8]) -> Option<Vec<(String, DateTime<FixedOffset>, Value)>> {
    let mut file: Value = serde_json::from_slice(body).ok()?;
    let all = file.pointer_mut("/cwaopendata/dataset/Station")?.as_array_mut()?;
    let entry = |it: Value| {
        let time = it["ObsTime"]["DateTime"].as_str()?.parse().ok()?;
        Some((it["StationId"].as_str()?.to_owned(), time, it))
    };
    Some(all.drain(..).filter_map(entry).collect::<Vec<_>>()).filter(|all| !all.is_empty())
}

/// Numbers come as text, and -99 is a missing one.
fn number(value: &Value) -> Option<f64> {
    value.as_str()?.parse().ok().filter(|&number| number > -90.0)
}

pub(super) fn read_stations(body: &[u8]) -> Option<Stations> {
    let station = |(id, time, entry): (String, DateTime<FixedOffset>, Value)| {
        let (site, weather) = (&entry["GeoInfo"], &entry["WeatherElement"]);
        let point =
            site["Coordinates"].as_array()?.iter().find(|it| it["CoordinateName"] == "WGS84")?;
        let coord = Coord {
            lat: number(&point["StationLatitude"])?,
            lon: number(&point["StationLongitude"])?,
        };
        let station = Station::new(
            &id,
            entry["StationName"].as_str()?,
            coord,
            number(&site["StationAltitude"])?,
        );
        let reading = |temperature| Reading {
            time: time.timestamp(),
            temperature,
            humidity: number(&weather["RelativeHumidity"]),
            wind: number(&weather["WindSpeed"]).map(|metres_a_second| metres_a_second * 3.6),
            // North is 360, and 0 is a calm.
            direction: number(&weather["WindDirection"]).filter(|&it| it > 0.0),
            condition: weather["Weather"].as_str().and_then(condition),
        };
        let station = Station { is_main: id.starts_with("46"), ..station };
        // Those of this series are mostly beside motorways.
        (!id.starts_with("CA")).then(|| (station, number(&weather["AirTemperature"]).map(reading)))
    };
    Some(entries(body)?.into_iter().filter_map(station).collect())
}

/// The cloud, and then what else there is: 陰有雨.
fn condition(words: &str) -> Option<Condition> {
    Some(match words.split_once('有').unwrap_or((words, "")) {
        ("晴", "" | "靄" | "霾") => Condition::Clear,
        ("多雲", "" | "靄" | "霾") => Condition::PartlyCloudy,
        ("陰", "" | "靄" | "霾") => Condition::Overcast,
        (_, "霧") => Condition::Fog,
        (_, "雨") => Condition::Rain,
        (_, "陣雨") => Condition::Showers,
        (_, "雪") => Condition::Snow,
        (_, "雷雨" | "大雷雨") => Condition::Thunderstorm,
        _ => return None,
    })
}

pub(super) fn read_gauges(body: &[u8]) -> Option<Gauges> {
    let gauge = |(id, time, entry): (String, DateTime<FixedOffset>, Value)| {
        // Each total runs from a midnight: today's, yesterday's, and the one before.
        let [today, two, three] = ["Now", "Past2days", "Past3days"].map(|span| {
            let total = &entry["RainfallElement"][span]["Precipitation"];
            if total == "T" { Some(0.0) } else { number(total) }
        });
        let row = |ago, more: Option<f64>, less: Option<f64>| {
            let date = time.date_naive().checked_sub_days(Days::new(ago))?;
            Some((date, [None, None, more.zip(less).map(|(more, less)| more - less)]))
        };
        // At midnight itself, "now" is still the day that has ended.
        (time.num_seconds_from_midnight() > 0)
            .then_some((id, [row(1, two, today)?, row(2, three, two)?]))
    };
    Some(entries(body)?.into_iter().filter_map(gauge).collect())
}

pub(super) fn read_codis(body: &[u8], id: &str) -> Option<Table> {
    let reply: Value = serde_json::from_slice(body).ok()?;
    let stations = reply["data"].as_array().filter(|_| reply["code"] == 200)?;
    let row = |day: &Value| {
        let value = |group: &str, name: &str| {
            let flag = &day[group][format!("{name}f")];
            day[group][name].as_f64().filter(|_| flag.is_null() || *flag == 0)
        };
        let date = day["DataDate"].as_str()?.parse::<NaiveDateTime>().ok()?.date();
        let rain =
            value("Precipitation", "Accumulation").map(|mm| if mm == TRACE { 0.0 } else { mm });
        Some((date, [value("AirTemperature", "Maximum"), value("AirTemperature", "Minimum"), rain]))
    };
    let own =
        stations.iter().filter(|it| it["StationID"] == id).filter_map(|it| it["dts"].as_array());
    Some(days::table(own.flatten().filter_map(row)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn history_is_asked_for_in_whole_months_and_years() {
        let date = |text: &str| text.parse().unwrap();
        let of = |first, last| {
            let all = pieces((date(first), date(last)), date("2026-05-11"));
            all.iter().map(|(from, to)| format!("{from} {to}")).collect::<Vec<_>>()
        };
        assert_eq!(of("2024-02-10", "2024-02-10"), ["2024-02-01 2024-02-29"]);
        assert_eq!(
            of("2026-04-30", "2026-05-02"),
            ["2026-04-01 2026-04-30", "2026-05-01 2026-05-31"]
        );
        assert_eq!(
            of("2025-05-11", "2026-05-10"),
            ["2025-01-01 2025-12-31", "2026-01-01 2026-04-30", "2026-05-01 2026-05-31"]
        );
    }
}
