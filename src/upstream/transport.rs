//! Requests to a service: each in its turn, and retried while the fault may pass.

use std::{
    collections::BTreeMap,
    sync::{Arc, OnceLock},
    time::Duration,
};

use backon::{ExponentialBuilder, Retryable};
use chrono::Utc;
use tokio::{
    sync::Mutex,
    time::{Instant, sleep, timeout_at},
};

use super::{
    fault::Fault,
    limits::{Limits, Request},
    queue::{Queue, Slot},
    quota::{Allowances, Quota},
};
use crate::http;

/// Built at the first builder.
pub(super) type LazyClient = Arc<OnceLock<Result<reqwest::Client, Fault>>>;

pub(super) struct Transport {
    limits: Limits,
    client: LazyClient,
    hosts: Mutex<BTreeMap<&'static str, Arc<Queue>>>,
    quota: Mutex<Quota>,
}

impl Transport {
    pub fn new(limits: Limits, client: LazyClient) -> Self {
        Self { limits, client, hosts: Mutex::default(), quota: Mutex::default() }
    }

    pub async fn queue(&self, host: &'static str) -> Arc<Queue> {
        let new = || Arc::new(Queue::new(self.limits.concurrency));
        self.hosts.lock().await.entry(host).or_insert_with(new).clone()
    }

    pub async fn depths(&self) -> Vec<(&'static str, usize)> {
        self.hosts.lock().await.iter().map(|(&host, queue)| (host, queue.depth())).collect()
    }

    pub async fn quota_left(&self) -> Option<Allowances> {
        Some(self.quota.lock().await.left(self.limits.allowances?, Utc::now().timestamp()))
    }

    pub async fn get<T>(&self, request: &Request<'_, T>, deadline: Instant) -> Result<T, Fault> {
        let backoff = ExponentialBuilder::new()
            .with_min_delay(Duration::from_millis(100))
            .with_max_delay(Duration::from_millis(800))
            .with_jitter();
        let queue = self.queue(request.host).await;
        let in_turn = || async {
            let _turn = self.take_turn(&queue, request.weight, deadline).await?;
            let started = Instant::now();
            // Such a refusal costs nothing, and the other processes will be done soon.
            let attempts = (|| self.attempt(request)).retry(backoff.without_max_times());
            let reply = attempts.when(|fault| *fault == Fault::TooManyRequests).await;
            queue.record(started.elapsed());
            // The service counts only what it serves.
            if matches!(reply, Err(Fault::Unreachable(_) | Fault::ServerError(_))) {
                self.quota.lock().await.refund(request.weight);
            }
            reply
        };
        let tries = in_turn.retry(backoff.with_max_times(self.limits.retries));
        timeout_at(deadline, tries.when(Fault::is_transient)).await.unwrap_or(Err(Fault::TimedOut))
    }

    async fn take_turn<'a>(
        &self,
        queue: &'a Queue,
        weight: f64,
        deadline: Instant,
    ) -> Result<Slot<'a>, Fault> {
        let Some(allowances) = self.limits.allowances else {
            return queue.take_turn(deadline).await;
        };
        // A service's counters follow the real clock, even when ours is fixed.
        let now = || Utc::now().timestamp();
        loop {
            let foreseen = self.quota.lock().await.full(weight, queue.depth(), allowances, now());
            let window = match foreseen {
                Some(window) => window,
                None => {
                    let turn = queue.take_turn(deadline).await?;
                    match self.quota.lock().await.spend(weight, allowances, now()) {
                        Ok(()) => return Ok(turn),
                        Err(window) => window,
                    }
                }
            };
            // It waits out of line, since a lighter request may still fit.
            let wait = Duration::from_secs(window.seconds_left(now()).unsigned_abs());
            if Instant::now() + wait * 2 >= deadline {
                return Err(Fault::Quota(window));
            }
            sleep(wait).await;
        }
    }

    async fn attempt<T>(&self, request: &Request<'_, T>) -> Result<T, Fault> {
        let url = &request.url;
        let unreachable = |error: reqwest::Error| {
            let cause = http::root_cause(&error.without_url());
            let proxy = http::proxy_for(url).map(|proxy| format!("proxy {proxy}: "));
            Fault::Unreachable(proxy.unwrap_or_default() + &cause)
        };
        let client =
            self.client.get_or_init(|| http::client_for(url).map_err(unreachable)).clone()?;
        let mut builder = match request.body {
            Some((media_type, text)) => {
                client.post(url).header("content-type", media_type).body(text.to_owned())
            }
            None => client.get(url),
        };
        if let Some(patience) = self.limits.attempt_deadline {
            builder = builder.timeout(patience);
        }
        if let Some((name, key)) = request.key {
            builder = builder.query(&[(name, key.expose())]);
        }
        let broken = |error: reqwest::Error| match error {
            _ if error.is_connect() => unreachable(error),
            _ if error.is_timeout() => Fault::TimedOut,
            _ => Fault::Malformed,
        };
        let mut response = builder.send().await.map_err(broken)?;
        let mut body = Vec::new();
        while let Some(chunk) = response.chunk().await.map_err(broken)? {
            if body.len() + chunk.len() > self.limits.reply_bytes {
                return Err(Fault::TooLarge);
            }
            body.extend_from_slice(&chunk);
        }
        match response.status().as_u16() {
            404 => Err(Fault::NotFound),
            status @ 500.. => Err(Fault::ServerError(status)),
            status => (request.read)(status, &body),
        }
    }
}
