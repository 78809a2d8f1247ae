//! What to ask the geocoder for a name that the table lacks, and which of its answers to believe.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};

use super::{
    home::Home,
    key::{KeyToken, key, tokens},
    layout::{Class, RowKind},
    naming::{self, are_alike, key_of},
    nearest,
    place::{Coord, Place, public_zone},
    readings::{self, MAX_ALTERNATIVES, RIVAL_WITHIN},
    suggest,
    table::{self, PlaceRow},
};
use crate::{
    lang::Lang,
    text::{self, Folded, folding::is_han},
};

const MAX_ATTEMPTS: usize = 3;
const MAX_SUGGESTIONS: usize = 4;

/// One request to the geocoder.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Attempt {
    pub(crate) name: String,
    pub(crate) language: &'static str,
    pub(crate) country_code: Option<String>,
}

/// One result of the geocoder, which leaves out whatever is zero or empty.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Hit {
    pub(crate) name: String,
    pub(crate) latitude: f64,
    pub(crate) longitude: f64,
    pub(crate) elevation: Option<f64>,
    pub(crate) feature_code: String,
    pub(crate) country_code: String,
    pub(crate) timezone: String,
    pub(crate) population: u64,
    pub(crate) admin1: String,
    pub(crate) admin2: String,
    pub(crate) admin3: String,
}

/// Something said to lie around the place.
#[derive(Clone, Debug)]
struct Qualifier {
    text: String,
    /// What the table takes it for; empty if only the geocoder can tell.
    rows: Vec<PlaceRow>,
}

/// A name for the geocoder.
#[derive(Clone, Debug)]
pub(crate) struct Search {
    name: String,
    qualifiers: Vec<Qualifier>,
    /// The whole text, if no comma parts it: the end of "Port Washington" is no qualifier.
    whole: Option<String>,
    home: Box<Home>,
}

impl Search {
    pub(super) fn new(query: &Folded, tokens: &[KeyToken], home: &Home) -> Self {
        let typed = |tokens: &[KeyToken]| match (tokens.first(), tokens.last()) {
            (Some(a), Some(z)) => spelling(query.original(a.range.start..z.range.end)),
            _ => String::new(),
        };
        let has_comma = |a: &KeyToken, b: &KeyToken| {
            query.text()[a.range.end..b.range.start].contains([',', '(', '、'])
        };
        let mut parts: Vec<_> = tokens.chunk_by(|a, b| !has_comma(a, b)).collect();
        let whole = (parts.len() == 1).then(|| typed(tokens));
        if whole.is_some() {
            parts = peel(tokens);
        } else if !tokens[0].is_spaced() && outer_rows(parts[0]).iter().any(|row| row.is_land()) {
            parts.reverse();
        }
        let qualifier =
            |part: &&[KeyToken]| Qualifier { text: typed(part), rows: outer_rows(part) };
        let qualifiers: Vec<_> = parts.iter().skip(1).map(qualifier).collect();
        let whole = whole.filter(|_| !qualifiers.is_empty());
        Self {
            name: typed(parts.first().unwrap_or(&tokens)),
            qualifiers,
            whole,
            home: Box::new(home.clone()),
        }
    }

    /// Whether the table alone shows that nothing fits: the qualifiers contradict each other, or
    /// they name a county of Taiwan, whose townships are all in the table.
    pub(super) fn is_misfit(&self) -> bool {
        let known = || self.qualifiers.iter().map(|q| &q.rows).filter(|rows| !rows.is_empty());
        let nest = |a: PlaceRow, b: PlaceRow| readings::contains(a, b) || readings::contains(b, a);
        let agree =
            |a: &[PlaceRow], b: &[PlaceRow]| a.iter().any(|&a| b.iter().any(|&b| nest(a, b)));
        let in_taiwan = |rows: &Vec<PlaceRow>| rows.iter().all(|row| row.country_code() == "TW");
        known().any(|a| known().any(|b| !agree(a, b)))
            || (known().any(in_taiwan) && self.name.ends_with(['區', '区', '鄉', '乡', '鎮', '镇']))
    }

