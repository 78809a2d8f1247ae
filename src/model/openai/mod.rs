//! A model behind any OpenAI-compatible server. The ways in which the servers differ end here.
//!
//! Out: [`request`] and [`history`] write the body, and [`transport`] sends it. Back: [`framing`] cuts bytes
//! into chunks, [`assembly`] joins chunks into a reply, and [`reading`] makes a clean turn of it. A failure
//! is a [`Fault`], which is retried, mended by a [`Quirk`], or put into words.

mod arguments;
mod assembly;
mod fault;
mod framing;
mod history;
mod leaked;
mod react;
mod reading;
mod refusal;
mod request;
#[cfg(test)]
mod tests;
mod transport;

use std::{
    sync::{
        Mutex, PoisonError,
        atomic::{AtomicBool, Ordering},
    },
    time::Duration,
};

use futures::{FutureExt, future::BoxFuture};

use self::{
    assembly::Reply,
    fault::Fault,
    refusal::Reason,
    request::{Body, Quirk},
    transport::Transport,
};
use super::{Model, Request, Style, Turn, TurnError, Usage, settings::ToolMode};
use crate::{error::Error, http::Secret};

/// Sent when no model is named. A server with one model, such as llama.cpp, ignores it.
const UNNAMED_MODEL: &str = "default";
const MAX_RETRIES: u32 = 2;
/// A server that asks for a longer wait is not retried.
const MAX_RETRY_AFTER: Duration = Duration::from_secs(20);

#[derive(Debug)]
pub(super) struct Endpoint {
    pub base_url: String,
    pub model: Option<String>,
    pub key: Option<Secret>,
    pub key_source: KeySource,
}

/// What to tell a user whose key is refused.
#[derive(Clone, Copy, Debug)]
pub(super) enum KeySource {
    Variable(&'static str),
    Explicit,
    /// This variable's key is for another host.
    Withheld(&'static str),
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Limits {
    /// The longest wait for the next byte. A local model is silent while it loads and reads the prompt.
    silence: Duration,
    /// For a whole turn, retries included.
    turn: Duration,
    /// Before the first retry. It doubles for the next.
    backoff: Duration,
}

impl Limits {
    pub fn with_silence(silence: Duration) -> Self {
        Self { silence, turn: silence * 5, backoff: Duration::from_millis(400) }
    }
}

impl Default for Limits {
    fn default() -> Self {
        Self::with_silence(Duration::from_secs(120))
    }
}

pub(super) struct OpenAiModel {
    endpoint: Endpoint,
    limits: Limits,
    transport: Transport,
    may_switch_to_text: bool,
    uses_text: AtomicBool,
    /// What this server has been found to need.
    quirks: Mutex<Vec<Quirk>>,
}

impl OpenAiModel {
    pub fn new(endpoint: Endpoint, mode: ToolMode, limits: Limits) -> Self {
        Self {
            transport: Transport::new(&endpoint, limits.silence),
            endpoint,
            limits,
            may_switch_to_text: mode == ToolMode::Auto,
            uses_text: AtomicBool::new(mode == ToolMode::Text),
            quirks: Mutex::default(),
        }
    }

    /// Asks until there is a turn, or a fault that neither a quirk nor a retry can mend.
    async fn ask(&self, request: Request<'_>, style: Style) -> Result<Turn, Fault> {
        let known_quirks = || self.quirks.lock().unwrap_or_else(PoisonError::into_inner);
        let mut quirks = known_quirks().clone();
        let (mut retries, mut usage) = (0, Usage::default());
        loop {
            let body = Body::new(self.name(), request, style, &quirks);
            let mut reply = Reply::default();
            let received = self.transport.send(&body, &mut reply, request.tools).await;
            usage += reply.usage;
            let key = self.endpoint.key.as_ref();
            let fault = match received.and_then(|()| reading::turn(reply, request.tools, key)) {
                Ok(turn) => {
                    *known_quirks() = quirks;
                    return Ok(Turn { usage, ..turn });
                }
                Err(fault) => fault,
            };
            match fault.reason() {
                Some(Reason::Needs(quirk)) if !quirks.contains(&quirk) => quirks.push(quirk),
                _ if fault.may_pass() && retries < MAX_RETRIES => {
                    let backoff =
                        (self.limits.backoff * (1 << retries)).mul_f32(1.0 + fastrand::f32() / 4.0);
                    let pause = fault.retry_after().unwrap_or(backoff);
                    if pause > MAX_RETRY_AFTER {
                        return Err(fault);
                    }
                    retries += 1;
                    tokio::time::sleep(pause).await;
                }
                _ => return Err(fault),
            }
        }
    }
}

impl Model for OpenAiModel {
    fn name(&self) -> &str {
        self.endpoint.model.as_deref().unwrap_or(UNNAMED_MODEL)
    }

    fn style(&self) -> Style {
        if self.uses_text.load(Ordering::Relaxed) { Style::Text } else { Style::Native }
    }

    fn turn<'a>(&'a self, request: Request<'a>) -> BoxFuture<'a, Result<Turn, TurnError>> {
        let style = self.style();
        async move {
            let fault = match tokio::time::timeout(self.limits.turn, self.ask(request, style)).await
            {
                Ok(Ok(turn)) => return Ok(turn),
                Ok(Err(fault)) => fault,
                Err(_) => Fault::Unfinished(self.limits.turn),
            };
            let error = Error::Model(fault.describe(&self.endpoint, request.lang));
            Err(match fault.reason() {
                Some(Reason::NoTools) if self.may_switch_to_text && style == Style::Native => {
                    self.uses_text.store(true, Ordering::Relaxed);
                    TurnError::SwitchedToText
                }
                Some(Reason::ContextOverflow) => TurnError::ContextOverflow(error),
                // We set no token limit, so a reply that reaches one has most likely filled the context.
                _ if fault == Fault::OutOfTokens => TurnError::ContextOverflow(error),
                _ => TurnError::Failed(error),
            })
        }
        .boxed()
    }
}
