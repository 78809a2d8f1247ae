//! The server over HTTP: stateless Streamable HTTP at `/mcp`, and the older HTTP+SSE transport beside it.

pub mod guard;
mod sse;

use std::{sync::Arc, time::Duration};

use axum::{
    Router,
    extract::Request,
    http::{HeaderValue, Method, header::ACCEPT},
    middleware,
    routing::{any_service, get},
};
use hyper::server::conn::http1;
use hyper_util::{
    rt::{TokioIo, TokioTimer},
    server::graceful::GracefulShutdown,
    service::TowerToHyperService,
};
use rmcp::transport::streamable_http_server::{
    StreamableHttpServerConfig, StreamableHttpService, session::never::NeverSessionManager,
};
use tokio::net::{TcpListener, TcpStream};
use tokio_io_timeout::TimeoutWriter;

use self::{
    guard::{CLIENT_PATIENCE, Guard, HttpOptions},
    sse::Sessions,
};
use super::server::{CALL_DEADLINE, Server};
use crate::{
    error::{Error, Result},
    lang::Lang,
    wording::{excerpt, say},
};

/// Serves until SIGTERM or Ctrl-C, and then until the running calls are done.
pub(super) async fn serve_http(server: Server, options: HttpOptions, lang: Lang) -> Result<()> {
    let listener = bind(&options, lang).await?;
    let address = listener.local_addr().map_err(|error| Error::Internal(error.to_string()))?;
    let sessions = Sessions::new(server.clone());
    let guard = Guard::new(options, address.ip(), server.clone(), lang)?;
    let router = guarded(streamable(&server).merge(sessions.routes()), guard)
        .route("/healthz", get(async || "ok\n"));
    let mut stop =
        std::pin::pin!(stop_signal().map_err(|error| Error::Internal(error.to_string()))?);
    tracing::info!("listening on http://{address}/mcp");

    let connections = GracefulShutdown::new();
    loop {
        tokio::select! {
            () = &mut stop => break,
            accepted = listener.accept() => match accepted {
                Ok((stream, _)) => serve_connection(stream, router.clone(), &connections),
                // Out of file handles, most likely; some will free up.
                Err(_) => tokio::time::sleep(Duration::from_millis(50)).await,
            },
        }
    }
    drop(listener);
    tracing::info!(calls = server.calls.len(), "stopping once the running calls are done");
    let end_streams = async {
        server.calls.close();
        server.calls.wait().await;
        sessions.end_all();
    };
    let _ = tokio::time::timeout(CALL_DEADLINE, async {
        tokio::join!(connections.shutdown(), end_streams)
    })
    .await;
    Ok(())
}

async fn bind(options: &HttpOptions, lang: Lang) -> Result<TcpListener> {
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

pub(super) fn guarded(routes: Router, guard: Guard) -> Router {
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

fn serve_connection(stream: TcpStream, router: Router, connections: &GracefulShutdown) {
    // Without this, each small event waits 40 ms for an acknowledgement.
    let _ = stream.set_nodelay(true);
    let mut stream = TimeoutWriter::new(stream);
    stream.set_timeout(Some(CLIENT_PATIENCE));
    let connection = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(CLIENT_PATIENCE)
        .max_buf_size(64 << 10)
        .serve_connection(TokioIo::new(Box::pin(stream)), TowerToHyperService::new(router));
    tokio::spawn(connections.watch(connection));
}

#[cfg(unix)]
fn stop_signal() -> std::io::Result<impl Future<Output = ()>> {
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
fn stop_signal() -> std::io::Result<impl Future<Output = ()>> {
    Ok(async { drop(tokio::signal::ctrl_c().await) })
}
