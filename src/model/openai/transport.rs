//! One request through async-openai. Our own service below it reads the status, the headers and the stream, which
//! the library would drop or misread, and hands it one assembled completion. That also replaces its retries.

use std::{sync::Arc, time::Duration};

use async_openai::{
    Client, config::OpenAIConfig, error::OpenAIError, middleware::HttpRequestFactory,
};
use reqwest::{Response, header};
use serde_json::json;
use tokio::time::timeout;

use super::{
    api_error::ApiError, assembly::Completion, fault::ModelFault, framing::Framer, react,
    request::Body, server::ModelServer, thinking,
};
use crate::{
    http::{self, Secret},
    model::ToolDefinition,
};

/// How much of an error's body is read.
const MAX_ERROR_BYTES: usize = 64 * 1024;
/// A table of a month's days takes a quarter of this. Reasoning is not counted.
const MAX_ANSWER_BYTES: usize = 12 << 10;
/// An answer that has had its last so many bytes so many times goes round in a circle.
const CIRCLE: (usize, usize) = (160, 4);
/// How much new text comes between two looks at whether to hang up.
const LOOK_EVERY_BYTES: usize = 512;

pub(super) async fn send(
    client: &reqwest::Client,
    server: &ModelServer,
    silence: Duration,
    body: &Body<'_>,
    tools: &[ToolDefinition],
) -> Result<Completion, ModelFault> {
    // The defaults come from the environment, and would go to any base URL.
    let config = OpenAIConfig::new()
        .with_api_base(&server.base_url)
        .with_api_key(server.key.as_ref().map_or("", Secret::expose))
        .with_org_id("")
        .with_project_id("");
    let has_key = server.key.is_some();
    let delivery = Delivery { http: client.clone(), has_key, silence, tools: tools.into() };
    let service = tower::service_fn(move |request| delivery.clone().run(request));
    let client = Client::build(client.clone(), config).with_http_service(service);
    Ok(client.chat().create_byot(body).await?)
}

#[derive(Clone)]
struct Delivery {
    http: reqwest::Client,
    has_key: bool,
    silence: Duration,
    tools: Arc<[ToolDefinition]>,
}

impl Delivery {
    async fn run(self, factory: HttpRequestFactory) -> Result<Response, ModelFault> {
        let mut request = factory.build().await?;
        match request.headers_mut().get_mut(header::AUTHORIZATION) {
            Some(value) if self.has_key => value.set_sensitive(true),
            _ => drop(request.headers_mut().remove(header::AUTHORIZATION)),
        }
        let response = match timeout(self.silence, self.http.execute(request)).await {
            Ok(Ok(response)) => response,
            Ok(Err(error)) if error.is_connect() => return Err(error.into()),
            Ok(Err(_)) => return Err(ModelFault::Cut),
            Err(_) => return Err(ModelFault::Silent(self.silence)),
        };
        if !response.status().is_success() {
            return Err(ModelFault::Refused(self.refusal(response).await));
        }
        let completion = self.completion(response).await?;
        Ok(axum::http::Response::new(json!(completion).to_string()).into())
    }

    async fn refusal(&self, mut response: Response) -> ApiError {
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
        let refusal = ApiError::new(response.status().as_u16(), &String::from_utf8_lossy(&body));
        let retry_after = seconds.and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
        ApiError { retry_after: retry_after.or(refusal.retry_after), ..refusal }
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
            events.into_iter().try_for_each(|event| completion.add(event))?;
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

impl From<reqwest::Error> for ModelFault {
    fn from(error: reqwest::Error) -> Self {
        Self::Unreachable(http::root_cause(&error))
    }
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
            OpenAIError::Reqwest(error) => error.into(),
            _ => Self::Cut,
        }
    }
}
