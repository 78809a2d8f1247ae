//! The forms of a reply: a stream of events, JSON, or an error in OpenAI's shape.

use std::{convert::Infallible, time::Duration};

use axum::{
    body::to_bytes,
    http::{HeaderValue, StatusCode, header},
    response::{
        IntoResponse, Response,
        sse::{Event, KeepAlive, Sse},
    },
};
use futures::{Stream, StreamExt};
use serde_json::{Value, json};

use crate::{error::Error, lang::Lang, wording::say};

/// The page takes a longer silence for a server that has gone away.
const KEEP_ALIVE: Duration = Duration::from_secs(5);
const JSON: &str = "application/json";

/// The work that `data` does is dropped with the reply, as when the caller goes away.
pub(super) fn events(data: impl Stream<Item = String> + Send + 'static) -> Response {
    let events = data.map(|data| Ok::<_, Infallible>(Event::default().data(data)));
    let stream = Sse::new(events).keep_alive(KeepAlive::new().interval(KEEP_ALIVE));
    // Without this, nginx holds the events back.
    ([("x-accel-buffering", "no")], stream).into_response()
}

pub(super) fn json(value: &Value) -> Response {
    ([(header::CONTENT_TYPE, JSON)], value.to_string()).into_response()
}

pub(super) struct Refusal {
    status: StatusCode,
    code: String,
    message: String,
    /// In seconds.
    retry_after: Option<u64>,
}

impl Refusal {
    pub fn busy(lang: Lang) -> Self {
        let (status, message) = (StatusCode::TOO_MANY_REQUESTS, say!(lang, "web-busy"));
        Self { status, code: "busy".to_owned(), message, retry_after: Some(2) }
    }

    pub fn body(&self) -> Value {
        let kind = match self.status {
            StatusCode::UNAUTHORIZED => "authentication_error",
            StatusCode::TOO_MANY_REQUESTS => "rate_limit_error",
            status if status.is_client_error() => "invalid_request_error",
            _ => "server_error",
        };
        json!({"error": {"message": self.message, "type": kind, "param": null, "code": self.code}})
    }
}

impl From<Error> for Refusal {
    fn from(error: Error) -> Self {
        let status = match error {
            Error::BadQuestion(_) => StatusCode::BAD_REQUEST,
            Error::WeatherService(_) | Error::Model(_) => StatusCode::BAD_GATEWAY,
            Error::Timeout(_) => StatusCode::GATEWAY_TIMEOUT,
            _ => StatusCode::INTERNAL_SERVER_ERROR,
        };
        let retry_after = error.retry_after().map(|wait| wait.as_secs());
        Self { status, code: error.kind().to_owned(), message: error.to_string(), retry_after }
    }
}

impl IntoResponse for Refusal {
    fn into_response(self) -> Response {
        let wait = self.retry_after.map(|seconds| [(header::RETRY_AFTER, seconds)]);
        (self.status, wait, json(&self.body())).into_response()
    }
}

/// Gives the plain refusals of the guard and the router the shape of our own.
pub(super) async fn in_one_shape(response: Response) -> Response {
    let is_json = response.headers().get(header::CONTENT_TYPE).is_some_and(|it| it == JSON);
    if response.status().is_success() || is_json {
        return response;
    }
    let (mut head, body) = response.into_parts();
    let reason = head.status.canonical_reason().unwrap_or_default();
    let text = to_bytes(body, 1024).await.unwrap_or_default();
    let message = match String::from_utf8_lossy(&text).trim() {
        "" => say!(Lang::En, "web-no-route"),
        text => text.to_owned(),
    };
    let code = reason.to_lowercase().replace(' ', "_");
    let refusal = Refusal { status: head.status, code, message, retry_after: None };
    head.headers.remove(header::CONTENT_LENGTH);
    head.headers.insert(header::CONTENT_TYPE, HeaderValue::from_static(JSON));
    Response::from_parts(head, refusal.body().to_string().into())
}
