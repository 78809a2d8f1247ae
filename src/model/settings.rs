//! Which model to use, and which key may go to it.

use std::{str::FromStr, sync::Arc, time::Duration};

use super::{
    Model,
    openai::{Endpoint, KeySource, Limits, OpenAiModel},
    providers::{Host, OPENAI, PROVIDERS, Provider},
};
use crate::{Error, error::Result, http::Secret, text};

const TIMEOUT_VARIABLE: &str = "WEATHER_AGENT_MODEL_TIMEOUT";

#[derive(Clone, Debug, Default)]
pub(crate) struct ModelSettings {
    /// As the table of presets spells it.
    pub provider: Option<String>,
    /// Without a trailing slash.
    pub base_url: Option<String>,
    pub name: Option<String>,
    pub tool_mode: ToolMode,
    /// The key variables that are set. `None` is a value that cannot be a key, which matters only if it is needed.
    keys: Vec<(&'static str, Option<Secret>)>,
    explicit_key: Option<Secret>,
    timeout: Option<String>,
}

impl ModelSettings {
    /// The defaults, with whichever providers' keys `variable` has, and its timeout.
    pub fn with_keys(variable: impl Fn(&str) -> Option<String>) -> Self {
        let names = PROVIDERS.iter().map(|provider| provider.key_variable);
        let keys = names.filter_map(|name| Some((name, Secret::new(&variable(name)?)))).collect();
        Self { keys, timeout: variable(TIMEOUT_VARIABLE), ..Self::default() }
    }

    pub fn provider_names() -> impl Iterator<Item = &'static str> {
        PROVIDERS.iter().map(|provider| provider.name)
    }

    pub fn set_provider(&mut self, name: &str) -> Result<()> {
        let provider = Provider::named(name).ok_or_else(|| {
            let names = Self::provider_names().collect::<Vec<_>>().join(", ");
            Error::Settings(format!("{name:?} is not a provider: use {names}, or set a base URL"))
        })?;
        self.provider = Some(provider.name.to_owned());
        Ok(())
    }

    /// A key that beats the variables, and goes to whichever endpoint is chosen.
    pub fn set_api_key(&mut self, key: &str) -> Result<()> {
        self.explicit_key = Some(Secret::new(key).ok_or_else(|| not_a_key("the API key"))?);
        Ok(())
    }

    /// The variable that the key is taken from, and whether it is set. `None` if no variable is read.
    pub fn key_variable(&self) -> Option<(&'static str, bool)> {
        match self.key_source(self.preset()?) {
            KeySource::Variable(name) => Some((name, self.key_in(name).is_some())),
            KeySource::Explicit | KeySource::Withheld(_) => None,
        }
    }

    /// Where requests go. `None` for the planner, and for a preset that lacks its URL.
    pub fn effective_base_url(&self) -> Option<&str> {
        let preset = self.preset()?;
        self.base_url.as_deref().or(preset.base_url())
    }

    /// The model that is asked for. `None` for the planner, and where the server is left to choose.
    pub fn effective_name(&self) -> Option<&str> {
        let preset = self.preset()?;
        self.given_name().or_else(|| match (&self.provider, &self.base_url) {
            (None, Some(url)) => Provider::at(url)?.model,
            _ => preset.model,
        })
    }

    /// The model to ask, or `None` for the built-in planner.
    pub fn language_model(&self) -> Result<Option<Arc<dyn Model>>> {
        let Some(preset) = self.preset() else { return Ok(None) };
        let model = OpenAiModel::new(self.endpoint(preset)?, self.tool_mode, self.limits()?);
        Ok(Some(Arc::new(model)))
    }

    fn given_name(&self) -> Option<&str> {
        self.name.as_deref().filter(|name| !name.is_empty())
    }

    /// The preset in force, which is OpenAI's unless another is named. `None` for the planner.
    fn preset(&self) -> Option<&'static Provider> {
        if self.given_name().is_some_and(|name| text::fold(name) == "builtin") {
            return None;
        }
        let has_key = self.explicit_key.is_some() || self.key_in(OPENAI.key_variable).is_some();
        let is_wanted = has_key || self.base_url.is_some() || self.given_name().is_some();
        self.provider.as_deref().and_then(Provider::named).or(is_wanted.then_some(OPENAI))
    }

    fn key_in(&self, variable: &str) -> Option<&Option<Secret>> {
        self.keys.iter().find(|(name, _)| *name == variable).map(|(_, key)| key)
    }

    /// Whether the base URL leads away from the preset's own public service.
    fn is_redirected(&self, preset: &Provider) -> bool {
        let is_own =
            |url| Provider::at(url).is_some_and(|at| at.key_variable == preset.key_variable);
        matches!(preset.host, Host::Fixed(_)) && !self.base_url.as_deref().is_none_or(is_own)
    }

    fn key_source(&self, preset: &Provider) -> KeySource {
        if self.explicit_key.is_some() {
            KeySource::Explicit
        } else if self.is_redirected(preset) && preset.name != OPENAI.name {
            // OPENAI_API_KEY is exempt: by convention it is the key of whatever OPENAI_BASE_URL names.
            KeySource::Withheld(preset.key_variable)
        } else {
            KeySource::Variable(preset.key_variable)
        }
    }

    fn endpoint(&self, preset: &Provider) -> Result<Endpoint> {
        let provider = preset.name;
        let lacks =
            |what: String| Err(Error::Settings(format!("the provider {provider} needs {what}")));
        if let Host::PerCustomer(form) = preset.host
            && (self.base_url.is_none() || self.given_name().is_none())
        {
            return lacks(format!(
                "--base-url {form} and --model with the name of your deployment"
            ));
        }
        let key_source = self.key_source(preset);
        let key = match key_source {
            KeySource::Explicit => self.explicit_key.clone(),
            KeySource::Withheld(_) => None,
            KeySource::Variable(name) => match self.key_in(name) {
                Some(key) => Some(key.clone().ok_or_else(|| not_a_key(name))?),
                None if matches!(preset.host, Host::Local(_)) || self.is_redirected(preset) => None,
                None => {
                    return lacks(format!(
                        "a key: set {name}, choose another --provider, or use --model builtin"
                    ));
                }
            },
        };
        Ok(Endpoint {
            base_url: self.effective_base_url().unwrap_or_default().to_owned(),
            model: self.effective_name().map(str::to_owned),
            key,
            key_source,
        })
    }

    fn limits(&self) -> Result<Limits> {
        let Some(timeout) = &self.timeout else { return Ok(Limits::default()) };
        match text::fold(timeout).trim().parse() {
            Ok(seconds @ 1..=3600) => Ok(Limits::with_silence(Duration::from_secs(seconds))),
            _ => Err(Error::Settings(format!(
                "{TIMEOUT_VARIABLE} is {timeout:?}: use a number of seconds from 1 to 3600"
            ))),
        }
    }
}

fn not_a_key(what: &str) -> Error {
    Error::Settings(format!(
        "{what} is empty, or has spaces or characters that no key has: copy it again"
    ))
}

/// How a model is given its tools.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum ToolMode {
    /// Native tool calls, and text ReAct if the server refuses them.
    #[default]
    Auto,
    /// Native tool calls only.
    Native,
    /// Text ReAct: Thought, Action, Action Input, Observation, Final Answer.
    Text,
}

impl FromStr for ToolMode {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        match text::fold(name).as_str() {
            "auto" => Ok(Self::Auto),
            "native" => Ok(Self::Native),
            "text" => Ok(Self::Text),
            _ => Err(Error::Settings(format!(
                "{name:?} is not a tool mode: use auto, native or text"
            ))),
        }
    }
}
