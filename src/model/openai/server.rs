//! Where requests go, and with which key.

use crate::{http::Secret, wording};

/// Sent when no model is named. A server with one model, such as llama.cpp, ignores it.
const UNNAMED_MODEL: &str = "default";
/// A shorter key is a placeholder for a local server, such as `x` or `ollama`. Blanking it would damage words.
const SHORTEST_REAL_KEY: usize = 7;

#[derive(Debug)]
pub(in crate::model) struct ModelServer {
    pub base_url: String,
    pub model: Option<String>,
    pub key: Option<Secret>,
    pub key_source: KeySource,
}

/// What to tell a user whose key is refused.
#[derive(Clone, Copy, Debug)]
pub(in crate::model) enum KeySource {
    Variable(&'static str),
    Explicit,
    /// This variable's key is for another host.
    Withheld(&'static str),
}

impl ModelServer {
    pub fn model_name(&self) -> &str {
        self.model.as_deref().unwrap_or(UNNAMED_MODEL)
    }
}

/// `text` without terminal escapes or the key.
pub(super) fn safe(text: &str, key: Option<&Secret>) -> String {
    let text = wording::inert(&anstream::adapter::strip_str(text).to_string());
    match key {
        Some(key) if key.expose().len() >= SHORTEST_REAL_KEY => key.blank_in(&text),
        _ => text,
    }
}
