//! From a name to a place, by an embedded table. Nothing here does I/O: for a name that the table
//! lacks, the caller is told what to ask the geocoder.

mod coordinates;
pub mod find;
mod key;
mod layout;
mod naming;
mod nearest;
pub mod place;
mod readings;
pub mod search;
pub mod suggest;
mod table;
#[cfg(test)]
mod tests;

use self::{
    layout::Class,
    place::{Coord, Place},
    readings::Reading,
    search::Search,
};
use crate::{
    lang::Lang,
    text::{self, Folded, Script},
};

/// No place has a longer name, qualifiers included.
const MAX_QUERY_CHARS: usize = 120;
/// How far below the chosen place's score a rival is still worth naming.
const RIVAL_WITHIN: f32 = 1.2;
const MAX_ALTERNATIVES: usize = 4;

/// What the table makes of a text.
#[derive(Clone, Debug)]
pub(crate) enum Lookup {
    Found(Place),
    /// The geocoder may know it.
    Unknown(Search),
    /// No place can be meant: the qualifiers rule it out, or the text is empty or far too long.
    Misfit {
        suggestions: Vec<Place>,
    },
    /// Two numbers that are no point on Earth.
    BadCoordinates,
}

/// Looks up a name, with any qualifiers, or a pair of coordinates.
pub(crate) fn lookup(query: &str, lang: Lang) -> Lookup {
    let nothing = Lookup::Misfit { suggestions: Vec::new() };
    if query.trim().chars().nth(MAX_QUERY_CHARS).is_some() {
        return nothing;
    }
    let folded = Folded::new(query.trim());
    if let Some(pair) = coordinates::whole(folded.text()) {
        let place = pair.coord.and_then(|coord| naming::point(coord, lang));
        return place.map_or(Lookup::BadCoordinates, Lookup::Found);
    }
    let tokens = key::tokens(folded.text());
    if tokens.is_empty() || tokens.len() > MAX_QUERY_CHARS {
        return nothing;
    }
    let asker = if lang == Lang::ZhCn { Script::Simplified } else { Script::Traditional };
    let script =
        folded.text().contains(text::folding::is_han).then(|| text::script(query).unwrap_or(asker));
    let mut readings = readings::of(&tokens, script);
    if readings.is_empty() {
        // 日本的東京, "Paris in France", and the postcode of "Denver, CO 80202".
        let is_postcode = |text: &str| text.len() == 5 && text.bytes().all(|b| b.is_ascii_digit());
        let mut bare = tokens.clone();
        bare.retain(|token| !matches!(token.text, "的" | "in") && !is_postcode(token.text));
        if bare.len() < tokens.len() {
            readings = readings::of(&bare, script);
        }
        // We cannot tell which namesake a postcode means.
        if readings.len() > 1 && tokens.iter().any(|token| is_postcode(token.text)) {
            readings.clear();
        }
    }
    // Being on our own list makes a place the likelier, but not its rivals less worth naming.
    let head_start = |best: &Reading| if best.class == Class::Listed { 1.0 } else { 0.0 };
    let best = readings.first().map_or(0.0, |best| best.score - head_start(best));
    let close = readings.iter().take_while(|reading| best - reading.score <= RIVAL_WITHIN);
    let mut places = naming::distinct(close.map(|r| r.row), 1 + MAX_ALTERNATIVES, lang).into_iter();
    if let Some(place) = places.next() {
        return Lookup::Found(Place { alternatives: places.collect(), ..place });
    }
    let search = Search::new(&folded, &tokens);
    if search.is_misfit() {
        return Lookup::Misfit { suggestions: search.suggestions(lang) };
    }
    Lookup::Unknown(search)
}

/// Whether [`lookup`] finds it without the geocoder.
pub(crate) fn is_known(query: &str) -> bool {
    matches!(lookup(query, Lang::En), Lookup::Found(_))
}

/// The city that a point lies in or the town nearest to it, and how many km away it is.
pub(crate) fn nearest(coord: Coord, lang: Lang) -> Option<(Place, f64)> {
    nearest::city(coord).map(|(town, km)| (naming::place(town, lang), km))
}
