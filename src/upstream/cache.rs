//! A service's replies: from memory, from disk, from the service or, if that fails, from older data.

use std::{
    path::Path,
    sync::{
        Arc, OnceLock,
        atomic::{AtomicU64, Ordering::Relaxed},
    },
    time::Duration,
};

use moka::future::Cache;
use serde::{Serialize, de::DeserializeOwned};
use tokio::{
    sync::Mutex,
    time::{Instant, sleep},
};

use super::{
    disk::Disk,
    fault::Fault,
    limits::{Limits, Request},
    quota::Allowances,
    transport::{LazyClient, Transport},
};
use crate::clock::Clock;

/// How long stale data is served before a failing service is tried again.
const REST_WHILE_STALE: Duration = Duration::from_secs(15);
/// Seconds past its lifetime for which a reply is good enough to cut short the wait for a new one.
const LATELY: i64 = 6 * 3600;
/// Seconds for which a reply that is not sound counts as fresh.
const BRIEFLY: i64 = 300;
/// How often a request that waits for its turn looks for the reply that another process got.
const GLANCE: Duration = Duration::from_millis(100);

/// A reply as it is cached. Its stored form has no field names, so a change to it needs a new file name in `disk`.
pub(crate) trait Payload: Serialize + DeserializeOwned + Send + Sync + 'static {
    /// Roughly the memory that it takes.
    fn bytes(&self) -> usize {
        postcard::to_stdvec(self).map_or(0, |stored| stored.len() * 4)
    }

    /// One that is not is kept only briefly, and only in memory.
    fn is_sound(&self) -> bool {
        true
    }
}

impl<T: Serialize + DeserializeOwned + Send + Sync + 'static> Payload for Vec<T> {}

/// What several [`Upstream`]s have in common.
#[derive(Clone)]
pub(crate) struct SharedHttp {
    disk: Option<Disk>,
    is_caching: bool,
    pub clock: Clock,
    client: LazyClient,
}

impl SharedHttp {
    pub fn new(folder: Option<&Path>, is_caching: bool, clock: Clock) -> Self {
        Self { disk: folder.map(Disk::new), is_caching, clock, client: LazyClient::default() }
    }

    /// For another base URL: a client's proxy and certificates depend on it.
    pub fn with_own_client(&self) -> Self {
        Self { client: LazyClient::default(), ..self.clone() }
    }
}

pub(crate) struct Cached<T> {
    pub reply: Arc<T>,
    /// Unix seconds.
    pub fetched_at: i64,
    /// Why the service failed to renew it, and when.
    unrenewed: Option<(Fault, Instant)>,
}

impl<T> Clone for Cached<T> {
    fn clone(&self) -> Self {
        Self { reply: self.reply.clone(), unrenewed: self.unrenewed.clone(), ..*self }
    }
}

impl<T: Payload> Cached<T> {
    fn new(reply: T, fetched_at: i64) -> Self {
        Self { reply: Arc::new(reply), fetched_at, unrenewed: None }
    }

    /// Why it is served past its lifetime, if it is.
    pub fn fault(&self) -> Option<&Fault> {
        self.unrenewed.as_ref().map(|(fault, _)| fault)
    }

    fn is_fresh(&self, lifetime: i64, now: i64) -> bool {
        let lifetime = if self.reply.is_sound() { lifetime } else { lifetime.min(BRIEFLY) };
        (0..lifetime).contains(&(now - self.fetched_at))
    }
}

/// For operators.
pub(crate) struct Load {
    /// Replies that came from memory or disk, and those that the service was asked for.
    pub hits: u64,
    pub misses: u64,
    pub depths: Vec<(&'static str, usize)>,
    pub quota_left: Option<Allowances>,
}

/// A fault is kept too, with its time, so that callers who waited for one request share its fate.
type Entry<T> = Result<Cached<T>, (Fault, Instant)>;

pub(crate) struct Upstream<T> {
    limits: Limits,
    shared: SharedHttp,
    transport: Transport,
    memory: OnceLock<Cache<String, Entry<T>>>,
    /// Of a service that wants its requests spaced.
    last_request: Mutex<Option<Instant>>,
    hits: AtomicU64,
    misses: AtomicU64,
}

impl<T: Payload> Upstream<T> {
    pub fn new(limits: Limits, shared: &SharedHttp) -> Self {
        let (transport, shared) = (Transport::new(limits, shared.client.clone()), shared.clone());
        let (memory, last_request, hits, misses) = Default::default();
        Self { limits, shared, transport, memory, last_request, hits, misses }
    }

    pub async fn load(&self) -> Load {
        let [hits, misses] = [&self.hits, &self.misses].map(|count| count.load(Relaxed));
        let (depths, quota_left) =
            (self.transport.depths().await, self.transport.quota_left().await);
        Load { hits, misses, depths, quota_left }
    }

