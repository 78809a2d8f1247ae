//! Takes a structured result past rmcp as finished JSON. rmcp holds one as a tree of values, and building
//! and freeing that tree would be a third of the cost of a cached call.

use std::sync::{Arc, OnceLock};

use axum::{
    body::{Body, to_bytes},
    extract::{Request, State},
    http::{StatusCode, header, request::Parts},
    middleware::Next,
    response::{IntoResponse, Response},
};
use rmcp::model::Extensions;

use super::recent::Recent;

const KEY: &str = "\"structuredContent\":";
/// Quotes inside a JSON string are escaped, so no caller's text can look like this.
const PLACEHOLDER: &str = "\"structuredContent\":{}";

/// Where a tool call leaves its JSON. It then gives rmcp an empty object instead.
#[derive(Clone)]
pub(in crate::mcp) struct Slot {
    pub json: Arc<OnceLock<Arc<str>>>,
    pub recent: Arc<Recent>,
}

impl Slot {
    /// That of the HTTP request behind a call, if there is one.
    pub fn of(call: &Extensions) -> Option<&Self> {
        call.get::<Parts>()?.extensions.get()
    }
}

pub(super) async fn fill_reply(
    State(recent): State<Arc<Recent>>,
    mut request: Request,
    next: Next,
) -> Response {
    let slot = Slot { json: Arc::default(), recent };
    request.extensions_mut().insert(slot.clone());
    let response = next.run(request).await;
    let Some(json) = slot.json.get() else { return response };
    let (mut head, body) = response.into_parts();
    let Ok(reply) = to_bytes(body, usize::MAX).await else {
        return StatusCode::INTERNAL_SERVER_ERROR.into_response();
    };
    head.headers.remove(header::CONTENT_LENGTH);
    let body = match str::from_utf8(&reply).ok().and_then(|reply| reply.split_once(PLACEHOLDER)) {
        Some((before, after)) => Body::from([before, KEY, json, after].concat()),
        None => Body::from(reply),
    };
    Response::from_parts(head, body)
}
