//! Whatever chooses the tools and words the answer: messages and tools in, one whole turn out.

pub mod openai;
mod providers;
pub mod settings;

use std::ops::AddAssign;

use serde::Serialize;
use serde_json::{Map, Value};
use tokio::time::Instant;

use crate::{error::Error, lang::Lang};

/// How a model is given its tools.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum ToolMode {
    /// Native tool calls, and text ReAct if the server refuses them.
    #[default]
    Auto,
    /// Native tool calls only.
    Native,
    /// Text ReAct: Thought, Action, Action Input, Observation, Final Answer.
    Text,
}

#[derive(Clone, Copy)]
pub(crate) struct TurnRequest<'a> {
    /// The system message; may be empty.
    pub system: &'a str,
    /// Whole earlier exchanges, then the question and the steps taken for it so far.
    pub messages: &'a [Message],
    pub tools: &'a [ToolDefinition],
    /// The language of the answer, and of errors.
    pub lang: Lang,
    /// When the question was put. All its turns share one deadline.
    pub started: Instant,
}

#[derive(Clone, Debug)]
pub(crate) struct ToolDefinition {
    pub name: String,
    pub description: String,
    pub parameters: Value,
}

#[derive(Clone, Debug)]
pub(crate) enum Message {
    /// A question, as the prompt template frames it.
    Question(String),
    /// Results that the model did not call for. They join the question, as servers refuse a forged call.
    HeadStart(String),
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
    /// The summary, or the error.
    pub text: String,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum TurnError {
    /// The server refused tools, and the model now uses text ReAct: ask again with that prompt.
    SwitchedToText,
    /// The request does not fit the model's context. The error is for when nothing can be dropped.
    ContextOverflow(Error),
    /// The server works, but the model comes to no usable end. The error is for when there is nothing else to say.
    NoWords(Error),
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
