//! The town nearest to a point, from a k-d tree that the build script lays out.

use super::{Coord, layout::on_sphere, table::Row};

static TREE: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/tree.bin"));

const EARTH_RADIUS_KM: f64 = 6371.0;

/// `x`, `y`, `z` and the row's number.
type Node = [[u8; 4]; 4];

/// The nearest town and its distance in km; `None` if the point is not a number.
pub(super) fn town(coord: Coord) -> Option<(Row, f64)> {
    if !(coord.lat.is_finite() && coord.lon.is_finite()) {
        return None;
    }
    let mut best = (f32::INFINITY, Row(0));
    search(TREE.as_chunks().0.as_chunks().0, on_sphere(coord.lat, coord.lon), 0, &mut best);
    Some((best.1, km(coord, best.1.coord())))
}

fn search(nodes: &[Node], target: [f32; 3], axis: usize, best: &mut (f32, Row)) {
    let (below, [node, above @ ..]) = nodes.split_at(nodes.len() / 2) else { return };
    let apart = [0, 1, 2].map(|axis| target[axis] - f32::from_le_bytes(node[axis]));
    let squared = apart.iter().map(|d| d * d).sum();
    if squared < best.0 {
        *best = (squared, Row(u32::from_le_bytes(node[3])));
    }
    let (near, far) = if apart[axis] < 0.0 { (below, above) } else { (above, below) };
    search(near, target, (axis + 1) % 3, best);
    if apart[axis].powi(2) < best.0 {
        search(far, target, (axis + 1) % 3, best);
    }
}

/// The distance over the ground.
pub(super) fn km(a: Coord, b: Coord) -> f64 {
    let haversine = |degrees: f64| (degrees.to_radians() / 2.0).sin().powi(2);
    let across = a.lat.to_radians().cos() * b.lat.to_radians().cos() * haversine(a.lon - b.lon);
    2.0 * EARTH_RADIUS_KM * (haversine(a.lat - b.lat) + across).clamp(0.0, 1.0).sqrt().asin()
}
