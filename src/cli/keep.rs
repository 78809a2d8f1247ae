//! Saves what the user asked, in their own words, to have kept.

use super::{
    config::file::{self, ConfigFile},
    store, watch,
};
use crate::{
    agent::answer::{Answer, Keep},
    error::Result,
    wording::{inert, say},
};

/// The answer then says what was saved, and how to undo it.
pub(super) fn fulfil(answer: &mut Answer) -> Result<()> {
    let lang = answer.lang;
    let path = || file::path().ok_or_else(|| store::homeless(lang));
    let text = match answer.keep.take() {
        None => return Ok(()),
        Some(Keep::Place { name, place, found }) => {
            let key = name.as_ref().map_or("location".to_owned(), |it| format!("places.{it}"));
            let old = ConfigFile::edit(&path()?, lang, |file| {
                let old = file.value(&key)?;
                file.set(&key, &place).map(|()| old)
            })?;
            let saved = match name {
                Some(name) => say!(lang, "personal-saved", name = name, place = found),
                None => say!(lang, "personal-saved-home", place = found),
            };
            let was =
                old.filter(|it| *it != place).map(|it| say!(lang, "personal-was", place = it));
            [saved].into_iter().chain(was).collect::<Vec<_>>().join("\n")
        }
        Some(Keep::Forget(name)) => {
            ConfigFile::edit(&path()?, lang, |file| file.unset(&format!("places.{name}")))?;
            return Ok(());
        }
        Some(Keep::Watch { watch, reading }) => watch::add(watch, &reading)?,
    };
    answer.text = inert(&text);
    Ok(())
}
