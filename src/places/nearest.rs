//! The towns around a point.

use super::{layout::DEGREE, place::Coord, table::PlaceRow};

/// The latitude, longitude and row of each town, from south to north.
static TOWNS: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/towns.bin"));

pub(crate) const KM_A_DEGREE: f64 = 111.2;
const WIDEST_CITY_KM: f64 = 15.0;
/// No inhabited land is farther than this from a town of the table.
const REMOTEST_KM: f64 = 1000.0;

/// The nearest town and its distance in km; `None` if the point is not a number.
pub(super) fn town(coord: Coord) -> Option<(PlaceRow, f64)> {
    let nearest = |reach| within(reach, coord).min_by(|a, b| a.1.total_cmp(&b.1));
    [20.0, 200.0, 2000.0, 20_000.0].into_iter().find_map(nearest)
}

/// As [`town`], but a large city goes before its districts, which the table also has.
pub(super) fn city(coord: Coord) -> Option<(PlaceRow, f64)> {
    let (town, km) = town(coord)?;
    let covers = |&(city, km): &(PlaceRow, f64)| {
        city.weight() > town.weight() && city.zone() == town.zone() && km < radius_km(city)
    };
    within(WIDEST_CITY_KM, coord).filter(covers).min_by_key(|it| it.0).or(Some((town, km)))
}

/// The towns that are not much farther off than the nearest, in order of distance.
pub(super) fn rivals(coord: Coord) -> Vec<(PlaceRow, f64)> {
    let nearest = town(coord).filter(|&(_, km)| km < REMOTEST_KM);
    let mut all: Vec<_> =
        nearest.into_iter().flat_map(|(_, km)| within(km * 2.0 + 6.0, coord)).collect();
    all.sort_by(|a, b| a.1.total_cmp(&b.1));
    all
}

/// About 4 km for a million people, and 13 km for ten million.
fn radius_km(city: PlaceRow) -> f64 {
    10f64.powf(f64::from(city.weight()) / 2.0) / 250.0
}

/// Each town within so many km, and its distance. Only those in a band of latitudes are measured.
fn within(reach: f64, coord: Coord) -> impl Iterator<Item = (PlaceRow, f64)> {
    let towns: &[[[u8; 4]; 3]] = TOWNS.as_chunks().0.as_chunks().0;
    let degrees = |word| f64::from(i32::from_le_bytes(word)) / DEGREE;
    let south_of = |lat| towns.partition_point(|town| degrees(town[0]) < lat);
    let half = reach / KM_A_DEGREE;
    let measured = move |&[lat, lon, row]: &[[u8; 4]; 3]| {
        (
            PlaceRow(u32::from_le_bytes(row)),
            km(coord, Coord { lat: degrees(lat), lon: degrees(lon) }),
        )
    };
    let band = &towns[south_of(coord.lat - half)..south_of(coord.lat + half)];
    band.iter().map(measured).filter(move |&(_, km)| km <= reach)
}

/// The distance over the ground.
pub(crate) fn km(a: Coord, b: Coord) -> f64 {
    let haversine = |degrees: f64| (degrees.to_radians() / 2.0).sin().powi(2);
    let across = a.lat.to_radians().cos() * b.lat.to_radians().cos() * haversine(a.lon - b.lon);
    let half = (haversine(a.lat - b.lat) + across).clamp(0.0, 1.0).sqrt().asin();
    2.0 * half.to_degrees() * KM_A_DEGREE
}
