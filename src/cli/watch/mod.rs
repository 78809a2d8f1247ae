//! `watch`: standing questions.

mod file;
mod round;

use self::file::WatchFile;
use super::{
    args::{Flags, Watching},
    config::{self, file::ConfigFile, layers::Layers},
    draw::palette::{DIM, PLAIN},
    exit::Exit,
    screen::{self, Stream},
};
use crate::{
    agent::answer::Watch,
    error::{Error, Result},
    lang::Lang,
    text,
    wording::{excerpt, say},
};

pub(super) async fn run(command: Watching, flags: &Flags) -> Result<Exit> {
    let layers = Layers::load(flags).for_people();
    let lang = layers.settings.lang();
    match command {
        Watching::Add { words } => {
            let agent = layers.checked()?.builder().planner().await?;
            let (watch, reading) = agent.conversation().watch(&words.join(" ")).await?;
            Stream::Out.prose(PLAIN, &add(watch, &reading)?);
        }
        Watching::List => list(lang)?,
        Watching::Remove { number } => {
            let at = text::fold(&number).parse::<usize>().ok().and_then(|it| it.checked_sub(1));
            let absent =
                Error::Settings(say!(lang, "personal-no-such", number = excerpt(&number, 20)));
            let gone =
                WatchFile::edit(lang, |file| at.and_then(|at| file.remove(at)).ok_or(absent))?;
            Stream::Out.prose(PLAIN, &say!(lang, "personal-removed", question = gone.question));
        }
        Watching::Run { every, post } => {
            return round::run(flags, every.as_deref(), post.as_deref(), lang).await;
        }
    }
    Ok(Exit::Done)
}

/// Saves a watch, and gives the words that say so.
pub(super) fn add(mut watch: Watch, reading: &str) -> Result<String> {
    let lang = watch.lang.unwrap_or_default();
    // A watch on the saved home moves with it. Cron would not know any other.
    let home =
        ConfigFile::read(&config::file::path().unwrap_or_default(), lang)?.value("location")?;
    watch.location.take_if(|place| home.as_ref() == Some(place));
    let number = WatchFile::edit(lang, |file| file.add(&watch))?;
    let added = say!(lang, "personal-added", number = number, question = watch.question);
    Ok(format!("{added}\n{reading}\n{}", say!(lang, "personal-how-to-run", number = number)))
}

fn list(lang: Lang) -> Result<()> {
    let file = WatchFile::read(lang)?;
    if file.watches.is_empty() {
        screen::hint(&say!(lang, "personal-none"));
        return Ok(());
    }
    for (number, watch) in (1..).zip(&file.watches) {
        let place = watch.location.as_ref().map(|it| format!(" ({it})")).unwrap_or_default();
        Stream::Out.prose(PLAIN, &excerpt(&format!("{number}. {}{place}", watch.question), 400));
    }
    Stream::Err.prose(DIM, &say!(lang, "cli-config-file", path = file.path.display().to_string()));
    Ok(())
}
