//! Where, when and for whom warnings are looked up.

use chrono::{DateTime, FixedOffset};

use super::services::Agency;
use crate::{
    clock::Zone,
    lang::Lang,
    places::{self, place::Place},
};

#[derive(Clone)]
pub(crate) struct Site {
    pub place: Place,
    /// The asker's words for it. They tell a county from its seat.
    pub asked_as: String,
    pub zone: Zone,
    pub now: DateTime<FixedOffset>,
    pub lang: Lang,
    pub(super) agency: Option<Agency>,
    /// It was given by coordinates, and may lie outside the agency's country.
    pub(super) is_near_border: bool,
    /// The wait is over, so only the replies that have arrived are read.
    pub(super) is_overdue: bool,
}

impl Site {
    pub fn new(
        place: Place,
        asked_as: String,
        zone: Zone,
        now: DateTime<FixedOffset>,
        lang: Lang,
    ) -> Self {
        // We have towns and no borders, so a point may lie in the country of any town around it.
        let countries = match places::is_point(&asked_as) {
            true => places::countries_around(place.coord),
            false => vec![place.country_code.clone()],
        };
        let agencies: Vec<_> = countries.iter().map(|country| Agency::of(country)).collect();
        // Far from any town, only an agency that matches the point itself can tell.
        let can_tell = |agency: &Agency| !place.country_code.is_empty() || *agency == Agency::Nws;
        let agency = agencies.iter().flatten().copied().find(can_tell);
        let is_near_border = agencies.iter().any(|other| *other != agency);
        Self { place, asked_as, zone, now, lang, agency, is_near_border, is_overdue: false }
    }
}
