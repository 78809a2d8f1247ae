//! The agent that a program holds.

use std::{fmt, sync::Arc};

use super::{
    driver::ModelDriver,
    prompt::{AGENT_PROMPT, Prompt},
    react::Engine,
};
use crate::{
    asker::Asker,
    clock::Clock,
    error::Result,
    lang::Lang,
    mcp::client::WeatherMcpClient,
    model::{ToolDefinition, settings::ModelSettings},
    named::NamedPlaces,
    tools::toolbox::ToolOptions,
    tools::{geocode::GeocodeCity, tool::ToolArguments, weather::GetWeather},
};

#[derive(Clone, Debug, Default)]
pub(crate) struct AgentOptions {
    pub model: ModelSettings,
    /// The text of a template that replaces `AGENT_PROMPT`.
    pub prompt: Option<String>,
    pub no_head_start: bool,
    pub tools: ToolOptions,
    /// The user's language, for when `tools` sets none.
    pub locale: Lang,
    /// They are kept out of `tools`, which a server is made from.
    pub places: NamedPlaces,
}

impl AgentOptions {
    /// The language in which a wrong option is explained.
    pub fn lang(&self) -> Lang {
        self.tools.asker.lang.unwrap_or(self.locale)
    }
}

/// Answers weather questions. Clones are cheap, and share one model, server and cache.
///
/// ```
/// # use weather_agent::{Error, Status, WeatherAgent};
/// # #[tokio::main] async fn main() -> Result<(), Error> {
/// # let builder = WeatherAgent::builder().open_meteo_url("http://127.0.0.1:9");
/// let agent = builder.location("Oslo").build().await?;
/// let answer = agent.ask_weather("Who won the match?").await?;
/// assert_eq!((answer.status, answer.tool_calls.len()), (Status::NoAnswer, 0));
/// # Ok(()) }
/// ```
#[derive(Clone)]
pub struct WeatherAgent {
    pub(super) engine: Arc<Engine>,
    pub(super) clock: Clock,
    pub(super) head_start: bool,
    /// What each conversation starts with.
    pub(super) asker: Asker,
    pub(super) locale: Lang,
}

impl WeatherAgent {
    pub(crate) async fn new(options: &AgentOptions, client: WeatherMcpClient) -> Result<Self> {
        let lang = options.lang();
        let custom = options.prompt.as_deref().map(|text| Prompt::tried(text, lang)).transpose()?;
        let define = |tool: rmcp::model::Tool| ToolDefinition {
            parameters: tool.schema_as_json_value(),
            name: tool.name.into_owned(),
            description: tool.description.unwrap_or_default().into_owned(),
        };
        // A place may be coordinates, so these two would only be more for a model to read. The user's own prompt may name them.
        let has_own_prompt = custom.is_some();
        let is_offered = |tool: &ToolDefinition| {
            has_own_prompt || ![GeocodeCity::NAME, GetWeather::NAME].contains(&tool.name.as_str())
        };
        let driver = match options.model.language_model(lang)? {
            Some(model) => Some(ModelDriver {
                model,
                has_own_prompt,
                context_tokens: options.model.context_tokens(lang)?,
                prompt: custom.map_or_else(|| Prompt::new(AGENT_PROMPT, lang), Ok)?,
                tools: client
                    .offered_tools()
                    .await?
                    .into_iter()
                    .map(define)
                    .filter(is_offered)
                    .collect(),
            }),
            None => None,
        };
        let asker = Asker { places: options.places.clone(), ..options.tools.asker.clone() };
        Ok(Self {
            engine: Arc::new(Engine { client, driver }),
            clock: options.tools.clock,
            asker,
            locale: options.locale,
            head_start: !options.no_head_start,
        })
    }

    /// The same with the planner, whatever the model.
    pub(super) fn without_model(&self) -> Self {
        let engine = Engine { client: self.client().clone(), driver: None };
        Self { engine: Arc::new(engine), ..self.clone() }
    }

    /// The agent's own MCP client.
    pub fn client(&self) -> &WeatherMcpClient {
        &self.engine.client
    }

    /// The model's name, or `builtin`.
    pub fn model_name(&self) -> &str {
        self.engine.model_name()
    }

    /// The language of whoever set it up.
    pub(crate) fn lang(&self) -> Lang {
        self.asker.lang.unwrap_or(self.locale)
    }

    /// Whether the built-in planner answers.
    pub fn is_builtin(&self) -> bool {
        self.engine.driver.is_none()
    }
}

impl fmt::Debug for WeatherAgent {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("WeatherAgent").field("model", &self.model_name()).finish_non_exhaustive()
    }
}
