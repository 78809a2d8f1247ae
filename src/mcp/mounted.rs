//! The server, for a program that serves it itself.

use std::{fmt, net::Ipv4Addr};

use super::{
    http::{
        guard::{Guard, HttpOptions},
        guarded, serve_http, streamable,
    },
    server::{ResultForm, Server},
    stdio::serve_stdio,
};
use crate::{error::Result, lang::Lang, tools::toolbox::ToolOptions};

/// The weather server, for outside MCP hosts. [`Builder::server`](crate::Builder::server) makes one, and its
/// clones share one cache.
#[derive(Clone)]
pub struct WeatherMcpServer {
    server: Server,
    /// For errors in its options.
    lang: Lang,
}

impl WeatherMcpServer {
    pub(crate) fn new(tools: &ToolOptions, lang: Lang) -> Self {
        let mut tools = tools.clone();
        tools.warnings.is_served = true;
        Self { server: Server::new(&tools), lang }
    }

    /// Sends neither output schemas nor structured results, for hosts that would hand the JSON to their model.
    #[must_use]
    pub fn text_results(mut self) -> Self {
        self.server.results = ResultForm::Text;
        self
    }

    /// Serves one host on stdin and stdout, until it closes stdin.
    pub async fn serve_stdio(self) -> Result<()> {
        serve_stdio(self.server).await
    }

    /// Serves as `serve --http` does: until SIGTERM or Ctrl-C, and then until the running calls are done.
    pub async fn serve_http(self, options: HttpOptions) -> Result<()> {
        serve_http(self.server, options, self.lang).await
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
        let options = HttpOptions::new("").allow_hosts(hosts);
        let guard = Guard::new(options, Ipv4Addr::LOCALHOST.into(), self.lang)?;
        Ok(guarded(streamable(&self.server), guard))
    }
}

impl fmt::Debug for WeatherMcpServer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("WeatherMcpServer").finish_non_exhaustive()
    }
}
