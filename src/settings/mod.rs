//! The settings, and the one reader of their values, whether from a flag, a variable or a file.

pub mod builder;

use chrono::DateTime;

use crate::{
    agent::weather_agent::AgentOptions,
    clock::Clock,
    error::{Error, Result},
    http::Secret,
    model::settings::ModelSettings,
    text,
};

/// The top layer's options hold those of every layer below it.
pub(crate) type Settings = AgentOptions;

/// Each setting that has a text form: its key, and its environment variable.
pub(crate) const KEYS: [(&str, &str); 15] = [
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
    ("cache_dir", "WEATHER_AGENT_CACHE_DIR"),
    ("now", "WEATHER_AGENT_NOW"),
];

impl Settings {
    /// The defaults, the platform's cache folder, the locale's region, and the keys from the environment. Keys come from nowhere else.
    pub fn with_keys_from_env() -> Result<Self> {
        use etcetera::BaseStrategy;
        let mut settings = Self { model: ModelSettings::with_keys(variable), ..Self::default() };
        let locale = ["LC_ALL", "LC_TIME", "LANG"].into_iter().find_map(variable);
        settings.tools.asker.region =
            locale.and_then(|name| region(name.split(['_', '.', '@']).nth(1)?).ok());
        settings.tools.open_meteo.key = secret("OPEN_METEO_API_KEY")?;
        settings.tools.open_meteo.cache_dir = etcetera::choose_base_strategy()
            .ok()
            .map(|base| base.cache_dir().join("weather-agent"));
        Ok(settings)
    }

    pub fn from_env() -> Result<Self> {
        let mut settings = Self::with_keys_from_env()?;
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
        let value = value.trim();
        match key {
            "provider" => self.model.set_provider(value)?,
            "base_url" => self.model.base_url = Some(base_url(value)?),
            "model" => self.model.name = Some(value.to_owned()),
            "tool_mode" => self.model.tool_mode = value.parse()?,
            "head_start" => self.no_head_start = !switch(value)?,
            "location" => self.tools.asker.location = Some(value.to_owned()),
            "lang" if text::fold(value) == "auto" => self.tools.asker.lang = None,
            "lang" => self.tools.asker.lang = Some(value.parse()?),
            "units" => self.tools.asker.units = value.parse()?,
            "wind_unit" => self.tools.asker.wind_unit = Some(value.parse()?),
            "region" => self.tools.asker.region = Some(region(value)?),
            "open_meteo_url" => self.tools.open_meteo.url = Some(base_url(value)?),
            "warnings" => self.tools.warnings.is_on = Some(switch(value)?),
            "warnings_url" => self.tools.warnings.url = Some(base_url(value)?),
            "cache_dir" => self.tools.open_meteo.cache_dir = Some(value.into()),
            "now" => self.tools.clock = fixed_clock(value)?,
            _ => return Err(Error::Settings(format!("{key:?} is not a setting"))),
        }
        Ok(())
    }
}

pub(crate) fn switch(value: &str) -> Result<bool> {
    match text::fold(value).trim() {
        "on" | "true" | "1" | "开" => Ok(true),
        "off" | "false" | "0" | "关" => Ok(false),
        _ => Err(Error::Settings(format!("{value:?} is neither on nor off"))),
    }
}

/// An environment variable. An empty one counts as unset.
pub(crate) fn variable(name: &str) -> Option<String> {
    std::env::var(name).ok().filter(|value| !value.trim().is_empty())
}

pub(crate) fn secret(name: &str) -> Result<Option<Secret>> {
    let invalid = || {
        Error::Settings(format!("{name} has spaces or characters that no key has: copy it again"))
    };
    variable(name).map(|value| Secret::new(&value).ok_or_else(invalid)).transpose()
}

/// A URL that paths can be appended to. The value is left out of the error, since it may hold a key.
fn base_url(value: &str) -> Result<String> {
    let is_plain = |url: &reqwest::Url| {
        url.query().is_none()
            && url.fragment().is_none()
            && url.username().is_empty()
            && url.password().is_none()
    };
    match reqwest::Url::parse(value) {
        Ok(url) if matches!(url.scheme(), "http" | "https") && is_plain(&url) => {
            Ok(url.as_str().trim_end_matches('/').to_owned())
        }
        _ => Err(Error::Settings(
            "a base URL starts with http:// or https:// and has no user name or query".into(),
        )),
    }
}

fn fixed_clock(value: &str) -> Result<Clock> {
    let invalid = |_| {
        Error::Settings(format!(
            "{value:?} is not an RFC 3339 instant, such as 2026-03-11T12:00:00+08:00"
        ))
    };
    Ok(Clock(Some(DateTime::parse_from_rfc3339(value).map_err(invalid)?.to_utc())))
}

/// A country's two letters, in capitals.
fn region(value: &str) -> Result<String> {
    match text::fold(value).to_uppercase() {
        code if code == "UK" => Ok("GB".to_owned()),
        code if code.len() == 2 && code.bytes().all(|byte| byte.is_ascii_uppercase()) => Ok(code),
        _ => Err(Error::Settings(format!("{value:?} is not a country code, such as TW, GB or US"))),
    }
}
