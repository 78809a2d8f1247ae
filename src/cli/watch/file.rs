//! watches.toml: the user's list. An edit keeps its comments.

use std::path::PathBuf;

use serde::Deserialize;
use toml_edit::{ArrayOfTables, DocumentMut, Item};

use crate::{
    agent::answer::Watch,
    cli::{
        config::file::at_line,
        store::{self, Lock},
    },
    error::{Error, Result},
    lang::Lang,
    wording::{excerpt, say},
};

const VERSION: i64 = 1;
const MOST: usize = 100;

pub(crate) struct WatchFile {
    pub path: PathBuf,
    pub watches: Vec<Watch>,
    text: String,
    document: DocumentMut,
    lang: Lang,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Contents {
    #[serde(rename = "version")]
    _version: Option<i64>,
    #[serde(default)]
    watch: Vec<Watch>,
}

impl WatchFile {
    pub fn read(lang: Lang) -> Result<Self> {
        let path = path(lang)?;
        let mut text = store::read(&path, lang)?;
        if text.trim().is_empty() {
            text = format!("# {}\nversion = {VERSION}\n", say!(lang, "personal-header"));
        }
        let wrong = |span: Option<std::ops::Range<usize>>, message: &str| {
            let before = text.bytes().take(span.unwrap_or_default().start);
            let line = 1 + before.filter(|&byte| byte == b'\n').count();
            at_line(&path, line, &excerpt(message, 200), lang)
        };
        let document: DocumentMut =
            text.parse().map_err(|it: toml_edit::TomlError| wrong(it.span(), it.message()))?;
        // A later release's file may mean something else by the same words.
        if document.get("version").is_some_and(|it| it.as_integer() != Some(VERSION)) {
            return Err(wrong(None, &say!(lang, "personal-version", version = VERSION)));
        }
        let Contents { watch: watches, .. } =
            toml_edit::de::from_str(&text).map_err(|it| wrong(it.span(), it.message()))?;
        if watches.len() > MOST {
            return Err(wrong(None, &say!(lang, "personal-too-many", most = MOST)));
        }
        Ok(Self { path, watches, text, document, lang })
    }

    /// Reads, changes and replaces the file, while no other process does.
    pub fn edit<T>(lang: Lang, change: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        let lock = Lock::take(&path(lang)?, lang)?;
        let mut file = Self::read(lang)?;
        let outcome = change(&mut file)?;
        lock.save(&store::styled_as(&file.text, &file.document.to_string()))?;
        Ok(outcome)
    }

    /// Its number. One that is there already keeps its own.
    pub fn add(&mut self, watch: &Watch) -> Result<usize> {
        if let Some(at) = self.watches.iter().position(|it| it == watch) {
            return Ok(at + 1);
        }
        if self.watches.len() == MOST {
            return Err(Error::Settings(say!(self.lang, "personal-too-many", most = MOST)));
        }
        let written =
            toml_edit::ser::to_document(watch).map_err(|it| Error::Internal(it.to_string()))?;
        self.change_tables(|tables| {
            tables.push(written.iter().map(|(key, item)| (key, item.clone())).collect())
        });
        self.watches.push(watch.clone());
        Ok(self.watches.len())
    }

    pub fn remove(&mut self, at: usize) -> Option<Watch> {
        self.watches.get(at)?;
        self.change_tables(|tables| drop(tables.remove(at)));
        Some(self.watches.remove(at))
    }

    fn change_tables(&mut self, change: impl FnOnce(&mut ArrayOfTables)) {
        let item = self.document.entry("watch").or_insert(Item::None);
        let mut tables = std::mem::take(item).into_array_of_tables().unwrap_or_default();
        change(&mut tables);
        *item = tables.into();
    }
}

fn path(lang: Lang) -> Result<PathBuf> {
    store::config_path("watches.toml").ok_or_else(|| store::homeless(lang))
}
