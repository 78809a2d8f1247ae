//! METAR, the world's airport reports, from NOAA's Aviation Weather Center. They have no rain totals.

use std::{collections::BTreeSet, sync::Arc};

use async_trait::async_trait;
use chrono::{DateTime, NaiveDate};
use futures::future::join_all;
use serde_json::Value;

use super::{
    days::{self, Row},
    feed::{LIMITS, READINGS},
    network::{Network, Reading, Site, Station},
};
use crate::{
    places::place::Coord,
    report::{condition::Condition, stats},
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

const KEPT_DAYS: i64 = 14;
/// A day's high and low need reports from so many of its hours.
const LEAST_HOURS: usize = 20;
/// Seconds for which we trust that the same airports report.
const AIRPORTS: i64 = 86_400;

pub(super) struct Metar {
    feed: Feed<Reports>,
}

/// The latest first.
type Reports = Vec<(Station, Reading)>;

impl Metar {
    pub fn new(base: Option<&str>, shared: &SharedHttp) -> Self {
        // The service allows 100 requests a minute.
        let limits = Limits { allowances: Some([144_000.0, 6000.0, 100.0]), ..LIMITS };
        Self { feed: Feed::new(base.unwrap_or("https://aviationweather.gov"), limits, shared) }
    }

    async fn around(&self, site: &Site, lifetime: i64) -> Option<Arc<Reports>> {
        let path = format!("/api/data/metar?bbox={}&format=json", site.surroundings().join(","));
        Some(site.get(&self.feed, &call(path), lifetime, &read).await?.reply)
    }

    async fn day(&self, site: &Site, id: &str, date: NaiveDate) -> Option<Row> {
        let span = site.zone.instant(date, 0)..site.zone.instant(date, 24);
        let end = DateTime::from_timestamp(span.end, 0)?.format("%Y-%m-%dT%H:%M:%SZ");
        let hours = ((span.end - span.start) as u64).div_ceil(3600);
        let call = call(format!("/api/data/metar?ids={id}&format=json&date={end}&hours={hours}"));
        let row = |reports: &Reports, date| {
            // The reply includes the next day's first report.
            let own = || reports.iter().filter(|(at, it)| at.id == id && span.contains(&it.time));
            let hours: BTreeSet<_> = own().map(|(_, it)| (it.time - span.start) / 3600).collect();
            let degrees = || own().map(|(_, it)| it.temperature);
            (hours.len() >= LEAST_HOURS)
                .then(|| (date, [stats::max(degrees()), stats::min(degrees()), None]))
        };
        let has = |reports: &Reports, date| row(reports, date).is_some();
        row(&*site.get_days(&self.feed, &call, date, has, &read).await?, date)
    }
}

#[async_trait]
impl Network for Metar {
    fn origin(&self) -> Origin {
        Origin::new(
            "METAR",
            "Airport reports through NOAA's Aviation Weather Center (https://aviationweather.gov/)",
        )
    }

    fn covers(&self, site: &Site) -> bool {
        !["JP", "TW", "HK", ""].contains(&&*site.country) && site.is_within(KEPT_DAYS)
    }

    async fn now(&self, site: &Site) -> Option<(Station, Reading)> {
        let all = self.around(site, READINGS).await?;
        site.nearest(
            site.ground().await?,
            all.iter().map(|(at, now)| (at, *now)).filter(|(_, now)| site.is_fresh(now)),
        )
    }

    async fn days(&self, site: &Site, range: DayRange) -> Option<(Station, Table)> {
        let all = self.around(site, AIRPORTS).await?;
        let (station, ()) =
            site.nearest(site.ground().await?, all.iter().map(|(at, _)| (at, ())))?;
        let rows = join_all(dates(range).map(|date| self.day(site, &station.id, date))).await;
        Some((Station { is_sampled: true, ..station }, days::table(rows.into_iter().flatten())))
    }
}

/// The service sends no body where it has no reports.
fn call(path: String) -> Call {
    Call { may_be_empty: true, ..Call::get(path) }
}

pub(super) fn read(body: &[u8]) -> Option<Reports> {
    let report = |it: &Value| {
        let number = |name: &str| it[name].as_f64();
        let (id, coord) =
            (it["icaoId"].as_str()?, Coord { lat: number("lat")?, lon: number("lon")? });
        // "Los Angeles Intl, CA, US"
        let name = it["name"].as_str().and_then(|name| name.split(',').next()).unwrap_or(id);
        let (temperature, knots) = (number("temp")?, number("wspd"));
        let reading = Reading {
            // `reportTime` is rounded, even into the future.
            time: it["obsTime"].as_i64()?,
            temperature,
            humidity: number("dewp")
                .map(|dew_point| 100.0 * vapour(dew_point) / vapour(temperature)),
            wind: knots.map(|knots| knots * 1.852),
            // It is text if the wind is variable, and 0 in a calm.
            direction: number("wdir").filter(|_| knots > Some(0.0)),
            condition: condition(it["wxString"].as_str().unwrap_or_default(), it["cover"].as_str()),
        };
        Some((Station::new(id, name, coord, number("elev")?), reading))
    };
    let mut all: Vec<_> =
        serde_json::from_slice::<Vec<Value>>(body).ok()?.iter().filter_map(report).collect();
    all.sort_by_key(|(_, it)| std::cmp::Reverse(it.time));
    Some(all)
}

/// The pressure of saturated vapour, but for a factor, by the Magnus formula.
fn vapour(celsius: f64) -> f64 {
    (17.625 * celsius / (243.04 + celsius)).exp()
}

/// From groups such as `-SHRA BR`, or else from the cloud.
fn condition(weather: &str, cover: Option<&str>) -> Option<Condition> {
    use Condition::*;
    let of_group = |group: &str| {
        let has = |code| group.contains(code);
        let by_strength = |[light, moderate, heavy]: [Condition; 3]| match group.chars().next() {
            Some('-') => light,
            Some('+') => heavy,
            _ => moderate,
        };
        Some(match () {
            _ if has("TS") => Thunderstorm,
            _ if has("FZRA") || has("FZDZ") => FreezingRain,
            _ if has("SHSN") => SnowShowers,
            _ if has("SN") => by_strength([LightSnow, Snow, HeavySnow]),
            _ if has("SHRA") => by_strength([Showers, Showers, HeavyShowers]),
            _ if has("RA") => by_strength([LightRain, Rain, HeavyRain]),
            _ if has("DZ") => Drizzle,
            _ if matches!(group, "FG" | "FZFG") => Fog,
            _ => return None,
        })
    };
    // Nothing falls in these: what is only nearby, is blown about, or dims the air.
    let is_aside = |group: &&str| {
        ["VC", "BL", "DR", "MI", "BC", "PR", "BR", "HZ", "FU"]
            .iter()
            .any(|code| group.starts_with(code))
    };
    let groups: Vec<_> = weather.split_whitespace().filter(|group| !is_aside(group)).collect();
    match (groups.is_empty(), cover) {
        (false, _) => groups.into_iter().filter_map(of_group).max(),
        (_, Some("CLR" | "SKC")) => Some(Clear),
        (_, Some("FEW")) => Some(MainlyClear),
        (_, Some("SCT")) => Some(PartlyCloudy),
        (_, Some("BKN" | "OVC")) => Some(Overcast),
        // CAVOK says nothing of high cloud.
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::{Condition::*, *};

    #[test]
    fn only_what_falls_at_the_airport_is_its_weather() {
        for (weather, cover, expected) in [
            ("-SHRA BR", "BKN", Some(Showers)),
            ("+RA", "OVC", Some(HeavyRain)),
            ("-RASN", "OVC", Some(LightSnow)),
            ("-FZDZ FG", "OVX", Some(FreezingRain)),
            ("VCTS", "SCT", Some(PartlyCloudy)),
            ("BLSN", "CLR", Some(Clear)),
            ("UP", "OVC", None),
            ("", "CAVOK", None),
        ] {
            assert_eq!(condition(weather, Some(cover)), expected, "{weather}");
        }
    }
}
