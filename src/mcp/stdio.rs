//! The server on stdin and stdout.

use std::io;

use axum::body::Bytes;
use futures::{StreamExt, stream};
use rmcp::{
    RoleServer, ServiceExt,
    service::ServerInitializeError,
    transport::{Transport, async_rw::AsyncRwTransport},
};
use tokio::{
    io::{AsyncBufReadExt, AsyncWriteExt, BufReader},
    sync::mpsc,
};

use super::{
    MAX_REQUEST_BYTES,
    budget::ByteBudget,
    server::Server,
    session::{CALL_BYTES, SESSION_BYTES, Session},
};
use crate::error::{Error, Result};

/// Serves one host until it has closed stdin and been sent every reply.
pub(super) async fn serve_stdio(server: Server) -> Result<()> {
    let (input, mut output) = rmcp::transport::io::stdio_pipes();
    // rmcp's reader answers a malformed line by itself, into this pipe.
    let (error_writer, errors) = tokio::io::duplex(4096);
    let reader =
        AsyncRwTransport::new_server(input, error_writer).with_max_line_length(MAX_REQUEST_BYTES);
    let budget = ByteBudget::new(SESSION_BYTES);
    let inbound = stream::unfold((reader, budget.clone()), async |(mut reader, budget)| {
        budget.until_half_empty().await;
        let message = Transport::<RoleServer>::receive(&mut reader).await?;
        let size = serde_json::to_vec(&message).map_or(0, |text| text.len());
        // Replies may have used up the budget meanwhile.
        budget.until_half_empty().await;
        Some(((message, budget.take(size + CALL_BYTES)), (reader, budget)))
    });
    let (outbound, mut replies) = mpsc::unbounded_channel::<Bytes>();
    let session = Session::new(inbound.boxed(), outbound, ["", "\n"], budget);

    let writing = async {
        let mut errors = BufReader::new(errors).lines();
        loop {
            let line = tokio::select! {
                biased;
                Ok(Some(line)) = errors.next_line() => (line + "\n").into(),
                reply = replies.recv() => match reply {
                    Some(reply) => reply,
                    None => return io::Result::Ok(()),
                },
            };
            output.write_all(&line).await?;
            output.flush().await?;
        }
    };
    let serving = async {
        match server.serve(session).await {
            Ok(running) => running.waiting().await.map(drop).map_err(|error| error.to_string()),
            Err(ServerInitializeError::ConnectionClosed(_)) => Ok(()),
            Err(error) => Err(format!("the host did not open an MCP session: {error}")),
        }
    };
    match tokio::try_join!(async { Ok(serving.await) }, writing) {
        Ok((served, ())) => served.map_err(Error::Internal),
        // The host has closed stdout.
        Err(_) => Ok(()),
    }
}
