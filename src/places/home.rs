//! Which of several namesakes is the asker's own.

use super::{
    layout::Class,
    naming::are_alike,
    nearest::km,
    place::{Coord, Place},
    readings::Candidate,
};
use crate::lang::Lang;

const AT_HOME_KM: f64 = 15.0;
/// A namesake this close displaces any place but a capital: 西貢 is in Hong Kong to those who live there.
const LOCAL_KM: f64 = 30.0;
const NEAR_HOME_KM: f64 = 150.0;
/// A day's drive. A likely place within it is the one that is meant.
const REGION_KM: f64 = 400.0;
/// Scores this close, a quarter apart in people, tell nothing.
const TIED_WITHIN: f32 = 0.1;
/// How far a namesake's score may lie below the likeliest's, and below a capital's: Perth is in
/// Scotland to the British, but Athens is in Greece to Americans.
const OWN_WITHIN: f32 = 1.7;
const OWN_WITHIN_CAPITAL: f32 = 1.0;
/// 45,000 people. A smaller town never displaces a well-known place: Florence is not in Alabama.
const SIZEABLE: f32 = 4.65;
const WELL_KNOWN: f32 = 5.0;
/// 300,000 people. A city this large displaces any other: London is in Ontario to Canadians.
const LARGE: f32 = 5.5;

/// Where the asker lives, as far as the table can tell.
#[derive(Clone, Debug, Default)]
pub(super) struct Home {
    /// Named in English.
    pub(super) place: Option<Place>,
    /// ISO 3166-1 alpha-2.
    pub(super) region: Option<String>,
}

impl Home {
    /// The reading that is home itself; else a likely enough one near it, or in the asker's country.
    pub(super) fn pick(&self, readings: &[Candidate]) -> Option<Candidate> {
        let best = readings.first()?;
        let named = || readings.iter().filter(|reading| reading.class < Class::Weak);
        let is_home = |reading: &&Candidate| {
            let is_it = |home: &Place| are_alike(&home.name, reading.row.name(Lang::En));
            self.is_within(AT_HOME_KM, reading.row.coord())
                && self.place.as_ref().is_some_and(is_it)
        };
        let margin = if best.row.is_capital() { OWN_WITHIN_CAPITAL } else { OWN_WITHIN };
        let is_large = |own: &Candidate| {
            !own.row.is_land() && own.row.weight() >= LARGE && own.score > SIZEABLE
        };
        let likely = || {
            named()
                .filter(|own| {
                    best.unlisted_score() - own.unlisted_score() <= margin || is_large(own)
                })
                // The county around a city is no namesake of it: 新竹 is the city, from any side.
                .filter(|own| {
                    own.row == best.row
                        || !own.row.is_land()
                        || km(own.row.coord(), best.row.coord()) > NEAR_HOME_KM
                })
                .filter(|own| {
                    own.row == best.row || is_obscure(best) || own.row.weight() >= SIZEABLE
                })
        };
        let near = || {
            let home = self.place.as_ref()?.coord;
            let away = |reading: &Candidate| km(home, reading.row.coord());
            likely().filter(|r| away(r) <= NEAR_HOME_KM).min_by(|a, b| away(a).total_cmp(&away(b)))
        };
        let in_country =
            |code: &str| likely().find(|r| r.row.country_code().eq_ignore_ascii_case(code));
        let local = || {
            let is_local =
                |own: &&Candidate| !own.row.is_land() && self.is_within(LOCAL_KM, own.row.coord());
            named().find(is_local).filter(|own| {
                !best.row.is_capital() && km(own.row.coord(), best.row.coord()) > 3.0 * LOCAL_KM
            })
        };
        // A large city's nickname beats an obscure place abroad: Hull is in England to the British.
        let nicknamed = || {
            let is_own = |own: &&Candidate| {
                self.countries().any(|it| it.eq_ignore_ascii_case(own.row.country_code()))
            };
            readings.iter().filter(is_own).find(|own| is_obscure(best) && is_nickname(own))
        };
        named()
            .find(is_home)
            .or_else(local)
            .or_else(near)
            .or_else(|| self.countries().find_map(in_country))
            .or_else(nicknamed)
            .copied()
    }

    /// The towns that are as likely as the likeliest, and as near or far. One in the asker's country beats those abroad.
    pub(super) fn tied(&self, readings: &[Candidate]) -> Vec<Candidate> {
        let Some(best) = self.pick(readings).or(readings.first().copied()) else {
            return Vec::new();
        };
        let is_settled = best.class != Class::Name
            || best.row.is_land()
            || self.is_within(REGION_KM, best.row.coord());
        let is_tied = |it: &&Candidate| {
            it.class == Class::Name
                && !it.row.is_land()
                && (it.score - best.score).abs() <= TIED_WITHIN
                && (self.is_in(it.row.country_code()) || !self.is_in(best.row.country_code()))
                && (it.row == best.row || km(it.row.coord(), best.row.coord()) > NEAR_HOME_KM)
        };
        let is_rival = |it: &Candidate| {
            is_obscure(&best) && is_nickname(it) && !self.is_in(best.row.country_code())
        };
        readings.iter().filter(|it| !is_settled && (is_tied(it) || is_rival(it))).copied().collect()
    }

    pub(super) fn is_in(&self, country: &str) -> bool {
        self.countries().any(|code| code.eq_ignore_ascii_case(country))
    }

    /// What a geocoder's result gains in score. Those are all small places.
    pub(super) fn bonus(&self, coord: Coord, country: &str) -> f32 {
        let is_own = self.is_in(country);
        OWN_WITHIN * f32::from(u8::from(is_own) + u8::from(self.is_within(NEAR_HOME_KM, coord)))
    }

    fn is_within(&self, reach: f64, coord: Coord) -> bool {
        self.place.as_ref().is_some_and(|home| km(home.coord, coord) <= reach)
    }

    fn countries(&self) -> impl Iterator<Item = &str> {
        self.place.iter().map(|home| &home.country_code).chain(&self.region).map(String::as_str)
    }
}

fn is_obscure(reading: &Candidate) -> bool {
    reading.class != Class::Listed && reading.row.weight() < WELL_KNOWN
}

/// Of a large city.
fn is_nickname(reading: &Candidate) -> bool {
    reading.class == Class::Weak && reading.row.weight() >= WELL_KNOWN
}
