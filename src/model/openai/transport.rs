//! One request through async-openai. Our own service below it sees the status, the headers and the raw body,
//! which the library would drop, and replaces its retries.

use std::{
    sync::{Arc, OnceLock},
    time::Duration,
};

use async_openai::{
    Client, config::OpenAIConfig, error::OpenAIError, middleware::HttpRequestFactory,
};
use futures::{StreamExt, TryFutureExt, stream};
use reqwest::{Response, header};
use serde_json::Value;
use tokio::{sync::Semaphore, time::timeout};

use super::{
    Endpoint, assembly::Reply, fault::Fault, framing::Framer, react, refusal::Refusal,
    request::Body,
};
use crate::{http, model::ToolDefinition};

/// How much of an error's body is read.
const MAX_ERROR_BYTES: usize = 64 * 1024;
/// When to first look whether the model has gone on to play the tool's part.
const FIRST_LOOK_BYTES: usize = 1024;
/// async-openai parses into a queue of no bound, so it is handed only this many chunks that we have not read.
const READ_AHEAD: usize = 4;

/// How the body ended. async-openai does not tell `[DONE]` from a cut.
type Ending = Arc<OnceLock<Result<(), Fault>>>;

pub(super) struct Transport {
    base_url: String,
    authorization: Option<header::HeaderValue>,
    silence: Duration,
    client: OnceLock<Result<reqwest::Client, Fault>>,
}

impl Transport {
    pub fn new(endpoint: &Endpoint, silence: Duration) -> Self {
        let authorization = endpoint.key.as_ref().and_then(|key| {
            let mut value: header::HeaderValue = format!("Bearer {}", key.expose()).parse().ok()?;
            value.set_sensitive(true);
            Some(value)
        });
        Self {
            base_url: endpoint.base_url.clone(),
            authorization,
            silence,
            client: OnceLock::new(),
        }
    }

    /// Sends `body`, and adds what comes back to `reply`.
    pub async fn send(
        &self,
        body: &Body<'_>,
        reply: &mut Reply,
        tools: &[ToolDefinition],
    ) -> Result<(), Fault> {
        let ending = Ending::default();
        let room = Arc::new(Semaphore::new(READ_AHEAD));
        let client = self.client(ending.clone(), room.clone())?;
        let mut chunks = client.chat().create_stream_byot::<_, Value>(body).await?;
        let mut next_look = FIRST_LOOK_BYTES;
        while let Some(chunk) = chunks.next().await {
            room.add_permits(1);
            reply.add(&chunk?)?;
            // No stop word is sent, as some models refuse one. Hanging up stops the invention instead.
            if reply.text.len() > next_look {
                next_look = reply.text.len() * 2;
                if react::runs_on(&reply.text, tools) {
                    return Ok(());
                }
            }
        }
        match ending.get() {
            Some(Ok(())) => Ok(()),
            _ if !reply.finish_reason.is_empty() => Ok(()),
            Some(Err(fault)) => Err(fault.clone()),
            None => Err(Fault::Cut),
        }
    }

    fn client(&self, ending: Ending, room: Arc<Semaphore>) -> Result<Client<OpenAIConfig>, Fault> {
        let build = || {
            http::client_for(&self.base_url)
                .map_err(|error| Fault::Unreachable(http::root_cause(&error)))
        };
        let http = self.client.get_or_init(build).clone()?;
        // The defaults come from the environment, and would go to any base URL.
        let config = OpenAIConfig::new()
            .with_api_base(&self.base_url)
            .with_api_key("")
            .with_org_id("")
            .with_project_id("");
        let exchange = Exchange {
            http: http.clone(),
            authorization: self.authorization.clone(),
            silence: self.silence,
            ending,
            room,
        };
        let service = tower::service_fn(move |request| exchange.clone().run(request));
        Ok(Client::build(http, config).with_http_service(service))
    }
}

#[derive(Clone)]
struct Exchange {
    http: reqwest::Client,
    authorization: Option<header::HeaderValue>,
    silence: Duration,
    ending: Ending,
    room: Arc<Semaphore>,
}

impl Exchange {
    async fn run(self, factory: HttpRequestFactory) -> Result<Response, Fault> {
        let mut request = factory.build().await?;
        match self.authorization.clone() {
            Some(value) => request.headers_mut().insert(header::AUTHORIZATION, value),
            None => request.headers_mut().remove(header::AUTHORIZATION),
        };
        let sent = timeout(self.silence, self.http.execute(request)).await;
        let response = sent.map_err(|_| Fault::Silent(self.silence))?.map_err(|error| {
            if error.is_connect() {
                Fault::Unreachable(http::root_cause(&error))
            } else {
                Fault::Cut
            }
        })?;
        if !response.status().is_success() {
            return Err(self.refusal(response).await.into());
        }
        Ok(self.events(response))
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
        let retry_after = seconds.and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
        Refusal {
            retry_after,
            ..Refusal::new(response.status().as_u16(), &String::from_utf8_lossy(&body))
        }
    }

    /// The same reply as well-formed server-sent events.
    fn events(self, response: Response) -> Response {
        let room = self.room.clone();
        let state = (self, response, Framer::default());
        let batches = stream::unfold(state, |(exchange, mut response, mut framer)| async move {
            if exchange.ending.get().is_some() {
                return None;
            }
            let mut events = Vec::new();
            let ending = match timeout(exchange.silence, response.chunk()).await {
                Ok(Ok(Some(bytes))) => framer.push(&bytes, &mut events),
                Ok(Ok(None)) => Some(framer.finish(&mut events)),
                Ok(Err(_)) => Some(Err(Fault::Cut)),
                Err(_) => Some(Err(Fault::Silent(exchange.silence))),
            };
            if let Some(ending) = ending {
                exchange.ending.get_or_init(|| ending);
            }
            Some((stream::iter(events), (exchange, response, framer)))
        });
        let events = batches.flatten().then(move |data| {
            room.clone().acquire_owned().map_ok(move |permit| {
                permit.forget();
                format!("data: {data}\n\n")
            })
        });
        axum::http::Response::new(reqwest::Body::wrap_stream(events)).into()
    }
}

impl From<Fault> for OpenAIError {
    fn from(fault: Fault) -> Self {
        Self::Boxed(Box::new(fault))
    }
}

impl From<OpenAIError> for Fault {
    fn from(error: OpenAIError) -> Self {
        match error {
            OpenAIError::Boxed(error) => error.downcast().map_or(Self::Cut, |fault| *fault),
            OpenAIError::JSONDeserialize(_, text) => Self::NotChat(text),
            OpenAIError::Reqwest(error) => Self::Unreachable(http::root_cause(&error)),
            _ => Self::Cut,
        }
    }
}
