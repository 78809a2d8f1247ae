//! The closest storm's track, on a map with no coasts: north is up, and the place is marked.

use super::{
    braille::Grid,
    canvas::Canvas,
    figures::bounds,
    palette::{ACCENT, DIM, WARNING},
    text::paint,
};
use crate::{
    places::place::Coord,
    report::warnings::CityWarnings,
    wording::{excerpt, say},
};

const ROWS: usize = 8;
const MOST_COLUMNS: usize = 48;
/// Both are one column wide in CJK terminals too.
const PLACE: &str = "▴";
const STORM: &str = "@";

pub fn chart(city: &CityWarnings, canvas: Canvas) -> Vec<String> {
    let Canvas { width, lang } = canvas;
    let storm = city.official.storms.iter().flatten().next().filter(|it| it.track.len() > 1);
    let Some(storm) = storm else { return Vec::new() };
    let place = city.geocoding.coord;
    let flat = |at: &Coord| {
        ((at.lon.rem_euclid(360.0) - place.lon) * place.lat.to_radians().cos(), at.lat)
    };
    let points: Vec<_> = storm.track.iter().chain([&place]).map(flat).collect();
    let (west, east) = bounds(points.iter().map(|it| it.0)).unwrap_or_default();
    let (south, north) = bounds(points.iter().map(|it| it.1)).unwrap_or_default();
    let columns = width.clamp(1, MOST_COLUMNS);
    // A dot is about as wide as it is high.
    let degrees = ((east - west) / (columns * 2 - 1) as f64)
        .max((north - south) / (ROWS * 4 - 1) as f64)
        .max(0.05);
    let dot =
        |(x, y): (f64, f64)| (((x - west) / degrees) as usize, ((y - south) / degrees) as usize);

    let mut grid = Grid::new(columns, ROWS);
    for (from, to) in storm.track.iter().map(flat).zip(storm.track.iter().skip(1).map(flat)) {
        for share in (0..=64).map(|step| f64::from(step) / 64.0) {
            let (x, y) = dot((from.0 + (to.0 - from.0) * share, from.1 + (to.1 - from.1) * share));
            grid.dot(x, y, WARNING);
        }
    }
    let marks =
        [(storm.coord, STORM, WARNING, &storm.name), (place, PLACE, ACCENT, &city.geocoding.name)];
    let mut keys = Vec::new();
    for (at, mark, style, name) in marks {
        let (x, y) = dot(flat(&at));
        grid.write(x / 2, y / 4, mark, style);
        keys.push(format!("{} {}", paint(style, mark), excerpt(name, 30)));
    }
    keys.push(format!(
        "{} {}",
        paint(WARNING, "⠒⠒"),
        paint(DIM, &say!(lang, "outlook-track-forecast"))
    ));
    [grid.lines(), canvas.flow(keys)].concat()
}
