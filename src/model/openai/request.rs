//! The body of a request. It has no sampling, length or `tool_choice` field: each is refused somewhere.

use serde::Serialize;
use serde_json::{Value, json};

use super::history;
use crate::model::{Request, Style};

/// A change to the request that some servers need and others refuse, so it is made only once asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Quirk {
    NoStreamOptions,
    /// Some OpenAI models take tools only with `reasoning_effort: none`.
    NoReasoningEffort,
    /// DeepSeek wants `reasoning_content` even on turns that had none.
    ReasoningOnEveryTurn,
    /// A server that sends reasoning, but refuses to take it back.
    NoReasoningBack,
    /// Gemini wants a thought signature even on calls that it did not make.
    SignatureOnEveryTurn,
}

/// The fields go out in this order, with what never changes first, so that servers reuse their prompt cache.
#[derive(Serialize)]
pub(super) struct Body<'a> {
    model: &'a str,
    stream: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    stream_options: Option<Value>,
    #[serde(skip_serializing_if = "Option::is_none")]
    reasoning_effort: Option<&'static str>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    tools: Vec<Value>,
    messages: Vec<history::Entry>,
}

impl<'a> Body<'a> {
    pub fn new(model: &'a str, request: Request<'_>, style: Style, quirks: &[Quirk]) -> Self {
        let offered = if style == Style::Text { &[] } else { request.tools };
        let tools = offered.iter().map(|tool| {
            let function = json!({"name": tool.name, "description": tool.description, "parameters": tool.parameters});
            json!({"type": "function", "function": function})
        });
        Self {
            model,
            stream: true,
            // Without this, OpenAI, vLLM and Ollama leave the token counts out of a stream.
            stream_options: (!quirks.contains(&Quirk::NoStreamOptions))
                .then(|| json!({"include_usage": true})),
            reasoning_effort: quirks.contains(&Quirk::NoReasoningEffort).then_some("none"),
            tools: tools.collect(),
            messages: history::write(request, style, quirks),
        }
    }
}
