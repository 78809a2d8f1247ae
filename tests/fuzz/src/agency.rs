//! An agency that sends what the fuzzer made.

use std::sync::{LazyLock, Mutex};

use axum::{Router, extract::Request};
use fakes::agencies::{atom, atom_entry};
use weather_agent::{Error, WeatherAgent};

use crate::{NOW, RUNTIME};

const SIGNAL: &str = r#"{"WL":{"name":"n","code":"WL","actionCode":"ISSUE","issueTime":"2026-03-11T08:00:00+08:00"}}"#;

static PAGE: Mutex<(&str, Vec<u8>)> = Mutex::new(("", Vec::new()));
static URL: LazyLock<String> = LazyLock::new(|| {
    let listener = RUNTIME.block_on(tokio::net::TcpListener::bind("127.0.0.1:0")).expect("a port");
    let url = format!("http://{}", listener.local_addr().expect("an address"));
    RUNTIME.spawn(axum::serve(listener, Router::new().fallback(page)).into_future());
    url
});

async fn page(request: Request) -> Vec<u8> {
    let (url, (part, bytes)) = (request.uri().to_string(), PAGE.lock().expect("no panic").clone());
    match url {
        _ if url.contains(part) => bytes,
        _ if url.contains("warnsum") => SIGNAL.into(),
        _ if url.contains(".cap") => Vec::new(),
        _ => atom(&atom_entry("中央氣象署", "https://alerts.ncdr.nat.gov.tw/0.cap")).into(),
    }
}

/// Asks for the warnings of `place`, while the document with `part` in its URL is `bytes`.
pub fn look_up(place: &str, part: &'static str, bytes: &[u8]) {
    *PAGE.lock().expect("no panic") = (part, bytes.to_vec());
    let builder = WeatherAgent::builder().open_meteo_url(&URL).warnings_url(&URL).now(NOW);
    let result: Result<_, Error> =
        RUNTIME.block_on(async { builder.client().await?.warnings(place).await });
    assert!(result.is_ok(), "{result:?}");
}
