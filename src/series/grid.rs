//! A service of weather models, which has a series for any point.

use std::sync::Arc;

use futures::future::BoxFuture;

use super::{Series, request::Request};
use crate::{
    places::search::{Attempt, Hit},
    upstream::fault::Fault,
};

pub(crate) trait Grid: Sync {
    fn series(&self, request: Request) -> BoxFuture<'_, Result<Fetched, Fault>>;

    /// Its geocoder's places for a name.
    fn search(&self, attempt: &Attempt) -> BoxFuture<'_, Result<Vec<Hit>, Fault>>;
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
