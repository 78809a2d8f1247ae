//! Where settings come from, and the `config` command that shows and changes them.

pub mod file;
pub mod layers;

use std::path::Path;

use self::{
    file::{ConfigFile, place_name, setting_named},
    layers::{Layers, Origin, expand_home, is_shared},
};
use super::{
    args::Change,
    draw::{
        palette::{BAD, BOLD, DIM, PLAIN},
        text::{pad_right, paint, wrap},
    },
    exit::Exit,
    screen::{self, Stream},
    show::geocode,
    store,
};
use crate::{
    error::{Error, Result},
    lang::Lang,
    settings::{KEYS, Settings, variable},
    text,
    wording::{excerpt, say},
};

const SECRETS: [&str; 3] = ["OPENAI_API_KEY", "OPEN_METEO_API_KEY", "WEATHER_AGENT_TOKEN"];
const LONGEST_VALUE: usize = 1000;

pub(super) async fn run(change: Option<Change>, layers: Layers) -> Result<Exit> {
    let lang = layers.settings.lang();
    let path = file::path().ok_or_else(|| store::homeless(lang))?;
    match change {
        None => return Ok(list(&layers.for_people(), &path, lang)),
        Some(Change::Set { key, value }) => {
            set(&key, &value.join(" "), &layers, &path, lang).await?
        }
        Some(Change::Unset { key }) => {
            // A misspelt key can be removed too.
            let message = if ConfigFile::edit(&path, lang, |file| file.unset(&key))? {
                say!(lang, "cli-config-removed", key = key)
            } else if place_name(&key).is_some() {
                say!(lang, "cli-config-absent", key = key)
            } else {
                say!(
                    lang,
                    "cli-config-absent",
                    key = setting_named(&key, lang).map_err(Error::Settings)?
                )
            };
            Stream::Out.prose(PLAIN, &message);
        }
    }
    Ok(Exit::Done)
}

fn list(layers: &Layers, path: &Path, lang: Lang) -> Exit {
    let row = |name: &str, value: String| {
        let (label, indent) = (pad_right(name, 21), " ".repeat(21));
        Stream::Out.lines(&wrap(&value, Stream::Out.prose_width(), &label, &indent));
    };
    let unset = || paint(DIM, &say!(lang, "cli-config-unset"));
    for (key, _) in KEYS {
        let origin = |name: String| paint(DIM, &format!("({name})"));
        let chosen = layers.chosen.iter().find(|chosen| chosen.key == key);
        let value = match (chosen, in_effect(key, &layers.settings)) {
            (Some(chosen), standard) => {
                let value = match &chosen.value {
                    Some(typed) => paint(BOLD, &excerpt(&standard.unwrap_or(typed.clone()), 200)),
                    None => paint(BAD, &say!(lang, "cli-config-invalid")),
                };
                format!("{value} {}", origin(chosen.origin.name(key)))
            }
            (None, Some(default)) => {
                format!("{} {}", excerpt(&default, 200), origin(say!(lang, "cli-config-default")))
            }
            (None, None) => unset(),
        };
        row(key, value);
    }
    for (name, place) in &layers.settings.places.0 {
        row(&format!("places.{} ", excerpt(name, 40)), paint(BOLD, &excerpt(place, 200)));
    }
    let of_provider = layers.settings.model.key_variable().map(|(name, _)| name);
    for name in of_provider.filter(|name| !SECRETS.contains(name)).into_iter().chain(SECRETS) {
        let hidden = |_| paint(BOLD, &say!(lang, "cli-config-hidden"));
        row(name, variable(name).map_or_else(unset, hidden));
    }
    Stream::Out.write("\n");
    Stream::Out.prose(DIM, &say!(lang, "cli-config-file", path = path.display().to_string()));
    layers.problems.iter().for_each(screen::error);
    if layers.problems.is_empty() { Exit::Done } else { Exit::Usage }
}

