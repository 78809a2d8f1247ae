//! The agent as a model, behind OpenAI's chat API.

use std::sync::Arc;

use axum::{
    Router,
    body::Bytes,
    extract::State,
    response::Response,
    routing::{get, post},
};
use futures::{FutureExt, StreamExt, stream};
use serde_json::{Value, json};

use super::{
    desk::Desk,
    reply::{self, Refusal},
};
use crate::{agent::answer::Answer, error::Result, model::Usage};

const MODEL: &str = "weather-agent";

pub(super) fn routes() -> Router<Arc<Desk>> {
    let model = || json!({"id": MODEL, "object": "model", "created": 0, "owned_by": MODEL});
    let list = async move || reply::json(&json!({"object": "list", "data": [model()]}));
    Router::new()
        .route("/v1/models", get(list))
        .route(&format!("/v1/models/{MODEL}"), get(async move || reply::json(&model())))
        .route("/v1/chat/completions", post(complete))
}

async fn complete(State(desk): State<Arc<Desk>>, body: Bytes) -> Result<Response, Refusal> {
    let visit = desk.admit(&body)?;
    let completion = Completion {
        id: format!("chatcmpl-{}", uuid::Uuid::new_v4().simple()),
        created: chrono::Utc::now().timestamp(),
        streams_usage: visit.chat.options["stream_options"]["include_usage"] == true,
    };
    if visit.chat.options["stream"] != true {
        return Ok(reply::json(&completion.whole(&visit.answer(|_, _| {}).await?)));
    }
    // The words come in one piece, since they are checked first. The opening keeps a client waiting for them.
    let opening = completion.chunk(json!({"role": "assistant", "content": ""}), None).to_string();
    let rest = visit.answer(|_, _| {}).map(move |answer| stream::iter(completion.ending(answer)));
    Ok(reply::events(stream::iter([opening]).chain(rest.flatten_stream())))
}

struct Completion {
    id: String,
    created: i64,
    streams_usage: bool,
}

impl Completion {
    fn object(&self, kind: &str, choices: Value, usage: Option<Usage>) -> Value {
        let usage = usage.map(|Usage { prompt_tokens, completion_tokens }| {
            json!({
                "prompt_tokens": prompt_tokens,
                "completion_tokens": completion_tokens,
                "total_tokens": prompt_tokens.saturating_add(completion_tokens),
            })
        });
        json!({
            "id": self.id, "object": kind, "created": self.created, "model": MODEL,
            "choices": choices, "usage": usage,
        })
    }

    fn whole(&self, answer: &Answer) -> Value {
        let message = json!({"role": "assistant", "content": content(answer)});
        let choices = json!([{"index": 0, "message": message, "finish_reason": "stop"}]);
        self.object("chat.completion", choices, Some(answer.usage))
    }

    fn chunk(&self, delta: Value, finish_reason: Option<&str>) -> Value {
        let choices = json!([{"index": 0, "delta": delta, "finish_reason": finish_reason}]);
        self.object("chat.completion.chunk", choices, None)
    }

    /// The rest of a stream.
    fn ending(&self, answer: Result<Answer>) -> Vec<String> {
        let chunks = match answer {
            Err(error) => vec![Refusal::from(error).body()],
            Ok(answer) => {
                let words = self.chunk(json!({"content": content(&answer)}), None);
                let usage = self.object("chat.completion.chunk", json!([]), Some(answer.usage));
                let stop = self.chunk(json!({}), Some("stop"));
                [words, stop].into_iter().chain(self.streams_usage.then_some(usage)).collect()
            }
        };
        chunks.iter().map(Value::to_string).chain(["[DONE]".to_owned()]).collect()
    }
}

/// The text, which holds the warnings, and then the sources.
fn content(answer: &Answer) -> String {
    format!("{}\n\n{}", answer.text, answer.sources.join("\n")).trim_end().to_owned()
}