    /// The requests to make, in order, until [`Self::choose`] accepts a result.
    pub(crate) fn attempts(&self) -> Vec<Attempt> {
        // The likeliest reading of the widest qualifier, unless it could be in another country.
        let rows = self.qualifiers.iter().rev().map(|q| &q.rows).find(|rows| !rows.is_empty());
        let country = rows.and_then(|rows| rows.first()).map(|row| row.country_code());
        let is_sure =
            rows.is_some_and(|rows| rows.iter().all(|r| Some(r.country_code()) == country));
        let attempt = |name: &str, language, country: Option<&str>| Attempt {
            name: name.to_owned(),
            language,
            country_code: country.map(str::to_owned),
        };
        let name = self.name.as_str();
        let mut attempts = Vec::new();
        if name.chars().any(is_han) {
            let name = &*name.replace(' ', "");
            // The geocoder has one Chinese name for a place, in either script, often with a suffix.
            let language = if country == Some("JP") { "ja" } else { "zh" };
            let stem =
                name.strip_suffix(['市', '縣', '县', '區', '区', '鎮', '镇', '鄉', '乡', '村']);
            let other = match stem.filter(|stem| stem.chars().count() > 1) {
                Some(stem) => text::to_simplified(stem),
                None if stem.is_none() => format!("{}市", text::to_simplified(name)),
                None => name.to_owned(),
            };
            let names = [name, &text::to_simplified(name), &text::to_traditional(name), &other];
            attempts.extend(names.map(|name| attempt(name, language, country)));
            if let Some(whole) = &self.whole {
                attempts.insert(1, attempt(whole, "zh", None));
            }
        } else {
            attempts.push(attempt(name, language_of(name), country));
            attempts.extend(self.whole.iter().map(|whole| attempt(whole, language_of(name), None)));
            attempts.extend((!is_sure).then(|| attempt(name, language_of(name), None)));
        }
        let mut seen = HashSet::new();
        attempts.into_iter().filter(|it| seen.insert(it.clone())).take(MAX_ATTEMPTS).collect()
    }

    /// The best result that has this very name and lies inside the qualifiers.
    pub(crate) fn choose(&self, hits: &[Hit], lang: Lang) -> Option<Place> {
        let scored =
            hits.iter().enumerate().filter_map(|(rank, h)| Some((self.score(h, rank)?, h)));
        let mut scored: Vec<_> = scored.collect();
        let best = scored.iter().map(|(score, _)| *score).reduce(f32::max)?;
        let own =
            |(score, hit): &(f32, &Hit)| score + self.home.bonus(hit.coord(), &hit.country_code);
        scored.sort_by(|a, b| own(b).total_cmp(&own(a)));
        let close = scored
            .iter()
            .take(1)
            .chain(scored.iter().skip(1).filter(|(score, _)| best - score <= RIVAL_WITHIN));
        let mut places = close.filter_map(|(_, hit)| hit.place(lang));
        let place = places.next()?;
        let is_elsewhere = |other: &Place| other.display_name != place.display_name;
        let alternatives = places.filter(is_elsewhere).take(MAX_ALTERNATIVES).collect();
        Some(Place { alternatives, ..place })
    }

