//! The HTTP+SSE transport of revision 2024-11-05, for which rmcp has no server.

use std::{
    collections::HashMap,
    convert::Infallible,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::Duration,
};

use axum::{
    Router,
    body::{Body, Bytes},
    extract::{Query, State},
    http::{StatusCode, header},
    response::{IntoResponse, Response},
    routing::{get, post},
};
use futures::{StreamExt, stream};
use rmcp::{
    ServiceExt,
    model::{ClientJsonRpcMessage, JsonRpcMessage},
};
use serde::Deserialize;
use tokio::sync::mpsc;
use tokio_util::sync::{CancellationToken, DropGuard};

use crate::mcp::{
    budget::ByteBudget,
    server::Server,
    session::{CALL_BYTES, Inbound, SESSION_BYTES, Session},
};

const MAX_STREAMS: usize = 256;
/// Also how we learn that a client has vanished.
const KEEP_ALIVE: Duration = Duration::from_secs(15);

#[derive(Clone)]
pub(super) struct Sessions {
    server: Server,
    budget: ByteBudget,
    open: Arc<Mutex<HashMap<String, Mailbox>>>,
}

#[derive(Clone)]
struct Mailbox {
    inbound: mpsc::Sender<Inbound>,
    budget: ByteBudget,
}

/// Owned by the response's body, so a closed connection ends the session and cancels its calls.
struct SessionGuard {
    id: String,
    sessions: Sessions,
    _calls: DropGuard,
}

impl Drop for SessionGuard {
    fn drop(&mut self) {
        self.sessions.lock().remove(&self.id);
    }
}

impl Sessions {
    pub fn new(server: Server, budget: ByteBudget) -> Self {
        Self { server, budget, open: Arc::default() }
    }

    pub fn routes(&self) -> Router {
        Router::new()
            .route("/sse", get(open_stream))
            .route("/mcp/messages", post(take_message))
            .with_state(self.clone())
    }

    /// Each stream ends after the replies that it still holds.
    pub fn end_all(&self) {
        self.lock().clear();
    }

    fn lock(&self) -> MutexGuard<'_, HashMap<String, Mailbox>> {
        self.open.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

async fn open_stream(State(sessions): State<Sessions>) -> Response {
    let id = uuid::Uuid::new_v4().to_string();
    let (inbound, mut requests) = mpsc::channel(1);
    let (outbound, replies) = mpsc::unbounded_channel();
    let budget = sessions.budget.part(SESSION_BYTES);
    {
        let mut open = sessions.lock();
        if open.len() >= MAX_STREAMS {
            return (StatusCode::TOO_MANY_REQUESTS, "Too many event streams are open; use /mcp.\n")
                .into_response();
        }
        open.insert(id.clone(), Mailbox { inbound, budget: budget.clone() });
    }
    let (server, calls) = (sessions.server.clone(), CancellationToken::new());
    let requests = stream::poll_fn(move |context| requests.poll_recv(context));
    let transport = Session::new(requests, outbound, ["event:message\ndata:", "\n\n"], budget);
    let serving = server.serve_with_ct(transport, calls.clone());
    tokio::spawn(async {
        if let Ok(running) = serving.await {
            let _ = running.waiting().await;
        }
    });

    // Written by hand because axum puts a space after `data:`, which scripts that strip only that keep in the URL.
    let endpoint = format!("event:endpoint\ndata:/mcp/messages?sessionId={id}\n\n");
    let guard = SessionGuard { id, sessions, _calls: calls.drop_guard() };
    let messages = stream::unfold((replies, guard), async |(mut replies, guard)| {
        let next = tokio::time::timeout(KEEP_ALIVE, replies.recv()).await;
        let frame = next.unwrap_or(Some(Bytes::from_static(b":keep-alive\n\n")))?;
        Some((frame, (replies, guard)))
    });
    let body =
        Body::from_stream(stream::iter([endpoint.into()]).chain(messages).map(Ok::<_, Infallible>));
    let headers = [
        ("content-type", "text/event-stream"),
        ("cache-control", "no-cache"),
        ("x-accel-buffering", "no"),
    ];
    (headers, body).into_response()
}

#[derive(Deserialize)]
struct Address {
    #[serde(rename = "sessionId")]
    session_id: String,
}

async fn take_message(
    State(sessions): State<Sessions>,
    Query(address): Query<Address>,
    body: Bytes,
) -> Response {
    let Some(Mailbox { inbound, budget }) = sessions.lock().get(&address.session_id).cloned()
    else {
        return (StatusCode::NOT_FOUND, "No such session; open /sse again.\n").into_response();
    };
    let Ok(message) = serde_json::from_slice::<ClientJsonRpcMessage>(&body) else {
        return (StatusCode::BAD_REQUEST, "The body is not a JSON-RPC message.\n").into_response();
    };
    let is_request = matches!(message, JsonRpcMessage::Request(_));
    let lease = (is_request && budget.is_half_empty())
        .then(|| budget.take(body.len() + CALL_BYTES))
        .flatten();
    if (lease.is_some() || !is_request) && inbound.send((message, lease)).await.is_ok() {
        return StatusCode::ACCEPTED.into_response();
    }
    let why = "Read the event stream before sending more.\n";
    (StatusCode::TOO_MANY_REQUESTS, [(header::RETRY_AFTER, "1")], why).into_response()
}
