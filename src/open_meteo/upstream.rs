//! Requests to the service: one at a time on the free tier, and retried while the fault may pass.

use std::{sync::OnceLock, time::Duration};

use backon::{ExponentialBuilder, Retryable};
use chrono::Utc;
use serde::Deserialize;
use tokio::{
    sync::{Mutex, MutexGuard},
    time::{Instant, sleep, timeout_at},
};

use super::{
    fault::Fault,
    options::OpenMeteoOptions,
    query::{Endpoint, Query},
    quota::{Quota, Window},
    reply::Reply,
};
use crate::{
    http::{self, Secret},
    wording,
};

/// Ten times the largest reply that we ask for.
const MAX_REPLY_BYTES: usize = 2 << 20;
/// For the paid hosts. On the free tier an abandoned request keeps its place, so a retry only queues behind it.
const ATTEMPT_DEADLINE: Duration = Duration::from_secs(10);
/// Years of the archive are heavy. The rest of each allowance is kept for forecasts.
const ARCHIVE_SHARE: f64 = 0.75;

pub(super) struct Upstream {
    base_url: Option<String>,
    key: Option<Secret>,
    client: OnceLock<Result<reqwest::Client, Fault>>,
    free_tier: Option<FreeTier>,
}

#[derive(Default)]
struct FreeTier {
    /// Whoever holds a host's lock has the one request in flight there.
    hosts: [Mutex<()>; Endpoint::COUNT],
    quota: Mutex<Quota>,
}

impl Upstream {
    pub fn new(options: &OpenMeteoOptions) -> Self {
        let is_limited = options.key.is_none() && !options.no_rate_limit;
        Self {
            base_url: options.url.clone(),
            key: options.key.clone(),
            client: OnceLock::new(),
            free_tier: is_limited.then(FreeTier::default),
        }
    }

    pub fn url(&self, endpoint: Endpoint) -> String {
        let (host, path) = endpoint.host_and_path();
        match (&self.base_url, &self.key) {
            (Some(base), _) => format!("{base}{path}"),
            (None, Some(_)) => format!("https://customer-{host}.open-meteo.com{path}"),
            (None, None) => format!("https://{host}.open-meteo.com{path}"),
        }
    }

    pub async fn get(&self, query: &Query, patience: Duration) -> Result<Reply, Fault> {
        let deadline = Instant::now() + patience;
        let backoff = ExponentialBuilder::new()
            .with_min_delay(Duration::from_millis(100))
            .with_max_times(3)
            .with_jitter();
        let attempt = || async {
            let _turn = self.take_turn(query, deadline).await?;
            self.attempt(query).await
        };
        timeout_at(deadline, attempt.retry(backoff).when(Fault::is_passing))
            .await
            .unwrap_or(Err(Fault::TimedOut))
    }

    async fn take_turn(
        &self,
        query: &Query,
        deadline: Instant,
    ) -> Result<Option<MutexGuard<'_, ()>>, Fault> {
        let Some(free_tier) = &self.free_tier else { return Ok(None) };
        let turn = free_tier.hosts[query.endpoint as usize].lock().await;
        let share = if query.endpoint == Endpoint::Archive { ARCHIVE_SHARE } else { 1.0 };
        loop {
            // The service's counters follow the real clock, even when ours is fixed.
            let now = Utc::now().timestamp();
            let booked = free_tier.quota.lock().await.spend(query.weight, share, now);
            let Err(window) = booked else { return Ok(Some(turn)) };
            let wait = Duration::from_secs(window.seconds_left(now).unsigned_abs());
            if Instant::now() + wait >= deadline {
                return Err(Fault::Quota(window));
            }
            sleep(wait).await;
        }
    }

    async fn attempt(&self, query: &Query) -> Result<Reply, Fault> {
        let url = format!("{}?{}", self.url(query.endpoint), query.parameters);
        let unreachable = |error: reqwest::Error| {
            let cause = http::root_cause(&error.without_url());
            let proxy = http::proxy_for(&url).map(|proxy| format!("proxy {proxy}: "));
            Fault::Unreachable(proxy.unwrap_or_default() + &cause)
        };
        let client =
            self.client.get_or_init(|| http::client_for(&url).map_err(unreachable)).clone()?;
        let mut request = client.get(&url);
        if self.free_tier.is_none() {
            request = request.timeout(ATTEMPT_DEADLINE);
        }
        if let Some(key) = &self.key {
            request = request.query(&[("apikey", key.expose())]);
        }
        let broken = |error: reqwest::Error| match error {
            _ if error.is_connect() => unreachable(error),
            _ if error.is_timeout() => Fault::TimedOut,
            _ => Fault::Garbled,
        };
        let mut response = request.send().await.map_err(broken)?;
        let mut body = Vec::new();
        while let Some(chunk) = response.chunk().await.map_err(broken)? {
            if body.len() + chunk.len() > MAX_REPLY_BYTES {
                return Err(Fault::TooLarge);
            }
            body.extend_from_slice(&chunk);
        }
        match response.status().as_u16() {
            // The status goes out before the data is read, so a 200 can still end in an error's text.
            200 => Reply::parse(query.endpoint, &body).ok_or(Fault::Garbled),
            404 => Err(Fault::NotFound),
            // Only the reason tells a spent quota from a full queue.
            429 => {
                Err(Window::named_in(&self.reason(&body)).map_or(Fault::Busy(429), Fault::Quota))
            }
            status @ 500.. => Err(Fault::Busy(status)),
            status => Err(Fault::Refused(status, self.reason(&body))),
        }
    }

    fn reason(&self, body: &[u8]) -> String {
        #[derive(Deserialize)]
        struct ErrorBody {
            reason: String,
        }
        let reason = serde_json::from_slice::<ErrorBody>(body)
            .map(|refusal| refusal.reason)
            .unwrap_or_default();
        wording::excerpt(
            &self.key.as_ref().map_or(reason.clone(), |key| key.blank_in(&reason)),
            160,
        )
    }
}

#[cfg(test)]
mod tests {
    use chrono::NaiveDate;

    use super::*;
    use crate::{open_meteo::query::Spot, places::place::Coord};

    #[test]
    fn a_key_selects_the_paid_hosts() {
        let paid = Upstream::new(&OpenMeteoOptions {
            key: Secret::new("k"),
            ..OpenMeteoOptions::default()
        });
        assert_eq!(
            paid.url(Endpoint::Archive),
            "https://customer-archive-api.open-meteo.com/v1/archive"
        );
        assert!(paid.free_tier.is_none());
        assert_eq!(
            Upstream::new(&OpenMeteoOptions::default()).url(Endpoint::Forecast),
            "https://api.open-meteo.com/v1/forecast"
        );
    }

    #[tokio::test]
    async fn a_service_that_never_answers_ends_at_the_deadline() {
        let silent = tokio::net::TcpListener::bind("127.0.0.1:0").await.unwrap();
        let url = Some(format!("http://{}", silent.local_addr().unwrap()));
        let upstream = Upstream::new(&OpenMeteoOptions { url, ..OpenMeteoOptions::default() });
        let spot = Spot { coord: Coord { lat: 0.0, lon: 0.0 }, elevation: None, timezone: None };
        let day = NaiveDate::default();
        let reply = upstream
            .get(&Query::forecast(&spot, &[], day, (day, day)), Duration::from_millis(50))
            .await;
        assert_eq!(reply, Err(Fault::TimedOut));
    }
}
