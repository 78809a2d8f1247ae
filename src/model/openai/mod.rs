//! A model behind any OpenAI-compatible server. The ways in which the servers differ end here.
//!
//! Out: [`request`] and [`history`] write the body, and [`transport`] sends it. Back: [`framing`] cuts bytes
//! into chunks, [`assembly`] joins chunks into a reply, and [`reading`] makes a clean turn of it. A failure
//! is a [`ModelFault`], which is retried, mended by a [`Quirk`], or put into words.

mod api_error;
mod arguments;
mod assembly;
mod fault;
mod framing;
#[cfg(any(test, feature = "fuzzing"))]
pub mod fuzzing;
mod history;
mod leaked;
mod quirk;
mod react;
mod reading;
mod request;
pub(super) mod server;
#[cfg(test)]
mod tests;
mod thinking;
mod transport;

use std::{
    sync::{
        Mutex, OnceLock, PoisonError,
        atomic::{AtomicBool, Ordering},
    },
    time::Duration,
};

use self::{
    api_error::Reason, assembly::Completion, fault::ModelFault, quirk::Quirk, request::Body,
    server::ModelServer,
};
use super::{ToolMode, Turn, TurnError, TurnRequest, Usage};
use crate::{
    error::{Error, Trouble},
    http,
};

const MAX_RETRIES: u32 = 2;
/// A server that asks for a longer wait is not retried.
const MAX_RETRY_AFTER: Duration = Duration::from_secs(20);

#[derive(Clone, Copy, Debug)]
pub(super) struct Limits {
    /// The longest wait for the next byte. A local model is silent while it loads and reads the prompt.
    silence: Duration,
    /// For all the turns of a question, retries included.
    question: Duration,
    /// Before the first retry. It doubles for the next.
    backoff: Duration,
}

impl Limits {
    pub fn with_silence(silence: Duration) -> Self {
        Self { silence, question: silence * 5, backoff: Duration::from_millis(400) }
    }
}

pub(crate) struct OpenAiModel {
    server: ModelServer,
    limits: Limits,
    mode: ToolMode,
    client: OnceLock<Result<reqwest::Client, ModelFault>>,
    uses_text: AtomicBool,
    /// What this server has been found to need.
    quirks: Mutex<Vec<Quirk>>,
}

impl OpenAiModel {
    pub(super) fn new(server: ModelServer, mode: ToolMode, limits: Limits) -> Self {
        let uses_text = AtomicBool::new(mode == ToolMode::Text);
        Self { server, limits, mode, client: OnceLock::new(), uses_text, quirks: Mutex::default() }
    }

    pub fn name(&self) -> &str {
        self.server.model_name()
    }

    /// Whether the prompt must list the tools, since calls are written as text.
    pub fn uses_text(&self) -> bool {
        self.uses_text.load(Ordering::Relaxed)
    }

    /// One whole turn, within the time that is left for the question.
    pub async fn turn(&self, request: TurnRequest<'_>) -> Result<Turn, TurnError> {
        let (uses_text, deadline) = (self.uses_text(), request.started + self.limits.question);
        let fault = match tokio::time::timeout_at(deadline, self.ask(request, uses_text)).await {
            Ok(Ok(turn)) => return Ok(turn),
            Ok(Err(fault)) => fault,
            Err(_) => ModelFault::Unfinished(self.limits.question),
        };
        let wait = fault.retry_after().map(|wait| wait.as_secs_f64().ceil() as u64);
        let error =
            Error::Model(Trouble::lasting(fault.describe(&self.server, request.lang), wait));
        Err(match fault.reason() {
            Some(Reason::NoTools) if self.mode == ToolMode::Auto && !uses_text => {
                self.uses_text.store(true, Ordering::Relaxed);
                TurnError::SwitchedToText
            }
            Some(Reason::ContextOverflow) => TurnError::ContextOverflow(error),
            // We set no token limit, so a reply that reaches one has most likely filled the context.
            _ if fault == ModelFault::OutOfTokens => TurnError::ContextOverflow(error),
            _ if fault.is_the_models_own() => TurnError::NoWords(error),
            _ => TurnError::Failed(error),
        })
    }

    /// Asks until there is a turn, or a fault that neither a quirk nor a retry can mend.
    async fn ask(&self, request: TurnRequest<'_>, uses_text: bool) -> Result<Turn, ModelFault> {
        let connect = || Ok(http::client_for(&self.server.base_url)?);
        let client = self.client.get_or_init(connect).clone()?;
        let known_quirks = || self.quirks.lock().unwrap_or_else(PoisonError::into_inner);
        let mut quirks = known_quirks().clone();
        let (mut retries, mut usage) = (0, Usage::default());
        loop {
            let body = Body::new(self.name(), request, uses_text, &quirks);
            let received =
                transport::send(&client, &self.server, self.limits.silence, &body, request.tools)
                    .await;
            usage += received.as_ref().map(Completion::usage).unwrap_or_default();
            let key = self.server.key.as_ref();
            let fault = match received.and_then(|reply| reading::turn(reply, request.tools, key)) {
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
