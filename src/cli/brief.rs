//! `brief`: today at home and at each named place.

use super::{config::layers::Layers, exit::Exit, progress::Progress};
use crate::error::Result;

pub(super) async fn run(layers: &Layers) -> Result<Exit> {
    let settings = layers.checked()?;
    let conversation = settings.builder().planner().await?.conversation();
    // As with `show`, Chinese names choose their script, and Latin ones say little.
    let names = conversation.places().iter().map(|it| &it.0).chain(&settings.tools.asker.location);
    let names: String = names.flat_map(|it| it.chars()).filter(|c| !c.is_ascii()).collect();
    let is_chinese = names.chars().any(crate::text::folding::is_han);
    let lang = if is_chinese { conversation.lang_of(&names) } else { settings.lang() };
    let mut answer = conversation.brief(lang).await?;
    answer.sources.extend(layers.saved_clock_note(lang));
    Progress::new(lang, false, false).print(&answer);
    Ok(if answer.cause.is_some() { Exit::Failed } else { Exit::Done })
}
