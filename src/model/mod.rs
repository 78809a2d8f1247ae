//! Whatever chooses the tools and words the answer: messages and tools in, one whole turn out.

#![allow(dead_code)]

mod openai;
mod providers;
pub mod settings;

use std::{ops::AddAssign, sync::Arc};

use futures::future::BoxFuture;
use serde::Serialize;
use serde_json::{Map, Value};

use crate::{error::Error, lang::Lang, report::any::Report};

pub(crate) trait Model: Send + Sync {
    fn name(&self) -> &str;

    /// How it takes its instructions just now.
    fn style(&self) -> Style;

    /// One whole turn, within a deadline of the model's own.
    fn turn<'a>(&'a self, request: Request<'a>) -> BoxFuture<'a, Result<Turn, TurnError>>;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Style {
    /// The planner: it reads no prompt, and its words come from code, so they need no check.
    Builtin,
    /// Tools go in the request's `tools`.
    Native,
    /// The prompt lists the tools, and calls are written as text.
    Text,
}

#[derive(Clone, Copy)]
pub(crate) struct Request<'a> {
    /// The system message; may be empty.
    pub system: &'a str,
    /// Whole earlier exchanges, then the question and the steps taken for it so far.
    pub messages: &'a [Message],
    pub tools: &'a [ToolDefinition],
    /// The language of the answer, and of errors.
    pub lang: Lang,
}

#[derive(Clone, Debug)]
pub(crate) struct ToolDefinition {
    pub name: String,
    pub description: String,
    pub parameters: Value,
}

#[derive(Clone, Debug)]
pub(crate) enum Message {
    /// A question as it was typed, and as the prompt template frames it for a language model.
    Question { typed: String, framed: String },
    /// What the model said. The last one of an exchange holds the answer that the user was given.
    Assistant(Turn),
    /// The reply to one call of the turn before.
    Tool(ToolReply),
    /// Why an answer was sent back. It goes out under the user's role.
    Correction(String),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Turn {
    /// With no calls, the answer; empty if the model has none.
    pub text: String,
    /// Its reasoning, for the trace only.
    pub thought: String,
    pub calls: Vec<Call>,
    /// What this model wants back with the turn. Opaque to the loop, and dropped when the model is changed.
    pub memo: Map<String, Value>,
    pub usage: Usage,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Call {
    /// Never empty, and unique in its turn.
    pub id: String,
    pub name: String,
    /// The arguments, or what the model wrote instead of a JSON object.
    pub arguments: Result<Map<String, Value>, String>,
    /// As [`Turn::memo`], for this call.
    pub memo: Map<String, Value>,
}

#[derive(Clone, Debug)]
pub(crate) struct ToolReply {
    pub call_id: String,
    /// What a language model reads: the summary, or the error.
    pub text: String,
    /// What the planner reads.
    pub report: Result<Arc<Report>, Error>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum TurnError {
    /// The server refused tools, and the model now has [`Style::Text`]: ask again with that prompt.
    SwitchedToText,
    /// The request does not fit the model's context. The error is for when nothing can be dropped.
    ContextOverflow(Error),
    Failed(Error),
}

/// Tokens that the model's server reported. The built-in planner uses none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Usage {
    /// Tokens sent.
    pub prompt_tokens: u64,
    /// Tokens generated.
    pub completion_tokens: u64,
}

impl AddAssign for Usage {
    fn add_assign(&mut self, other: Self) {
        self.prompt_tokens = self.prompt_tokens.saturating_add(other.prompt_tokens);
        self.completion_tokens = self.completion_tokens.saturating_add(other.completion_tokens);
    }
}
