//! Setting an agent up in code.

use std::path::PathBuf;

use chrono::{DateTime, Utc};

use super::Settings;
use crate::{
    agent::weather_agent::WeatherAgent,
    clock::Clock,
    error::{Error, Result},
    http::Secret,
    lang::Lang,
    mcp::{client::WeatherMcpClient, mounted::WeatherMcpServer},
    model::{ToolMode, settings::ModelSettings},
    units::{Units, WindUnit},
    upstream::disk,
    wording::say,
};

/// Sets up a [`WeatherAgent`]. With nothing set, the built-in planner answers, and data is cached in memory.
///
/// A bad value is reported by [`build`](Self::build).
///
/// ```
/// # use weather_agent::{Error, Units, WeatherAgent};
/// # #[tokio::main] async fn main() -> Result<(), Error> {
/// let builder = WeatherAgent::builder().location("Denver").units(Units::Imperial);
/// assert_eq!(builder.clone().provider("ollama").build().await?.model_name(), "qwen3");
/// assert!(matches!(builder.provider("olama").build().await, Err(Error::Settings(_))));
/// # Ok(()) }
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Builder(Result<Settings>);

impl Settings {
    pub fn builder(&self) -> Builder {
        Builder(Ok(self.clone()))
    }
}

impl WeatherAgent {
    /// An agent set up by the environment variables. With no model among them, the built-in planner answers.
    pub async fn from_env() -> Result<Self> {
        Builder::from_env().build().await
    }

    /// An agent set up in code. It reads no environment variables.
    pub fn builder() -> Builder {
        Builder(Ok(Settings::default()))
    }
}

impl WeatherMcpClient {
    /// Starts a server with the settings of the environment variables.
    pub async fn from_env() -> Result<Self> {
        Builder::from_env().client().await
    }
}

impl Builder {
    /// Starts from the environment variables, as [`WeatherAgent::from_env`] does.
    pub fn from_env() -> Self {
        Self(Settings::from_env())
    }

    fn try_with(self, change: impl FnOnce(&mut Settings) -> Result<()>) -> Self {
        Self(self.0.and_then(|mut settings| change(&mut settings).map(|()| settings)))
    }

    fn with(mut self, change: impl FnOnce(&mut Settings)) -> Self {
        if let Ok(settings) = &mut self.0 {
            change(settings);
        }
        self
    }

