//! Requests to a service: each in its turn, and retried while the fault may pass.

use std::{
    collections::HashMap,
    sync::{Arc, OnceLock},
    time::Duration,
};

use backon::{ExponentialBuilder, Retryable};
use chrono::Utc;
use tokio::{
    sync::{Mutex, OwnedMutexGuard},
    time::{Instant, sleep, timeout_at},
};

use super::{
    fault::Fault,
    limits::{Errand, Limits},
    quota::Quota,
};
use crate::http;

/// Built at the first request.
pub(super) type LazyClient = Arc<OnceLock<Result<reqwest::Client, Fault>>>;

pub(super) struct Wire {
    limits: Limits,
    client: LazyClient,
    /// Whoever holds a host's lock has the one request in flight there.
    hosts: Mutex<HashMap<&'static str, Arc<Mutex<()>>>>,
    quota: Mutex<Quota>,
}

impl Wire {
    pub fn new(limits: Limits, client: LazyClient) -> Self {
        Self { limits, client, hosts: Mutex::default(), quota: Mutex::default() }
    }

    pub async fn get<T>(&self, errand: &Errand<'_, T>, deadline: Instant) -> Result<T, Fault> {
        let backoff = ExponentialBuilder::new()
            .with_min_delay(Duration::from_millis(100))
            .with_max_times(self.limits.retries)
            .with_jitter();
        let attempt = || async {
            let _turn = self.take_turn(errand, deadline).await?;
            self.attempt(errand).await
        };
        timeout_at(deadline, attempt.retry(backoff).when(Fault::is_passing))
            .await
            .unwrap_or(Err(Fault::TimedOut))
    }

    async fn take_turn<T>(
        &self,
        errand: &Errand<'_, T>,
        deadline: Instant,
    ) -> Result<Option<OwnedMutexGuard<()>>, Fault> {
        let Some(allowances) = self.limits.allowances else { return Ok(None) };
        let queue = self.hosts.lock().await.entry(errand.host).or_default().clone();
        let turn = queue.lock_owned().await;
        let allowances = allowances.map(|allowance| allowance * errand.share);
        loop {
            // A service's counters follow the real clock, even when ours is fixed.
            let now = Utc::now().timestamp();
            let booked = self.quota.lock().await.spend(errand.weight, allowances, now);
            let Err(window) = booked else { return Ok(Some(turn)) };
            let wait = Duration::from_secs(window.seconds_left(now).unsigned_abs());
            if Instant::now() + wait >= deadline {
                return Err(Fault::Quota(window));
            }
            sleep(wait).await;
        }
    }

    async fn attempt<T>(&self, errand: &Errand<'_, T>) -> Result<T, Fault> {
        let url = &errand.url;
        let unreachable = |error: reqwest::Error| {
            let cause = http::root_cause(&error.without_url());
            let proxy = http::proxy_for(url).map(|proxy| format!("proxy {proxy}: "));
            Fault::Unreachable(proxy.unwrap_or_default() + &cause)
        };
        let client =
            self.client.get_or_init(|| http::client_for(url).map_err(unreachable)).clone()?;
        let mut request = client.get(url);
        if let Some(patience) = self.limits.attempt_deadline {
            request = request.timeout(patience);
        }
        if let Some((name, key)) = errand.key {
            request = request.query(&[(name, key.expose())]);
        }
        let broken = |error: reqwest::Error| match error {
            _ if error.is_connect() => unreachable(error),
            _ if error.is_timeout() => Fault::TimedOut,
            _ => Fault::Garbled,
        };
        let mut response = request.send().await.map_err(broken)?;
        let mut body = Vec::new();
        while let Some(chunk) = response.chunk().await.map_err(broken)? {
            if body.len() + chunk.len() > self.limits.reply_bytes {
                return Err(Fault::TooLarge);
            }
            body.extend_from_slice(&chunk);
        }
        match response.status().as_u16() {
            404 => Err(Fault::NotFound),
            status @ 500.. => Err(Fault::Busy(status)),
            status => (errand.read)(status, &body),
        }
    }
}
