//! One request through async-openai. Our own service below it reads the status, the headers and the stream, which
//! the library would drop or misread, and hands it one assembled completion. That also replaces its retries.

use std::{
    sync::{Arc, OnceLock},
    time::Duration,
};

use async_openai::{
    Client, config::OpenAIConfig, error::OpenAIError, middleware::HttpRequestFactory,
};
use reqwest::{Response, header};
use serde_json::json;
use tokio::time::timeout;

use super::{
    assembly::Completion, fault::ModelFault, framing::Framer, react, refusal::Refusal,
    request::Body, server::ModelServer, thinking,
};
use crate::{http, model::ToolDefinition};

/// How much of an error's body is read.
const MAX_ERROR_BYTES: usize = 64 * 1024;
/// A table of a month's days takes a quarter of this. Reasoning is not counted.
const MAX_ANSWER_BYTES: usize = 12 << 10;
/// An answer that has had its last so many bytes so many times goes round in a circle.
const CIRCLE: (usize, usize) = (160, 4);
/// How much new text comes between two looks at whether to hang up.
const LOOK_EVERY_BYTES: usize = 512;

pub(super) struct Transport {
    base_url: String,
    authorization: Option<header::HeaderValue>,
    silence: Duration,
    client: OnceLock<Result<reqwest::Client, ModelFault>>,
}

impl Transport {
    pub fn new(server: &ModelServer, silence: Duration) -> Self {
        let authorization = server.key.as_ref().and_then(|key| {
            let mut value: header::HeaderValue = format!("Bearer {}", key.expose()).parse().ok()?;
            value.set_sensitive(true);
            Some(value)
        });
        Self { base_url: server.base_url.clone(), authorization, silence, client: OnceLock::new() }
    }

    pub async fn send(
        &self,
        body: &Body<'_>,
        tools: &[ToolDefinition],
    ) -> Result<Completion, ModelFault> {
        let build = || {
            http::client_for(&self.base_url)
                .map_err(|error| ModelFault::Unreachable(http::root_cause(&error)))
        };
        let http = self.client.get_or_init(build).clone()?;
        // The defaults come from the environment, and would go to any base URL.
        let config = OpenAIConfig::new()
            .with_api_base(&self.base_url)
            .with_api_key("")
            .with_org_id("")
            .with_project_id("");
        let delivery = Delivery {
            http: http.clone(),
            authorization: self.authorization.clone(),
            silence: self.silence,
            tools: tools.into(),
        };
        let service = tower::service_fn(move |request| delivery.clone().run(request));
        Ok(Client::build(http, config).with_http_service(service).chat().create_byot(body).await?)
    }
}

#[derive(Clone)]
struct Delivery {
    http: reqwest::Client,
    authorization: Option<header::HeaderValue>,
    silence: Duration,
    tools: Arc<[ToolDefinition]>,
}

impl Delivery {
    async fn run(self, factory: HttpRequestFactory) -> Result<Response, ModelFault> {
        let mut request = factory.build().await?;
        match self.authorization.clone() {
            Some(value) => request.headers_mut().insert(header::AUTHORIZATION, value),
            None => request.headers_mut().remove(header::AUTHORIZATION),
        };
        let sent = timeout(self.silence, self.http.execute(request)).await;
        let response = sent.map_err(|_| ModelFault::Silent(self.silence))?.map_err(|error| {
            if error.is_connect() {
                ModelFault::Unreachable(http::root_cause(&error))
            } else {
                ModelFault::Cut
            }
        })?;
        if !response.status().is_success() {
            return Err(self.refusal(response).await.into());
        }
        let completion = self.completion(response).await?;
        Ok(axum::http::Response::new(json!(completion).to_string()).into())
    }

    async fn refusal(&self, mut response: Response) -> Refusal {
        let mut body = Vec::new();
        while body.len() < MAX_ERROR_BYTES
            && let Ok(Ok(Some(bytes))) = timeout(self.silence, response.chunk()).await
        {
            body.extend_from_slice(&bytes);
        }
        let seconds = response
            .headers()
            .get(header::RETRY_AFTER)
            .and_then(|value| value.to_str().ok()?.parse().ok());
        let refusal = Refusal::new(response.status().as_u16(), &String::from_utf8_lossy(&body));
        let retry_after = seconds.and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
        Refusal { retry_after: retry_after.or(refusal.retry_after), ..refusal }
    }

    /// No stop word or token limit is sent, as some models refuse them. Hanging up stops a model instead.
    async fn completion(&self, mut response: Response) -> Result<Completion, ModelFault> {
        let (mut framer, mut completion, mut looked_at) =
            (Framer::default(), Completion::default(), 0);
        loop {
            let mut events = Vec::new();
            let ending = match timeout(self.silence, response.chunk()).await {
                Ok(Ok(Some(bytes))) => framer.push(&bytes, &mut events),
                Ok(Ok(None)) => Some(framer.finish(&mut events)),
                Ok(Err(_)) => Some(Err(ModelFault::Cut)),
                Err(_) => Some(Err(ModelFault::Silent(self.silence))),
            };
            for event in events {
                completion
                    .add(&serde_json::from_str(&event).map_err(|_| ModelFault::NotChat(event))?)?;
            }
            if completion.text.len() >= looked_at + LOOK_EVERY_BYTES {
                looked_at = completion.text.len();
                let (_, answer) = thinking::split(&completion.text);
                if react::read(&answer, &self.tools).runs_on {
                    return Ok(completion);
                } else if is_endless(&answer) {
                    return Err(ModelFault::TooLong);
                }
            }
            match ending {
                Some(Err(fault)) if completion.finish_reason.is_empty() => return Err(fault),
                Some(_) => return Ok(completion),
                None => {}
            }
        }
    }
}

fn is_endless(answer: &str) -> bool {
    let (bytes, times) = CIRCLE;
    let tail = &answer[answer.floor_char_boundary(answer.len().saturating_sub(bytes))..];
    answer.len() > MAX_ANSWER_BYTES || (!tail.is_empty() && answer.matches(tail).count() >= times)
}

impl From<ModelFault> for OpenAIError {
    fn from(fault: ModelFault) -> Self {
        Self::Boxed(Box::new(fault))
    }
}

impl From<OpenAIError> for ModelFault {
    fn from(error: OpenAIError) -> Self {
        match error {
            OpenAIError::Boxed(error) => error.downcast().map_or(Self::Cut, |fault| *fault),
            OpenAIError::Reqwest(error) => Self::Unreachable(http::root_cause(&error)),
            _ => Self::Cut,
        }
    }
}
