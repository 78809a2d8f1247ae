//! A place, as tools report it.

use serde::{Deserialize, Serialize};

/// A point in decimal degrees.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Coord {
    /// Latitude; north is positive.
    pub lat: f64,
    /// Longitude; east is positive.
    pub lon: f64,
}

/// A place, named in the asker's language.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Place {
    /// The name alone.
    pub name: String,
    /// The state, province or county.
    pub region: Option<String>,
    /// The country or territory.
    pub country: Option<String>,
    /// The name with its region and country.
    pub display_name: String,
    /// ISO 3166-1 alpha-2.
    pub country_code: String,
    /// The IANA time zone.
    pub timezone: String,
    /// Where it is.
    pub coord: Coord,
    /// Metres above the sea, given for peaks.
    pub elevation: Option<f64>,
    /// The country or region that was asked for, if this place stands in for it.
    pub capital_of: Option<String>,
    /// Other places that the name may have meant.
    pub alternatives: Vec<Place>,
}

/// The zone that a place's clocks and timetables show. Xinjiang's keep Beijing time.
pub(crate) fn public_zone(zone: &str) -> &str {
    if zone == "Asia/Urumqi" { "Asia/Shanghai" } else { zone }
}
