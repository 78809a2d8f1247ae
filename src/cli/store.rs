//! Writing the user's files, so that neither a crash nor another process can tear one.

use std::{
    fs::{self, File},
    io::{self, ErrorKind, Write},
    path::{Path, PathBuf},
};

use etcetera::BaseStrategy;

use super::input;
use crate::{
    error::{Error, Result},
    lang::Lang,
    wording::say,
};

/// A file that the user may edit.
pub(super) fn config_path(name: &str) -> Option<PathBuf> {
    Some(etcetera::choose_base_strategy().ok()?.config_dir().join("weather-agent").join(name))
}

/// A file that we keep for ourselves.
pub(super) fn state_path(name: &str) -> Option<PathBuf> {
    let base = etcetera::choose_base_strategy().ok()?;
    Some(base.state_dir().unwrap_or(base.data_dir()).join("weather-agent").join(name))
}

pub(super) fn homeless(lang: Lang) -> Error {
    Error::Settings(say!(lang, "setup-no-home"))
}

/// A file that is not there is an empty one.
pub(super) fn read(path: &Path, lang: Lang) -> Result<String> {
    match input::read_file(path) {
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
            Ok(String::new())
        }
        other => other.map_err(|error| input::unreadable(path, &error, lang)),
    }
}

/// The right to replace a file. The system frees it if we are killed.
pub(super) struct Lock {
    path: PathBuf,
    lang: Lang,
    _held: File,
}

impl Lock {
    /// Waits for it. The lock has a file of its own, since the other is replaced.
    pub fn take(path: &Path, lang: Lang) -> Result<Self> {
        let lock = || {
            fs::create_dir_all(folder_of(path))?;
            let file = File::create(path.with_extension("lock"))?;
            file.lock().map(|()| file)
        };
        let held = lock().map_err(|error| unwritable(path, &error, lang))?;
        Ok(Self { path: path.to_owned(), lang, _held: held })
    }

    /// A crash leaves the old file or the new one, never a part of either. A new file is private.
    pub fn save(&self, text: &str) -> Result<()> {
        replace(&self.path, text).map_err(|error| unwritable(&self.path, &error, self.lang))
    }
}

fn replace(path: &Path, text: &str) -> io::Result<()> {
    // A link into someone's dotfiles must stay a link, even if its target is yet to be made.
    let target = fs::canonicalize(path)
        .or_else(|_| fs::read_link(path).map(|link| folder_of(path).join(link)))
        .unwrap_or_else(|_| path.to_owned());
    // The lock makes one name enough, so drafts of killed runs do not pile up.
    let name = format!(".{}.draft", path.file_name().unwrap_or_default().display());
    let _ = fs::remove_file(folder_of(&target).join(&name));
    let mut draft =
        tempfile::Builder::new().prefix(&name).rand_bytes(0).tempfile_in(folder_of(&target))?;
    draft.write_all(text.as_bytes())?;
    if let Ok(old) = fs::metadata(&target) {
        draft.as_file().set_permissions(old.permissions())?;
    }
    draft.as_file().sync_all()?;
    draft.persist(target)?;
    Ok(())
}

fn unwritable(path: &Path, error: &io::Error, lang: Lang) -> Error {
    let (path, cause) = (path.display().to_string(), error.to_string());
    Error::Settings(say!(lang, "setup-unwritable", path = path, cause = cause))
}

fn folder_of(path: &Path) -> &Path {
    path.parent().unwrap_or(path)
}

/// `edited`, with the byte-order mark and the line endings that `original` had.
pub(super) fn styled_as(original: &str, edited: &str) -> String {
    let mark = if original.starts_with(input::BOM) { "\u{feff}" } else { "" };
    let newline = if original.contains("\r\n") { "\r\n" } else { "\n" };
    let bare = edited.trim_start_matches(input::BOM).replace("\r\n", "\n");
    format!("{mark}{}", bare.replace('\n', newline))
}
