//! A client that keeps one stream open, on stdio or SSE. Each well-formed request gets a reply, and what it leaves
//! unread stays within its [`ByteBudget`].

use std::{collections::HashMap, future::ready, io, time::Duration};

use axum::body::Bytes;
use futures::{Stream, StreamExt};
use rmcp::{
    ErrorData, RoleServer,
    model::{
        ClientJsonRpcMessage, ClientNotification, JsonRpcMessage, RequestId, ServerJsonRpcMessage,
    },
    transport::Transport,
};
use tokio::{
    sync::mpsc::UnboundedSender,
    time::{Instant, sleep_until},
};

use super::{
    budget::{ByteBudget, Lease, holding},
    server::CALL_DEADLINE,
};

pub(super) const SESSION_BYTES: usize = 16 << 20;
/// What a request takes besides its own text. It pays for a call's state, and then for an ordinary reply.
pub(super) const CALL_BYTES: usize = 16 << 10;

/// A message and, if it is a request, the bytes that it takes.
pub(super) type Inbound = (ClientJsonRpcMessage, Option<Lease>);

pub(super) struct Session<I> {
    inbound: I,
    outbound: UnboundedSender<Bytes>,
    /// What goes before and after each message.
    frame: [&'static str; 2],
    budget: ByteBudget,
    open: HashMap<RequestId, Option<Lease>>,
    /// When the client stopped sending.
    ended: Option<Instant>,
}

impl<I> Session<I> {
    pub fn new(
        inbound: I,
        outbound: UnboundedSender<Bytes>,
        frame: [&'static str; 2],
        budget: ByteBudget,
    ) -> Self {
        Self { inbound, outbound, frame, budget, open: HashMap::new(), ended: None }
    }

    fn framed(&self, message: &ServerJsonRpcMessage) -> io::Result<Bytes> {
        let mut bytes = Vec::with_capacity(CALL_BYTES);
        bytes.extend(self.frame[0].as_bytes());
        serde_json::to_writer(&mut bytes, message)?;
        bytes.extend(self.frame[1].as_bytes());
        Ok(bytes.into_boxed_slice().into())
    }

    fn post(
        &self,
        message: &ServerJsonRpcMessage,
        id: Option<RequestId>,
        paid: Option<Lease>,
    ) -> io::Result<()> {
        let mut bytes = self.framed(message)?;
        let more = self.budget.take(bytes.len().saturating_sub(CALL_BYTES));
        if more.is_none() {
            let why = "Too many replies are unread. Read them, and ask again.";
            let error = ErrorData::internal_error(why, None);
            bytes = self.framed(&JsonRpcMessage::error(error, id))?;
        }
        self.outbound
            .send(holding(bytes, (paid, more)))
            .map_err(|_| io::ErrorKind::BrokenPipe.into())
    }
}

impl<I: Stream<Item = Inbound> + Send + Unpin> Transport<RoleServer> for Session<I> {
    type Error = io::Error;

    fn send(
        &mut self,
        message: ServerJsonRpcMessage,
    ) -> impl Future<Output = io::Result<()>> + Send + 'static {
        let id = match &message {
            JsonRpcMessage::Response(response) => Some(response.id.clone()),
            JsonRpcMessage::Error(error) => error.id.clone(),
            _ => None,
        };
        let paid = id.as_ref().and_then(|id| self.open.remove(id)).flatten();
        ready(self.post(&message, id, paid))
    }

    async fn receive(&mut self) -> Option<ClientJsonRpcMessage> {
        while self.ended.is_none() {
            let Some((message, lease)) = self.inbound.next().await else {
                self.ended = Some(Instant::now());
                break;
            };
            match &message {
                // rmcp would forget the earlier one, and never answer it.
                JsonRpcMessage::Request(request) if self.open.contains_key(&request.id) => {
                    let error =
                        ErrorData::invalid_request("A request with this id is still open.", None);
                    let refusal = JsonRpcMessage::error(error, Some(request.id.clone()));
                    let _ = self.post(&refusal, None, lease);
                    continue;
                }
                JsonRpcMessage::Request(request) => {
                    drop(self.open.insert(request.id.clone(), lease))
                }
                JsonRpcMessage::Notification(it) => {
                    if let ClientNotification::CancelledNotification(cancelled) = &it.notification
                        && let Some(id) = &cancelled.params.request_id
                    {
                        self.open.remove(id);
                    }
                }
                _ => {}
            }
            return Some(message);
        }
        // rmcp gives up on open calls soon after it hears of the end. It asks again after each reply.
        if !self.open.is_empty() {
            sleep_until(self.ended? + CALL_DEADLINE + Duration::from_secs(1)).await;
        }
        None
    }

    async fn close(&mut self) -> io::Result<()> {
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use futures::stream;
    use serde_json::{Value, from_value, json};
    use tokio::{sync::mpsc, time::timeout};

    use super::*;

    #[tokio::test(start_paused = true)]
    async fn it_outlasts_its_input_and_holds_only_so_much_unread() {
        let ping =
            |id| (from_value(json!({"jsonrpc": "2.0", "id": id, "method": "ping"})).unwrap(), None);
        let (outbound, mut unread) = mpsc::unbounded_channel();
        let mut session = Session::new(
            stream::iter([1, 2, 3].map(ping)),
            outbound,
            ["", ""],
            ByteBudget::new(100_000),
        );
        for _ in 1..=3 {
            assert!(session.receive().await.is_some());
        }
        for (id, size) in [(1, 100_000), (2, 100_000), (3, 10_000)] {
            assert!(timeout(Duration::from_secs(10), session.receive()).await.is_err());
            let reply = json!({"jsonrpc": "2.0", "id": id, "result": {"text": "x".repeat(size)}});
            session.send(from_value(reply).unwrap()).await.unwrap();
        }
        assert!(timeout(Duration::ZERO, session.receive()).await.unwrap().is_none());
        let mut next = || serde_json::from_slice::<Value>(&unread.try_recv().unwrap()).unwrap();
        assert_eq!([(); 3].map(|()| next()["error"].is_object()), [false, true, false]);
    }
}
