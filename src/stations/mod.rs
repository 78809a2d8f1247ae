//! What weather stations measured, from their agencies' own services. A failure only leaves the model's figures.

mod airports;
pub mod days;
mod feed;
#[cfg(feature = "fuzzing")]
pub mod fuzzing;
mod hong_kong;
mod japan;
pub mod network;
mod taiwan;
mod united_states;

use std::{sync::Arc, time::Duration};

use chrono::NaiveDate;
use futures::{FutureExt, channel::oneshot};
use tokio::{
    task::JoinHandle,
    time::{Instant, timeout_at},
};

use self::network::{Network, Period, Reading, Site, Station};
use crate::{
    clock::Zone,
    places::{self, place::Coord},
    series::{Origin, table::Table},
    upstream::{cache::SharedHttp, fault::Fault, grace::Grace},
};

/// How long the model's present weather, once it is ready, waits for a station's.
const GRACE: Duration = Duration::from_secs(2);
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
    grace: Grace<Option<usize>>,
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
    pub fn new(is_on: bool, options: &StationOptions, shared: &SharedHttp) -> Self {
        let base = options.url.as_deref();
        let networks: Vec<Box<dyn Network>> = vec![
            Box::new(japan::Amedas::new(base, shared)),
            Box::new(taiwan::Cwa::new(base, shared)),
            Box::new(hong_kong::Hko::new(base, shared)),
            Box::new(united_states::Acis::new(base, shared)),
            Box::new(airports::Metar::new(base, shared)),
        ];
        Self { is_on, networks, grace: Grace::new(GRACE) }
    }

    /// The lists of stations are fetched at once, and a station's own figures when the height is known.
    /// The question makes `legs` such look-ups.
    pub fn begin(
        self: &Arc<Self>,
        period: Period,
        coord: Coord,
        zone: &Zone,
        now: i64,
        legs: usize,
    ) -> Pending {
        let (height, told) = oneshot::channel();
        let site = Site {
            period,
            coord,
            legs,
            country: places::countries_around(coord).into_iter().next().unwrap_or_default(),
            zone: zone.clone(),
            now: zone.at(now),
            height: told.shared(),
            is_overdue: false,
            fault: Arc::default(),
        };
        let task = tokio::spawn({
            let (stations, site) = (self.clone(), site.clone());
            async move { stations.look_up(&site).await }
        });
        Pending { stations: self.clone(), site, height, task }
    }

    async fn look_up(&self, site: &Site) -> Option<Observed> {
        for network in self.networks.iter().filter(|it| it.covers(site)) {
            let found = match site.period {
                Period::Now => {
                    network.now(site).await.map(|(at, now)| (at, Some(now), Table::default()))
                }
                Period::Days(range) | Period::History(range) => {
                    let first =
                        if site.period == Period::Days(range) { range.0 } else { FIRST_DAY };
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
        let in_time = match site.period {
            Period::Now => stations.grace.wait(network, task).await,
            _ => timeout_at(started + PATIENCE, task).await.ok().and_then(Result::ok),
        };
        let found = match in_time {
            Some(found) => found,
            None => {
                site.note(Fault::TimedOut);
                stations.look_up(&Site { is_overdue: true, ..site.clone() }).await
            }
        };
        (found, site.fault.get().cloned())
    }
}