/// The value in its standard spelling, for the settings that have one or a default.
fn in_effect(key: &str, settings: &Settings) -> Option<String> {
    match key {
        "provider" => settings.model.provider.clone(),
        "base_url" => settings.model.effective_base_url().map(str::to_owned),
        "model"
            if settings.model.provider.is_none()
                && settings.model.effective_base_url().is_none() =>
        {
            Some("builtin".to_owned())
        }
        "model" => settings.model.effective_name().map(str::to_owned),
        "tool_mode" => Some(format!("{:?}", settings.model.tool_mode).to_lowercase()),
        "warnings" => Some(if settings.tools.has_warnings() { "on" } else { "off" }.to_owned()),
        "stations" => Some(if settings.tools.has_stations() { "on" } else { "off" }.to_owned()),
        "head_start" => Some(if settings.no_head_start { "off" } else { "on" }.to_owned()),
        "lang" => Some(settings.tools.asker.lang.map_or("auto", Lang::tag).to_owned()),
        "units" => Some(settings.tools.asker.units.to_string()),
        "wind_unit" => settings.tools.asker.wind_unit.map(|unit| unit.to_string()),
        "region" => settings.tools.asker.region.clone(),
        "cache_dir" => {
            settings.tools.open_meteo.cache_dir.as_ref().map(|folder| folder.display().to_string())
        }
        _ => None,
    }
}

async fn set(name: &str, value: &str, layers: &Layers, path: &Path, lang: Lang) -> Result<()> {
    let (key, checked_as) = match place_name(name) {
        Some(name) => {
            layers.settings.places.clone().set(name, value, lang)?;
            (format!("places.{name}"), "location")
        }
        None => {
            setting_named(name, lang).map(|key| (key.to_owned(), key)).map_err(Error::Settings)?
        }
    };
    let value = standard_value(checked_as, value.trim(), lang)?;
    if checked_as == "location" && !layers.is_in_doubt(&["open_meteo_url"]) {
        match geocode(&layers.settings, &value, lang).await {
            Ok(place) => Stream::Out.prose(BOLD, &place.display_name),
            Err(error) if error.is_unanswerable() => {
                return Err(Error::Settings(error.to_string()));
            }
            Err(error) => {
                screen::warning(&say!(lang, "cli-config-unchecked", cause = error.to_string()));
            }
        }
    }
    ConfigFile::edit(path, lang, |file| file.set(&key, &value))?;
    let path = path.display().to_string();
    Stream::Out
        .prose(PLAIN, &say!(lang, "cli-config-saved", key = &key, value = value, path = path));
    if place_name(&key).is_some() {
        screen::hint(&say!(lang, "personal-unset", key = &key));
    }
    let chosen = layers.chosen.iter().find(|chosen| chosen.key == key);
    if let Some(Origin::Variable(name)) = chosen.map(|chosen| chosen.origin)
        && !is_shared(name)
    {
        screen::warning(&say!(lang, "cli-config-overridden", variable = name));
    }
    Ok(())
}

/// Checks a value, and spells it as it is to be saved.
fn standard_value(key: &str, value: &str, lang: Lang) -> Result<String> {
    let refuse = |cause: &str| Err(Error::Settings(format!("{key}: {cause}")));
    let mut secrets = SECRETS.into_iter().filter_map(variable);
    if text::fold(value).starts_with("sk-") || secrets.any(|secret| secret.trim() == value) {
        return refuse(&say!(lang, "setup-no-keys-here"));
    }
    if value.is_empty() {
        return refuse(&say!(lang, "setup-empty", key = key));
    }
    if value.len() > LONGEST_VALUE || value.contains(char::is_control) {
        return refuse(&say!(lang, "setup-too-long", max = LONGEST_VALUE));
    }
    let mut settings = Settings { locale: lang, ..Settings::default() };
    if let Err(error) = settings.set(key, value) {
        return refuse(&error.to_string());
    }
    // Later runs start in other folders.
    settings.tools.open_meteo.cache_dir =
        settings.tools.open_meteo.cache_dir.and(std::path::absolute(expand_home(value)).ok());
    Ok(in_effect(key, &settings).unwrap_or_else(|| value.to_owned()))
}
