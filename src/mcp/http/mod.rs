//! The server over HTTP: stateless Streamable HTTP at `/mcp`, and the older HTTP+SSE transport beside it.

pub mod connections;
pub mod guard;
mod sse;

use std::sync::Arc;

use axum::{
    Router,
    extract::Request,
    http::{
        HeaderValue, Method, StatusCode,
        header::{ACCEPT, CONTENT_TYPE},
    },
    middleware,
    routing::{any_service, get},
};
use rmcp::transport::streamable_http_server::{
    StreamableHttpServerConfig, StreamableHttpService, session::never::NeverSessionManager,
};
use tokio::net::TcpListener;

use self::{
    connections::Connections,
    guard::{Guard, HttpOptions},
    sse::Sessions,
};
use super::{
    metrics::Metrics,
    server::{CALL_DEADLINE, Server},
};
use crate::{
    error::{Error, Result},
    lang::Lang,
    wording::{excerpt, say},
};

/// Serves until SIGTERM or Ctrl-C, and then until the running calls are done.
pub(super) async fn serve_http(mut server: Server, options: HttpOptions, lang: Lang) -> Result<()> {
    let listener = bind(&options, lang).await?;
    let address = listener.local_addr().map_err(|error| Error::Internal(error.to_string()))?;
    let guard = Guard::new(options, address.ip(), lang)?;
    let metrics = Arc::new(Metrics::new().map_err(|error| Error::Internal(error.to_string()))?);
    server.metrics = Some(metrics.clone());
    let (sessions, tools) =
        (Sessions::new(server.clone(), guard.budget.clone()), server.tools.clone());
    let scrape = async move || match metrics.text(&tools.open_meteo.load().await) {
        Ok(text) => Ok(([(CONTENT_TYPE, prometheus::TEXT_FORMAT)], text)),
        Err(_) => Err(StatusCode::INTERNAL_SERVER_ERROR),
    };
    let routes = streamable(&server).merge(sessions.routes()).route("/metrics", get(scrape));
    let router = guarded(routes, guard).route("/healthz", get(async || "ok\n"));
    let stop = stop_signal().map_err(|error| Error::Internal(error.to_string()))?;
    tracing::info!("listening on http://{address}/mcp");

    let mut connections = Connections::new();
    tokio::select! {
        () = stop => {}
        () = connections.serve(listener, router) => {}
    }
    tracing::info!(calls = server.calls.len(), "stopping once the running calls are done");
    let end_streams = async {
        server.calls.close();
        server.calls.wait().await;
        sessions.end_all();
    };
    let _ = tokio::time::timeout(CALL_DEADLINE, async {
        tokio::join!(connections.close(), end_streams)
    })
    .await;
    Ok(())
}

pub(crate) async fn bind(options: &HttpOptions, lang: Lang) -> Result<TcpListener> {
    let address = options.address.trim();
    let address = address
        .trim_start_matches(':')
        .parse::<u16>()
        .map_or(address.to_owned(), |port| format!("127.0.0.1:{port}"));
    let shown = excerpt(&address, 80);
    let cannot = |error: std::io::Error| {
        Error::Settings(say!(lang, "setup-listen", address = &shown, cause = error.to_string()))
    };
    let resolved: Vec<_> = tokio::net::lookup_host(&address).await.map_err(cannot)?.collect();
    if options.token.is_none()
        && !options.allow_no_token
        && resolved.iter().any(|each| !each.ip().is_loopback())
    {
        return Err(Error::Settings(say!(lang, "setup-open-address", address = &shown)));
    }
    TcpListener::bind(&resolved[..]).await.map_err(cannot)
}

pub(crate) fn guarded(routes: Router, guard: Guard) -> Router {
    routes.route_layer(middleware::from_fn_with_state(Arc::new(guard), guard::admit))
}

pub(super) fn streamable(server: &Server) -> Router {
    // The guard checks Host and Origin, since rmcp's own checks would not cover the SSE routes.
    let config = StreamableHttpServerConfig::default()
        .with_legacy_session_mode(false)
        .with_json_response(true)
        .disable_allowed_hosts();
    let server = server.clone();
    let streamable = StreamableHttpService::new(
        move || Ok(server.clone()),
        Arc::new(NeverSessionManager::default()),
        config,
    );
    let streamable = any_service(streamable).layer(middleware::map_request(accept_json));
    Router::new().route("/mcp", streamable.clone()).route("/mcp/", streamable)
}

/// rmcp wants a client to name event streams too, but our reply to a POST is always JSON.
async fn accept_json(mut request: Request) -> Request {
    let accepted = request.headers().get(ACCEPT).map_or(Ok("*/*"), HeaderValue::to_str);
    let takes_json = ["application/json", "application/*", "*/*"]
        .iter()
        .any(|kind| accepted.as_ref().is_ok_and(|list| list.to_lowercase().contains(kind)));
    if takes_json && request.method() == Method::POST {
        let both = HeaderValue::from_static("application/json, text/event-stream");
        request.headers_mut().insert(ACCEPT, both);
    }
    request
}

#[cfg(unix)]
pub(crate) fn stop_signal() -> std::io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let (mut terminate, mut interrupt) =
        (signal(SignalKind::terminate())?, signal(SignalKind::interrupt())?);
    Ok(async move {
        tokio::select! {
            _ = terminate.recv() => {}
            _ = interrupt.recv() => {}
        }
    })
}

#[cfg(not(unix))]
pub(crate) fn stop_signal() -> std::io::Result<impl Future<Output = ()>> {
    Ok(async { drop(tokio::signal::ctrl_c().await) })
}
