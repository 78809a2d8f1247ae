//! The server on stdin and stdout.

use rmcp::{ServiceExt, transport::async_rw::AsyncRwTransport};

use super::{MAX_REQUEST_BYTES, server::Server};
use crate::error::{Error, Result};

/// Serves one host on stdin and stdout, until it closes stdin.
pub(crate) async fn serve_stdio(server: Server) -> Result<()> {
    let (input, output) = rmcp::transport::io::stdio_pipes();
    let transport =
        AsyncRwTransport::new_server(input, output).with_max_line_length(MAX_REQUEST_BYTES);
    match server.serve(transport).await {
        Ok(running) => {
            running.waiting().await.map(drop).map_err(|error| Error::Internal(error.to_string()))
        }
        Err(rmcp::service::ServerInitializeError::ConnectionClosed(_)) => Ok(()),
        Err(error) => {
            Err(Error::Internal(format!("the host did not open an MCP session: {error}")))
        }
    }
}
