//! The agent that a program holds.

use std::{fmt, sync::Arc};

use super::{
    prompt::{AGENT_PROMPT, Prompt},
    react::Engine,
    thinker::Thinker,
};
use crate::{
    asker::Asker,
    clock::Clock,
    error::Result,
    mcp::client::WeatherMcpClient,
    model::{ToolDefinition, settings::ModelSettings},
    tools::toolbox::ToolOptions,
};

#[derive(Clone, Debug, Default)]
pub(crate) struct AgentOptions {
    pub model: ModelSettings,
    /// The text of a template that replaces `AGENT_PROMPT`.
    pub prompt: Option<String>,
    pub no_head_start: bool,
    pub tools: ToolOptions,
}

/// Answers weather questions. Clones are cheap, and share one model, server and cache.
#[derive(Clone)]
pub struct WeatherAgent {
    pub(super) engine: Arc<Engine>,
    pub(super) clock: Clock,
    pub(super) head_start: bool,
    /// What each conversation starts with.
    pub(super) asker: Asker,
}

impl WeatherAgent {
    pub(crate) async fn new(options: &AgentOptions) -> Result<Self> {
        Self::with_client(options, WeatherMcpClient::new(&options.tools).await?).await
    }

    /// The model of `options`, on this agent's server and cache.
    pub(crate) async fn with_model(&self, options: &AgentOptions) -> Result<Self> {
        Self::with_client(options, self.client().clone()).await
    }

    async fn with_client(options: &AgentOptions, client: WeatherMcpClient) -> Result<Self> {
        let custom = options.prompt.as_deref().map(Prompt::new).transpose()?;
        let define = |tool: rmcp::model::Tool| ToolDefinition {
            parameters: tool.schema_as_json_value(),
            name: tool.name.into_owned(),
            description: tool.description.unwrap_or_default().into_owned(),
        };
        let thinker = match options.model.language_model()? {
            Some(model) => Some(Thinker {
                model,
                has_own_prompt: custom.is_some(),
                context_tokens: options.model.context_tokens()?,
                prompt: custom.map_or_else(|| Prompt::new(AGENT_PROMPT), Ok)?,
                tools: client.offered_tools().await?.into_iter().map(define).collect(),
            }),
            None => None,
        };
        let (clock, asker) = (options.tools.clock, options.tools.asker.clone());
        Ok(Self {
            engine: Arc::new(Engine { client, thinker }),
            clock,
            asker,
            head_start: !options.no_head_start,
        })
    }

    /// The agent's own MCP client.
    pub fn client(&self) -> &WeatherMcpClient {
        &self.engine.client
    }

    /// The model's name, or `builtin`.
    pub fn model_name(&self) -> &str {
        self.engine.model_name()
    }

    pub(crate) fn is_builtin(&self) -> bool {
        self.engine.thinker.is_none()
    }
}

impl fmt::Debug for WeatherAgent {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("WeatherAgent").field("model", &self.model_name()).finish_non_exhaustive()
    }
}
