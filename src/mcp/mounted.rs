//! The server, for a program that serves it itself.

use std::{fmt, net::Ipv4Addr};

use super::{
    http::{
        guard::{Guard, HttpOptions},
        guarded, streamable,
    },
    server::{ResultForm, Server},
    stdio::serve_stdio,
};
use crate::{error::Result, tools::toolbox::ToolOptions};

/// The weather server, for outside MCP hosts. [`Builder::server`](crate::Builder::server) makes one, and its
/// clones share one cache.
#[derive(Clone)]
pub struct WeatherMcpServer(Server);

impl WeatherMcpServer {
    pub(crate) fn new(tools: &ToolOptions) -> Self {
        Self(Server::new(tools, ResultForm::Full))
    }

    /// Serves one host on stdin and stdout, until it closes stdin.
    pub async fn serve_stdio(self) -> Result<()> {
        serve_stdio(self.0).await
    }

    /// Streamable HTTP at `/mcp`, to merge or nest into an axum 0.8 application.
    ///
    /// It answers to loopback's names and to `hosts`, and refuses pages of other origins. It asks for no token:
    /// add your own authentication before other machines can reach it.
    ///
    /// ```
    /// # fn main() -> Result<(), weather_agent::Error> {
    /// let weather = weather_agent::WeatherAgent::builder().server()?;
    /// let app = axum::Router::new().nest("/weather", weather.router(&["app.example.com"])?);
    /// assert!(app.has_routes());
    /// # Ok(()) }
    /// ```
    pub fn router(&self, hosts: &[&str]) -> Result<axum::Router> {
        let allowed_hosts = hosts.iter().map(ToString::to_string).collect();
        let options = HttpOptions { allowed_hosts, ..HttpOptions::default() };
        let guard = Guard::new(options, Ipv4Addr::LOCALHOST.into(), self.0.clone())?;
        Ok(guarded(streamable(&self.0), guard))
    }
}

impl fmt::Debug for WeatherMcpServer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("WeatherMcpServer").finish_non_exhaustive()
    }
}
