//! From a name to a place, by an embedded table. Nothing here does I/O: for a name that the table
//! lacks, the caller is told what to ask the geocoder.

mod address;
mod coordinates;
pub mod find;
mod home;
mod key;
mod layout;
mod names;
mod naming;
pub mod nearest;
pub mod place;
mod readings;
pub mod search;
pub mod suggest;
mod table;
#[cfg(test)]
mod tests;

use self::{
    home::Home,
    layout::Class,
    place::{Coord, Place},
    readings::{Candidate, MAX_ALTERNATIVES, RIVAL_WITHIN},
    search::Search,
};
use crate::{
    asker::Asker,
    lang::Lang,
    text::{self, Folded, Script},
};

/// No place has a longer name, qualifiers included.
const MAX_QUERY_CHARS: usize = 120;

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
    lookup_from(query, lang, &Home::default())
}

/// As [`lookup`], but the asker's home, and then their country, go before a namesake elsewhere.
pub(crate) fn lookup_for(query: &str, lang: Lang, asker: &Asker) -> Lookup {
    let mut home = Home { place: None, region: asker.region.clone() };
    if let Some(location) = &asker.location {
        let name = location.split([',', '，']).next().unwrap_or_default();
        match lookup_from(location, Lang::En, &home) {
            Lookup::Found(place) => home.place = Some(place),
            // Only the geocoder knows this home, and it needs the qualifiers.
            Lookup::Unknown(_) if text::fold(name) == text::fold(query) => {
                return lookup_from(location, lang, &home);
            }
            _ => {}
        }
    }
    lookup_from(query, lang, &home)
}

/// The asker's country: their region, or else their home's. `en_US` is everybody's default, so it tells nothing.
pub(crate) fn country_of(asker: &Asker) -> Option<String> {
    let stated = asker.region.clone().filter(|it| !asker.is_region_guessed || it != "US");
    stated.or_else(|| {
        Some(lookup_for(asker.location.as_ref()?, Lang::En, asker).found()?.country_code)
    })
}

/// The places that a bare name is about as likely to mean, if nothing about the asker tells them apart.
pub(crate) fn namesakes(query: &str, asker: &Asker) -> Vec<Place> {
    let home = asker.location.as_ref().and_then(|it| lookup_for(it, Lang::En, asker).found());
    let readings = readings::of(&key::tokens(&text::fold(query)), text::script(query));
    let tied = Home { place: home, region: asker.region.clone() }.tied(&readings);
    let places = naming::distinct(tied.into_iter().map(|it| it.row), MAX_ALTERNATIVES, Lang::En);
    if places.len() > 1 { places } else { Vec::new() }
}

impl Lookup {
    pub fn found(self) -> Option<Place> {
        if let Self::Found(place) = self { Some(place) } else { None }
    }
}

fn lookup_from(query: &str, lang: Lang, home: &Home) -> Lookup {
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
    // In capitals, PA is the state, and not the town of that name.
    let is_capitals =
        |count| folded.text().len() == count && query.trim().chars().all(char::is_uppercase);
    if is_capitals(2) && readings.first().is_some_and(|best| best.class != Class::Listed) {
        readings.sort_by_key(|it| !(it.class == Class::Code && it.row.is_state()));
    }
    // In capitals, MAN is an airport and not the town of Man, and 大慶車站 is not in Heilongjiang to a Taiwanese.
    let is_airport = is_capitals(3);
    let is_local =
        script == Some(Script::Traditional) && folded.text().ends_with("车站") && home.is_in("TW");
    readings.retain(|it| {
        it.class == Class::Listed
            || it.row.is_land()
            || !(is_airport || is_local && it.row.country_code() == "CN")
    });
    let mut wanted = tokens.clone();
    if readings.is_empty() && !is_airport && !is_local {
        (readings, wanted) = address::town(folded.text(), &tokens, script);
    }
    let best = readings.first().map_or(0.0, Candidate::unlisted_score);
    let close = readings.iter().copied().take_while(|reading| best - reading.score <= RIVAL_WITHIN);
    let close = home.pick(&readings).into_iter().chain(close);
    let mut places = naming::distinct(close.map(|r| r.row), 1 + MAX_ALTERNATIVES, lang).into_iter();
    if let Some(place) = places.next() {
        return Lookup::Found(Place { alternatives: places.collect(), ..place });
    }
    let search = Search::new(&folded, &wanted, home);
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

/// Whether `query` is a pair of coordinates.
pub(crate) fn is_point(query: &str) -> bool {
    coordinates::whole(&text::fold(query)).is_some()
}

/// The codes of the countries that a point may lie in, the likeliest first.
pub(crate) fn countries_around(coord: Coord) -> Vec<String> {
    let mut codes = Vec::new();
    for (town, _) in nearest::rivals(coord) {
        let code = town.country_code().to_owned();
        codes.extend((!codes.contains(&code)).then_some(code));
    }
    codes
}

impl Place {
    /// Whether the built-in table has `name`, so that finding it takes no request.
    pub fn is_known(name: &str) -> bool {
        is_known(name)
    }

    /// Up to `limit` names from the built-in table that start with `prefix`, biggest first.
    ///
    /// ```
    /// assert_eq!(weather_agent::Place::complete("san franc", 1), ["San Francisco"]);
    /// ```
    pub fn complete(prefix: &str, limit: usize) -> Vec<String> {
        suggest::complete(prefix, limit)
    }
}
