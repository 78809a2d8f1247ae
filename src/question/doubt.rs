//! When a name may mean several things about equally, the asker is asked which.

use super::{
    ask::{Doubt, Meaning},
    pieces::{Pieces, Role::*},
    place_named,
};
use crate::{
    asker::Asker,
    lexicon,
    places::{self, place::Place as Town},
    text::{fold, number},
};

/// The first name in a message that leaves a doubt.
pub(super) fn find(message: &str, pieces: &Pieces, asker: &Asker) -> Option<Doubt> {
    let qualified = |it: Town| Meaning::Place(it.display_name);
    pieces.each(&[Place]).find_map(|at| {
        let name = pieces.value(at, Place).filter(|name| message.contains(name))?;
        // Beside another word of weather, it is the place.
        let meanings: Vec<_> =
            match pieces.is(at, &[AlsoWord]) && !pieces.mentions(&[Topic, Weather, Outside]) {
                true => vec![qualified(place_named(name)?), Meaning::Word],
                false => places::namesakes(name, asker).into_iter().map(qualified).collect(),
            };
        (meanings.len() > 1).then(|| Doubt {
            message: message.to_owned(),
            name: name.to_owned(),
            meanings,
        })
    })
}

impl Doubt {
    /// The meaning that a reply picks: by its number, or by where the place lies, which need not have been offered.
    pub(super) fn chosen(&self, reply: &str, pieces: &Pieces) -> Option<Meaning> {
        let folded = fold(reply);
        let bare = folded.trim_matches(|c: char| !c.is_alphanumeric());
        let ordinal = lexicon::leading(bare, "Choice")
            .and_then(|(value, rest)| Some((value.parse().ok()?, bare.len() - rest.len())));
        if let Some((place, _)) = ordinal.or(number::whole(bare)).filter(|it| it.1 == bare.len()) {
            return self.meanings.get(place.checked_sub(1)? as usize).cloned();
        }
        if pieces.has(&[Weather, Topic]) || pieces.mentions(&[Time]) {
            let is_word =
                !pieces.mentions(&[Place, Time]) && self.meanings.contains(&Meaning::Word);
            return is_word.then_some(Meaning::Word);
        }
        let is_namesake = |town: &Town| {
            let meaning = Meaning::Place(town.display_name.clone());
            self.meanings.contains(&meaning) || fold(&town.name) == fold(&self.name)
        };
        let names = pieces.0.iter().filter_map(|it| it.value(Place)).chain([bare]);
        let named = names.flat_map(|it| [format!("{}, {it}", self.name), it.to_owned()]);
        let mut towns =
            named.filter(|it| fold(it) != fold(&self.name)).filter_map(|it| place_named(&it));
        towns.find(is_namesake).map(|it| Meaning::Place(it.display_name))
    }
}
