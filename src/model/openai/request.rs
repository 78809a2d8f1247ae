//! The body of a request. It has no sampling, length or `tool_choice` field: each is refused somewhere.

use serde::Serialize;
use serde_json::{Value, json};

use super::{history, quirk::Quirk};
use crate::model::TurnRequest;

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
    messages: Vec<history::WireMessage>,
}

impl<'a> Body<'a> {
    pub fn new(
        model: &'a str,
        request: TurnRequest<'_>,
        uses_text: bool,
        quirks: &[Quirk],
    ) -> Self {
        let offered = if uses_text { &[] } else { request.tools };
        let tools = offered.iter().map(|tool| {
            let mut parameters = tool.parameters.clone();
            if quirks.contains(&Quirk::NullableArguments) {
                allow_null(&mut parameters);
            }
            let function = json!({"name": tool.name, "description": tool.description, "parameters": parameters});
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
            messages: history::write(request, uses_text, quirks),
        }
    }
}

/// Lets each argument that is not required be null.
fn allow_null(schema: &mut Value) {
    let required = schema["required"].as_array().cloned().unwrap_or_default();
    let properties = schema.get_mut("properties").and_then(Value::as_object_mut);
    for (_, property) in
        properties.into_iter().flatten().filter(|(name, _)| !required.contains(&json!(name)))
    {
        if let Some(kind) = property.get_mut("type").filter(|kind| kind.is_string()) {
            *kind = json!([kind, "null"]);
        }
        if let Some(Value::Array(choices)) = property.get_mut("enum") {
            choices.push(Value::Null);
        }
    }
}
