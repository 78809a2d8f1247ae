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
use futures::{SinkExt, StreamExt, stream};
use rmcp::{
    ServiceExt,
    model::{ClientJsonRpcMessage, ServerJsonRpcMessage},
};
use serde::Deserialize;
use tokio::sync::mpsc;
use tokio_util::sync::{CancellationToken, DropGuard, PollSender};

use crate::mcp::server::Server;

const MAX_STREAMS: usize = 256;
const QUEUE: usize = 64;
/// Also how we learn that a client has vanished.
const KEEP_ALIVE: Duration = Duration::from_secs(15);

#[derive(Clone)]
pub(super) struct Sessions {
    server: Server,
    open: Arc<Mutex<HashMap<String, Session>>>,
}

#[derive(Clone)]
struct Session {
    inbound: mpsc::Sender<ClientJsonRpcMessage>,
    outbound: mpsc::WeakSender<ServerJsonRpcMessage>,
}

/// Owned by the response's body, so a closed connection ends the session and cancels its calls.
struct Lease {
    id: String,
    sessions: Sessions,
    _calls: DropGuard,
}

impl Drop for Lease {
    fn drop(&mut self) {
        self.sessions.lock().remove(&self.id);
    }
}

impl Sessions {
    pub fn new(server: Server) -> Self {
        Self { server, open: Arc::default() }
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

    fn lock(&self) -> MutexGuard<'_, HashMap<String, Session>> {
        self.open.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

async fn open_stream(State(sessions): State<Sessions>) -> Response {
    let id = uuid::Uuid::new_v4().to_string();
    let (inbound, mut requests) = mpsc::channel(QUEUE);
    let (outbound, replies) = mpsc::channel(QUEUE);
    {
        let mut open = sessions.lock();
        if open.len() >= MAX_STREAMS {
            return (StatusCode::TOO_MANY_REQUESTS, "Too many event streams are open; use /mcp.\n")
                .into_response();
        }
        open.insert(id.clone(), Session { inbound, outbound: outbound.downgrade() });
    }
    let (server, calls) = (sessions.server.clone(), CancellationToken::new());
    let transport = (
        PollSender::new(outbound).sink_map_err(|_| std::io::Error::other("the stream is closed")),
        stream::poll_fn(move |context| requests.poll_recv(context)),
    );
    let serving = server.serve_with_ct(transport, calls.clone());
    tokio::spawn(async {
        if let Ok(running) = serving.await {
            let _ = running.waiting().await;
        }
    });

    // Written by hand because axum puts a space after `data:`, which scripts that strip only that keep in the URL.
    let endpoint = format!("event:endpoint\ndata:/mcp/messages?sessionId={id}\n\n");
    let lease = Lease { id, sessions, _calls: calls.drop_guard() };
    let messages = stream::unfold((replies, lease), async |(mut replies, lease)| {
        let frame = match tokio::time::timeout(KEEP_ALIVE, replies.recv()).await {
            Ok(message) => {
                format!("event:message\ndata:{}\n\n", serde_json::to_string(&message?).ok()?)
            }
            Err(_) => ":keep-alive\n\n".to_owned(),
        };
        Some((frame, (replies, lease)))
    });
    let body = Body::from_stream(stream::iter([endpoint]).chain(messages).map(Ok::<_, Infallible>));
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
    let Some(session) = sessions.lock().get(&address.session_id).cloned() else {
        return (StatusCode::NOT_FOUND, "No such session; open /sse again.\n").into_response();
    };
    let Ok(message) = serde_json::from_slice(&body) else {
        return (StatusCode::BAD_REQUEST, "The body is not a JSON-RPC message.\n").into_response();
    };
    let is_reading = session.outbound.upgrade().is_some_and(|outbound| outbound.capacity() > 0);
    if is_reading && session.inbound.try_send(message).is_ok() {
        return StatusCode::ACCEPTED.into_response();
    }
    (
        StatusCode::TOO_MANY_REQUESTS,
        [(header::RETRY_AFTER, "1")],
        "Read the event stream before sending more.\n",
    )
        .into_response()
}