    fn score(&self, hit: &Hit, rank: usize) -> Option<f32> {
        let is_town = hit.feature_code.starts_with("PPL");
        let is_whole = self.whole.as_ref().is_some_and(|whole| are_alike(whole, &hit.name));
        // A postcode comes back under the name of its town.
        let is_postcode = is_town && self.name.contains(|c: char| c.is_ascii_digit());
        // So does an airport's code, first of all that merely start with those letters.
        let is_code = self.name.len() == 3 && self.name.is_ascii();
        let is_airport = is_code && hit.feature_code == "AIRP" && rank == 0;
        let is_named = is_postcode || is_airport || are_alike(&self.name, &hit.name);
        let fits = is_whole || (is_named && self.qualifiers.iter().all(|q| q.holds(hit)));
        // China has a hamlet of nearly any two characters.
        let is_hamlet =
            hit.country_code == "CN" && hit.feature_code == "PPL" && hit.population == 0;
        if !fits || (is_hamlet && self.qualifiers.is_empty()) {
            return None;
        }
        let feature = match hit.feature_code.as_str() {
            "PPLC" | "PPLA" => 0.6,
            "PPLA2" | "ISL" | "MT" | "PK" | "VLC" | "PRK" => 0.3,
            "PPLQ" | "PPLH" | "PPLW" => -1.0,
            _ if is_town => 0.1,
            _ => 0.0,
        };
        let exact = if is_whole || key_of(&self.name) == key_of(&hit.name) { 0.3 } else { 0.0 };
        Some((hit.population.max(300) as f32).log10() + feature + exact)
    }

    /// The city that answers for one of its districts or streets, if the geocoder lacks that too.
    pub(crate) fn surroundings(&self, lang: Lang) -> Option<Place> {
        let name = key_of(&self.name);
        let is_street = name.ends_with(['路', '街'])
            || [" street", " road", " avenue"].iter().any(|end| name.ends_with(end));
        let city = *self.qualifiers.first()?.rows.first()?;
        let is_district = name.ends_with('区') && city.country_code() == "CN";
        let is_city = !city.is_land() || are_alike(city.name(Lang::En), city.seat().name(Lang::En));
        ((is_street || is_district) && is_city).then(|| naming::place(city, lang))
    }

    /// Places of the same name elsewhere, and of nearly the same name.
    pub(crate) fn suggestions(&self, lang: Lang) -> Vec<Place> {
        let name = key_of(&self.name);
        let mut rows = suggest::near_spellings(&name);
        let is_inside = |row: PlaceRow| {
            let holds = |q: &Qualifier| q.rows.iter().any(|&outer| readings::contains(outer, row));
            self.qualifiers.iter().all(holds)
        };
        rows.sort_by_key(|&row| !is_inside(row));
        let inside = rows.iter().copied().take_while(|&row| is_inside(row));
        let namesakes = readings::of(&tokens(&name), None).into_iter().map(|reading| reading.row);
        let around = self.qualifiers.iter().filter_map(|q| q.rows.first().copied());
        let rows =
            namesakes.take(2).chain(inside).chain(around.take(1)).chain(rows.iter().copied());
        naming::distinct(rows, MAX_SUGGESTIONS, lang)
    }
}

impl Qualifier {
    fn holds(&self, hit: &Hit) -> bool {
        let holds = |&outer: &PlaceRow| match outer.kind() {
            RowKind::Country => readings::has_territory(outer, &hit.country_code),
            _ if outer.country_code() != hit.country_code => false,
            RowKind::Region => hit.region() == Some(outer),
            RowKind::Area => {
                nearest::km(outer.coord(), hit.coord()) < readings::area_reach_km(outer)
            }
            RowKind::Town | RowKind::Spot => nearest::km(outer.coord(), hit.coord()) < 40.0,
        };
        let is_admin = |admin: &&String| are_alike(admin, &self.text);
        self.rows.iter().any(holds) || [&hit.admin1, &hit.admin2, &hit.admin3].iter().any(is_admin)
    }
}

impl Hit {
    fn coord(&self) -> Coord {
        Coord { lat: self.latitude, lon: self.longitude }
    }

    /// Our row for its region: by name, or else that of the nearest town.
    fn region(&self) -> Option<PlaceRow> {
        let is_local = |row: &PlaceRow| row.country_code() == self.country_code;
        let named = readings::of_name(&key_of(&self.admin1)).into_iter().map(|r| r.row);
        // GeoNames divides Taiwan into provinces, not counties.
        let mut named =
            named.filter(|row| row.kind() == RowKind::Region && row.country_code() != "TW");
        named.find(is_local).or_else(|| nearest::town(self.coord())?.0.region().filter(is_local))
    }

