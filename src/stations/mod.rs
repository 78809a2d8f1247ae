//! What weather stations measured, from their agencies' own services. A failure only leaves the model's figures.

mod airports;
pub mod days;
mod feed;
mod hong_kong;
mod japan;
pub mod network;
mod taiwan;
mod united_states;

use std::{collections::HashMap, sync::Arc, time::Duration};

use chrono::NaiveDate;
use futures::channel::oneshot;
use tokio::{
    sync::Mutex,
    task::JoinHandle,
    time::{Instant, timeout_at},
};

use self::network::{Ask, Network, Reading, Site, Station};
use crate::{
    clock::Zone,
    places::place::Coord,
    series::{Origin, table::Table},
    upstream::{cache::Commons, fault::Fault},
};

/// How long the model's present weather, once it is ready, waits for a station's.
const GRACE: Duration = Duration::from_secs(2);
/// The same while a network is known to be slow, so that an answer of several calls pays only once.
const BRIEF_GRACE: Duration = Duration::from_millis(30);
const SLOW_FOR: Duration = Duration::from_secs(30);
/// How far into a tool call the past is waited for. The rest of its time is the model's.
const PATIENCE: Duration = Duration::from_secs(25);
/// No station of ours is older.
const FIRST_DAY: NaiveDate = NaiveDate::from_ymd_opt(1800, 1, 1).expect("a real date");

#[derive(Clone, Debug, Default)]
pub(crate) struct StationOptions {
    pub is_on: Option<bool>,
    /// One base for every network, in place of their own hosts.
    pub url: Option<String>,
}

pub(crate) struct Stations {
    pub is_on: bool,
    /// In the order that they are tried.
    networks: Vec<Box<dyn Network>>,
    /// When each last kept the present weather waiting in vain.
    slow_since: Mutex<HashMap<Option<usize>, Instant>>,
}

/// What one station measured.
pub(crate) struct Observed {
    pub station: Station,
    pub origin: Origin,
    pub now: Option<Reading>,
    pub days: Table,
}

/// A look-up that is under way. If it is late, it still fills the cache for the next question.
pub(crate) struct Pending {
    stations: Arc<Stations>,
    site: Site,
    height: oneshot::Sender<f64>,
    task: JoinHandle<Option<Observed>>,
}

impl Stations {
    pub fn new(is_on: bool, options: &StationOptions, commons: &Commons) -> Self {
        let base = options.url.as_deref();
        let networks: Vec<Box<dyn Network>> = vec![
            Box::new(japan::Amedas::new(base, commons)),
            Box::new(taiwan::Cwa::new(base, commons)),
            Box::new(hong_kong::Hko::new(base, commons)),
            Box::new(united_states::Acis::new(base, commons)),
            Box::new(airports::Metar::new(base, commons)),
        ];
        Self { is_on, networks, slow_since: Mutex::default() }
    }

    /// The lists of stations are fetched at once, and a station's own figures when the height is known.
    /// The question makes `legs` such look-ups.
    pub fn begin(
        self: &Arc<Self>,
        ask: Ask,
        coord: Coord,
        zone: &Zone,
        now: i64,
        legs: usize,
    ) -> Pending {
        let (height, told) = oneshot::channel();
        let site = Site::new(ask, coord, zone.clone(), now, legs, told);
        let task = tokio::spawn({
            let (stations, site) = (self.clone(), site.clone());
            async move { stations.look_up(&site).await }
        });
        Pending { stations: self.clone(), site, height, task }
    }

    async fn look_up(&self, site: &Site) -> Option<Observed> {
        for network in self.networks.iter().filter(|it| it.covers(site)) {
            let found = match site.ask {
                Ask::Now => {
                    network.now(site).await.map(|(at, now)| (at, Some(now), Table::default()))
                }
                Ask::Days(range) | Ask::History(range) => {
                    let first = if site.ask == Ask::Days(range) { range.0 } else { FIRST_DAY };
                    network.days(site, range).await.and_then(|(at, all)| {
                        let own = days::rows(&all).filter(|row| (first..=range.1).contains(&row.0));
                        Some((at, None, days::without_gappy(days::table(own), range)?))
                    })
                }
            };
            if let Some((station, now, days)) = found {
                return Some(Observed { station, origin: network.origin(), now, days });
            }
        }
        None
    }
}

impl Pending {
    /// What a station near that height of the ground measured, and the first trouble on the way. The tool call
    /// began at `started`.
    pub async fn finish(
        self,
        metres: Option<f64>,
        started: Instant,
    ) -> (Option<Observed>, Option<Fault>) {
        let Self { stations, site, height, task } = self;
        let Some(Ok(())) = metres.map(|metres| height.send(metres)) else { return (None, None) };
        let network = stations.networks.iter().position(|it| it.covers(&site));
        let since = stations.slow_since.lock().await.get(&network).copied();
        let (is_now, is_slow) =
            (site.ask == Ask::Now, since.is_some_and(|it| it.elapsed() < SLOW_FOR));
        let deadline = match is_now {
            true => Instant::now() + if is_slow { BRIEF_GRACE } else { GRACE },
            false => started + PATIENCE,
        };
        if let Ok(Ok(found)) = timeout_at(deadline, task).await {
            return (found, site.fault());
        }
        if is_now && !is_slow {
            stations.slow_since.lock().await.insert(network, Instant::now());
        }
        site.note(Fault::TimedOut);
        (stations.look_up(&site.overdue()).await, site.fault())
    }
}
