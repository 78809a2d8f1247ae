//! The settings of this run: a flag beats a variable, which beats config.toml. The `OPENAI_*` variables
//! come last, since they may have been set for another program.

use std::path::{Path, PathBuf};

use super::file::{self, ConfigFile, Entry};
use crate::{
    cli::{args::Flags, input},
    error::{Error, Result},
    lang::Lang,
    settings::{KEYS, Settings, locale, variable},
    wording::say,
};

/// The settings that could be read, and what is wrong with the others.
pub(crate) struct Layers {
    pub settings: Settings,
    pub problems: Vec<Error>,
    pub(super) chosen: Vec<Chosen>,
    file_is_unreadable: bool,
}

/// The value that won for a key.
pub(super) struct Chosen {
    pub key: &'static str,
    /// `None` if it was refused. It is not kept, since it may hold a key.
    pub value: Option<String>,
    pub origin: Origin,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Origin {
    Flag,
    Variable(&'static str),
    File { line: usize },
}

impl Layers {
    pub fn load(flags: &Flags) -> Self {
        let (mut problems, lang) = (Vec::new(), language(flags.get("lang")));
        let mut settings = Settings::with_keys_from_env(lang).unwrap_or_else(|error| {
            problems.push(error);
            Settings { locale: lang, ..Settings::default() }
        });
        settings.tools.open_meteo.no_cache = flags.no_cache;
        settings.tools.open_meteo.no_rate_limit = flags.no_rate_limit;
        match flags.prompt.as_deref().map(|path| read_prompt(path, lang)).transpose() {
            Ok(prompt) => settings.prompt = prompt,
            Err(error) => problems.push(error),
        }

        let path = file::path().unwrap_or_default();
        let file = ConfigFile::read(&path, lang);
        for (name, place, line) in file.iter().flat_map(ConfigFile::places) {
            let named = match place.trim() {
                "" => Err(say!(lang, "personal-places-form")),
                place => settings.places.set(&name, place, lang).map_err(|it| it.to_string()),
            };
            problems.extend(named.err().map(|it| file::at_line(&path, line, &it, lang)));
        }
        let read = file.and_then(|file| file.entries());
        let mut layers =
            Self { settings, problems, chosen: Vec::new(), file_is_unreadable: read.is_err() };
        let mut entries = Vec::new();
        for entry in read.unwrap_or_else(|error| vec![Err(error)]) {
            match entry {
                Ok(entry) => entries.push(entry),
                Err(error) => layers.problems.push(error),
            }
        }
        for (key, name) in KEYS {
            let flag = flags.get(key).map(|value| (value.to_owned(), Origin::Flag));
            let in_file = || {
                let Entry { value, line, .. } = entries.iter().find(|entry| entry.key == key)?;
                Some((value.clone(), Origin::File { line: *line }))
            };
            let in_environment = || Some((variable(name)?, Origin::Variable(name)));
            let winner = match is_shared(name) {
                true => flag
                    .or_else(in_file)
                    .or_else(|| in_environment().filter(|_| !layers.has_own_server())),
                false => flag.or_else(in_environment).or_else(in_file),
            };
            if let Some((value, origin)) = winner.filter(|(value, _)| !value.trim().is_empty()) {
                layers.apply(key, value, origin, &path);
            }
        }
        layers
    }

    /// A provider that is itself set by a variable may go with a shared one: no other variable names a URL or a model.
    fn has_own_server(&self) -> bool {
        let is_for_us = |chosen: &Chosen| {
            chosen.key == "provider" && !matches!(chosen.origin, Origin::Variable(_))
        };
        self.settings.model.has_own_server() && self.chosen.iter().any(is_for_us)
    }

    fn apply(&mut self, key: &'static str, value: String, origin: Origin, path: &Path) {
        let value =
            if key == "cache_dir" { expand_home(&value).display().to_string() } else { value };
        let outcome = self.settings.set(key, &value);
        if let Err(error) = &outcome {
            self.problems.push(match origin {
                Origin::File { line } => {
                    file::at_line(path, line, &format!("{key}: {error}"), self.settings.lang())
                }
                _ => Error::Settings(format!("{}: {error}", origin.name(key))),
            });
        }
        self.chosen.push(Chosen { key, value: outcome.ok().map(|()| value), origin });
    }

    /// Words and pictures are in the units of the user's region, unless others are set.
    pub fn for_people(mut self) -> Self {
        let mut settings = std::mem::take(&mut self.settings);
        self.regionalise(&mut settings);
        Self { settings, ..self }
    }

    pub fn regionalise(&self, settings: &mut Settings) {
        if !self.chosen.iter().any(|it| it.key == "units") {
            settings.use_regional_units();
        }
    }

    /// The settings, if all is well with them.
    pub fn checked(&self) -> Result<&Settings> {
        self.problems.first().cloned().map_or(Ok(&self.settings), Err)
    }

    /// Says that the clock is fixed, if it is.
    pub fn clock_note(&self, lang: Lang) -> Option<String> {
        let Chosen { key, value, origin } = self.chosen.iter().find(|it| it.key == "now")?;
        Some(say!(lang, "cli-clock-fixed", instant = value.as_deref()?, origin = origin.name(key)))
    }

    /// The same for every answer, but only of a saved clock: a flag or a variable was set for this very run.
    pub fn saved_clock_note(&self, lang: Lang) -> Option<String> {
        let is_saved = |it: &Chosen| it.key == "now" && matches!(it.origin, Origin::File { .. });
        self.clock_note(lang).filter(|_| self.chosen.iter().any(is_saved))
    }

    /// Whether a value meant for one of `keys` may have been lost, leaving the default in its place.
    pub fn is_in_doubt(&self, keys: &[&str]) -> bool {
        let mut chosen = self.chosen.iter().filter(|chosen| keys.contains(&chosen.key)).peekable();
        (self.file_is_unreadable && chosen.peek().is_none())
            || chosen.any(|chosen| chosen.value.is_none())
    }
}

impl Origin {
    pub fn name(self, key: &str) -> String {
        match self {
            Self::Flag => format!("--{}", key.replace('_', "-")),
            Self::Variable(name) => name.to_owned(),
            Self::File { line } => format!("config.toml:{line}"),
        }
    }
}

/// The user's language, which is needed before any other setting can be found wrong.
pub(crate) fn language(flag: Option<&str>) -> Lang {
    let saved = || {
        let entries = ConfigFile::read(&file::path()?, Lang::En).ok()?.entries().ok()?;
        Some(entries.into_iter().flatten().find(|entry| entry.key == "lang")?.value)
    };
    let chosen = flag.map(str::to_owned).or_else(|| variable("WEATHER_AGENT_LANG")).or_else(saved);
    chosen.and_then(|tag| tag.parse().ok()).unwrap_or_else(locale)
}

pub(super) fn is_shared(variable: &str) -> bool {
    variable.starts_with("OPENAI_")
}

/// No shell has expanded a `~` that comes from a file.
pub(super) fn expand_home(path: &str) -> PathBuf {
    match (Path::new(path.trim()).strip_prefix("~"), etcetera::home_dir()) {
        (Ok(rest), Ok(home)) => home.join(rest),
        _ => path.trim().into(),
    }
}

fn read_prompt(path: &Path, lang: Lang) -> Result<String> {
    let unreadable =
        |error| Error::Settings(format!("--prompt: {}", input::unreadable(path, &error, lang)));
    input::read_file(path).map_err(unreadable)
}
