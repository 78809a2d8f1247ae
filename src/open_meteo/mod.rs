//! Open-Meteo: its wire format, its limits, and a cache in front of it.

pub mod columns;
pub mod disk;
pub mod fault;
pub mod options;
pub mod query;
mod quota;
pub mod reply;
mod upstream;

use std::{
    sync::Arc,
    time::{Duration, Instant},
};

use moka::future::Cache;

use self::{
    disk::Disk, fault::Fault, options::OpenMeteoOptions, query::Query, reply::Reply,
    upstream::Upstream,
};
use crate::clock::Clock;

const MEMORY_BYTES: u64 = 40 << 20;
/// For one reply, queueing and retries included.
const DEADLINE: Duration = Duration::from_secs(25);
/// With older data at hand, a long wait is worse than its age.
const DEADLINE_WITH_FALLBACK: Duration = Duration::from_secs(5);
/// How long stale data is served before a failing service is tried again.
const REST_AFTER_FAULT: Duration = Duration::from_secs(15);

pub(crate) struct OpenMeteo {
    upstream: Upstream,
    /// Faults pass through it too, so that callers who waited for one request share its fate.
    memory: Option<Cache<String, Result<Fetched, Fault>>>,
    disk: Option<Disk>,
    clock: Clock,
}

#[derive(Clone)]
pub(crate) struct Fetched {
    pub reply: Arc<Reply>,
    /// Unix seconds.
    fetched_at: i64,
    /// When the service failed to renew it.
    stale_since: Option<Instant>,
}

impl Fetched {
    /// Its age in minutes, if it is past its lifetime.
    pub fn stale_minutes(&self, now: i64) -> Option<i64> {
        self.stale_since.map(|_| (now - self.fetched_at) / 60)
    }

    fn is_fresh(&self, query: &Query, now: i64) -> bool {
        (0..query.lifetime).contains(&(now - self.fetched_at))
    }

    fn is_usable(&self, query: &Query, now: i64) -> bool {
        self.is_fresh(query, now)
            || self.stale_since.is_some_and(|since| since.elapsed() < REST_AFTER_FAULT)
    }
}

impl OpenMeteo {
    pub fn new(options: &OpenMeteoOptions, clock: Clock) -> Self {
        let weigh = |key: &String, entry: &Result<Fetched, Fault>| {
            let bytes = 512 + key.len() + entry.as_ref().map_or(0, |fetched| fetched.reply.bytes());
            u32::try_from(bytes).unwrap_or(u32::MAX)
        };
        let caching = !options.no_cache;
        Self {
            upstream: Upstream::new(options),
            memory: caching
                .then(|| Cache::builder().max_capacity(MEMORY_BYTES).weigher(weigh).build()),
            disk: options.cache_dir.as_deref().filter(|_| caching).map(Disk::new),
            clock,
        }
    }

    /// The reply to `query`: from memory, from disk, from the service or, if that fails, from older data.
    pub async fn fetch(&self, query: &Query) -> Result<Fetched, Fault> {
        let key =
            format!("{}?{}#{}", self.upstream.url(query.endpoint), query.parameters, query.edition);
        let Some(memory) = &self.memory else { return self.renew(query, &key, None).await };
        let now = self.clock.now().timestamp();
        let remembered = match memory.get(&key).await {
            Some(Ok(fetched)) if fetched.is_usable(query, now) => return Ok(fetched),
            other => other.and_then(Result::ok),
        };
        let is_spent = |entry: &Result<Fetched, Fault>| {
            !entry
                .as_ref()
                .is_ok_and(|fetched| fetched.is_usable(query, self.clock.now().timestamp()))
        };
        let renewal = Box::pin(self.renew(query, &key, remembered));
        memory.entry_by_ref(&key).or_insert_with_if(renewal, is_spent).await.into_value()
    }

    async fn renew(
        &self,
        query: &Query,
        key: &str,
        remembered: Option<Fetched>,
    ) -> Result<Fetched, Fault> {
        let stored = match &self.disk {
            Some(disk) => disk.read(key).await,
            None => None,
        };
        let now = self.clock.now().timestamp();
        let stored = stored.map(|(fetched_at, reply)| Fetched {
            reply: Arc::new(reply),
            fetched_at,
            stale_since: None,
        });
        let newest = stored
            .into_iter()
            .chain(remembered)
            .filter(|old| old.fetched_at <= now)
            .max_by_key(|old| old.fetched_at);
        let fallback = match newest {
            Some(old) if old.is_fresh(query, now) => return Ok(old),
            old => old,
        };
        let deadline = if fallback.is_some() { DEADLINE_WITH_FALLBACK } else { DEADLINE };
        match (self.upstream.get(query, deadline).await, fallback) {
            (Ok(reply), _) => {
                // The geocoder's index changes, so "no match" is not worth keeping for a month.
                if let Some(disk) = self.disk.as_ref().filter(|_| reply != Reply::default()) {
                    disk.write(key, now, &reply).await;
                }
                Ok(Fetched { reply: Arc::new(reply), fetched_at: now, stale_since: None })
            }
            (Err(_), Some(old)) => Ok(Fetched { stale_since: Some(Instant::now()), ..old }),
            (Err(fault), None) => Err(fault),
        }
    }
}