    pub async fn fetch(&self, request: &Request<'_, T>) -> Result<Cached<T>, Fault> {
        let key = request.cache_key();
        let is_spent = |entry: &Entry<T>| match entry {
            Ok(old) if old.is_fresh(request.lifetime, self.now()) => false,
            Ok(Cached { unrenewed: Some((_, since)), .. }) => since.elapsed() >= REST_WHILE_STALE,
            Ok(_) => true,
            Err((fault, since)) => since.elapsed() >= (self.limits.fault_lifetime)(fault),
        };
        let spent = match self.memory().get(&key).await {
            Some(entry) if !is_spent(&entry) => {
                self.hits.fetch_add(1, Relaxed);
                return entry.map_err(|(fault, _)| fault);
            }
            spent => spent.and_then(Result::ok),
        };
        let queue = self.transport.queue(request.host).await;
        let _waiting = queue.admit()?;
        let renewal = Box::pin(self.renew(request, &key, spent));
        if !self.shared.is_caching {
            return renewal.await;
        }
        let renewal = async { renewal.await.map_err(|fault| (fault, Instant::now())) };
        let stored = self.memory().entry_by_ref(&key).or_insert_with_if(renewal, is_spent).await;
        stored.into_value().map_err(|(fault, _)| fault)
    }

    /// The reply, if a fresh one is in memory. Nothing is asked or waited for.
    pub async fn remembered(&self, request: &Request<'_, T>) -> Option<Cached<T>> {
        let cached = self.memory().get(&request.cache_key()).await?.ok()?;
        cached.is_fresh(request.lifetime, self.now()).then_some(cached)
    }

    fn now(&self) -> i64 {
        self.shared.clock.now().timestamp()
    }

    fn memory(&self) -> &Cache<String, Entry<T>> {
        let weigh = |key: &String, entry: &Entry<T>| {
            let bytes = 512 + key.len() + entry.as_ref().map_or(0, |cached| cached.reply.bytes());
            u32::try_from(bytes).unwrap_or(u32::MAX)
        };
        let capacity = self.limits.memory_bytes;
        self.memory.get_or_init(|| Cache::builder().max_capacity(capacity).weigher(weigh).build())
    }

    async fn renew(
        &self,
        request: &Request<'_, T>,
        key: &str,
        remembered: Option<Cached<T>>,
    ) -> Result<Cached<T>, Fault> {
        let (limits, started) = (&self.limits, Instant::now());
        let disk = self.shared.disk.as_ref().filter(|_| self.shared.is_caching);
        let (now, newest) = loop {
            let stored = match disk {
                Some(disk) => disk.read(key).await.map(|(at, reply)| Cached::new(reply, at)),
                None => None,
            };
            let now = self.now();
            let known = stored.into_iter().chain(remembered.clone());
            match known.filter(|old| old.fetched_at <= now).max_by_key(|old| old.fetched_at) {
                Some(old) if old.is_fresh(request.lifetime, now) => {
                    self.hits.fetch_add(1, Relaxed);
                    return Ok(old);
                }
                old if self.claim_turn(request).await => break (now, old),
                _ if started.elapsed() >= limits.deadline => return Err(Fault::TimedOut),
                _ => sleep(GLANCE).await,
            }
        };
        self.misses.fetch_add(1, Relaxed);
        let fallback = newest.zip(limits.deadline_with_fallback);
        let lately =
            fallback.as_ref().filter(|(old, _)| now - old.fetched_at < request.lifetime + LATELY);
        let patience = lately.map_or(limits.deadline, |(_, patience)| *patience);
        match (self.transport.get(request, started + patience).await, fallback) {
            (Ok(reply), _) => {
                if let Some(disk) = disk.filter(|_| reply.is_sound()) {
                    disk.write(key, now, &reply).await;
                }
                Ok(Cached::new(reply, now))
            }
            (Err(fault), Some((old, _))) => {
                Ok(Cached { unrenewed: Some((fault, Instant::now())), ..old })
            }
            (Err(fault), None) => Err(fault),
        }
    }

    /// Whether a request may go out now. Processes take turns even when they cache nothing.
    async fn claim_turn(&self, request: &Request<'_, T>) -> bool {
        let Some(spacing) = self.limits.spacing else { return true };
        let mut last = self.last_request.lock().await;
        if last.is_some_and(|last| last.elapsed() < spacing) {
            return false;
        }
        if let Some(disk) = &self.shared.disk
            && !disk.claim_turn(&request.url, spacing).await
        {
            return false;
        }
        *last = Some(Instant::now());
        true
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    impl Payload for () {}

    #[tokio::test]
    async fn a_service_that_never_answers_ends_at_the_deadline() {
        let silent = tokio::net::TcpListener::bind("127.0.0.1:0").await.unwrap();
        let limits = Limits {
            reply_bytes: 100,
            memory_bytes: 10_000,
            deadline: Duration::from_millis(50),
            deadline_with_fallback: None,
            attempt_deadline: None,
            retries: 3,
            concurrency: 1,
            allowances: None,
            spacing: None,
            fault_lifetime: |_| Duration::ZERO,
        };
        let request = Request {
            url: format!("http://{}", silent.local_addr().unwrap()),
            body: None,
            key: None,
            edition: "",
            lifetime: 60,
            host: "",
            weight: 1.0,
            read: &|_, _| Ok(()),
        };
        let upstream = Upstream::new(limits, &SharedHttp::new(None, true, Clock::default()));
        assert_eq!(upstream.fetch(&request).await.err(), Some(Fault::TimedOut));
    }
}
