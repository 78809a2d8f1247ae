//! The Hong Kong Observatory. Rain, humidity and the long record are those of its headquarters alone.

use async_trait::async_trait;
use chrono::{DateTime, Datelike, FixedOffset, NaiveDate};
use futures::future::join_all;
use serde_json::Value;

use super::{
    days::{self, Row},
    feed::{LIMITS, READINGS},
    network::{Network, Reading, Site, Station},
};
use crate::{
    places::place::Coord,
    series::{
        Origin,
        request::{DayRange, dates},
        table::Table,
    },
    upstream::{
        cache::SharedHttp,
        feed::{Call, Feed},
    },
};

const HEADQUARTERS: &str = "HKOReadings";
/// The key in a day's report, the names, the position and the height. The service sends no positions.
const STATIONS: [(&str, &str, &str, f64, f64, f64); 10] = [
    (HEADQUARTERS, "香港天文台", "Hong Kong Observatory", 22.302, 114.174, 32.0),
    ("ChekLapKok", "赤鱲角", "Chek Lap Kok", 22.309, 113.922, 6.0),
    ("CheungChau", "長洲", "Cheung Chau", 22.201, 114.027, 72.0),
    ("SaiKung", "西貢", "Sai Kung", 22.376, 114.274, 4.0),
    ("ShaTin", "沙田", "Sha Tin", 22.403, 114.210, 6.0),
    ("Stanley", "赤柱", "Stanley", 22.214, 114.219, 31.0),
    ("TaKwuLing", "打鼓嶺", "Ta Kwu Ling", 22.529, 114.157, 15.0),
    ("TaiPo", "大埔", "Tai Po", 22.448, 114.177, 6.0),
    ("TuenMun", "屯門", "Tuen Mun", 22.386, 113.964, 28.0),
    ("YuenLongPark", "元朗公園", "Yuen Long Park", 22.441, 114.018, 8.0),
];
/// The highs, the lows and the rain since 1884, up to the end of last month or the one before.
const RECORDS: [&str; 3] = [
    "/weatherAPI/opendata/opendata.php?dataType=CLMMAXT&station=HKO&rformat=csv",
    "/weatherAPI/opendata/opendata.php?dataType=CLMMINT&station=HKO&rformat=csv",
    "/weatherAPI/cis/csvfile/HKO/ALL/daily_HKO_RF_ALL.csv",
];
/// A day's report is a request of its own. They serve the last weeks, and what the records still lack.
const RECENT_DAYS: i64 = 31;
const UNRECORDED_DAYS: i64 = 62;

pub(super) struct Hko {
    stations: Vec<Station>,
    present: Feed<Present>,
    reports: Feed<Report>,
    records: Feed<Table>,
}

/// By the station's Chinese name.
type Present = Vec<(String, Reading)>;

/// By the station's key.
type Report = Vec<(String, Row)>;

impl Hko {
    pub fn new(base: Option<&str>, shared: &SharedHttp) -> Self {
        let base = base.unwrap_or("https://data.weather.gov.hk");
        let stations = STATIONS.map(|(id, name, name_en, lat, lon, height)| Station {
            name_en: Some(name_en.to_owned()),
            is_main: id == HEADQUARTERS,
            ..Station::new(id, name, Coord { lat, lon }, height)
        });
        Self {
            stations: stations.into(),
            present: Feed::new(base, LIMITS, shared),
            reports: Feed::new(base, LIMITS, shared),
            records: Feed::new(base, LIMITS, shared),
        }
    }

    async fn day(&self, site: &Site, id: &str, date: NaiveDate) -> Option<Row> {
        let day = date.format("%Y%m%d");
        let call = Call::get(format!(
            "/weatherAPI/opendata/opendata.php?dataType=RYES&date={day}&lang=en"
        ));
        let read = |body: &[u8]| read_report(body, date);
        let report = site.get_days(&self.reports, &call, date, |_, _| true, &read).await?;
        Some(report.iter().find(|(own, _)| own == id)?.1)
    }

    async fn recorded(&self, site: &Site, last: NaiveDate) -> Option<Table> {
        let last = last.min(site.now.date_naive().with_day(1)?.pred_opt()?);
        let record = |(column, path): (usize, &'static str)| async move {
            let read = |body: &[u8]| read_record(body, column);
            let has = |table: &Table, date| table.row_of(date).is_some();
            site.get_days(&self.records, &Call::get(path), last, has, &read).await
        };
        let tables = join_all(RECORDS.into_iter().enumerate().map(record)).await;
        let all = days::table(tables.iter().flatten().flat_map(|table| days::rows(table)));
        all.has_values().then_some(all)
    }
}

