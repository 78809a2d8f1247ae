//! config.toml. An edit replaces only the bytes of one setting, so comments and line endings stay.

use std::{
    fs::{self, File},
    io::{self, ErrorKind, Write},
    ops::Range,
    path::{Path, PathBuf},
};

use etcetera::BaseStrategy;
use toml_edit::{Document, Item, Value};

use crate::{
    cli::input::{self, BOM},
    error::{Error, Result},
    lang::Lang,
    settings::KEYS,
    text,
    wording::{excerpt, say},
};

const DRAFT: &str = ".weather-agent-draft";

/// What a word processor or a Chinese keyboard puts where TOML wants ASCII.
const LOOK_ALIKES: [char; 7] = ['\u{a0}', '\u{3000}', '“', '‘', '「', '＂', '＝'];

pub(super) fn path() -> Option<PathBuf> {
    let base = etcetera::choose_base_strategy().ok()?;
    Some(base.config_dir().join("weather-agent").join("config.toml"))
}

pub(super) struct ConfigFile {
    path: PathBuf,
    text: String,
    /// For what is wrong with it.
    lang: Lang,
}

#[derive(Debug, PartialEq)]
pub(super) struct Entry {
    pub key: &'static str,
    pub value: String,
    pub line: usize,
}

impl ConfigFile {
    /// A file that is not there is an empty one.
    pub fn read(path: &Path, lang: Lang) -> Result<Self> {
        let text = match input::read_file(path) {
            Err(error)
                if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) =>
            {
                Ok(String::new())
            }
            other => other,
        };
        let text = text.map_err(|error| input::unreadable(path, &error, lang))?;
        Ok(Self { path: path.to_owned(), text, lang })
    }

    /// Reads, changes and replaces the file, while no other process does.
    pub fn edit<T>(
        path: &Path,
        lang: Lang,
        change: impl FnOnce(&mut Self) -> Result<T>,
    ) -> Result<T> {
        let failed = |error: io::Error| {
            let (path, cause) = (path.display().to_string(), error.to_string());
            Error::Settings(say!(lang, "setup-unwritable", path = path, cause = cause))
        };
        let _lock = lock(path).map_err(failed)?;
        let mut file = Self::read(path, lang)?;
        let before = file.text.clone();
        let outcome = change(&mut file)?;
        if file.text != before {
            file.save().map_err(failed)?;
        }
        Ok(outcome)
    }

    /// Each setting in the file, or what is wrong with it.
    pub fn entries(&self) -> Result<Vec<Result<Entry>>> {
        let document = self.parse()?;
        let mut seen = Vec::new();
        let entries = document.iter().map(|(name, item)| {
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
        let (document, wanted) = (self.parse()?, spelling(name));
        let is_it = |(name, item): &(&str, &Item)| item.is_value() && spelling(name) == wanted;
        let found = document.iter().find(is_it);
        Ok(found.and_then(|(name, item)| Some((document.key(name)?.span()?.start, item.span()?))))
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

    /// A crash leaves the old file or the new one, never a part of either.
    fn save(&self) -> io::Result<()> {
        // A link into someone's dotfiles must stay a link, even if its target is yet to be made.
        let target = fs::canonicalize(&self.path)
            .or_else(|_| fs::read_link(&self.path).map(|link| folder_of(&self.path).join(link)))
            .unwrap_or_else(|_| self.path.clone());
        // The lock makes one name enough, so drafts of killed runs do not pile up.
        let _ = fs::remove_file(folder_of(&target).join(DRAFT));
        let mut draft =
            tempfile::Builder::new().prefix(DRAFT).rand_bytes(0).tempfile_in(folder_of(&target))?;
        draft.write_all(self.text.as_bytes())?;
        if let Ok(old) = fs::metadata(&target) {
            draft.as_file().set_permissions(old.permissions())?;
        }
        draft.as_file().sync_all()?;
        draft.persist(target)?;
        Ok(())
    }
}

pub(super) fn at_line(path: &Path, line: usize, problem: &str, lang: Lang) -> Error {
    let path = path.display().to_string();
    Error::Settings(say!(lang, "setup-at-line", path = path, line = line, problem = problem))
}

fn folder_of(path: &Path) -> &Path {
    path.parent().unwrap_or(path)
}

/// The lock has a file of its own, since config.toml is replaced. The system frees it if we are killed.
fn lock(path: &Path) -> io::Result<File> {
    fs::create_dir_all(folder_of(path))?;
    let file = File::create(path.with_extension("lock"))?;
    file.lock()?;
    Ok(file)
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
