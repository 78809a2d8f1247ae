//! config.toml. An edit replaces only the bytes of one setting, so comments and line endings stay.

use std::{
    ops::Range,
    path::{Path, PathBuf},
};

use toml_edit::{Document, Item, Value};

use crate::{
    cli::{
        input::BOM,
        store::{self, Lock},
    },
    error::{Error, Result},
    lang::Lang,
    settings::KEYS,
    text,
    wording::{excerpt, say},
};

const PLACES: &str = "places";

/// What a word processor or a Chinese keyboard puts where TOML wants ASCII.
const LOOK_ALIKES: [char; 7] = ['\u{a0}', '\u{3000}', '“', '‘', '「', '＂', '＝'];

pub(crate) fn path() -> Option<PathBuf> {
    store::config_path("config.toml")
}

pub(crate) struct ConfigFile {
    path: PathBuf,
    text: String,
    /// For what is wrong with it.
    lang: Lang,
}

#[derive(Debug, PartialEq)]
pub(crate) struct Entry {
    pub key: &'static str,
    pub value: String,
    pub line: usize,
}

impl ConfigFile {
    pub fn read(path: &Path, lang: Lang) -> Result<Self> {
        Ok(Self { path: path.to_owned(), text: store::read(path, lang)?, lang })
    }

    /// Reads, changes and replaces the file, while no other process does.
    pub fn edit<T>(
        path: &Path,
        lang: Lang,
        change: impl FnOnce(&mut Self) -> Result<T>,
    ) -> Result<T> {
        let lock = Lock::take(path, lang)?;
        let mut file = Self::read(path, lang)?;
        let before = file.text.clone();
        let outcome = change(&mut file)?;
        if file.text != before {
            file.parse()?;
            lock.save(&file.text)?;
        }
        Ok(outcome)
    }

    /// Each setting in the file, or what is wrong with it.
    pub fn entries(&self) -> Result<Vec<Result<Entry>>> {
        let document = self.parse()?;
        let mut seen = Vec::new();
        let entries = document.iter().filter(|it| !is_places(it)).map(|(name, item)| {
            let start = document.key(name).and_then(|key| key.span()).unwrap_or_default().start;
            let problem = |message: String| self.problem(start, &message);
            if item.is_table_like() {
                let name = excerpt(name, 40);
                return Err(problem(say!(self.lang, "setup-section", name = name)));
            }
            let key = setting_named(name, self.lang).map_err(problem)?;
            if seen.contains(&key) {
                return Err(problem(say!(self.lang, "setup-twice", key = key)));
            }
            seen.push(key);
            let value = match item.as_value() {
                Some(Value::String(value)) => value.value().clone(),
                Some(Value::Datetime(value)) => value.value().to_string(),
                _ => return Err(problem(say!(self.lang, "setup-unquoted", key = key))),
            };
            Ok(Entry { key, value, line: self.line_at(start) })
        });
        Ok(entries.collect())
    }

    pub fn set(&mut self, key: &str, value: &str) -> Result<()> {
        let quoted = Value::from(value).to_string();
        let newline = if self.text.contains("\r\n") { "\r\n" } else { "\n" };
        let has_sections = self.parse()?.iter().any(|(_, item)| item.is_table());
        if let Some((_, old_value)) = self.find(key)? {
            self.text.replace_range(old_value, &quoted);
        } else if let Some(name) = place_name(key) {
            self.add_place(name, value)?;
        } else if has_sections {
            let start = self.text.len() - self.text.trim_start_matches(BOM).len();
            self.text.insert_str(start, &format!("{key} = {quoted}{newline}"));
        } else {
            if !self.text.is_empty() && !self.text.ends_with('\n') {
                self.text.push_str(newline);
            }
            self.text.push_str(&format!("{key} = {quoted}{newline}"));
        }
        Ok(())
    }

    /// Whether `name` was there.
    pub fn unset(&mut self, name: &str) -> Result<bool> {
        let Some((start, value)) = self.find(name)? else { return Ok(false) };
        let rest = self.text[value.end..].trim_start_matches([' ', '\t', '\r']);
        let end = self.text.len() - rest.strip_prefix('\n').unwrap_or(rest).len();
        self.text.replace_range(start..end, "");
        Ok(true)
    }

