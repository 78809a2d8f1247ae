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
    /// The meaning that a reply picks: by its number, or by where the place lies.
    pub(super) fn chosen(&self, reply: &str, pieces: &Pieces) -> Option<&Meaning> {
        let folded = fold(reply);
        let bare = folded.trim_matches(|c: char| !c.is_alphanumeric());
        let ordinal = lexicon::leading(bare, "Choice")
            .and_then(|(value, rest)| Some((value.parse().ok()?, bare.len() - rest.len())));
        if let Some((place, _)) = ordinal.or(number::whole(bare)).filter(|it| it.1 == bare.len()) {
            return self.meanings.get(place.checked_sub(1)? as usize);
        }
        let names = pieces.0.iter().filter_map(|it| it.value(Place)).chain([bare]);
        let named = names
            .flat_map(|it| [format!("{}, {it}", self.name), it.to_owned()])
            .filter(|it| fold(it) != fold(&self.name));
        let mut meant = named.filter_map(|it| Some(Meaning::Place(place_named(&it)?.display_name)));
        let is_word = !pieces.mentions(&[Place, Time]) && pieces.has(&[Weather, Topic]);
        meant
            .find_map(|it| self.meanings.iter().find(|own| **own == it))
            .filter(|_| !pieces.mentions(&[Time, Topic]))
            .or_else(|| self.meanings.iter().find(|it| is_word && **it == Meaning::Word))
    }
}
