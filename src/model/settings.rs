//! Which model to use, and which key may go to it.

use std::{str::FromStr, time::Duration};

use super::{
    ToolMode,
    openai::{
        Limits, OpenAiModel,
        server::{KeySource, ModelServer},
    },
    providers::{Host, OPENAI, PROVIDERS, Provider},
};
use crate::{
    error::{Error, Result},
    http::Secret,
    lang::Lang,
    text,
    wording::{excerpt, say},
};

const TIMEOUT_VARIABLE: &str = "WEATHER_AGENT_MODEL_TIMEOUT";
const CONTEXT_VARIABLE: &str = "WEATHER_AGENT_MODEL_CONTEXT";
const DEFAULT_SILENCE: Duration = Duration::from_secs(120);
/// Ollama's default, which a request cannot raise. It cuts a longer request without a word.
const DEFAULT_CONTEXT_TOKENS: usize = 4096;
/// Every public service has room for this, and it bounds what a long conversation costs.
const HOSTED_CONTEXT_TOKENS: usize = 32_768;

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
    context: Option<String>,
}

impl ModelSettings {
    /// The defaults, with whichever providers' keys `variable` has, and its limits.
    pub fn with_keys(variable: impl Fn(&str) -> Option<String>) -> Self {
        let names = PROVIDERS.iter().map(|provider| provider.key_variable);
        let keys = names.filter_map(|name| Some((name, Secret::new(&variable(name)?)))).collect();
        Self {
            keys,
            timeout: variable(TIMEOUT_VARIABLE),
            context: variable(CONTEXT_VARIABLE),
            ..Self::default()
        }
    }