    /// Where the key `name` starts, and where its value is.
    fn find(&self, name: &str) -> Result<Option<(usize, Range<usize>)>> {
        let document = self.parse()?;
        let (table, wanted) = match place_name(name) {
            Some(name) => (document.iter().find(is_places).map(|it| it.1), spelling(name)),
            None => (Some(document.as_item()), spelling(name)),
        };
        let Some(table) = table.and_then(Item::as_table_like) else { return Ok(None) };
        let is_it = |(name, item): &(&str, &Item)| item.is_value() && spelling(name) == wanted;
        let found = table.iter().find(is_it);
        let found =
            found.and_then(|(name, item)| Some((table.key(name)?.span()?.start, item.span()?)));
        // The key of `places.work = …` starts before its last part.
        let whole = |start| self.text[..start].strip_suffix("places.").map_or(start, str::len);
        Ok(found.map(|(start, value)| (whole(start), value)))
    }

    /// What is saved under `name`.
    pub fn value(&self, name: &str) -> Result<Option<String>> {
        let value = self.find(name)?.and_then(|(_, span)| self.text[span].parse::<Value>().ok());
        Ok(value.and_then(|it| Some(it.as_str()?.to_owned())))
    }

    /// Each name under `[places]`, with its place and its line. A place that is no text is empty.
    pub fn places(&self) -> Vec<(String, String, usize)> {
        let Ok(document) = self.parse() else { return Vec::new() };
        let tables = document.iter().filter(is_places).filter_map(|it| it.1.as_table_like());
        let entry = |(name, item): (&str, &Item)| {
            let line = self.line_at(item.span().unwrap_or_default().start);
            (name.to_owned(), item.as_str().unwrap_or_default().to_owned(), line)
        };
        tables.flat_map(|table| table.iter()).map(entry).collect()
    }

    fn add_place(&mut self, name: &str, place: &str) -> Result<()> {
        let mut document =
            Document::parse(self.text.clone()).map(Document::into_mut).unwrap_or_default();
        let section = document.iter().find(is_places).map_or(PLACES, |it| it.0).to_owned();
        let table = document.entry(&section).or_insert_with(toml_edit::table).as_table_like_mut();
        let wrong = || self.problem(0, &say!(self.lang, "personal-places-form"));
        table.ok_or_else(wrong)?.insert(name, toml_edit::value(place));
        self.text = store::styled_as(&self.text, &document.to_string());
        Ok(())
    }

    fn parse(&self) -> Result<Document<&str>> {
        Document::parse(self.text.as_str()).map_err(|error| {
            // The line itself is not quoted: it may hold a key.
            let offset = error.span().unwrap_or_default().start;
            let line = self.text.lines().nth(self.line_at(offset) - 1).unwrap_or_default();
            let name = line.split(['=', ':', '＝', '：']).next().unwrap_or_default();
            let key = setting_named(name.trim_start_matches(BOM), self.lang).unwrap_or("key");
            let quote = if line.contains('\\') { '\'' } else { '"' };
            let syntax = line.split(['"', '\'', '#']).next().unwrap_or_default();
            let cause = match syntax.chars().find(|c| LOOK_ALIKES.contains(c)) {
                Some(c) => {
                    say!(self.lang, "setup-look-alike", code = format!("{:04X}", u32::from(c)))
                }
                None => excerpt(error.message(), 100),
            };
            let form = format!("{key} = {quote}value{quote}");
            self.problem(offset, &say!(self.lang, "setup-syntax", cause = cause, form = form))
        })
    }

    fn line_at(&self, offset: usize) -> usize {
        1 + self.text.bytes().take(offset).filter(|&byte| byte == b'\n').count()
    }

    fn problem(&self, offset: usize, message: &str) -> Error {
        at_line(&self.path, self.line_at(offset), message, self.lang)
    }
}

