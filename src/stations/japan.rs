//! AMeDAS, the Japan Meteorological Agency's network. It keeps about ten days.

use std::collections::BTreeMap;

use async_trait::async_trait;
use chrono::{NaiveDate, NaiveDateTime, TimeDelta, Timelike};
use futures::future::join_all;
use serde::{Deserialize, Serialize};

use super::{
    days::{self, Row},
    feed::{LIMITS, LIST, READINGS},
    network::{Network, Reading, Site, Station},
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
        cache::{Payload, SharedHttp},
        feed::{Call, Feed},
    },
};

const JST: TimeDelta = TimeDelta::hours(9);
/// A file of three hours is not there for its first minutes.
const DELAY: TimeDelta = TimeDelta::minutes(20);
const KEPT_DAYS: i64 = 9;

pub(super) struct Amedas {
    list: Feed<List>,
    files: Feed<File>,
}

type List = Vec<Station>;

/// What is used of three hours of one station.
#[derive(Serialize, Deserialize)]
pub(super) struct File {
    latest: Option<Reading>,
    /// The entry of midnight holds the day that has ended.
    pub ended: Option<Row>,
}

impl Payload for File {}

impl Amedas {
    pub fn new(base: Option<&str>, shared: &SharedHttp) -> Self {
        let base = base.unwrap_or("https://www.jma.go.jp");
        Self { list: Feed::new(base, LIMITS, shared), files: Feed::new(base, LIMITS, shared) }
    }

    async fn station(&self, site: &Site) -> Option<Station> {
        let call = Call::get("/bosai/amedas/const/amedastable.json");
        let list = site.get(&self.list, &call, LIST, &read_list).await?.reply;
        Some(site.nearest(site.ground().await?, list.iter().map(|it| (it, ())))?.0)
    }

    async fn day(&self, site: &Site, station: &Station, date: NaiveDate) -> Option<Row> {
        let call = file(station, date.succ_opt()?, 0);
        let has = |file: &File, _| file.ended.is_some();
        site.get_days(&self.files, &call, date, has, &read_file).await?.ended
    }
}

#[async_trait]
impl Network for Amedas {
    fn origin(&self) -> Origin {
        Origin::new(
            "JMA",
            "Station readings by the Japan Meteorological Agency (https://www.jma.go.jp/), edited; Public Data License 1.0",
        )
    }

    fn covers(&self, site: &Site) -> bool {
        site.country == "JP" && site.is_within(KEPT_DAYS)
    }

    async fn now(&self, site: &Site) -> Option<(Station, Reading)> {
        let (station, time) = (self.station(site).await?, site.now.naive_utc() + JST - DELAY);
        let call = file(&station, time.date(), time.hour() / 3 * 3);
        let latest = site.get(&self.files, &call, READINGS, &read_file).await?.reply.latest;
        Some((station, latest.filter(|it| site.is_fresh(it))?))
    }

    async fn days(&self, site: &Site, range: DayRange) -> Option<(Station, Table)> {
        let station = self.station(site).await?;
        let rows = join_all(dates(range).map(|date| self.day(site, &station, date))).await;
        Some((station, days::table(rows.into_iter().flatten())))
    }
}

fn file(station: &Station, date: NaiveDate, hour: u32) -> Call {
    let date = date.format("%Y%m%d");
    Call::get(format!("/bosai/amedas/data/point/{}/{date}_{hour:02}.json", station.id))
}

pub(super) fn read_list(body: &[u8]) -> Option<List> {
    #[derive(Deserialize)]
    #[serde(rename_all = "camelCase")]
    struct Entry {
        elems: String,
        /// Degrees and minutes.
        lat: [f64; 2],
        lon: [f64; 2],
        alt: f64,
        kj_name: String,
        en_name: Option<String>,
    }
    let all: BTreeMap<String, Entry> = serde_json::from_slice(body).ok()?;
    let station = |(id, entry): (String, Entry)| {
        let [lat, lon] = [entry.lat, entry.lon].map(|[degrees, minutes]| degrees + minutes / 60.0);
        let station = Station::new(&id, &entry.kj_name, Coord { lat, lon }, entry.alt);
        // Some have only a rain gauge.
        entry.elems.starts_with('1').then_some(Station { name_en: entry.en_name, ..station })
    };
    Some(all.into_iter().filter_map(station).collect::<List>()).filter(|it| !it.is_empty())
}

pub(super) fn read_file(body: &[u8]) -> Option<File> {
    let entries: BTreeMap<String, serde_json::Value> = serde_json::from_slice(body).ok()?;
    let mut file = File { latest: None, ended: None };
    for (time, entry) in entries {
        let local = NaiveDateTime::parse_from_str(&time, "%Y%m%d%H%M%S").ok()?;
        // Under any flag but 0 it is doubtful or partial, even with a number.
        let value = |name: &str| entry[name][0].as_f64().filter(|_| entry[name][1] == 0);
        if local.num_seconds_from_midnight() == 0 {
            let values = ["maxTemp", "minTemp", "precipitation24h"].map(value);
            file.ended = Some((local.date().pred_opt()?, values));
        }
        let reading = |temperature| Reading {
            time: local.and_utc().timestamp() - JST.num_seconds(),
            temperature,
            humidity: value("humidity"),
            wind: value("wind").map(|metres_a_second| metres_a_second * 3.6),
            // Sixteen points, and 0 for a calm.
            direction: value("windDirection").filter(|&it| it > 0.0).map(|point| point * 22.5),
            // A gauge misses light rain, so it cannot say that it is dry. Near freezing, it may be snow.
            condition: (value("precipitation10m") > Some(0.0) && temperature > 4.0)
                .then_some(Condition::Rain),
        };
        file.latest = value("temp").map(reading).or(file.latest);
    }
    Some(file)
}
