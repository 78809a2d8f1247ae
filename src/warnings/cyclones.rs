//! The CWA's file of the tropical cyclones in the north-west Pacific and the South China Sea.

use chrono::DateTime;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{
    feed::LIMITS,
    site::Site,
    track::{Fix, Track},
};
use crate::{
    places::place::Coord,
    report::storm::Storm,
    upstream::{
        cache::{Payload, SharedHttp},
        feed::{Call, Feed},
    },
    wording::say,
};

const HOST: &str = "https://cwaopendata.s3.ap-northeast-1.amazonaws.com";
const PATH: &str = "/Warning/W-C0034-005.json";
/// Seconds for which the file counts as fresh. Near land it is issued every hour.
const LIFETIME: i64 = 600;
/// It is issued at least every six hours while there is a storm, and a dead one may stay in it.
const OLDEST: i64 = 24 * 3600;
const MOST_HOURS: f64 = 240.0;

#[derive(Serialize, Deserialize)]
struct File {
    sent: i64,
    tracks: Vec<Track>,
}

impl Payload for File {}

pub(super) struct Cyclones(Feed<File>);

pub(super) fn covers(Coord { lat, lon }: Coord) -> bool {
    (0.0..=50.0).contains(&lat) && (100.0..=180.0).contains(&lon)
}

impl Cyclones {
    pub fn new(base: Option<&str>, shared: &SharedHttp) -> Self {
        Self(Feed::new(base.unwrap_or(HOST), LIMITS, shared))
    }

    /// The closest first, or why they could not be checked.
    pub async fn storms(&self, site: &Site) -> Result<Vec<Storm>, String> {
        let file = self.0.fetch(&Call::get(PATH), LIFETIME, &parse, site.is_overdue).await;
        let file = file.map_err(|fault| fault.of_agency(site.lang))?.reply;
        let is_recent = |time: i64| (site.now.timestamp() - time).abs() <= OLDEST;
        if !is_recent(file.sent) {
            let date = site.zone.at(file.sent).date_naive().to_string();
            return Err(say!(site.lang, "outlook-storms-old", date));
        }
        let live =
            file.tracks.iter().filter(|it| it.fixes.first().is_some_and(|it| is_recent(it.time)));
        let mut storms: Vec<_> = live.filter_map(|track| track.seen_from(site)).collect();
        storms.sort_by(|a, b| a.closest_km.total_cmp(&b.closest_km));
        Ok(storms)
    }
}

/// `None` unless every storm is understood: the keys have been renamed before.
fn parse(body: &[u8]) -> Option<File> {
    let root: Value = serde_json::from_slice(body).ok()?;
    let storms = root.pointer("/cwaopendata/Dataset/TropicalCyclones/TropicalCyclone")?;
    let tracks = items(storms).iter().map(track).collect::<Option<_>>()?;
    Some(File { sent: time(&root["cwaopendata"]["Sent"])?, tracks })
}

fn track(storm: &Value) -> Option<Track> {
    let name = |key: &str| storm[key].as_str().unwrap_or_default().to_owned();
    let last = items(&storm["AnalysisData"]["Fix"]).last()?;
    let mut fixes = vec![fix(last, time(&last["DateTime"])?)?];
    for point in storm.pointer("/ForecastData/Fix").map_or(&[][..], items) {
        let ahead = number(&point["ForecastHour"], MOST_HOURS)? as i64 * 3600;
        let next = fix(point, time(&point["InitialTime"])? + ahead)?;
        let gap = next.time - fixes.last()?.time;
        // Near land, the fixes overtake the forecast's first points.
        fixes.extend((1..=MOST_HOURS as i64 * 3600).contains(&gap).then_some(next));
    }
    Some(Track {
        english: name("TyphoonName"),
        chinese: name("CwaTyphoonName"),
        number: name("CwaTdNo"),
        fixes,
    })
}

fn fix(point: &Value, time: i64) -> Option<Fix> {
    let wind_ms = number(&point["MaxWindSpeed"], 120.0)?;
    Some(Fix {
        time,
        lat: number(&point["CoordinateLatitude"], 90.0)?,
        lon: number(&point["CoordinateLongitude"], 360.0)?.rem_euclid(360.0),
        wind_ms,
        gale_km: match point.get("Circle15ms") {
            Some(Value::Null) => 0.0,
            Some(circle) => number(&circle["Radius"], 2000.0)?,
            None => (wind_ms < 17.2).then_some(0.0)?,
        },
        error_km: match point.get("ForecastHour") {
            Some(_) => number(&point["Radius70PercentProbability"], 2000.0)?,
            None => 0.0,
        },
    })
}

/// One item is written without its list.
fn items(value: &Value) -> &[Value] {
    value.as_array().map_or(std::slice::from_ref(value), Vec::as_slice)
}

fn number(value: &Value, most: f64) -> Option<f64> {
    value.as_f64().or_else(|| value.as_str()?.trim().parse().ok()).filter(|it| it.abs() <= most)
}

fn time(value: &Value) -> Option<i64> {
    Some(DateTime::parse_from_rfc3339(value.as_str()?).ok()?.timestamp())
}
