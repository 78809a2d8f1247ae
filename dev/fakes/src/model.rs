//! A fake OpenAI-compatible server that streams a script and records what it was sent.

use std::{
    collections::VecDeque,
    sync::{Arc, Mutex},
    time::Duration,
};

use axum::{
    Router,
    extract::State,
    http::StatusCode,
    response::{IntoResponse, Response},
    routing::post,
};
use serde_json::{Value, json};

#[derive(Clone)]
pub struct FakeModel {
    /// The base URL, with `/v1`.
    pub url: String,
    script: Arc<Mutex<Script>>,
}

#[derive(Default)]
struct Script {
    turns: VecDeque<Say>,
    latency: Duration,
    seen: Vec<Value>,
}

/// One turn of the script.
#[derive(Clone, Debug)]
pub enum Say {
    Text(String),
    /// Each a tool's name, and its arguments as they go on the wire.
    Calls(Vec<(String, String)>),
    /// Answers with the latest tool result, word for word.
    LastResult,
    /// An error body with this status and message.
    Refuse(u16, &'static str),
    Hang,
}

impl Say {
    pub fn text(text: impl Into<String>) -> Self {
        Self::Text(text.into())
    }

    pub fn call(tool: &str, arguments: Value) -> Self {
        Self::Calls(vec![(tool.to_owned(), arguments.to_string())])
    }
}

impl FakeModel {
    pub async fn start(script: impl IntoIterator<Item = Say>) -> Self {
        let script = Arc::new(Mutex::new(Script {
            turns: script.into_iter().collect(),
            ..Script::default()
        }));
        let url = super::serve(
            Router::new().route("/v1/chat/completions", post(answer)).with_state(script.clone()),
        )
        .await;
        Self { url: format!("{url}/v1"), script }
    }

    pub fn then(&self, turns: impl IntoIterator<Item = Say>) {
        self.script.lock().unwrap().turns.extend(turns);
    }

    pub fn set_latency(&self, latency: Duration) {
        self.script.lock().unwrap().latency = latency;
    }

    /// The bodies of the requests so far.
    pub fn requests(&self) -> Vec<Value> {
        self.script.lock().unwrap().seen.clone()
    }
}

async fn answer(State(script): State<Arc<Mutex<Script>>>, body: String) -> Response {
    let request: Value = serde_json::from_str(&body).unwrap();
    let (turn, latency, number) = {
        let mut script = script.lock().unwrap();
        script.seen.push(request.clone());
        (
            script.turns.pop_front().unwrap_or(Say::Refuse(400, "the script is over")),
            script.latency,
            script.seen.len(),
        )
    };
    if !latency.is_zero() {
        tokio::time::sleep(latency).await;
    }
    let words = |text: &str| {
        (text.chars().map(|c| json!({"content": c.to_string()})).collect::<Vec<_>>(), "stop")
    };
    let (deltas, finish) = match turn {
        Say::Text(text) => words(&text),
        Say::LastResult => words(
            request["messages"].as_array().unwrap().last().unwrap()["content"].as_str().unwrap(),
        ),
        Say::Calls(calls) => {
            let call = |(index, (name, arguments)): (usize, &(String, String))| {
                let opening = json!({"index": index, "id": format!("call{number:03}{index:02}"), "type": "function", "function": {"name": name}});
                [opening, json!({"index": index, "function": {"arguments": arguments}})]
                    .map(|part| json!({"tool_calls": [part]}))
            };
            (calls.iter().enumerate().flat_map(call).collect(), "tool_calls")
        }
        Say::Refuse(status, message) => {
            return (
                StatusCode::from_u16(status).unwrap(),
                json!({"error": {"message": message}}).to_string(),
            )
                .into_response();
        }
        Say::Hang => std::future::pending().await,
    };
    let last = json!({"choices": [{"delta": {}, "finish_reason": finish}], "usage": {"prompt_tokens": 100, "completion_tokens": 10}});
    let chunks =
        deltas.into_iter().map(|delta| json!({"choices": [{"delta": delta}]})).chain([last]);
    let events: String = chunks.map(|chunk| format!("data: {chunk}\n\n")).collect();
    ([("content-type", "text/event-stream")], events + "data: [DONE]\n\n").into_response()
}
