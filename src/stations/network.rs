//! What a network of stations is asked, and what it answers with.

use std::sync::{Arc, OnceLock};

use async_trait::async_trait;
use chrono::{DateTime, FixedOffset, NaiveDate};
use futures::{channel::oneshot, future::Shared};
use serde::{Deserialize, Serialize};

use crate::{
    clock::Zone,
    places::{
        nearest::{KM_A_DEGREE, km},
        place::Coord,
    },
    report::condition::Condition,
    series::{Origin, request::DayRange, table::Table},
    upstream::fault::Fault,
};

/// A station speaks for the places within this distance, and this much of its height.
const REACH_KM: f64 = 15.0;
const REACH_METRES: f64 = 150.0;
/// A main station counts as so much nearer: its figures are those in the news.
const MAIN_KM: f64 = 5.0;
/// In seconds. Taiwan's hourly readings come 48 minutes late.
const OLDEST_READING: i64 = 2 * 3600;
const CLOCK_SLACK: i64 = 600;

/// `None` is for no station in reach, or a service that could not be read.
#[async_trait]
pub(super) trait Network: Send + Sync {
    fn origin(&self) -> Origin;

    /// Whether it has that country and those times.
    fn covers(&self, site: &Site) -> bool;

    async fn now(&self, site: &Site) -> Option<(Station, Reading)>;

    /// The table may lack some of `range`, or hold more.
    async fn days(&self, site: &Site, range: DayRange) -> Option<(Station, Table)>;
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Period {
    Now,
    /// Days that are over.
    Days(DayRange),
    /// These days, and all that the station has before them.
    History(DayRange),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Station {
    pub id: String,
    pub name: String,
    pub name_en: Option<String>,
    pub coord: Coord,
    /// Metres above the sea.
    pub height: f64,
    pub is_main: bool,
    /// Its highs and lows are those of hourly reports, which miss the peaks.
    pub is_sampled: bool,
}

/// Metric. What was flagged or not measured is `None`.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Reading {
    /// Unix seconds.
    pub time: i64,
    pub temperature: f64,
    pub humidity: Option<f64>,
    pub wind: Option<f64>,
    pub direction: Option<f64>,
    pub condition: Option<Condition>,
}

/// Where and when, for one look-up.
#[derive(Clone)]
pub(super) struct Site {
    pub period: Period,
    pub coord: Coord,
    pub country: String,
    pub zone: Zone,
    pub now: DateTime<FixedOffset>,
    /// How many such look-ups the question makes.
    pub legs: usize,
    /// Of the ground. The model tells it.
    pub height: Shared<oneshot::Receiver<f64>>,
    /// The wait is over, so only the replies that have arrived are read.
    pub is_overdue: bool,
    /// The first trouble on the way.
    pub fault: Arc<OnceLock<Fault>>,
}

impl Station {
    pub(super) fn new(id: &str, name: &str, coord: Coord, height: f64) -> Self {
        let (id, name) = (id.to_owned(), name.to_owned());
        Self { id, name, name_en: None, coord, height, is_main: false, is_sampled: false }
    }
}

impl Site {
    /// It waits for the model. Without the height, the nearest station may be on a mountain.
    pub async fn ground(&self) -> Option<f64> {
        self.height.clone().await.ok()
    }

    /// The station that speaks best for ground at this height, with whatever came with that station.
    pub fn nearest<'a, T>(
        &self,
        ground: f64,
        all: impl Iterator<Item = (&'a Station, T)>,
    ) -> Option<(Station, T)> {
        let suited = all.filter(|(station, _)| {
            km(self.coord, station.coord) <= REACH_KM
                && (station.height - ground).abs() <= REACH_METRES
                // It goes into requests.
                && station.id.bytes().all(|byte| byte.is_ascii_alphanumeric())
        });
        let rank = |it: &Station| km(self.coord, it.coord) - if it.is_main { MAIN_KM } else { 0.0 };
        let (station, with) = suited.min_by(|a, b| rank(a.0).total_cmp(&rank(b.0)))?;
        Some((station.clone(), with))
    }

    pub fn note(&self, fault: Fault) {
        self.fault.get_or_init(|| fault);
    }

    pub fn days_ago(&self, date: NaiveDate) -> i64 {
        (self.now.date_naive() - date).num_days()
    }

    /// Whether it asks for the present, or for no day that is over so many days ago.
    pub fn is_within(&self, days: i64) -> bool {
        match self.period {
            Period::Now => true,
            Period::Days((first, _)) => self.days_ago(first) <= days,
            Period::History(_) => false,
        }
    }

    pub fn is_fresh(&self, reading: &Reading) -> bool {
        (-CLOCK_SLACK..=OLDEST_READING).contains(&self.now.timestamp().saturating_sub(reading.time))
    }

    /// The south, west, north and east of a box around its reach. Tenths of a degree tell a host little, and
    /// let neighbours share a reply.
    pub fn surroundings(&self) -> [String; 4] {
        let (Coord { lat, lon }, tall) = (self.coord, REACH_KM / KM_A_DEGREE);
        let wide = tall / lat.to_radians().cos().max(0.1);
        let down = |degrees: f64| (degrees * 10.0).floor() / 10.0;
        let up = |degrees: f64| (degrees * 10.0).ceil() / 10.0;
        let (south, north) = (down(lat - tall).max(-90.0), up(lat + tall).min(90.0));
        let (west, east) = (down(lon - wide).max(-180.0), up(lon + wide).min(180.0));
        [south, west, north, east].map(|degrees| format!("{degrees:.1}"))
    }
}
