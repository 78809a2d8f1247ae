//! From a row to a [`Place`], named in the asker's language.

use super::{
    key::{key, tokens},
    layout::RowKind,
    nearest,
    place::{Coord, Place},
    readings,
    table::PlaceRow,
};
use crate::{lang::Lang, text::fold};

/// A point farther than this from any town is shown by its numbers.
const NAMED_WITHIN_KM: f64 = 100.0;

pub(super) fn key_of(name: &str) -> String {
    key(&tokens(&fold(name)))
}

/// A name's key, and then that key without each suffix that it has.
fn forms(name: &str) -> Vec<String> {
    let key = key_of(name);
    let stems = readings::stems(&key).map(|(stem, _)| stem).chain(key.strip_suffix(" county"));
    [key.as_str()].into_iter().chain(stems).map(str::to_owned).collect()
}

/// Whether two names differ at most in their suffixes: 花蓮市 and 花蓮縣.
pub(super) fn are_alike(a: &str, b: &str) -> bool {
    let others = forms(b);
    forms(a).iter().any(|form| others.contains(form))
}

/// Whether one name is the other, or the other with a suffix: 東京 and 東京都.
fn repeats(a: &str, b: &str) -> bool {
    forms(a).contains(&key_of(b)) || forms(b).contains(&key_of(a))
}

/// The name with its region and country, leaving out what only repeats.
pub(super) fn display(
    name: &str,
    region: Option<&str>,
    country: Option<&str>,
    lang: Lang,
) -> String {
    let region = region.filter(|region| !repeats(name, region) && Some(*region) != country);
    let parts = [Some(name), region, country.filter(|&country| country != name)];
    let parts: Vec<_> = parts.into_iter().flatten().collect();
    parts.join(if lang == Lang::En { ", " } else { "，" })
}

pub(super) fn place(row: PlaceRow, lang: Lang) -> Place {
    let seat = row.seat();
    let (name, country) = (seat.name(lang), seat.country().name(lang));
    // A region with no Chinese name would only clutter a Chinese one.
    let is_translated =
        |text: &str| lang == Lang::En || text.chars().any(crate::text::folding::is_han);
    let region = seat.region().map(|region| region.name(lang));
    let region = region.filter(|region| is_translated(region) || !is_translated(name));
    // In Chinese a city and its region may be spelt apart: 杜哈 and 多哈.
    let is_namesake = |region: PlaceRow| repeats(region.name(Lang::En), seat.name(Lang::En));
    let shown_region = region.filter(|_| !seat.region().is_some_and(is_namesake));
    let stands_in = match row.kind() {
        RowKind::Town | RowKind::Spot => false,
        RowKind::Country => row.name(lang) != name,
        RowKind::Region | RowKind::Area => !are_alike(row.name(lang), name),
    };
    Place {
        name: name.to_owned(),
        region: region.map(str::to_owned),
        country: Some(country.to_owned()),
        display_name: display(name, shown_region, Some(country), lang),
        country_code: seat.country_code().to_owned(),
        timezone: seat.zone().to_owned(),
        coord: seat.coord(),
        elevation: seat.elevation(),
        capital_of: stands_in.then(|| row.name(lang).to_owned()),
        alternatives: Vec::new(),
    }
}

/// The first `limit` rows that are different places to the weather.
pub(super) fn distinct(
    rows: impl IntoIterator<Item = PlaceRow>,
    limit: usize,
    lang: Lang,
) -> Vec<Place> {
    let mut kept: Vec<PlaceRow> = Vec::new();
    for row in rows {
        let is_same = |other: &PlaceRow| nearest::km(other.coord(), row.coord()) < 15.0;
        if kept.len() < limit && !kept.iter().any(is_same) {
            kept.push(row);
        }
    }
    kept.into_iter().map(|row| place(row, lang)).collect()
}

/// A bare point, with the name and zone of the nearest town.
pub(super) fn point(coord: Coord, lang: Lang) -> Option<Place> {
    let (town, km) = nearest::city(coord)?;
    let place = Place { coord, elevation: None, ..place(town, lang) };
    if km <= NAMED_WITHIN_KM {
        return Some(place);
    }
    let name = format!("{}, {}", coord.lat, coord.lon);
    let (display_name, country_code) = (name.clone(), String::new());
    Some(Place { name, display_name, region: None, country: None, country_code, ..place })
}
