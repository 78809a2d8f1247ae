//! The agent: its loop, prompt and conversation, and the check on its answers.

mod answer;
mod builder;
mod calls;
mod check;
mod conversation;
mod follow_up;
mod history;
mod prompt;
mod react;
mod verdict;

use std::{fmt, sync::Arc};

pub(crate) use self::conversation::MAX_QUESTION_CHARS;
use self::prompt::Prompt;
pub use self::{
    answer::{Answer, Event, Status, ToolCall},
    builder::Builder,
    conversation::Conversation,
    prompt::AGENT_PROMPT,
};
use crate::{
    Error, Lang, WeatherMcpClient,
    error::Result,
    model::{Model, Planner, Style, ToolDefinition},
    settings::Settings,
    wording::say,
};

/// Answers weather questions. Clones are cheap, and share one model, server and cache.
#[derive(Clone)]
pub struct WeatherAgent(Arc<Parts>);

struct Parts {
    model: Arc<dyn Model>,
    client: WeatherMcpClient,
    /// The planner reads neither a prompt nor tool definitions, so none are built for it.
    prompt: Option<Prompt>,
    tools: Vec<ToolDefinition>,
    settings: Settings,
}

impl WeatherAgent {
    /// An agent set up by the environment variables. With no model among them, the built-in planner answers.
    pub async fn from_env() -> Result<Self> {
        Self::new(&Settings::from_env()?).await
    }

    /// An agent set up in code. It reads no environment variables.
    pub fn builder() -> Builder {
        Builder::new()
    }

    pub(crate) async fn new(settings: &Settings) -> Result<Self> {
        // Each conversation fills in its own location, so the server has none.
        let client =
            WeatherMcpClient::new(&Settings { location: None, ..settings.clone() }).await?;
        Self::with_client(settings, client).await
    }

    /// The model of `settings`, on this agent's server and cache.
    pub(crate) async fn with_model(&self, settings: &Settings) -> Result<Self> {
        Self::with_client(settings, self.client().clone()).await
    }

    async fn with_client(settings: &Settings, client: WeatherMcpClient) -> Result<Self> {
        let custom = settings.prompt.as_deref().map(Prompt::new).transpose()?;
        let (model, prompt, tools) = match settings.model.language_model()? {
            Some(model) => (
                model,
                Some(custom.map_or_else(|| Prompt::new(AGENT_PROMPT), Ok)?),
                client.tool_definitions().await?,
            ),
            None => (Arc::new(Planner::new(settings.clock)) as Arc<dyn Model>, None, Vec::new()),
        };
        Ok(Self(Arc::new(Parts { model, client, prompt, tools, settings: settings.clone() })))
    }

    /// Answers one question, and keeps no history.
    ///
    /// A question that has no answer, such as one about an unknown place, is `Ok` with [`Status::NoAnswer`].
    pub async fn ask_weather(&self, question: &str) -> Result<Answer> {
        self.conversation().ask(question).await
    }

    /// Starts a conversation, in which a question can follow up on those before it.
    pub fn conversation(&self) -> Conversation {
        Conversation::new(self.clone())
    }

    /// The agent's own MCP client.
    pub fn client(&self) -> &WeatherMcpClient {
        &self.0.client
    }

    /// The model's name, or `builtin`.
    pub fn model_name(&self) -> &str {
        self.0.model.name()
    }

    pub(crate) fn is_builtin(&self) -> bool {
        self.0.model.style() == Style::Builtin
    }

    /// Checks that the model calls a tool when it is asked about the weather.
    pub(crate) async fn probe_model(&self, lang: Lang) -> Result<()> {
        let (called, mut conversation) = (tokio::sync::Notify::new(), self.conversation());
        let question = say!(lang, "agent-probe");
        let watch = |event| {
            if matches!(event, Event::ToolStarted { .. }) {
                called.notify_one();
            }
        };
        tokio::select! {
            biased;
            () = called.notified() => Ok(()),
            answer = conversation.ask_with_events(&question, watch) => match answer?.tool_calls.is_empty() {
                true => Err(Error::Model(say!(lang, "agent-calls-no-tool", model = self.model_name()))),
                false => Ok(()),
            },
        }
    }
}

impl fmt::Debug for WeatherAgent {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("WeatherAgent").field("model", &self.model_name()).finish_non_exhaustive()
    }
}
