//! The agent over HTTP: a chat page, and OpenAI's chat API. It keeps nothing about a caller.

pub mod chat;
mod desk;
mod openai;
mod page;
mod reply;

use std::{net::SocketAddr, sync::Arc, time::Duration};

use axum::{Router, middleware};
use tokio::net::TcpListener;

use self::desk::Desk;
use crate::{
    agent::weather_agent::WeatherAgent,
    error::{Error, Result},
    mcp::http::{
        bind,
        connections::Connections,
        guard::{Guard, HttpOptions},
        guarded, stop_signal,
    },
};

/// How long the questions under way may take to finish, once it is told to stop.
const LAST_CALL: Duration = Duration::from_secs(10);

/// What `weather-agent web` serves: a chat page at `/`, and the agent as a model under `/v1`.
///
/// ```
/// # use weather_agent::{Error, HttpOptions, WeatherAgent, WebServer};
/// # #[tokio::main] async fn main() -> Result<(), Error> {
/// # let agent = WeatherAgent::builder().open_meteo_url("http://127.0.0.1:9").build().await?;
/// let server = WebServer::bind(agent, HttpOptions::new("127.0.0.1:0").token("secret")).await?;
/// assert!(server.address().ip().is_loopback());
/// tokio::spawn(server.serve());
/// # Ok(()) }
/// ```
#[derive(Debug)]
pub struct WebServer {
    listener: TcpListener,
    address: SocketAddr,
    router: Router,
}

impl WebServer {
    /// Starts to listen. An address beyond loopback needs a token.
    pub async fn bind(agent: WeatherAgent, options: HttpOptions) -> Result<Self> {
        let lang = agent.lang();
        let listener = bind(&options, lang).await?;
        let address = listener.local_addr().map_err(|error| Error::Internal(error.to_string()))?;
        let guard = Guard::new(options, address.ip(), lang)?.with_page();
        let questions = openai::routes().merge(page::routes());
        // The page's files hold nothing private, and it takes them to sign in.
        let router = guarded(questions.with_state(Arc::new(Desk::new(agent))), guard)
            .merge(page::files())
            .layer(middleware::map_response(reply::in_one_shape));
        Ok(Self { listener, address, router })
    }

    /// Where it listens.
    pub fn address(&self) -> SocketAddr {
        self.address
    }

    /// Serves until SIGTERM or Ctrl-C.
    pub async fn serve(self) -> Result<()> {
        let stop = stop_signal().map_err(|error| Error::Internal(error.to_string()))?;
        let mut connections = Connections::new();
        tokio::select! {
            () = stop => {}
            () = connections.serve(self.listener, self.router) => {}
        }
        let _ = tokio::time::timeout(LAST_CALL, connections.close()).await;
        Ok(())
    }
}
