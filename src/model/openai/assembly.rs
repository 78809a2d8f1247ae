//! Joins the chunks of a stream, or takes one whole completion. Any field may be missing, null or empty.

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::{api_error::ApiError, fault::ModelFault};
use crate::model::Usage;

/// Text, reasoning and arguments together. The answer alone has a far lower limit.
const MAX_TEXT_BYTES: usize = 128 << 10;
pub(super) const MAX_CALLS: usize = 64;

#[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Completion {
    pub text: String,
    pub reasoning: String,
    pub calls: Vec<RawCall>,
    /// The reasoning fields, under the server's own names, to go back with the turn.
    pub memo: Map<String, Value>,
    pub finish_reason: String,
    prompt_tokens: u64,
    completion_tokens: u64,
}

#[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct RawCall {
    index: Option<u64>,
    pub id: String,
    pub name: String,
    pub arguments: String,
    /// Gemini's thought signature.
    pub extra_content: Option<Value>,
}

impl Completion {
    pub fn usage(&self) -> Usage {
        Usage { prompt_tokens: self.prompt_tokens, completion_tokens: self.completion_tokens }
    }

    pub fn add(&mut self, json: String) -> Result<(), ModelFault> {
        let chunk: &Value = &serde_json::from_str(&json).map_err(|_| ModelFault::NotChat(json))?;
        if let Some(refusal) = ApiError::within(chunk) {
            return Err(ModelFault::Refused(refusal));
        }
        let choice = &chunk["choices"][0];
        for usage in [&chunk["usage"], &chunk["x_groq"]["usage"], &choice["usage"]] {
            // Counts that come more than once are running totals.
            let most = |known: u64, name| known.max(usage[name].as_u64().unwrap_or(0));
            self.prompt_tokens = most(self.prompt_tokens, "prompt_tokens");
            self.completion_tokens = most(self.completion_tokens, "completion_tokens");
        }
        if let Some(reason) = filled(&choice["finish_reason"]) {
            reason.clone_into(&mut self.finish_reason);
        }
        let is_whole = !choice["delta"].is_object();
        let message = &choice[if is_whole { "message" } else { "delta" }];
        self.add_content(&message["content"]);
        self.add_content(&message["refusal"]);
        self.add_reasoning(message);
        for (position, fragment) in (0..).zip(items(&message["tool_calls"])) {
            self.add_call(
                fragment,
                if is_whole { Some(position) } else { fragment["index"].as_u64() },
            )?;
        }
        let arguments: usize = self.calls.iter().map(|call| call.arguments.len()).sum();
        if self.text.len() + self.reasoning.len() + arguments > MAX_TEXT_BYTES {
            return Err(ModelFault::TooLong);
        }
        Ok(())
    }

    /// A string, or Mistral's list of text and thinking parts.
    fn add_content(&mut self, content: &Value) {
        self.text.extend(texts(content));
        for part in items(content) {
            self.reasoning.extend(texts(&part["thinking"]));
        }
    }

    fn add_reasoning(&mut self, message: &Value) {
        const NAMES: [&str; 2] = ["reasoning_content", "reasoning"];
        self.reasoning.extend(NAMES.iter().find_map(|name| filled(&message[name])));
        for name in NAMES {
            if let Some(piece) = message[name].as_str()
                && let Value::String(so_far) = self.memo.entry(name).or_insert("".into())
            {
                so_far.push_str(piece);
            }
        }
        for detail in items(&message["reasoning_details"]) {
            let details = self.memo.entry("reasoning_details").or_insert(Value::Array(Vec::new()));
            if let Value::Array(details) = details {
                add_detail(details, detail);
            }
        }
    }

    fn add_call(&mut self, fragment: &Value, index: Option<u64>) -> Result<(), ModelFault> {
        let (id, name) = (filled(&fragment["id"]), filled(&fragment["function"]["name"]));
        // A fragment continues the latest call that it does not contradict.
        let agrees = |given: Option<&str>, known: &str| {
            known.is_empty() || given.is_none_or(|given| given == known)
        };
        let continued = self.calls.iter().rposition(|call| {
            agrees(id, &call.id)
                && agrees(name, &call.name)
                && index.zip(call.index).is_none_or(|(a, b)| a == b)
        });
        if continued.is_none() {
            if self.calls.len() == MAX_CALLS {
                return Err(ModelFault::TooLong);
            }
            self.calls.push(RawCall { index, ..RawCall::default() });
        }
        let position = continued.unwrap_or(self.calls.len() - 1);
        let call = &mut self.calls[position];
        for (given, known) in [(id, &mut call.id), (name, &mut call.name)] {
            if let Some(given) = given {
                given.clone_into(known);
            }
        }
        match &fragment["function"]["arguments"] {
            Value::Null => {}
            Value::String(piece) => call.arguments.push_str(piece),
            decoded => call.arguments.push_str(&decoded.to_string()),
        }
        if fragment["extra_content"].is_object() {
            call.extra_content = Some(fragment["extra_content"].clone());
        }
        Ok(())
    }
}

/// OpenRouter streams a block of reasoning in pieces, but its signature, which comes last, is over the whole.
fn add_detail(details: &mut Vec<Value>, piece: &Value) {
    let is_same_block = |last: &&mut Value| {
        piece["type"] == "reasoning.text"
            && ["type", "index"].iter().all(|key| last[key] == piece[key])
    };
    let Some(Value::Object(block)) = details.last_mut().filter(is_same_block) else {
        return details.push(piece.clone());
    };
    for (key, value) in piece.as_object().into_iter().flatten() {
        match (block.entry(key).or_insert(Value::Null), filled(value)) {
            (Value::String(text), Some(more)) if key == "text" => text.push_str(more),
            (known, Some(_)) => known.clone_from(value),
            (_, None) => {}
        }
    }
}

fn filled(value: &Value) -> Option<&str> {
    value.as_str().filter(|text| !text.is_empty())
}

fn items(value: &Value) -> impl Iterator<Item = &Value> {
    value.as_array().into_iter().flatten()
}

fn texts(value: &Value) -> impl Iterator<Item = &str> {
    value.as_str().into_iter().chain(items(value).filter_map(|part| part["text"].as_str()))
}
