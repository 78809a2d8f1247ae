//! A fake Open-Meteo server that records its requests and fails on demand.

use std::{
    collections::VecDeque,
    io,
    sync::{Arc, Mutex},
    time::Duration,
};

use axum::{
    Router,
    body::Body,
    extract::{Path, Query, State},
    http::StatusCode,
    response::{IntoResponse, Response},
    routing::get,
};
use chrono::{DateTime, Utc};
use futures::{StreamExt, stream};
use serde_json::json;
use tokio::sync::{Semaphore, watch};

use super::contract::{Parameters, Service, Staged};

#[derive(Clone)]
pub struct FakeWeather {
    pub url: String,
    shared: Arc<Shared>,
}

struct Shared {
    state: Mutex<Script>,
    /// Closed unless replies are held back.
    gate: Mutex<Arc<Semaphore>>,
    in_flight: watch::Sender<usize>,
    turn: Semaphore,
}

struct Script {
    service: Service,
    latency: Duration,
    is_free_tier: bool,
    faults: VecDeque<Fault>,
    closed: Vec<(&'static str, Fault)>,
    seen: Vec<Seen>,
    most_in_flight: usize,
}

/// A request that arrived.
#[derive(Clone, Debug)]
pub struct Seen {
    pub endpoint: String,
    pub parameters: Parameters,
}

#[derive(Clone, Copy, Debug)]
pub enum Fault {
    /// The service's own error body, with this reason.
    Refuse(u16, &'static str),
    /// Any status with any body.
    Reply(u16, &'static str),
    /// The connection breaks in the middle of the body.
    Cut,
    Endless,
    Hang,
}

impl FakeWeather {
    pub async fn start(now: DateTime<Utc>) -> Self {
        let service = Service {
            now: now.timestamp(),
            forecast_history: 55,
            archive_delay: 0,
            staged: |_, _| None,
        };
        let script = Script {
            service,
            latency: Duration::ZERO,
            is_free_tier: false,
            faults: VecDeque::new(),
            closed: Vec::new(),
            seen: Vec::new(),
            most_in_flight: 0,
        };
        let shared = Arc::new(Shared {
            state: Mutex::new(script),
            gate: Mutex::new(Arc::new(Semaphore::new(0))),
            in_flight: watch::Sender::new(0),
            turn: Semaphore::new(1),
        });
        let url = super::serve(
            Router::new().route("/v1/{endpoint}", get(answer)).with_state(shared.clone()),
        )
        .await;
        let fake = Self { url, shared };
        fake.release();
        fake
    }

    fn script(&self) -> std::sync::MutexGuard<'_, Script> {
        self.shared.state.lock().unwrap()
    }

    pub fn requests(&self) -> Vec<Seen> {
        self.script().seen.clone()
    }

    /// Spoils the next `count` requests.
    pub fn fail(&self, fault: Fault, count: usize) {
        self.script().faults.extend(std::iter::repeat_n(fault, count));
    }

    /// Spoils every request to one endpoint.
    pub fn close(&self, endpoint: &'static str, fault: Fault) {
        self.script().closed.push((endpoint, fault));
    }

    pub fn stage(&self, staged: Staged) {
        self.script().service.staged = staged;
    }

    pub fn set_now(&self, now: DateTime<Utc>) {
        self.script().service.now = now.timestamp();
    }

    pub fn set_latency(&self, latency: Duration) {
        self.script().latency = latency;
    }

    /// From now on, requests take turns, and a sixth at once is refused.
    pub fn be_the_free_tier(&self) {
        self.script().is_free_tier = true;
    }

    /// How many past days the forecast endpoint has values for, and how many days the archive lags.
    pub fn set_coverage(&self, forecast_history: i64, archive_delay: i64) {
        let mut script = self.script();
        script.service = Service { forecast_history, archive_delay, ..script.service };
    }

    /// Holds every reply back until [`release`](Self::release).
    pub fn hold(&self) {
        *self.shared.gate.lock().unwrap() = Arc::new(Semaphore::new(0));
    }

    pub fn release(&self) {
        self.shared.gate.lock().unwrap().close();
    }

    /// Waits until exactly `count` requests are open.
    pub async fn until_in_flight(&self, count: usize) {
        let mut watcher = self.shared.in_flight.subscribe();
        tokio::time::timeout(Duration::from_secs(60), watcher.wait_for(|&open| open == count))
            .await
            .unwrap()
            .unwrap();
    }

    pub fn most_in_flight(&self) -> usize {
        self.script().most_in_flight
    }
}

struct Open(Arc<Shared>);

impl Drop for Open {
    fn drop(&mut self) {
        self.0.in_flight.send_modify(|open| *open -= 1);
    }
}

async fn answer(
    State(shared): State<Arc<Shared>>,
    Path(endpoint): Path<String>,
    Query(parameters): Query<Parameters>,
) -> Response {
    if !["forecast", "archive", "air-quality", "marine", "search"].contains(&endpoint.as_str()) {
        return refusal(404, "Not Found");
    }
    let (service, latency, is_free_tier, fault) = {
        let mut script = shared.state.lock().unwrap();
        script.seen.push(Seen { endpoint: endpoint.clone(), parameters: parameters.clone() });
        shared.in_flight.send_modify(|open| *open += 1);
        script.most_in_flight = script.most_in_flight.max(*shared.in_flight.borrow());
        let closed = script.closed.iter().find(|(name, _)| *name == endpoint).map(|each| each.1);
        (
            script.service,
            script.latency,
            script.is_free_tier,
            closed.or_else(|| script.faults.pop_front()),
        )
    };
    let _open = Open(shared.clone());
    if is_free_tier && *shared.in_flight.borrow() > 5 {
        return refusal(429, "Too many concurrent requests");
    }
    let _turn = shared.turn.acquire_many(is_free_tier.into()).await;
    let gate = shared.gate.lock().unwrap().clone();
    let _ = gate.acquire().await;
    if !latency.is_zero() {
        tokio::time::sleep(latency).await;
    }
    match (fault, service.answer(&endpoint, &parameters)) {
        (Some(Fault::Refuse(status, reason)), _) => refusal(status, reason),
        (Some(Fault::Reply(status, body)), _) => {
            (StatusCode::from_u16(status).unwrap(), body).into_response()
        }
        (Some(Fault::Cut), _) => {
            let reset =
                stream::once(tokio::task::yield_now()).map(|()| Err(io::Error::other("cut")));
            Body::from_stream(stream::iter([Ok("{\"latitude\":")]).chain(reset)).into_response()
        }
        (Some(Fault::Endless), _) => {
            Body::from_stream(stream::repeat_with(|| io::Result::Ok(" ".repeat(65_536))))
                .into_response()
        }
        (Some(Fault::Hang), _) => std::future::pending().await,
        (None, Ok(body)) => body.to_string().into_response(),
        (None, Err(reason)) => refusal(400, &reason),
    }
}

fn refusal(status: u16, reason: &str) -> Response {
    (StatusCode::from_u16(status).unwrap(), json!({"error": true, "reason": reason}).to_string())
        .into_response()
}