pub(crate) fn at_line(path: &Path, line: usize, problem: &str, lang: Lang) -> Error {
    let path = path.display().to_string();
    Error::Settings(say!(lang, "setup-at-line", path = path, line = line, problem = problem))
}

/// The NAME of `places.NAME`.
pub(super) fn place_name(key: &str) -> Option<&str> {
    let (section, name) = key.split_once(['.', '．', '。'])?;
    (spelling(section) == PLACES).then(|| name.trim())
}

fn is_places((name, item): &(&str, &Item)) -> bool {
    spelling(name) == PLACES && item.is_table_like()
}

fn spelling(name: &str) -> String {
    text::fold(name).trim_start_matches('-').replace(['-', ' '], "_")
}

/// The one of [`KEYS`] that `name` spells, or a message that helps to find it.
pub(super) fn setting_named(name: &str, lang: Lang) -> Result<&'static str, String> {
    let (name, spelled) = (excerpt(name, 40), spelling(&excerpt(name, 40)));
    let keys = KEYS.map(|(key, _)| key);
    if let Some(key) = keys.into_iter().find(|&key| key == spelled) {
        return Ok(key);
    }
    if spelled == PLACES {
        return Err(say!(lang, "personal-places-form"));
    }
    if ["key", "token", "secret"].iter().any(|word| spelled.ends_with(word)) {
        return Err(say!(lang, "setup-no-keys-here"));
    }
    let likeness = |key: &str| strsim::jaro_winkler(key, &spelled);
    let nearest = keys.into_iter().max_by(|a, b| likeness(a).total_cmp(&likeness(b)));
    Err(match nearest.filter(|key| likeness(key) > 0.8) {
        Some(key) => say!(lang, "setup-misspelt", name = name, key = key),
        None => say!(lang, "setup-unknown", name = name, keys = keys.join(", ")),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn file(text: &str) -> ConfigFile {
        ConfigFile { path: "config.toml".into(), text: text.into(), lang: Lang::En }
    }

    fn problem(text: &str) -> String {
        let entries = file(text).entries();
        entries.and_then(|all| all.into_iter().collect::<Result<Vec<_>>>()).unwrap_err().to_string()
    }

    #[test]
    fn a_file_from_windows_reads_the_same() {
        let entries = file("\u{feff}# mine\r\nTool-Mode = 'text'\r\n").entries().unwrap();
        assert_eq!(entries, [Ok(Entry { key: "tool_mode", value: "text".into(), line: 2 })]);
    }

    #[test]
    fn a_mistake_is_named_with_its_line() {
        assert_eq!(
            problem("\nlocaton = 'x'"),
            "config.toml, line 2: \"locaton\" is not a setting: did you mean location?"
        );
        assert_eq!(problem("units = 1"), "config.toml, line 1: units takes text in quotes");
        assert_eq!(problem("lang = 'en'\nLANG = 'en'"), "config.toml, line 2: lang is set twice");
        assert!(problem("#\n\nunits = metric").starts_with("config.toml, line 3: "));
        assert!(problem("units\u{a0}= 'f'").contains("U+00A0"));
        assert!(problem("cache_dir = \"C:\\Users\"").ends_with("cache_dir = 'value')"));
    }

    #[test]
    fn a_key_in_the_file_is_never_repeated() {
        for text in ["api_key = 'sk-private'", "api_key = sk-private", "sk-private"] {
            assert!(!problem(text).contains("private"), "{text}");
        }
    }

    #[test]
    fn edits_keep_every_other_byte() {
        let mut config = file("\u{feff}lang = 'en'\r\n# 家\r\nLocation  =  '台北' # home\r\n# end");
        config.set("location", "a \"b\"").unwrap();
        config.set("units", "imperial").unwrap();
        assert_eq!((config.unset("lang"), config.unset("model")), (Ok(true), Ok(false)));
        let expected =
            "\u{feff}# 家\r\nLocation  =  'a \"b\"' # home\r\n# end\r\nunits = \"imperial\"\r\n";
        assert_eq!(config.text, expected);
    }
}
