//! The agent: its loop, prompt and conversation, and the check on its answers.

pub mod answer;
mod calls;
mod check;
pub mod conversation;
mod follow_up;
mod history;
pub mod prompt;
mod react;
mod verdict;

use std::{fmt, sync::Arc};

use self::{
    answer::{Answer, Event},
    conversation::Conversation,
    prompt::{AGENT_PROMPT, Prompt},
};
use crate::{
    error::{Error, Result},
    lang::Lang,
    mcp::client::WeatherMcpClient,
    model::{Model, Style, ToolDefinition, settings::ModelSettings},
    planner::Planner,
    tools::toolbox::ToolOptions,
    wording::say,
};

#[derive(Clone, Debug, Default)]
pub(crate) struct AgentOptions {
    pub model: ModelSettings,
    /// The text of a template that replaces `AGENT_PROMPT`.
    pub prompt: Option<String>,
    pub tools: ToolOptions,
}

/// Answers weather questions. Clones are cheap, and share one model, server and cache.
#[derive(Clone)]
pub struct WeatherAgent(Arc<Parts>);

struct Parts {
    model: Arc<dyn Model>,
    client: WeatherMcpClient,
    /// The planner reads neither a prompt nor tool definitions, so none are built for it.
    prompt: Option<Prompt>,
    tools: Vec<ToolDefinition>,
    options: AgentOptions,
}

impl WeatherAgent {
    pub(crate) async fn new(options: &AgentOptions) -> Result<Self> {
        // Each conversation fills in its own location, so the server has none.
        let mut tools = options.tools.clone();
        tools.asker.location = None;
        let client = WeatherMcpClient::new(&tools).await?;
        Self::with_client(options, client).await
    }

    /// The model of `options`, on this agent's server and cache.
    pub(crate) async fn with_model(&self, options: &AgentOptions) -> Result<Self> {
        Self::with_client(options, self.client().clone()).await
    }

    async fn with_client(options: &AgentOptions, client: WeatherMcpClient) -> Result<Self> {
        let custom = options.prompt.as_deref().map(Prompt::new).transpose()?;
        let (model, prompt, tools) = match options.model.language_model()? {
            Some(model) => (
                model,
                Some(custom.map_or_else(|| Prompt::new(AGENT_PROMPT), Ok)?),
                client.tool_definitions().await?,
            ),
            None => {
                (Arc::new(Planner::new(options.tools.clock)) as Arc<dyn Model>, None, Vec::new())
            }
        };
        Ok(Self(Arc::new(Parts { model, client, prompt, tools, options: options.clone() })))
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
