//! What an operator can watch, in Prometheus's text format.

use std::time::Duration;

use prometheus::{
    GaugeVec, HistogramOpts, HistogramVec, IntCounterVec, Opts, Registry, Result, TextEncoder,
};

use crate::upstream::cache::Load;

const SECONDS: [f64; 9] = [0.001, 0.005, 0.025, 0.1, 0.25, 1.0, 5.0, 15.0, 40.0];

pub(super) struct Metrics {
    calls: IntCounterVec,
    latency: HistogramVec,
}

impl Metrics {
    pub fn new() -> Result<Self> {
        let calls = Opts::new(
            "calls_total",
            "Tool calls. The outcome is ok, cancelled or a kind of error.",
        );
        let latency = HistogramOpts::new("call_duration_seconds", "How long tool calls took.");
        Ok(Self {
            calls: IntCounterVec::new(calls, &["tool", "outcome"])?,
            latency: HistogramVec::new(latency.buckets(SECONDS.to_vec()), &["tool"])?,
        })
    }

    pub fn record(&self, tool: &str, outcome: &str, taken: Duration) {
        self.calls.with_label_values(&[tool, outcome]).inc();
        self.latency.with_label_values(&[tool]).observe(taken.as_secs_f64());
    }

    pub fn text(&self, load: &Load) -> Result<String> {
        let gauge = |name, help, label| GaugeVec::new(Opts::new(name, help), &[label]);
        let depth =
            gauge("queue_depth", "Requests that wait or run, by Open-Meteo's host.", "host")?;
        for &(host, requests) in &load.depths {
            depth.with_label_values(&[host]).set(requests as f64);
        }
        let quota =
            gauge("quota_left", "The free tier's allowance that this process has left.", "window")?;
        for (window, left) in
            ["day", "hour", "minute"].into_iter().zip(load.quota_left.into_iter().flatten())
        {
            quota.with_label_values(&[window]).set(left);
        }
        let cache = Opts::new(
            "cache_total",
            "Replies of Open-Meteo's that were wanted. A miss is a request.",
        );
        let cache = IntCounterVec::new(cache, &["result"])?;
        cache.with_label_values(&["hit"]).inc_by(load.hits);
        cache.with_label_values(&["miss"]).inc_by(load.misses);

        let registry = Registry::new_custom(Some("weather_agent".to_owned()), None)?;
        registry.register(Box::new(self.calls.clone()))?;
        registry.register(Box::new(self.latency.clone()))?;
        registry.register(Box::new(cache))?;
        registry.register(Box::new(depth))?;
        registry.register(Box::new(quota))?;
        TextEncoder::new().encode_to_string(&registry.gather())
    }
}
