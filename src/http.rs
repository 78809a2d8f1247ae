//! The HTTP client that both the model and Open-Meteo are reached with.

use std::time::Duration;

/// A client for `url`. Call it at the first request, not at start-up: loading CA certificates takes
/// milliseconds, and plain HTTP skips it.
pub(crate) fn client_for(url: &str) -> reqwest::Result<reqwest::Client> {
    let builder = reqwest::Client::builder()
        .user_agent(concat!("weather-agent/", env!("CARGO_PKG_VERSION")))
        .connect_timeout(Duration::from_secs(8))
        // A redirect could carry a key to another host.
        .redirect(reqwest::redirect::Policy::none());
    if url.starts_with("http://") { builder.tls_certs_only([]) } else { builder }.build()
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
