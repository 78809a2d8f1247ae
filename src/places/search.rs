//! What to ask the geocoder for a name that the table lacks, and which of its answers to believe.

use serde::{Deserialize, Serialize};

use super::{
    key::{Token, key, tokens},
    layout::{Class, Kind},
    naming::{self, are_alike, key_of},
    nearest,
    place::{Coord, Place},
    readings, suggest,
    table::{self, Row},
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
    rows: Vec<Row>,
}

/// A name for the geocoder.
#[derive(Clone, Debug)]
pub(crate) struct Search {
    name: String,
    qualifiers: Vec<Qualifier>,
    /// The whole text, if no comma parts it: the end of "Port Washington" is no qualifier.
    whole: Option<String>,
}

impl Search {
    pub(super) fn new(query: &Folded, tokens: &[Token]) -> Self {
        let typed = |tokens: &[Token]| match (tokens.first(), tokens.last()) {
            (Some(a), Some(z)) => spelling(query.original(a.range.start..z.range.end)),
            _ => String::new(),
        };
        let has_comma = |a: &Token, b: &Token| {
            query.text()[a.range.end..b.range.start].contains([',', '(', '、'])
        };
        let mut parts: Vec<_> = tokens.chunk_by(|a, b| !has_comma(a, b)).collect();
        let whole = (parts.len() == 1).then(|| typed(tokens));
        if whole.is_some() {
            parts = peel(tokens);
        } else if !tokens[0].is_spaced() && outer_rows(parts[0]).iter().any(|row| row.is_land()) {
            parts.reverse();
        }
        let qualifier = |part: &&[Token]| Qualifier { text: typed(part), rows: outer_rows(part) };
        let qualifiers: Vec<_> = parts.iter().skip(1).map(qualifier).collect();
        let whole = whole.filter(|_| !qualifiers.is_empty());
        Self { name: typed(parts.first().unwrap_or(&tokens)), qualifiers, whole }
    }

    /// Whether the table alone shows that nothing fits: the qualifiers contradict each other, or
    /// they name a county of Taiwan, whose townships are all in the table.
    pub(super) fn is_misfit(&self) -> bool {
        let known = || self.qualifiers.iter().map(|q| &q.rows).filter(|rows| !rows.is_empty());
        let nest = |a: Row, b: Row| readings::contains(a, b) || readings::contains(b, a);
        let agree = |a: &[Row], b: &[Row]| a.iter().any(|&a| b.iter().any(|&b| nest(a, b)));
        let in_taiwan = |rows: &Vec<Row>| rows.iter().all(|row| row.country_code() == "TW");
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
        let mut distinct = Vec::new();
        for attempt in attempts {
            if distinct.len() < MAX_ATTEMPTS && !distinct.contains(&attempt) {
                distinct.push(attempt);
            }
        }
        distinct
    }

    /// The best result that has this very name and lies inside the qualifiers.
    pub(crate) fn choose(&self, hits: &[Hit], lang: Lang) -> Option<Place> {
        let mut scored: Vec<_> = hits.iter().filter_map(|h| Some((self.score(h)?, h))).collect();
        scored.sort_by(|a, b| b.0.total_cmp(&a.0));
        let best = scored.first()?.0;
        let close = scored.iter().take_while(|(score, _)| best - score <= super::RIVAL_WITHIN);
        let mut places = close.filter_map(|(_, hit)| hit.place(lang));
        let place = places.next()?;
        let is_elsewhere = |other: &Place| other.display_name != place.display_name;
        let alternatives = places.filter(is_elsewhere).take(super::MAX_ALTERNATIVES).collect();
        Some(Place { alternatives, ..place })
    }

    fn score(&self, hit: &Hit) -> Option<f32> {
        let is_town = hit.feature_code.starts_with("PPL");
        let is_whole = self.whole.as_ref().is_some_and(|whole| are_alike(whole, &hit.name));
        // A postcode comes back under the name of its town.
        let is_postcode = is_town && self.name.contains(|c: char| c.is_ascii_digit());
        let is_named = is_postcode || are_alike(&self.name, &hit.name);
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

    /// Places of the same name elsewhere, and of nearly the same name.
    pub(crate) fn suggestions(&self, lang: Lang) -> Vec<Place> {
        let name = key_of(&self.name);
        let mut rows = suggest::near_spellings(&name);
        let is_inside = |row: Row| {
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
        let holds = |&outer: &Row| match outer.kind() {
            Kind::Country => readings::has_territory(outer, &hit.country_code),
            _ if outer.country_code() != hit.country_code => false,
            Kind::Region => hit.region() == Some(outer),
            Kind::Area => nearest::km(outer.coord(), hit.coord()) < 250.0,
            Kind::Town | Kind::Spot => nearest::km(outer.coord(), hit.coord()) < 40.0,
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
    fn region(&self) -> Option<Row> {
        let is_local = |row: &Row| row.country_code() == self.country_code;
        let named = readings::of_name(&key_of(&self.admin1)).into_iter().map(|r| r.row);
        // GeoNames divides Taiwan into provinces, not counties.
        let mut named =
            named.filter(|row| row.kind() == Kind::Region && row.country_code() != "TW");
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
        let is_peak = ["MT", "PK", "VLC", "PASS"].contains(&self.feature_code.as_str());
        Some(Place {
            display_name: naming::display(&name, region, country_name, lang),
            name,
            region: region.map(str::to_owned),
            country: country_name.map(str::to_owned),
            country_code: country.map_or("", Row::country_code).to_owned(),
            timezone: if self.timezone.is_empty() { town.zone() } else { &self.timezone }
                .to_owned(),
            coord,
            elevation: self.elevation.filter(|_| is_peak),
            capital_of: None,
            alternatives: Vec::new(),
        })
    }
}

/// The rows that a qualifier may stand for, likeliest first.
fn outer_rows(part: &[Token]) -> Vec<Row> {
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
fn peel<'a, 'b>(tokens: &'a [Token<'b>]) -> Vec<&'a [Token<'b>]> {
    let mut name = tokens;
    let mut parts = Vec::new();
    let is_outer = |part: &[Token]| {
        let is_big = |row: &Row| row.is_land() || (!part[0].is_spaced() && row.weight() >= 5.3);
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
