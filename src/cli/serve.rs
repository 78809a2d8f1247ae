//! `serve`: the MCP server.

use super::{args::Serve, config::layers::Layers, exit::Exit, log::Log};
use crate::{
    error::{Error, Result},
    mcp::http::guard::HttpOptions,
    settings::variable,
    text,
    wording::{excerpt, say},
};

pub(super) async fn run(args: Serve, layers: &Layers) -> Result<Exit> {
    let (server, lang) = (layers.checked()?.builder().server()?, layers.settings.lang());
    let server = match args.results.as_deref().map(text::fold).as_deref() {
        None | Some("full") => server,
        Some("text") => server.text_results(),
        Some(other) => {
            return Err(Error::Settings(say!(lang, "setup-results", value = excerpt(other, 40))));
        }
    };
    let _log = Log::start();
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
