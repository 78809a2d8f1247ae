//! What a service says of itself, and of each request.

use std::time::Duration;

use super::{fault::Fault, quota::Allowances};
use crate::http::Secret;

#[derive(Clone, Copy)]
pub(crate) struct Limits {
    pub reply_bytes: usize,
    pub memory_bytes: u64,
    /// For one reply, queueing and retries included.
    pub deadline: Duration,
    /// The deadline while a reply past its lifetime is at hand. Without one, such a reply is never served.
    pub deadline_with_fallback: Option<Duration>,
    pub attempt_deadline: Option<Duration>,
    pub retries: usize,
    /// Requests at a time to each host, which also bounds our connections.
    pub concurrency: usize,
    pub allowances: Option<Allowances>,
    /// The least time between two requests, among all the processes that share a cache folder.
    pub spacing: Option<Duration>,
    /// For how long a fault is repeated to callers before the service is asked again.
    pub fault_lifetime: fn(&Fault) -> Duration,
}

/// One request.
pub(crate) struct Request<'a, T> {
    pub url: String,
    /// A media type and a text. With them, the request is a POST.
    pub body: Option<(&'static str, &'a str)>,
    /// A query parameter that stays out of the cache.
    pub key: Option<(&'static str, &'a Secret)>,
    /// Tells apart, in the cache, requests to one URL.
    pub edition: &'a str,
    /// Seconds for which a reply is fresh.
    pub lifetime: i64,
    /// Names the queue that it waits in.
    pub host: &'static str,
    /// What it counts as against the allowances.
    pub weight: f64,
    pub read: &'a Reader<'a, T>,
}

impl<T> Request<'_, T> {
    pub fn cache_key(&self) -> String {
        format!("{}#{}{}", self.url, self.edition, self.body.unwrap_or_default().1)
    }
}

/// Makes a reply of a status and a body.
pub(crate) type Reader<'a, T> = dyn Fn(u16, &[u8]) -> Result<T, Fault> + Sync + 'a;
