//! A service of weather models, which has a series for any point.

use std::sync::Arc;

use async_trait::async_trait;

use super::{Series, request::SeriesRequest};
use crate::{
    places::{
        place::Coord,
        search::{Attempt, Hit},
    },
    upstream::fault::Fault,
};

#[async_trait]
pub(crate) trait WeatherSource: Sync {
    async fn series(&self, request: SeriesRequest<'_>) -> Result<Fetched, Fault>;

    /// The grid cell of the first of these points that has waves.
    async fn open_water(&self, points: &[Coord]) -> Result<Option<Coord>, Fault>;

    /// Its geocoder's places for a name.
    async fn search(&self, attempt: &Attempt) -> Result<Vec<Hit>, Fault>;
}

#[derive(Clone)]
pub(crate) struct Fetched {
    pub series: Arc<Series>,
    /// Unix seconds.
    pub fetched_at: i64,
    /// Why it is served past its lifetime, if it is.
    pub fault: Option<Fault>,
}

impl Fetched {
    /// Its age in minutes, if it is past its lifetime.
    pub fn stale_minutes(&self, now: i64) -> Option<i64> {
        self.fault.as_ref().map(|_| (now - self.fetched_at) / 60)
    }
}
