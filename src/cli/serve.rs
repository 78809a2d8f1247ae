//! `serve`: the MCP server, with its log on stderr.

use tracing::level_filters::LevelFilter;
use tracing_subscriber::{filter::Targets, prelude::*};

use super::{exit::Exit, screen};
use crate::{
    error::Result,
    mcp::{
        http::{guard::HttpOptions, serve_http},
        server::{ResultForm, Server},
        stdio::serve_stdio,
    },
    settings::{Settings, secret, variable},
};

#[derive(Debug, clap::Args)]
pub(super) struct Serve {
    /// full, or text for hosts that hand a result's JSON to their model
    #[arg(long, value_name = "FORM", default_value = "full")]
    pub results: ResultForm,
    /// Listen on HTTP instead of stdio [default: 127.0.0.1:8080]
    #[arg(long, value_name = "ADDR", num_args = 0..=1, default_missing_value = "127.0.0.1:8080")]
    pub http: Option<String>,
    /// Also accept this Host header; may be repeated
    #[arg(long, value_name = "HOST", requires = "http", value_delimiter = ',')]
    pub allow_host: Vec<String>,
    /// Also accept this Origin header; may be repeated
    #[arg(long, value_name = "ORIGIN", requires = "http", value_delimiter = ',')]
    pub allow_origin: Vec<String>,
    /// Listen beyond loopback although WEATHER_AGENT_TOKEN is not set
    #[arg(long, requires = "http")]
    pub allow_no_token: bool,
}

pub(super) async fn run(args: Serve, settings: &Settings) -> Result<Exit> {
    let log = tracing_subscriber::fmt::layer()
        .with_writer(std::io::stderr)
        .with_target(false)
        // Its report of a closed stderr would go to stderr, and panic.
        .log_internal_errors(false);
    let _ = tracing_subscriber::registry().with(log).with(log_filter()).try_init();

    match args.http {
        None => serve_stdio(Server::new(&settings.tools, args.results)).await?,
        Some(address) => {
            let options = HttpOptions {
                address,
                token: secret("WEATHER_AGENT_TOKEN")?,
                allowed_hosts: args.allow_host,
                allowed_origins: args.allow_origin,
                allow_no_token: args.allow_no_token,
            };
            serve_http(&settings.tools, args.results, options).await?;
        }
    }
    Ok(Exit::Done)
}

fn log_filter() -> Targets {
    let ours = |level| Targets::new().with_target("weather_agent", level);
    let chosen = ["WEATHER_AGENT_LOG", "RUST_LOG"]
        .into_iter()
        .find_map(|name| Some((name, variable(name)?)));
    let Some((name, filter)) = chosen else { return ours(LevelFilter::INFO) };
    // A bare level is ours alone: libraries log whole requests, headers included.
    match filter.trim().parse() {
        Ok(level) => ours(level),
        Err(_) => filter.trim().parse().unwrap_or_else(|error| {
            screen::warning(&format!("{name} is ignored: {error}"));
            ours(LevelFilter::INFO)
        }),
    }
}
