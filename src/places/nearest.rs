//! The town nearest to a point, from a k-d tree that the build script lays out.

use super::{layout::on_sphere, place::Coord, table::PlaceRow};

static TREE: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/tree.bin"));

const EARTH_RADIUS_KM: f64 = 6371.0;
const WIDEST_CITY_KM: f64 = 15.0;
/// No inhabited land is farther than this from a town of the table.
const REMOTEST_KM: f64 = 1000.0;

/// `x`, `y`, `z` and the row's number.
type Node = [[u8; 4]; 4];

/// The nearest town and its distance in km; `None` if the point is not a number.
pub(super) fn town(coord: Coord) -> Option<(PlaceRow, f64)> {
    if !(coord.lat.is_finite() && coord.lon.is_finite()) {
        return None;
    }
    let mut nearest = PlaceRow(0);
    search_around(coord, f32::INFINITY, |row, squared| {
        nearest = row;
        squared
    });
    Some((nearest, km(coord, nearest.coord())))
}

/// As [`town`], but a large city goes before its districts, which the table also has.
pub(super) fn city(coord: Coord) -> Option<(PlaceRow, f64)> {
    let (mut city, _) = town(coord)?;
    let reach = ((WIDEST_CITY_KM / EARTH_RADIUS_KM) as f32).powi(2);
    search_around(coord, reach, |row, _| {
        if row.weight() > city.weight()
            && row.zone() == city.zone()
            && km(coord, row.coord()) < radius_km(row)
        {
            city = row;
        }
        reach
    });
    Some((city, km(coord, city.coord())))
}

/// The towns that are not much farther off than the nearest, which comes first.
pub(super) fn rivals(coord: Coord) -> Vec<PlaceRow> {
    let Some((nearest, distance)) = town(coord).filter(|(_, km)| *km < REMOTEST_KM) else {
        return Vec::new();
    };
    let (reach, mut all) =
        ((((distance * 2.0 + 6.0) / EARTH_RADIUS_KM) as f32).powi(2), vec![nearest]);
    search_around(coord, reach, |row, _| {
        all.push(row);
        reach
    });
    all
}

fn search_around(coord: Coord, mut reach: f32, mut visit: impl FnMut(PlaceRow, f32) -> f32) {
    search(
        TREE.as_chunks().0.as_chunks().0,
        on_sphere(coord.lat, coord.lon),
        0,
        &mut reach,
        &mut visit,
    );
}

/// About 4 km for a million people, and 13 km for ten million.
fn radius_km(city: PlaceRow) -> f64 {
    10f64.powf(f64::from(city.weight()) / 2.0) / 250.0
}

/// Visits the towns within `reach`, a squared distance on the unit sphere. A visit returns the new reach.
fn search(
    nodes: &[Node],
    target: [f32; 3],
    axis: usize,
    reach: &mut f32,
    visit: &mut impl FnMut(PlaceRow, f32) -> f32,
) {
    let (below, [node, above @ ..]) = nodes.split_at(nodes.len() / 2) else { return };
    let apart = [0, 1, 2].map(|axis| target[axis] - f32::from_le_bytes(node[axis]));
    let squared = apart.iter().map(|d| d * d).sum();
    if squared < *reach {
        *reach = visit(PlaceRow(u32::from_le_bytes(node[3])), squared);
    }
    let (near, far) = if apart[axis] < 0.0 { (below, above) } else { (above, below) };
    search(near, target, (axis + 1) % 3, reach, visit);
    if apart[axis].powi(2) < *reach {
        search(far, target, (axis + 1) % 3, reach, visit);
    }
}

/// The distance over the ground.
pub(super) fn km(a: Coord, b: Coord) -> f64 {
    let haversine = |degrees: f64| (degrees.to_radians() / 2.0).sin().powi(2);
    let across = a.lat.to_radians().cos() * b.lat.to_radians().cos() * haversine(a.lon - b.lon);
    2.0 * EARTH_RADIUS_KM * (haversine(a.lat - b.lat) + across).clamp(0.0, 1.0).sqrt().asin()
}
