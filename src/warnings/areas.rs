//! From a place to the areas that Taiwan and Japan issue warnings for.

use std::sync::LazyLock;

use itertools::Itertools;

use super::site::Site;
use crate::{
    lang::Lang,
    places::{
        nearest::km,
        place::{Coord, Place},
    },
    text,
    wording::say,
};

/// Within this many km, a place is the table's own row.
const SAME_KM: f64 = 0.15;
/// The tables have centres and no borders, so a place may lie in an area whose centre is this much farther
/// than the nearest.
const BORDER_DOUBT: f64 = 1.4;

/// A township of Taiwan, or the seat of a county or city.
pub(super) struct Township {
    /// `Taiwan_Geocode_103`: seven digits, which start with the two or five of its county.
    pub code: &'static str,
    pub centre: Coord,
    /// With its county's: 花蓮縣秀林鄉.
    pub name: &'static str,
    english: &'static str,
}

/// The part of Taiwan that is looked up.
pub(super) struct Territory {
    pub name: String,
    pub point: Coord,
    pub townships: Vec<&'static Township>,
}

pub(super) struct JapaneseArea {
    centre: Coord,
    pub office: &'static str,
    pub district: &'static str,
    /// Empty unless the point is a town that has its municipality's name.
    pub municipality: &'static str,
}

static TAIWAN: LazyLock<Vec<Township>> = LazyLock::new(|| {
    let row =
        |(centre, [code, name, english]): (_, [_; 3])| Township { code, centre, name, english };
    rows(include_str!("../../data/areas-taiwan.tsv")).map(row).collect()
});

static JAPAN: LazyLock<Vec<JapaneseArea>> = LazyLock::new(|| {
    let row = |(centre, [office, district, municipality]): (_, [_; 3])| JapaneseArea {
        centre,
        office,
        district,
        municipality,
    };
    rows(include_str!("../../data/areas-japan.tsv")).map(row).collect()
});

fn rows(table: &'static str) -> impl Iterator<Item = (Coord, [&'static str; 3])> {
    table.lines().skip(1).filter_map(|line| {
        let mut cells = line.split('\t');
        let centre = Coord { lat: cells.next()?.parse().ok()?, lon: cells.next()?.parse().ok()? };
        Some((centre, [(); 3].map(|()| cells.next().unwrap_or_default())))
    })
}

/// Each district that the place may lie in, the likeliest first.
pub(super) fn in_japan(place: &Place) -> Vec<JapaneseArea> {
    let distance = |area: &JapaneseArea| km(place.coord, area.centre);
    let nearest = JAPAN.iter().map(distance).fold(f64::INFINITY, f64::min);
    let near = JAPAN.iter().filter(|it| distance(it) <= nearest * BORDER_DOUBT);
    let near =
        near.sorted_by(|a, b| distance(a).total_cmp(&distance(b))).unique_by(|it| it.district);
    let is_certain = nearest < SAME_KM && place.capital_of.is_none();
    let area = |area: &JapaneseArea| JapaneseArea {
        municipality: if is_certain { area.municipality } else { "" },
        ..*area
    };
    near.map(area).collect()
}

pub(super) fn in_taiwan(site: &Site) -> Territory {
    let Site { place, lang, .. } = site;
    let townships = || TAIWAN.iter().filter(|row| row.code.len() == 7);
    let distance = |row: &Township| km(place.coord, row.centre);
    let name_of =
        |row: &Township| if *lang == Lang::En { row.english } else { row.name }.to_owned();
    let nearest = townships().map(distance).fold(f64::INFINITY, f64::min);
    let seat_of = TAIWAN.iter().find(|row| row.code.len() < 7 && distance(row) < 0.01);
    let county = seat_of.filter(|_| nearest > 0.01 || means_county(site));
    let (name, townships) = match county {
        _ if place.capital_of.is_some() && place.capital_of == place.country => {
            (say!(*lang, "warning-taiwan"), townships().collect())
        }
        Some(county) => {
            (name_of(county), townships().filter(|row| row.code.starts_with(county.code)).collect())
        }
        None => {
            let near: Vec<_> =
                townships().filter(|row| distance(row) <= nearest * BORDER_DOUBT).collect();
            match near.as_slice() {
                [only] => (name_of(only), near),
                _ => (place.name.clone(), near),
            }
        }
    };
    Territory { name, point: place.coord, townships }
}

/// Of a township that is its county's seat: 花蓮 and 花蓮縣 are the county, 花蓮市 and 竹北 the township.
fn means_county(Site { place, asked_as, .. }: &Site) -> bool {
    let asked = text::fold(asked_as);
    let region = place.region.as_deref().unwrap_or_default();
    let is_namesake = region.chars().take(2).eq(place.name.chars().take(2));
    place.capital_of.is_some() || is_namesake && !asked.contains('市') && !asked.contains("city")
}

/// The code of a known county or township, from one of the scheme of 2014 (103) or of 2023 (112).
pub(super) fn taiwanese_code(code: &str) -> Option<String> {
    // A village's code starts with its township's.
    let digits = code.split('-').next()?;
    let is_municipality = digits.starts_with('6');
    let code = match digits.len() {
        5 if is_municipality => digits.get(..2)?.to_owned(),
        ..8 => digits.to_owned(),
        _ if digits.get(5..8)? == "000" => {
            digits.get(..if is_municipality { 2 } else { 5 })?.to_owned()
        }
        _ if is_municipality => format!("{}0{}00", digits.get(..2)?, digits.get(5..7)?),
        _ => digits.get(..7)?.to_owned(),
    };
    TAIWAN.iter().any(|row| row.code == code).then_some(code)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::places::{Lookup, lookup};

    #[test]
    fn both_schemes_of_codes_are_read() {
        for (code, expected) in [
            ("63", Some("63")),
            ("63000000", Some("63")),
            ("10017000", Some("10017")),
            ("64000030", Some("6400300")),
            ("10015110", Some("1001511")),
            ("1001511-002", Some("1001511")),
            ("1001599", None),
            ("", None),
            ("６３００", None),
        ] {
            assert_eq!(taiwanese_code(code).as_deref(), expected, "{code}");
        }
    }

    /// The area tables repeat coordinates from the table of places, and must be made again when those move.
    #[test]
    fn every_county_has_its_seat_where_the_table_of_places_has_it() {
        let (counties, townships): (Vec<_>, Vec<_>) =
            TAIWAN.iter().partition(|row| row.code.len() < 7);
        assert_eq!((counties.len(), townships.len()), (22, 368));
        for county in counties {
            let Lookup::Found(place) = lookup(county.name, Lang::ZhTw) else {
                panic!("{}", county.name)
            };
            assert!(km(place.coord, county.centre) < 0.01, "{}", county.name);
        }
    }
}
