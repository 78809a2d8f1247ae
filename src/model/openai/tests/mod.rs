//! The model against a scripted server on loopback. The fixtures follow what providers are reported to send.

mod failures;
mod properties;
mod replies;
mod requests;
mod text;

use std::{
    convert::Infallible,
    sync::{Arc, Mutex},
    time::Duration,
};

use axum::{body::Body, http::HeaderMap, response::Response};
use futures::{Stream, StreamExt};
use serde_json::{Map, Value, json};

use super::{
    Limits, OpenAiModel,
    server::{KeySource, ModelServer},
};
use crate::{
    error::Error,
    http::Secret,
    lang::Lang,
    model::{Call, Message, ToolDefinition, ToolMode, ToolReply, Turn, TurnError, TurnRequest},
};

const KEY: &str = "sk-test-0123456789";
const WEATHER: &str = "get_city_weather";

/// A model, and the server that it talks to.
struct Rig {
    model: OpenAiModel,
    seen: Arc<Mutex<Vec<(HeaderMap, String)>>>,
}

impl Rig {
    async fn new(script: impl IntoIterator<Item = Response>) -> Self {
        Self::with(ToolMode::Auto, script, |_, _| {}).await
    }

    async fn with(
        mode: ToolMode,
        script: impl IntoIterator<Item = Response>,
        adjust: impl FnOnce(&mut ModelServer, &mut Limits),
    ) -> Self {
        let script = Arc::new(Mutex::new(Vec::from_iter(script).into_iter()));
        let seen = Arc::new(Mutex::new(Vec::new()));
        let log = seen.clone();
        // Once the script has run out, the server hangs.
        let handler = move |headers: HeaderMap, body: String| {
            log.lock().unwrap().push((headers, body));
            let next = script.lock().unwrap().next();
            async {
                if let Some(response) = next { response } else { std::future::pending().await }
            }
        };
        let router =
            axum::Router::new().route("/v1/chat/completions", axum::routing::post(handler));
        let listener = tokio::net::TcpListener::bind("127.0.0.1:0").await.unwrap();
        let mut server = ModelServer {
            base_url: format!("http://{}/v1", listener.local_addr().unwrap()),
            model: Some("small".into()),
            key: Secret::new(KEY),
            key_source: KeySource::Variable("OPENAI_API_KEY"),
        };
        tokio::spawn(async { axum::serve(listener, router).await });
        let mut limits =
            Limits { backoff: Duration::ZERO, ..Limits::with_silence(Duration::from_secs(20)) };
        adjust(&mut server, &mut limits);
        Self { model: OpenAiModel::new(server, mode, limits), seen }
    }

    async fn send(&self, messages: &[Message]) -> Result<Turn, TurnError> {
        self.model
            .turn(TurnRequest {
                system: "Be brief.",
                messages,
                tools: &tools(),
                lang: Lang::En,
                started: tokio::time::Instant::now(),
            })
            .await
    }

    async fn ask(&self) -> Result<Turn, TurnError> {
        self.send(&[question("Tokyo?")]).await
    }

    async fn failure(&self) -> String {
        match self.ask().await {
            Err(
                TurnError::Failed(Error::Model(message))
                | TurnError::NoWords(Error::Model(message)),
            ) => message.to_string(),
            other => panic!("{other:?}"),
        }
    }

    fn bodies(&self) -> Vec<Value> {
        self.seen
            .lock()
            .unwrap()
            .iter()
            .map(|(_, body)| serde_json::from_str(body).unwrap())
            .collect()
    }
}

fn tools() -> Vec<ToolDefinition> {
    let parameters = json!({"type": "object", "properties": {"city": {"type": "string"}}});
    let tool = |name: &str| ToolDefinition {
        name: name.into(),
        description: "Looks it up.".into(),
        parameters: parameters.clone(),
    };
    vec![tool(WEATHER), tool("geocode_city")]
}

fn question(text: &str) -> Message {
    Message::Question(text.into())
}

fn tool_reply(call_id: &str, text: &str) -> Message {
    Message::Tool(ToolReply { call_id: call_id.into(), text: text.into() })
}

/// A turn as the planner makes it: with its own ids, and no memo.
fn foreign_calls(ids: &[&str]) -> Message {
    let arguments = Ok(Map::from_iter([("city".into(), json!("Tokyo"))]));
    let call = |id: &&str| Call {
        id: id.to_string(),
        name: WEATHER.into(),
        arguments: arguments.clone(),
        memo: Map::new(),
    };
    Message::Assistant(Turn { calls: ids.iter().map(call).collect(), ..Turn::default() })
}

/// Each call as `[name, arguments]`, where unread arguments are a string.
fn calls_of(turn: &Turn) -> Value {
    let each = turn.calls.iter().map(|call| {
        json!([call.name, call.arguments.clone().map_or_else(Value::from, Value::from)])
    });
    each.collect()
}

fn raw(status: u16, body: impl ToString) -> Response {
    Response::builder().status(status).body(body.to_string().into()).unwrap()
}

fn flowing(pieces: impl Stream<Item = String> + Send + 'static) -> Response {
    Response::new(Body::from_stream(pieces.map(Ok::<_, Infallible>)))
}

fn event(chunk: &Value) -> String {
    format!("data: {chunk}\n\n")
}

fn events(chunks: &[Value]) -> String {
    chunks.iter().map(event).chain(["data: [DONE]\n\n".into()]).collect()
}

fn stream(chunks: &[Value]) -> Response {
    Response::builder()
        .header("content-type", "text/event-stream")
        .body(events(chunks).into())
        .unwrap()
}

fn delta(delta: Value) -> Value {
    json!({"choices": [{"index": 0, "delta": delta}]})
}

fn content(text: &str) -> Value {
    delta(json!({"content": text}))
}

fn fragment(index: Option<usize>, id: &str, name: &str, arguments: impl Into<Value>) -> Value {
    let function = json!({"name": name, "arguments": arguments.into()});
    delta(json!({"tool_calls": [{"index": index, "id": id, "function": function}]}))
}

fn finish(reason: &str) -> Value {
    json!({"choices": [{"delta": {}, "finish_reason": reason}]})
}

fn says(text: &str) -> Response {
    stream(&[content(text), finish("stop")])
}

fn refuses(status: u16, message: &str) -> Response {
    raw(status, json!({"error": {"message": message, "code": status}}))
}

async fn turn_of(chunks: &[Value]) -> Turn {
    Rig::new([stream(chunks)]).await.ask().await.unwrap()
}