    /// The names that [`provider`](Self::provider) takes.
    pub fn providers() -> impl Iterator<Item = &'static str> {
        ModelSettings::provider_names()
    }

    /// A preset of base URL and model, such as `ollama` or `gemini`.
    pub fn provider(self, name: &str) -> Self {
        self.try_with(|settings| settings.set("provider", name))
    }

    /// The model server's URL, up to and without `/chat/completions`.
    pub fn base_url(self, url: &str) -> Self {
        self.try_with(|settings| settings.set("base_url", url))
    }

    /// The model's name, or `builtin` for the planner.
    pub fn model(self, name: &str) -> Self {
        self.try_with(|settings| settings.set("model", name))
    }

    /// The model server's key. With nothing else set, it selects OpenAI.
    pub fn api_key(self, key: &str) -> Self {
        self.try_with(|settings| settings.model.set_api_key(key, settings.lang()))
    }

    /// How the model is given its tools.
    pub fn tool_mode(self, mode: ToolMode) -> Self {
        self.with(|settings| settings.model.tool_mode = mode)
    }

    /// Whether the calls for a fully read question run before the model's first turn, as they do by default.
    pub fn head_start(self, is_on: bool) -> Self {
        self.with(|settings| settings.no_head_start = !is_on)
    }

    /// A tera template to use instead of [`AGENT_PROMPT`](crate::AGENT_PROMPT).
    pub fn prompt(self, template: &str) -> Self {
        self.with(|settings| settings.prompt = Some(template.to_owned()))
    }

    /// The place meant when a question names none.
    pub fn location(self, place: &str) -> Self {
        self.try_with(|settings| settings.set("location", place))
    }

    /// A name for a place, such as `work` or 媽媽, that questions and calls can use in its stead. Up to 20.
    /// A [`server`](Self::server) knows none of them.
    pub fn place(self, name: &str, place: &str) -> Self {
        self.try_with(|settings| {
            let lang = settings.lang();
            settings.places.set(name, place, lang)
        })
    }

    /// The language to answer in, whatever the question's.
    pub fn lang(self, lang: Lang) -> Self {
        self.with(|settings| settings.tools.asker.lang = Some(lang))
    }

    /// The units to answer in, unless a question asks for others.
    pub fn units(self, units: Units) -> Self {
        self.with(|settings| settings.tools.asker.units = units)
    }

    /// The unit of wind speeds, in place of that of the units.
    pub fn wind_unit(self, unit: WindUnit) -> Self {
        self.with(|settings| settings.tools.asker.wind_unit = Some(unit))
    }

    /// The asker's country, such as `GB`. It settles the order of day and month in 03/01, and namesakes.
    pub fn region(self, country_code: &str) -> Self {
        self.try_with(|settings| settings.set("region", country_code))
    }

    /// One base URL for all of Open-Meteo's endpoints, such as a self-hosted server.
    pub fn open_meteo_url(self, url: &str) -> Self {
        self.try_with(|settings| settings.set("open_meteo_url", url))
    }

    /// A key for Open-Meteo's paid hosts. It lifts the free tier's limits.
    pub fn open_meteo_api_key(self, key: &str) -> Self {
        self.try_with(|settings| {
            let lang = settings.lang();
            let invalid =
                || Error::Settings(say!(lang, "setup-bad-key", name = "open_meteo_api_key"));
            settings.tools.open_meteo.key = Some(Secret::new(key).ok_or_else(invalid)?);
            Ok(())
        })
    }

    /// Lifts the free tier's limits, for a server of one's own.
    pub fn no_rate_limit(self) -> Self {
        self.with(|settings| settings.tools.open_meteo.no_rate_limit = true)
    }

    /// Whether official warnings are looked up. They are, unless [`open_meteo_url`](Self::open_meteo_url) is set
    /// and [`warnings_url`](Self::warnings_url) is not.
    pub fn warnings(self, is_on: bool) -> Self {
        self.with(|settings| settings.tools.warnings.is_on = Some(is_on))
    }

    /// One base URL for every agency's warnings, such as a mirror. Each keeps its own path.
    pub fn warnings_url(self, url: &str) -> Self {
        self.try_with(|settings| settings.set("warnings_url", url))
    }

    /// Whether stations' readings take the place of the model's figures. They do, unless
    /// [`open_meteo_url`](Self::open_meteo_url) is set and [`stations_url`](Self::stations_url) is not.
    pub fn stations(self, is_on: bool) -> Self {
        self.with(|settings| settings.tools.stations.is_on = Some(is_on))
    }

    /// One base URL for every network of stations, such as a mirror. Each keeps its own path.
    pub fn stations_url(self, url: &str) -> Self {
        self.try_with(|settings| settings.set("stations_url", url))
    }

    /// Also caches on disk, in this folder.
    pub fn cache_dir(self, folder: impl Into<PathBuf>) -> Self {
        self.with(|settings| settings.tools.open_meteo.cache_dir = Some(folder.into()))
    }

    /// Caches nothing, not even in memory.
    pub fn no_cache(self) -> Self {
        self.with(|settings| settings.tools.open_meteo.no_cache = true)
    }

    /// Fixes the clock.
    pub fn now(self, instant: DateTime<Utc>) -> Self {
        self.with(|settings| settings.tools.clock = Clock(Some(instant)))
    }

    /// Starts the agent and its MCP server. It makes no request yet.
    pub async fn build(self) -> Result<WeatherAgent> {
        crate::agent::preload::for_question();
        let client = self.clone().client().await?;
        self.build_on(client).await
    }

    /// An agent with the built-in planner. The model's settings play no part.
    pub async fn planner(self) -> Result<WeatherAgent> {
        self.with(|settings| (settings.model, settings.prompt) = Default::default()).build().await
    }

    /// Starts an agent on a server that is already running, and so shares its cache and its quota.
    pub async fn build_on(self, client: WeatherMcpClient) -> Result<WeatherAgent> {
        WeatherAgent::new(&self.0?, client).await
    }

    /// The weather tools alone. The model's settings play no part.
    pub async fn client(self) -> Result<WeatherMcpClient> {
        let settings = self.0?;
        WeatherMcpClient::new(&settings.tools, settings.places).await
    }

    /// The MCP server alone, to mount in your own program. The model's settings play no part.
    pub fn server(self) -> Result<WeatherMcpServer> {
        self.0.map(|settings| WeatherMcpServer::new(&settings.tools, settings.lang()))
    }

    /// Checks that the disk cache can be written and read, and counts its entries. `None` if there is to be none.
    pub fn check_cache(self) -> Result<Option<u64>> {
        let settings = self.0?;
        let options = &settings.tools.open_meteo;
        let Some(folder) = options.cache_dir.as_ref().filter(|_| !options.no_cache) else {
            return Ok(None);
        };
        disk::check_cache(folder).map(Some).map_err(|cause| {
            let path = folder.display().to_string();
            Error::Settings(say!(settings.lang(), "setup-cache", cause = cause, path = path))
        })
    }
}
