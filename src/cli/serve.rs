//! `serve`: the MCP server, with its log on stderr.

use tracing::level_filters::LevelFilter;
use tracing_subscriber::{filter::Targets, prelude::*};

use super::{config::layers::Layers, exit::Exit, screen};
use crate::{
    error::{Error, Result},
    mcp::http::guard::HttpOptions,
    settings::variable,
    text,
    wording::{excerpt, say},
};

#[derive(Debug, clap::Args)]
pub(super) struct Serve {
    #[arg(long, value_name = "FORM")]
    pub results: Option<String>,
    #[arg(long, value_name = "ADDR", num_args = 0..=1, default_missing_value = "127.0.0.1:8080")]
    pub http: Option<String>,
    #[arg(long, value_name = "HOST", requires = "http", value_delimiter = ',')]
    pub allow_host: Vec<String>,
    #[arg(long, value_name = "ORIGIN", requires = "http", value_delimiter = ',')]
    pub allow_origin: Vec<String>,
    #[arg(long, requires = "http")]
    pub allow_no_token: bool,
}

pub(super) async fn run(args: Serve, layers: &Layers) -> Result<Exit> {
    let (server, lang) = (layers.checked()?.builder().server()?, layers.settings.lang());
    let server = match args.results.as_deref().map(text::fold).as_deref() {
        None | Some("full") => server,
        Some("text") => server.text_results(),
        Some(other) => {
            return Err(Error::Settings(say!(lang, "setup-results", value = excerpt(other, 40))));
        }
    };
    let log = tracing_subscriber::fmt::layer()
        .with_writer(std::io::stderr)
        .with_target(false)
        // Its report of a closed stderr would go to stderr, and panic.
        .log_internal_errors(false);
    let _ = tracing_subscriber::registry().with(log).with(log_filter()).try_init();

    if let Some(note) = layers.clock_note(lang) {
        tracing::warn!("{note}");
    }

    match args.http {
        None => server.serve_stdio().await?,
        Some(address) => {
            let mut options = HttpOptions::new(&address)
                .allow_hosts(&args.allow_host)
                .allow_origins(&args.allow_origin);
            if let Some(token) = variable("WEATHER_AGENT_TOKEN") {
                options = options.token(&token);
            }
            if args.allow_no_token {
                options = options.allow_no_token();
            }
            server.serve_http(options).await?;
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