#[async_trait]
impl Network for Hko {
    fn origin(&self) -> Origin {
        Origin::new(
            "HKO",
            "Station readings by the Hong Kong Observatory (https://www.hko.gov.hk/), through DATA.GOV.HK",
        )
    }

    fn covers(&self, site: &Site) -> bool {
        site.country == "HK"
    }

    async fn now(&self, site: &Site) -> Option<(Station, Reading)> {
        let call = Call::get("/weatherAPI/opendata/weather.php?dataType=rhrread&lang=tc");
        let present = site.get(&self.present, &call, READINGS, &read_present).await?.reply;
        let fresh = present.iter().filter(|(_, now)| site.is_fresh(now));
        let named = |name: &str| self.stations.iter().find(|it| it.name == name);
        site.nearest(
            site.ground().await?,
            fresh.filter_map(|(name, now)| Some((named(name)?, *now))),
        )
    }

    async fn days(&self, site: &Site, range: DayRange) -> Option<(Station, Table)> {
        let is_recent = site.is_within(RECENT_DAYS);
        let able = self.stations.iter().filter(|it| is_recent || it.is_main);
        let (station, ()) = site.nearest(site.ground().await?, able.map(|it| (it, ())))?;
        let recorded =
            if is_recent { Table::default() } else { self.recorded(site, range.1).await? };
        let is_wanted = |&date: &NaiveDate| {
            site.days_ago(date) <= UNRECORDED_DAYS && !days::has(&recorded, date)
        };
        let wanted = dates(range).filter(is_wanted);
        let latest = join_all(wanted.map(|date| self.day(site, &station.id, date))).await;
        Some((station, days::table(days::rows(&recorded).chain(latest.into_iter().flatten()))))
    }
}

pub(super) fn read_present(body: &[u8]) -> Option<Present> {
    let reply: Value = serde_json::from_slice(body).ok()?;
    let (temperatures, humidities) = (&reply["temperature"], reply["humidity"]["data"].as_array());
    let time: DateTime<FixedOffset> = temperatures["recordTime"].as_str()?.parse().ok()?;
    let reading = |it: &Value| {
        let humidity = humidities.into_iter().flatten().find(|other| other["place"] == it["place"]);
        let reading = Reading {
            time: time.timestamp(),
            temperature: it["value"].as_f64()?,
            humidity: humidity.and_then(|it| it["value"].as_f64()),
            ..Reading::default()
        };
        Some((it["place"].as_str()?.to_owned(), reading))
    };
    Some(temperatures["data"].as_array()?.iter().filter_map(reading).collect())
}

fn number(text: &str) -> Option<f64> {
    if text.eq_ignore_ascii_case("trace") { Some(0.0) } else { text.parse().ok() }
}

/// Before a day's report is out, another day's may come in its place.
pub(super) fn read_report(body: &[u8], date: NaiveDate) -> Option<Report> {
    let reply: Value = serde_json::from_slice(body).ok()?;
    (reply["ReportTimeInfoDate"] == date.format("%Y%m%d").to_string()).then_some(())?;
    let rows = STATIONS.map(|(id, ..)| {
        let value = |name| number(reply[format!("{id}{name}")].as_str()?);
        (id.to_owned(), (date, ["MaxTemp", "MinTemp", "Rainfall"].map(value)))
    });
    Some(rows.into())
}

/// Rows such as `2025,8,31,33.0,C`, between a title and a legend. Only a `C` marks a complete day.
pub(super) fn read_record(body: &[u8], column: usize) -> Option<Table> {
    let row = |line: &str| {
        let [year, month, day, value, mark] = line.split(',').collect::<Vec<_>>()[..] else {
            return None;
        };
        let date =
            NaiveDate::from_ymd_opt(year.parse().ok()?, month.parse().ok()?, day.parse().ok()?)?;
        Some((
            date,
            [0, 1, 2].map(|at| number(value).filter(|_| at == column && mark.trim() == "C")),
        ))
    };
    Some(days::table(str::from_utf8(body).ok()?.lines().filter_map(row))).filter(Table::has_values)
}
