//! Cuts a reply's bytes into the JSON texts that they carry, whatever the content type claims.
//!
//! A strict reader of server-sent events would lose a plain JSON reply, an error written between the events,
//! and a last event with no blank line after it.

use serde_json::Value;

use super::{api_error::ApiError, fault::ModelFault};

/// A streamed token takes about 250 bytes.
const MAX_BODY_BYTES: usize = 16 << 20;
/// Of one JSON text, which takes many times its size once parsed.
const MAX_TEXT_BYTES: usize = 1 << 20;

#[derive(Default)]
pub(super) struct Framer {
    received: usize,
    line: Vec<u8>,
    /// The lines that are no part of an event.
    plain: String,
    has_events: bool,
}

impl Framer {
    /// Adds the texts that `bytes` complete to `events`. `Some` when the reply is over.
    pub fn push(
        &mut self,
        bytes: &[u8],
        events: &mut Vec<String>,
    ) -> Option<Result<(), ModelFault>> {
        self.received += bytes.len();
        if self.received > MAX_BODY_BYTES {
            return Some(Err(ModelFault::TooLong));
        }
        for piece in bytes.split_inclusive(is_line_end) {
            self.line.extend_from_slice(piece);
            if self.line.len() + self.plain.len() > MAX_TEXT_BYTES {
                return Some(Err(ModelFault::TooLong));
            }
            if piece.last().is_some_and(is_line_end) && self.end_line(events) {
                return Some(Ok(()));
            }
        }
        None
    }

    /// At the end of the body. A stream without `[DONE]` is cut, unless a chunk says otherwise.
    pub fn finish(&mut self, events: &mut Vec<String>) -> Result<(), ModelFault> {
        if self.end_line(events) {
            return Ok(());
        }
        events.pop_if(|last| serde_json::from_str::<Value>(last).is_err());
        let plain = std::mem::take(&mut self.plain);
        match serde_json::from_str::<Value>(&plain) {
            Ok(json) if json["choices"].is_array() || ApiError::within(&json).is_some() => {
                events.push(plain)
            }
            _ if self.has_events => {}
            Err(error) if error.is_eof() => return Err(ModelFault::Cut),
            _ => return Err(ModelFault::NotChat(plain)),
        }
        if self.has_events { Err(ModelFault::Cut) } else { Ok(()) }
    }

    /// Whether the line was `[DONE]`.
    fn end_line(&mut self, events: &mut Vec<String>) -> bool {
        let bytes = std::mem::take(&mut self.line);
        let text = String::from_utf8_lossy(&bytes);
        let line = text.trim_start_matches('\u{feff}').trim();
        match line.split_once(':').map(|(field, value)| (field, value.trim())) {
            Some(("data", "[DONE]")) => return true,
            Some(("" | "event" | "id" | "retry", _) | ("data", "")) => {}
            Some(("data", data)) => {
                self.has_events = true;
                events.push(data.to_owned());
            }
            Some(("error", error)) => events.push(format!("{{\"error\":{error}}}")),
            _ if line.is_empty() => {}
            _ => self.plain.extend([line, " "]),
        }
        false
    }
}

fn is_line_end(byte: &u8) -> bool {
    matches!(byte, b'\n' | b'\r')
}
