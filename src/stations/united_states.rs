//! ACIS, the daily records of NOAA's Regional Climate Centers.

use async_trait::async_trait;
use chrono::{Datelike, Days, NaiveDate};
use futures::future::join_all;
use serde::Deserialize;
use serde_json::{Value, json};

use super::{
    days,
    feed::{LIMITS, LIST},
    network::{Network, Period, Reading, Site, Station},
};
use crate::{
    places::place::Coord,
    series::{Origin, request::DayRange, table::Table},
    upstream::{
        cache::SharedHttp,
        feed::{Call, Feed},
    },
};

const ELEMENTS: &str = "maxt,mint,pcpn";
/// An open station's last day may be this old in a list that we have kept.
const LIST_LAG: Days = Days::new(45);

pub(super) struct Acis {
    list: Feed<List>,
    data: Feed<Table>,
}

/// Each station with the first and the last day on which it had all the elements. Many are closed.
type List = Vec<(Station, DayRange)>;

impl Acis {
    pub fn new(base: Option<&str>, shared: &SharedHttp) -> Self {
        let base = base.unwrap_or("https://data.rcc-acis.org");
        Self { list: Feed::new(base, LIMITS, shared), data: Feed::new(base, LIMITS, shared) }
    }
}

#[async_trait]
impl Network for Acis {
    fn origin(&self) -> Origin {
        Origin::new(
            "NOAA",
            "Station readings by NOAA's Regional Climate Centers, through ACIS (https://www.rcc-acis.org/)",
        )
    }

    fn covers(&self, site: &Site) -> bool {
        ["US", "PR", "GU", "MP", "VI", "AS"].contains(&&*site.country) && site.period != Period::Now
    }

    /// It has only whole days.
    async fn now(&self, _: &Site) -> Option<(Station, Reading)> {
        None
    }

    async fn days(&self, site: &Site, (first, last): DayRange) -> Option<(Station, Table)> {
        let [south, west, north, east] = site.surroundings();
        let (bbox, meta) =
            ([west, south, east, north].join(","), "name,ll,elev,sids,valid_daterange");
        let call = post("/StnMeta", json!({"bbox": bbox, "elems": ELEMENTS, "meta": meta}));
        let list = site.get(&self.list, &call, LIST, &read_list).await?.reply;
        let today = site.now.date_naive();
        let was_open = |&(from, to): &DayRange| from <= first && to >= last.min(today - LIST_LAG);
        let open = list.iter().filter(|(_, range)| was_open(range));
        let (station, opened) =
            site.nearest(site.ground().await?, open.map(|(station, range)| (station, range.0)))?;

        // Whole years, for later questions to share. This one comes alone, as it alone grows.
        let from = if matches!(site.period, Period::History(_)) { opened } else { first }.year();
        let years = [(from, last.year().min(today.year() - 1)), (today.year(), last.year())];
        let id = format!("{} 5", station.id);
        let fetch = |(from, to): (i32, i32)| {
            let (start, end) = (format!("{from}-01-01"), format!("{to}-12-31"));
            let call = post(
                "/StnData",
                json!({"sid": id, "sdate": start, "edate": end, "elems": ELEMENTS}),
            );
            async move {
                let last = last.min(end.parse().ok()?);
                site.get_days(&self.data, &call, last, days::has, &read_data).await
            }
        };
        let tables = join_all(years.into_iter().filter(|(from, to)| from <= to).map(fetch)).await;
        Some((station, days::table(tables.iter().flatten().flat_map(|table| days::rows(table)))))
    }
}

fn post(path: &str, parameters: Value) -> Call {
    Call::post(path, "application/json", parameters.to_string())
}

pub(super) fn read_list(body: &[u8]) -> Option<List> {
    let reply: Value = serde_json::from_slice(body).ok()?;
    let station = |it: &Value| {
        // Only those with an airport's code, type 5. A volunteer's day ends in the morning, not at midnight.
        let id = it["sids"].as_array()?.iter().find_map(|id| id.as_str()?.strip_suffix(" 5"))?;
        let coord = Coord { lat: it["ll"][1].as_f64()?, lon: it["ll"][0].as_f64()? };
        let station = Station::new(id, it["name"].as_str()?, coord, it["elev"].as_f64()? * 0.3048);
        let ranges = Vec::<DayRange>::deserialize(&it["valid_daterange"]).ok()?;
        Some((station, ranges.into_iter().reduce(|a, b| (a.0.max(b.0), a.1.min(b.1)))?))
    };
    Some(reply["meta"].as_array()?.iter().filter_map(station).collect())
}

/// °F and inches, as text. `T` is a trace; `M`, or a letter after a total of several days, is no day's figure.
pub(super) fn read_data(body: &[u8]) -> Option<Table> {
    let reply: Value = serde_json::from_slice(body).ok()?;
    let row = |row: &Value| {
        let number = |at: usize| row[at].as_str()?.parse::<f64>().ok();
        let [high, low] = [1, 2].map(|at| number(at).map(|degrees| (degrees - 32.0) / 1.8));
        let rain = if row[3] == "T" { Some(0.0) } else { number(3).map(|inches| inches * 25.4) };
        Some((row[0].as_str()?.parse::<NaiveDate>().ok()?, [high, low, rain]))
    };
    Some(days::table(reply["data"].as_array()?.iter().filter_map(row)))
}
