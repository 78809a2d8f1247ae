//! The settings, and the one reader of their values, whether from a flag, a variable or a file.

pub mod builder;

use chrono::DateTime;

use crate::{
    agent::weather_agent::AgentOptions,
    clock::Clock,
    error::{Error, Result},
    http::Secret,
    lang::Lang,
    model::settings::ModelSettings,
    text,
    wording::{excerpt, say},
};

/// The top layer's options hold those of every layer below it.
pub(crate) type Settings = AgentOptions;

/// Each setting that has a text form: its key, and its environment variable.
pub(crate) const KEYS: [(&str, &str); 17] = [
    ("provider", "WEATHER_AGENT_PROVIDER"),
    ("base_url", "OPENAI_BASE_URL"),
    ("model", "OPENAI_MODEL"),
    ("tool_mode", "WEATHER_AGENT_TOOL_MODE"),
    ("head_start", "WEATHER_AGENT_HEAD_START"),
    ("location", "WEATHER_AGENT_LOCATION"),
    ("lang", "WEATHER_AGENT_LANG"),
    ("units", "WEATHER_AGENT_UNITS"),
    ("wind_unit", "WEATHER_AGENT_WIND_UNIT"),
    ("region", "WEATHER_AGENT_REGION"),
    ("open_meteo_url", "OPEN_METEO_URL"),
    ("warnings", "WEATHER_AGENT_WARNINGS"),
    ("warnings_url", "WEATHER_AGENT_WARNINGS_URL"),
    ("stations", "WEATHER_AGENT_STATIONS"),
    ("stations_url", "WEATHER_AGENT_STATIONS_URL"),
    ("cache_dir", "WEATHER_AGENT_CACHE_DIR"),
    ("now", "WEATHER_AGENT_NOW"),
];

impl Settings {
    /// The defaults, the platform's cache folder, the locale's region, and the keys from the environment. Keys come from nowhere else.
    pub fn with_keys_from_env(locale: Lang) -> Result<Self> {
        use etcetera::BaseStrategy;
        let mut settings =
            Self { model: ModelSettings::with_keys(variable), locale, ..Self::default() };
        let formats = ["LC_ALL", "LC_TIME", "LANG"].into_iter().find_map(variable);
        settings.tools.asker.region =
            formats.and_then(|name| region(name.split(['_', '.', '@']).nth(1)?));
        settings.tools.asker.is_region_guessed = true;
        let name = "OPEN_METEO_API_KEY";
        let invalid = || Error::Settings(say!(locale, "setup-bad-key", name = name));
        settings.tools.open_meteo.key =
            variable(name).map(|key| Secret::new(&key).ok_or_else(invalid)).transpose()?;
        settings.tools.open_meteo.cache_dir = etcetera::choose_base_strategy()
            .ok()
            .map(|base| base.cache_dir().join("weather-agent"));
        Ok(settings)
    }

    pub fn from_env() -> Result<Self> {
        let mut settings = Self::with_keys_from_env(locale())?;
        for (key, name) in KEYS {
            if let Some(value) = variable(name) {
                settings
                    .set(key, &value)
                    .map_err(|error| Error::Settings(format!("{name}: {error}")))?;
            }
        }
        Ok(settings)
    }

    /// Checks `value` and sets it. `key` is one of [`KEYS`].
    pub fn set(&mut self, key: &str, value: &str) -> Result<()> {
        let (value, lang) = (value.trim(), self.lang());
        let wrong = |kind: &str| {
            Error::Settings(say!(lang, &format!("setup-{kind}"), value = excerpt(value, 40)))
        };
        let url = || base_url(value).map(Some).ok_or_else(|| wrong("url"));
        let is_on = || switch(value).ok_or_else(|| wrong("switch"));
        let asker = &mut self.tools.asker;
        match key {
            "provider" => self.model.set_provider(value, lang)?,
            "base_url" => self.model.base_url = url()?,
            "model" => self.model.name = Some(value.to_owned()),
            "tool_mode" => self.model.tool_mode = value.parse().map_err(|_| wrong("tool-mode"))?,
            "head_start" => self.no_head_start = !is_on()?,
            "location" => asker.location = Some(self.places.resolve(value).to_owned()),
            "lang" if text::fold(value) == "auto" => asker.lang = None,
            "lang" => asker.lang = Some(value.parse().map_err(|_| wrong("lang"))?),
            "units" => asker.units = value.parse().map_err(|_| wrong("units"))?,
            "wind_unit" => asker.wind_unit = Some(value.parse().map_err(|_| wrong("wind-unit"))?),
            "region" => {
                asker.region = Some(region(value).ok_or_else(|| wrong("region"))?);
                asker.is_region_guessed = false;
            }
            "open_meteo_url" => self.tools.open_meteo.url = url()?,
            "warnings" => self.tools.warnings.is_on = Some(is_on()?),
            "warnings_url" => self.tools.warnings.url = url()?,
            "stations" => self.tools.stations.is_on = Some(is_on()?),
            "stations_url" => self.tools.stations.url = url()?,
            "cache_dir" => self.tools.open_meteo.cache_dir = Some(value.into()),
            "now" => {
                let instant = DateTime::parse_from_rfc3339(value).map_err(|_| wrong("instant"))?;
                self.tools.clock = Clock(Some(instant.to_utc()));
            }
            _ => return Err(Error::Internal(format!("{key:?} is not a setting"))),
        }
        Ok(())
    }
}

pub(crate) fn switch(value: &str) -> Option<bool> {
    match text::fold(value).trim() {
        "on" | "true" | "1" | "开" => Some(true),
        "off" | "false" | "0" | "关" => Some(false),
        _ => None,
    }
}

/// The language of the locale, for when neither a setting nor a question gives one.
pub(crate) fn locale() -> Lang {
    let name = ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().find_map(variable);
    name.and_then(|name| name.parse().ok()).unwrap_or_default()
}

/// An environment variable. An empty one counts as unset.
pub(crate) fn variable(name: &str) -> Option<String> {
    std::env::var(name).ok().filter(|value| !value.trim().is_empty())
}

/// A URL that paths can be appended to.
fn base_url(value: &str) -> Option<String> {
    let url = reqwest::Url::parse(value).ok()?;
    let is_plain = matches!(url.scheme(), "http" | "https")
        && url.query().is_none()
        && url.fragment().is_none()
        && url.username().is_empty()
        && url.password().is_none();
    is_plain.then(|| url.as_str().trim_end_matches('/').to_owned())
}

/// A country's two letters, in capitals.
fn region(value: &str) -> Option<String> {
    match text::fold(value).to_uppercase() {
        code if code == "UK" => Some("GB".to_owned()),
        code => {
            (code.len() == 2 && code.bytes().all(|byte| byte.is_ascii_uppercase())).then_some(code)
        }
    }
}
