//! Open-Meteo: its hosts, its wire format and its limits.

mod endpoint;
mod fault;
pub mod options;
mod query;
mod reply;
mod validation;

use std::{sync::Arc, time::Duration};

use async_trait::async_trait;

use self::{endpoint::Endpoint, options::OpenMeteoOptions, query::Query, reply::Reply};
use crate::{
    clock::Clock,
    http::Secret,
    places::{
        place::Coord,
        search::{Attempt, Hit},
    },
    series::{
        Series,
        request::SeriesRequest,
        source::{Fetched, WeatherSource},
    },
    upstream::{
        cache::{Cached, Load, Payload, SharedHttp, Upstream},
        fault::Fault,
        limits::{Limits, Request},
    },
};

const FREE_TIER: Limits = Limits {
    // Ten times the largest reply that we ask for.
    reply_bytes: 2 << 20,
    memory_bytes: 24 << 20,
    deadline: Duration::from_secs(25),
    // With older data at hand, a long wait is worse than its age.
    deadline_with_fallback: Some(Duration::from_secs(5)),
    // An abandoned request keeps its place there, so a retry would only queue behind it.
    attempt_deadline: None,
    retries: 3,
    concurrency: 1,
    allowances: Some([10_000.0, 5000.0, 600.0]),
    spacing: None,
    fault_lifetime: |_| Duration::ZERO,
};
const UNLIMITED: Limits = Limits {
    attempt_deadline: Some(Duration::from_secs(10)),
    concurrency: 16,
    allowances: None,
    ..FREE_TIER
};

const HOUR: i64 = 3600;

impl Payload for Reply {
    fn bytes(&self) -> usize {
        let Series { current, hourly, daily, sun, .. } = &*self.series;
        current.bytes() + hourly.bytes() + daily.bytes() + sun.len() * 16 + self.hits.len() * 400
    }

    fn is_sound(&self) -> bool {
        !self.is_doubtful
    }
}

pub(crate) struct OpenMeteo {
    base_url: Option<String>,
    key: Option<Secret>,
    clock: Clock,
    upstream: Upstream<Reply>,
}

impl OpenMeteo {
    pub fn new(options: &OpenMeteoOptions, shared: &SharedHttp) -> Self {
        let is_limited = options.key.is_none() && !options.no_rate_limit;
        let upstream = Upstream::new(if is_limited { FREE_TIER } else { UNLIMITED }, shared);
        Self {
            base_url: options.url.clone(),
            key: options.key.clone(),
            clock: shared.clock,
            upstream,
        }
    }

    pub async fn load(&self) -> Load {
        self.upstream.load().await
    }

    async fn fetch(&self, query: &Query) -> Result<Cached<Reply>, Fault> {
        match self.fetch_with(query, &query.parameters).await {
            Err(Fault::Refused(400, reason)) if reason.contains("Invalid timezone") => {
                let plain = query.in_plain_zone(self.clock.now().timestamp());
                Box::pin(self.fetch_with(query, &plain.ok_or(Fault::Refused(400, reason))?)).await
            }
            fetched => fetched,
        }
    }

    async fn fetch_with(&self, query: &Query, parameters: &str) -> Result<Cached<Reply>, Fault> {
        let read = |status: u16, body: &[u8]| match status {
            200 if body.trim_ascii_start().starts_with(b"<") => Err(Fault::Intercepted(status)),
            // The status goes out before the data is read, so a 200 can still end in an error's text.
            200 => Reply::parse(query.endpoint, body)
                .map(|reply| query.validate(reply))
                .ok_or(Fault::Malformed),
            _ => Err(fault::refusal(status, body, self.key.as_ref())),
        };
        let request = Request {
            url: format!("{}?{parameters}", self.url(query.endpoint)),
            body: None,
            key: self.key.as_ref().map(|key| ("apikey", key)),
            edition: &query.edition,
            lifetime: query.lifetime,
            host: query.endpoint.host_and_path().0,
            weight: query.weight,
            read: &read,
        };
        self.upstream.fetch(&request).await
    }

    fn url(&self, endpoint: Endpoint) -> String {
        let (host, path) = endpoint.host_and_path();
        match (&self.base_url, &self.key) {
            (Some(base), _) => format!("{base}{path}"),
            (None, Some(_)) => format!("https://customer-{host}.open-meteo.com{path}"),
            (None, None) => format!("https://{host}.open-meteo.com{path}"),
        }
    }
}

#[async_trait]
impl WeatherSource for OpenMeteo {
    async fn series(&self, request: SeriesRequest<'_>) -> Result<Fetched, Fault> {
        let cached = self.fetch(&Query::of(&request, self.clock.now().date_naive())).await?;
        let (mut series, fault) = (cached.reply.series.clone(), cached.fault().cloned());
        if fault.is_some() {
            // What was a forecast when the reply was made is no record of the hours that have passed since.
            let passed = cached.fetched_at + HOUR..self.clock.now().timestamp() - HOUR;
            Arc::make_mut(&mut series).hourly.forget(&passed);
        }
        Ok(Fetched { series, fetched_at: cached.fetched_at, fault })
    }

    async fn open_water(&self, points: &[Coord]) -> Result<Option<Coord>, Fault> {
        let series = &self.fetch(&Query::open_water(points)).await?.reply.series;
        Ok(series.coord.filter(|_| series.hourly.has_values()))
    }

    async fn search(&self, attempt: &Attempt) -> Result<Vec<Hit>, Fault> {
        Ok(self.fetch(&Query::search(attempt)).await?.reply.hits.clone())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_key_selects_the_paid_hosts() {
        let url = |key| {
            let options = OpenMeteoOptions { key: Secret::new(key), ..OpenMeteoOptions::default() };
            OpenMeteo::new(&options, &SharedHttp::new(None, false, Clock::default()))
                .url(Endpoint::Archive)
        };
        assert_eq!(url("k"), "https://customer-archive-api.open-meteo.com/v1/archive");
        assert_eq!(url(""), "https://archive-api.open-meteo.com/v1/archive");
    }
}