    fn place(&self, lang: Lang) -> Option<Place> {
        let coord = self.coord();
        let is_on_earth = coord.lat.abs() <= 90.0 && coord.lon.abs() <= 180.0;
        let (town, _) = nearest::town(coord).filter(|_| is_on_earth)?;
        let name = match lang {
            Lang::ZhTw => text::to_traditional(&spelling(&self.name)),
            Lang::ZhCn => text::to_simplified(&spelling(&self.name)),
            Lang::En => spelling(&self.name),
        };
        let region = self.region().map(|row| row.name(lang));
        let country = table::country(&self.country_code);
        let country_name = country.map(|row| row.name(lang));
        let zone = if self.timezone.is_empty() { town.zone() } else { public_zone(&self.timezone) };
        let is_peak = ["MT", "PK", "VLC", "PASS"].contains(&self.feature_code.as_str());
        Some(Place {
            display_name: naming::display(&name, region, country_name, lang),
            name,
            region: region.map(str::to_owned),
            country: country_name.map(str::to_owned),
            country_code: country.map_or("", PlaceRow::country_code).to_owned(),
            timezone: zone.to_owned(),
            coord,
            elevation: self.elevation.filter(|_| is_peak),
            capital_of: None,
            alternatives: Vec::new(),
        })
    }
}

/// The rows that a qualifier may stand for, likeliest first.
fn outer_rows(part: &[KeyToken]) -> Vec<PlaceRow> {
    let mut found = readings::of_name(&key(part));
    found.sort_by(|a, b| b.score.total_cmp(&a.score));
    // After a name, "Washington" is the state, and "Georgia" is no village.
    if found.iter().any(|r| r.row.is_land() && r.class != Class::Weak) && part[0].is_spaced() {
        found.retain(|reading| reading.row.is_land());
    }
    let best = found.first().map_or(0.0, |reading| reading.score);
    found.iter().filter(|reading| best - reading.score < 2.5).map(|reading| reading.row).collect()
}

/// Splits a text without commas into its name and then the known qualifiers around it.
fn peel<'a, 'b>(tokens: &'a [KeyToken<'b>]) -> Vec<&'a [KeyToken<'b>]> {
    let mut name = tokens;
    let mut parts = Vec::new();
    let is_outer = |part: &[KeyToken]| {
        let is_big =
            |row: &PlaceRow| row.is_land() || (!part[0].is_spaced() && row.weight() >= 5.3);
        outer_rows(part).iter().any(is_big)
    };
    loop {
        let mut cuts = (1..name.len()).map(|at| name.split_at(at));
        let cut = match name.first() {
            Some(first) if first.is_spaced() => cuts.find(|(_, end)| is_outer(end)),
            _ => cuts.rev().map(|(a, z)| (z, a)).find(|(z, a)| z.len() > 1 && is_outer(a)),
        };
        let Some((rest, qualifier)) = cut else { break };
        parts.push(qualifier);
        name = rest;
    }
    parts.push(name);
    parts.reverse();
    parts
}

/// A name as typed, in ordinary characters and on one line.
fn spelling(typed: &str) -> String {
    let plain: String = unicode_normalization::UnicodeNormalization::nfkc(typed).collect();
    let words = plain.split(|c: char| c.is_whitespace() || c.is_control());
    words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
}

/// The geocoder matches only names of the language that it is asked in.
fn language_of(name: &str) -> &'static str {
    match name.chars().next() {
        Some('\u{400}'..='\u{4ff}') => "ru",
        Some('\u{3040}'..='\u{30ff}') => "ja",
        Some('\u{ac00}'..='\u{d7a3}') => "ko",
        _ => "en",
    }
}
