//! The Model Context Protocol: the weather server, its transports, and the client that the agent embeds.

mod arguments;
mod cities;
mod client;
mod http;
mod schemas;
mod server;
mod tools;

use rmcp::{ServiceExt, transport::async_rw::AsyncRwTransport};

pub use self::client::WeatherMcpClient;
pub(crate) use self::{
    client::ToolOutput,
    http::{HttpOptions, serve_http},
};
use crate::{Error, error::Result, settings::Settings};

/// The largest request, on any transport.
const MAX_REQUEST_BYTES: usize = 256 << 10;
/// The `_meta` key under which a failed call carries its [`Error::kind`].
const ERROR_KIND: &str = "weather-agent/error";

/// Serves one host on stdin and stdout, until it closes stdin.
pub(crate) async fn serve_stdio(settings: &Settings) -> Result<()> {
    let (input, output) = rmcp::transport::io::stdio_pipes();
    let transport =
        AsyncRwTransport::new_server(input, output).with_max_line_length(MAX_REQUEST_BYTES);
    match server::Server::new(settings).serve(transport).await {
        Ok(running) => {
            running.waiting().await.map(drop).map_err(|error| Error::Internal(error.to_string()))
        }
        Err(rmcp::service::ServerInitializeError::ConnectionClosed(_)) => Ok(()),
        Err(error) => {
            Err(Error::Internal(format!("the host did not open an MCP session: {error}")))
        }
    }
}
