//! The moon and twilight.

use super::{
    draft::Statement,
    scene::{Scene, View, tell},
};
use crate::{question::topic::Topic, wording::say};

/// Of its first day. The sky keeps its times, however far off that is.
pub(super) fn statement(scene: &Scene, topic: Topic) -> Option<Statement> {
    let (voice, day) =
        (scene.voice, scene.weather()?.days.iter().find(|day| day.date >= scene.start)?);
    let scene = scene.clone().during(day.date, day.date, None);
    let scene =
        Scene { view: if scene.view == View::Past { View::Past } else { View::Present }, ..scene };
    if topic == Topic::Twilight {
        let mut words = day.twilight.as_ref()?.words(voice.lang).into_iter();
        let (civil, dark) = (words.next()?, words.next());
        return Some(
            Statement::new(say!(voice.lang, "planner-facts-at", at = scene.at(), facts = civil))
                .and(dark),
        );
    }
    let moon = day.moon.as_ref()?;
    let phase =
        tell!(scene, "outlook-moon-at", level = moon.phase as u8, percent = moon.illumination);
    let next = say!(
        voice.lang,
        "outlook-moons-to-come",
        full = voice.day(moon.next_full),
        new = voice.day(moon.next_new)
    );
    Some(Statement::new(phase).and((scene.view != View::Past).then_some(next)))
}