    pub fn provider_names() -> impl Iterator<Item = &'static str> {
        PROVIDERS.iter().map(|provider| provider.name)
    }

    pub fn set_provider(&mut self, name: &str, lang: Lang) -> Result<()> {
        let provider = Provider::named(name).ok_or_else(|| {
            let names = Self::provider_names().collect::<Vec<_>>().join(", ");
            Error::Settings(say!(lang, "setup-provider", value = excerpt(name, 40), names = names))
        })?;
        self.provider = Some(provider.name.to_owned());
        Ok(())
    }

    /// A key that beats the variables, and goes to whichever endpoint is chosen.
    pub fn set_api_key(&mut self, key: &str, lang: Lang) -> Result<()> {
        self.explicit_key = Some(Secret::new(key).ok_or_else(|| not_a_key("api_key", lang))?);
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
    pub fn language_model(&self, lang: Lang) -> Result<Option<OpenAiModel>> {
        let Some(preset) = self.preset() else { return Ok(None) };
        Ok(Some(OpenAiModel::new(self.server(preset, lang)?, self.tool_mode, self.limits(lang)?)))
    }

    /// The tokens that a request and its reply may take together.
    pub fn context_tokens(&self, lang: Lang) -> Result<usize> {
        let Some(context) = &self.context else {
            return Ok(if self.is_hosted() {
                HOSTED_CONTEXT_TOKENS
            } else {
                DEFAULT_CONTEXT_TOKENS
            });
        };
        match text::fold(context).trim().parse() {
            Ok(tokens @ DEFAULT_CONTEXT_TOKENS..) => Ok(tokens),
            _ => Err(Error::Settings(say!(
                lang,
                "setup-context",
                name = CONTEXT_VARIABLE,
                value = excerpt(context, 40),
                least = DEFAULT_CONTEXT_TOKENS
            ))),
        }
    }

    /// Whether a public service runs the model, as its address or the model's name shows.
    fn is_hosted(&self) -> bool {
        let is_local = |preset: &Provider| matches!(preset.host, Host::Local(_));
        let mut owners =
            PROVIDERS.iter().filter(|it| it.model.is_some() && it.model == self.effective_name());
        self.preset().is_some_and(|preset| !is_local(preset) && !self.is_redirected(preset))
            || self.base_url.as_deref().and_then(Provider::at).is_some()
            || owners.clone().next().is_some() && !owners.any(is_local)
    }

    /// Whether the provider has a server and a key of its own, so that `OPENAI_*` variables are not about it.
    pub fn has_own_server(&self) -> bool {
        let provider = self.provider.as_deref().and_then(Provider::named);
        provider
            .is_some_and(|provider| provider.name != OPENAI.name && provider.base_url().is_some())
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

    fn server(&self, preset: &Provider, lang: Lang) -> Result<ModelServer> {
        let provider = preset.name;
        if let Host::PerCustomer(form) = preset.host
            && (self.base_url.is_none() || self.given_name().is_none())
        {
            return Err(Error::Settings(say!(
                lang,
                "setup-deployment",
                provider = provider,
                form = form
            )));
        }
        let key_source = self.key_source(preset);
        let key = match key_source {
            KeySource::Explicit => self.explicit_key.clone(),
            KeySource::Withheld(_) => None,
            KeySource::Variable(name) => match self.key_in(name) {
                Some(key) => Some(key.clone().ok_or_else(|| not_a_key(name, lang))?),
                None if matches!(preset.host, Host::Local(_)) || self.is_redirected(preset) => None,
                None => {
                    return Err(Error::Settings(say!(
                        lang,
                        "setup-no-key",
                        provider = provider,
                        name = name
                    )));
                }
            },
        };
        Ok(ModelServer {
            base_url: self.effective_base_url().unwrap_or_default().to_owned(),
            model: self.effective_name().map(str::to_owned),
            key,
            key_source,
        })
    }

    fn limits(&self, lang: Lang) -> Result<Limits> {
        let Some(timeout) = &self.timeout else { return Ok(Limits::with_silence(DEFAULT_SILENCE)) };
        match text::fold(timeout).trim().parse() {
            Ok(seconds @ 1..=3600) => Ok(Limits::with_silence(Duration::from_secs(seconds))),
            _ => Err(Error::Settings(say!(
                lang,
                "setup-timeout",
                name = TIMEOUT_VARIABLE,
                value = excerpt(timeout, 40)
            ))),
        }
    }
}

fn not_a_key(name: &str, lang: Lang) -> Error {
    Error::Settings(say!(lang, "setup-bad-key", name = name))
}

impl FromStr for ToolMode {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        match text::fold(name).as_str() {
            "auto" => Ok(Self::Auto),
            "native" => Ok(Self::Native),
            "text" => Ok(Self::Text),
            _ => Err(Error::Settings(say!(Lang::En, "setup-tool-mode", value = excerpt(name, 40)))),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const PROXY: &str = "http://127.0.0.1:9/v1";

    /// `choices` are `provider`, `url` and `model`; any other name is a variable.
    fn settings(choices: &[(&str, &str)]) -> ModelSettings {
        let get = |name: &str| {
            choices.iter().find(|(key, _)| *key == name).map(|(_, value)| value.to_string())
        };
        let mut settings = ModelSettings {
            base_url: get("url"),
            name: get("model"),
            ..ModelSettings::with_keys(get)
        };
        if let Some(provider) = get("provider") {
            settings.set_provider(&provider, Lang::En).unwrap();
        }
        settings
    }

    fn key_sent(settings: &ModelSettings) -> Option<String> {
        let server = settings.server(settings.preset().unwrap(), Lang::En).unwrap();
        server.key.map(|key| key.expose().to_owned())
    }

    #[test]
    fn the_planner_answers_unless_a_model_is_chosen() {
        for choices in [
            &[][..],
            &[("GEMINI_API_KEY", "g")],
            &[("OPENAI_API_KEY", "not a key"), ("provider", "groq"), ("model", "Builtin")],
        ] {
            let settings = settings(choices);
            assert!(settings.language_model(Lang::En).unwrap().is_none(), "{choices:?}");
            assert_eq!((settings.key_variable(), settings.effective_base_url()), (None, None));
        }
    }

    #[test]
    fn a_key_alone_means_openai() {
        let settings = settings(&[("OPENAI_API_KEY", "sk-1\r\n")]);
        assert_eq!(settings.effective_base_url(), Some("https://api.openai.com/v1"));
        assert_eq!(settings.language_model(Lang::En).unwrap().unwrap().name(), "gpt-5.4-mini");
        assert_eq!(settings.key_variable(), Some(("OPENAI_API_KEY", true)));
        assert_eq!(key_sent(&settings).unwrap(), "sk-1");
    }

    #[test]
    fn a_base_url_gets_a_default_model_only_from_its_own_provider() {
        assert_eq!(settings(&[("url", PROXY)]).effective_name(), None);
        let deepseek = settings(&[("url", "https://api.deepseek.com/v1"), ("OPENAI_API_KEY", "k")]);
        assert_eq!(deepseek.effective_name(), Some("deepseek-flash"));
    }

    #[test]
    fn a_key_goes_only_to_the_endpoint_that_it_is_for() {
        let keys = [
            ("OPENAI_API_KEY", "openai"),
            ("GROQ_API_KEY", "groq"),
            ("VLLM_API_KEY", "vllm"),
            ("AZURE_OPENAI_API_KEY", "azure"),
        ];
        for (choices, expected) in [
            (&[("url", PROXY)][..], Some("openai")),
            (&[("provider", "openai"), ("url", PROXY)], Some("openai")),
            (&[("provider", "ollama")], None),
            (&[("provider", "groq")], Some("groq")),
            (&[("provider", "groq"), ("url", "https://api.groq.com/v2")], Some("groq")),
            (&[("provider", "groq"), ("url", PROXY)], None),
            (&[("provider", "groq"), ("url", "http://api.groq.com/openai/v1")], None),
            (&[("provider", "groq"), ("url", "https://api.groq.com.example/v1")], None),
            (&[("provider", "groq"), ("url", "https://api.openai.com/v1")], None),
            (&[("provider", "vllm"), ("url", PROXY)], Some("vllm")),
            (&[("provider", "azure"), ("url", PROXY), ("model", "m")], Some("azure")),
        ] {
            let settings = settings(&[&keys, choices].concat());
            assert_eq!(key_sent(&settings).as_deref(), expected, "{choices:?}");
        }
    }

    #[test]
    fn an_explicit_key_wins_and_no_key_shows_in_debug() {
        let mut settings =
            settings(&[("GROQ_API_KEY", "hush-1"), ("provider", "groq"), ("url", PROXY)]);
        settings.set_api_key("hush-2\n", Lang::En).unwrap();
        assert_eq!(key_sent(&settings).unwrap(), "hush-2");
        assert!(!format!("{settings:?}").contains("hush"));
        assert!(
            !settings.set_api_key("hush 3", Lang::En).unwrap_err().to_string().contains("hush")
        );
    }

    #[test]
    fn wrong_settings_name_their_fix() {
        for (choices, fix) in [
            (&[("provider", "gemini"), ("OPENAI_API_KEY", "k")][..], "set GEMINI_API_KEY"),
            (&[("model", "some-model")], "set OPENAI_API_KEY"),
            (&[("OPENAI_API_KEY", "sk-金鑰")], "copy it again"),
            (
                &[("provider", "azure"), ("AZURE_OPENAI_API_KEY", "k")],
                "--base-url https://RESOURCE",
            ),
            (&[("url", PROXY), (TIMEOUT_VARIABLE, "0")], "from 1 to 3600"),
        ] {
            let Err(Error::Settings(message)) = settings(choices).language_model(Lang::En) else {
                panic!("{choices:?}")
            };
            assert!(message.contains(fix), "{message}");
        }
        let unknown = ModelSettings::default().set_provider("olama", Lang::En).unwrap_err();
        assert!(unknown.to_string().contains("ollama, vllm"));
    }

    #[test]
    fn providers_are_found_as_people_type_them() {
        for (typed, name) in
            [("LM Studio", "lmstudio"), ("llama-cpp", "llama.cpp"), ("ＯｐｅｎＡＩ", "openai")]
        {
            assert_eq!(settings(&[("provider", typed)]).provider.unwrap(), name);
        }
    }

    #[test]
    fn the_manual_has_every_preset() {
        let manual = include_str!("../../docs/MODELS.md");
        for provider in &PROVIDERS {
            let row =
                manual.lines().find(|line| line.starts_with(&format!("| `{}` |", provider.name)));
            for cell in [Some(provider.key_variable), provider.base_url(), provider.model]
                .into_iter()
                .flatten()
            {
                assert!(row.unwrap().contains(&format!("`{cell}`")), "{}: {cell}", provider.name);
            }
        }
    }
}
