mod askers;
mod finding;
mod geocoding;
mod looking_up;
mod properties;

use super::{
    find::find,
    search::{Attempt, Hit},
    suggest::complete,
    *,
};

fn found(query: &str, lang: Lang) -> Place {
    match lookup(query, lang) {
        Lookup::Found(place) => place,
        other => panic!("{query}: {other:?}"),
    }
}

fn shown(query: &str) -> String {
    found(query, Lang::En).display_name
}
