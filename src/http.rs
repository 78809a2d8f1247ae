//! The HTTP client that both the model and Open-Meteo are reached with.

use std::{net::IpAddr, time::Duration};

use hyper_util::client::proxy::matcher::Matcher;

/// A client for `url`. Call it at the first request, not at start-up: loading CA certificates takes
/// milliseconds, and plain HTTP skips it.
pub(crate) fn client_for(url: &str) -> reqwest::Result<reqwest::Client> {
    let builder = reqwest::Client::builder()
        .user_agent(concat!("weather-agent/", env!("CARGO_PKG_VERSION")))
        .connect_timeout(Duration::from_secs(8))
        // A redirect could carry a key to another host.
        .redirect(reqwest::redirect::Policy::none());
    let proxy = proxy_for(url);
    let is_plain = url.starts_with("http://")
        && proxy.as_ref().is_none_or(|proxy| !proxy.starts_with("https://"));
    let builder = if is_loopback(url) { builder.no_proxy() } else { builder };
    if is_plain { builder.tls_certs_only([]) } else { builder }.build()
}

/// The proxy that the environment or the system names for `url`, without its password.
pub(crate) fn proxy_for(url: &str) -> Option<String> {
    let proxy =
        Matcher::from_system().intercept(&url.parse().ok()?).filter(|_| !is_loopback(url))?;
    Some(proxy.uri().to_string().trim_end_matches('/').to_owned())
}

/// A proxy has another loopback than ours, and what is meant for this machine should not leave it.
fn is_loopback(url: &str) -> bool {
    let Ok(url) = reqwest::Url::parse(url) else { return false };
    let host = url.host_str().unwrap_or_default().trim_matches(['[', ']', '.']);
    match host.parse::<IpAddr>() {
        Ok(address) => address.to_canonical().is_loopback() || address.is_unspecified(),
        Err(_) => host == "localhost" || host.ends_with(".localhost"),
    }
}

/// The innermost cause of an error, such as "Connection refused". Unlike the outer ones, it holds no URL.
pub(crate) fn root_cause(error: &dyn std::error::Error) -> String {
    error.source().map_or_else(|| error.to_string(), root_cause)
}

/// A key or token. It has no `Display`, and its `Debug` hides it.
#[derive(Clone, PartialEq, Eq)]
pub(crate) struct Secret(String);

impl Secret {
    /// `None` unless `text`, once trimmed, can go into a header.
    pub fn new(text: &str) -> Option<Self> {
        let text = text.trim();
        (!text.is_empty() && text.bytes().all(|byte| byte.is_ascii_graphic()))
            .then(|| Self(text.to_owned()))
    }

    pub fn expose(&self) -> &str {
        &self.0
    }

    /// `text` without the secret, for when a server echoes it.
    pub fn blank_in(&self, text: &str) -> String {
        text.replace(&self.0, "***")
    }
}

impl std::fmt::Debug for Secret {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str("***")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn loopback_is_known_in_every_spelling() {
        let hosts = [
            "LocalHost",
            "localhost.",
            "ollama.localhost",
            "127.1",
            "127.8.0.1",
            "0.0.0.0",
            "[::1]",
            "[::ffff:127.0.0.1]",
        ];
        for host in hosts {
            assert!(is_loopback(&format!("http://{host}:11434/v1")), "{host}");
        }
        for host in ["localhost.example", "127.0.0.1.example", "192.0.2.1", "localhost@example"] {
            assert!(!is_loopback(&format!("http://{host}/v1")), "{host}");
        }
    }
}
