//! The conversation as `messages`, in a form that every provider takes, whichever model made it.

use std::collections::HashMap;

use serde::Serialize;
use serde_json::{Map, Value, json};

use super::{quirk::Quirk, react};
use crate::model::{Call, Message, Turn, TurnRequest};

/// Several servers refuse a message with no content.
const NOTHING: &str = "…";

#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
enum Role {
    System,
    User,
    Assistant,
    Tool,
}

#[derive(Serialize)]
pub(super) struct WireMessage {
    role: Role,
    content: Option<String>,
    #[serde(flatten)]
    rest: Map<String, Value>,
}

impl WireMessage {
    fn new(role: Role, text: &str) -> Self {
        let text = if text.trim().is_empty() { NOTHING } else { text };
        Self { role, content: Some(text.to_owned()), rest: Map::new() }
    }

    fn append(&mut self, text: &str) {
        self.content.get_or_insert_default().extend(["\n\n", text]);
    }
}

pub(super) fn write(
    request: TurnRequest<'_>,
    uses_text: bool,
    quirks: &[Quirk],
) -> Vec<WireMessage> {
    let mut writer = Transcript { entries: Vec::new(), ids: HashMap::new(), calls: 0, quirks };
    if !request.system.trim().is_empty() {
        writer.entries.push(WireMessage::new(Role::System, request.system));
    }
    for message in request.messages {
        match message {
            Message::Question(text) | Message::HeadStart(text) => writer.question(text),
            Message::Correction(text) => writer.correction(text),
            Message::Assistant(turn) if uses_text => {
                writer.say(Role::Assistant, &react::write(turn))
            }
            Message::Tool(reply) if uses_text => {
                writer.say(Role::User, &react::observation(&reply.text))
            }
            Message::Assistant(turn) => writer.assistant(turn),
            Message::Tool(reply) => writer.tool(&reply.call_id, &reply.text),
        }
    }
    writer.entries
}

/// Nine letters and digits: the only form of id that Mistral takes.
pub(super) fn made_up_id(number: usize) -> String {
    format!("call{:05}", number % 100_000)
}

struct Transcript<'a> {
    entries: Vec<WireMessage>,
    /// The id that each call went out with.
    ids: HashMap<String, Value>,
    calls: usize,
    quirks: &'a [Quirk],
}

impl Transcript<'_> {
    /// Joins neighbours of one role, as many chat templates demand that roles alternate.
    fn say(&mut self, role: Role, text: &str) {
        match self.entries.last_mut() {
            Some(last) if last.role == role => last.append(text),
            _ => self.entries.push(WireMessage::new(role, text)),
        }
    }

    /// Mistral refuses a user's message straight after a tool's, here and in [`Self::correction`].
    fn question(&mut self, text: &str) {
        if self.entries.last().is_some_and(|last| last.role == Role::Tool) {
            self.assistant(&Turn::default());
        }
        self.say(Role::User, text);
    }

    fn correction(&mut self, text: &str) {
        match self.entries.last_mut() {
            Some(last) if last.role == Role::Tool => last.append(text),
            _ => self.say(Role::User, text),
        }
    }

    fn assistant(&mut self, turn: &Turn) {
        let mut entry = WireMessage::new(Role::Assistant, &turn.text);
        if !self.quirks.contains(&Quirk::NoReasoningBack) {
            entry.rest.clone_from(&turn.memo);
            entry.rest.remove(react::THOUGHT_MEMO);
        }
        if self.quirks.contains(&Quirk::ReasoningOnEveryTurn) {
            entry.rest.entry("reasoning_content").or_insert(json!(""));
        }
        let mut calls: Vec<_> = turn.calls.iter().map(|call| self.call(call)).collect();
        if let Some(first) = calls.first_mut() {
            if self.quirks.contains(&Quirk::SignatureOnEveryTurn) {
                // Google's stand-in for the signature of a call that came from elsewhere.
                let stand_in =
                    json!({"google": {"thought_signature": "skip_thought_signature_validator"}});
                first.entry("extra_content").or_insert(stand_in);
            }
            entry.rest.insert("tool_calls".into(), json!(calls));
            entry.content.take_if(|_| turn.text.trim().is_empty());
        }
        self.entries.push(entry);
    }

    /// The memo holds the id only if this server chose it.
    fn call(&mut self, call: &Call) -> Map<String, Value> {
        self.calls += 1;
        let mut entry = call.memo.clone();
        let id = entry.entry("id").or_insert_with(|| made_up_id(self.calls).into());
        self.ids.insert(call.id.clone(), id.clone());
        // A name or arguments that a server cannot parse would fail every later request.
        let is_allowed = |c: char| c.is_ascii_alphanumeric() || c == '-';
        let name: String =
            call.name.chars().take(64).map(|c| if is_allowed(c) { c } else { '_' }).collect();
        let arguments = call.arguments.as_ref().map_or(json!({}), |arguments| json!(arguments));
        entry.insert("type".into(), json!("function"));
        entry.insert("function".into(), json!({"name": name, "arguments": arguments.to_string()}));
        entry
    }

    fn tool(&mut self, call_id: &str, text: &str) {
        let mut entry = WireMessage::new(Role::Tool, text);
        entry
            .rest
            .insert("tool_call_id".into(), self.ids.remove(call_id).unwrap_or(json!(call_id)));
        self.entries.push(entry);
    }
}
