//! Coordinates as people write them: `25.03, 121.56`, `25°02′N 121°34′E`, `北緯25度 東經121.5度`.

use super::place::Coord;
use crate::text::after;

#[derive(Clone, Copy, PartialEq)]
enum Axis {
    Lat,
    Lon,
}

/// Words that tell the axis of a number, and its sign. Longer ones come before their prefixes.
const LABELS: [(&str, Axis, f64); 20] = [
    ("latitude", Axis::Lat, 1.0),
    ("lat", Axis::Lat, 1.0),
    ("longitude", Axis::Lon, 1.0),
    ("long", Axis::Lon, 1.0),
    ("lon", Axis::Lon, 1.0),
    ("lng", Axis::Lon, 1.0),
    ("north", Axis::Lat, 1.0),
    ("south", Axis::Lat, -1.0),
    ("east", Axis::Lon, 1.0),
    ("west", Axis::Lon, -1.0),
    ("n", Axis::Lat, 1.0),
    ("s", Axis::Lat, -1.0),
    ("e", Axis::Lon, 1.0),
    ("w", Axis::Lon, -1.0),
    ("纬度", Axis::Lat, 1.0),
    ("经度", Axis::Lon, 1.0),
    ("北纬", Axis::Lat, 1.0),
    ("南纬", Axis::Lat, -1.0),
    ("东经", Axis::Lon, 1.0),
    ("西经", Axis::Lon, -1.0),
];

/// A pair of angles at the start of a text.
pub(super) struct Pair {
    /// How many bytes it takes.
    pub(super) len: usize,
    /// `None` if it is no point on Earth.
    pub(super) coord: Option<Coord>,
    /// Labels or decimals tell it from any two numbers in a sentence.
    pub(super) is_marked: bool,
}

struct Angle {
    degrees: f64,
    axis: Option<Axis>,
    has_fraction: bool,
}

/// The pair that makes up the whole of a folded text.
pub(super) fn whole(folded: &str) -> Option<Pair> {
    let inner = folded.trim_start_matches("geo:");
    let inner = inner.trim_matches(|c| "()[]@ 。".contains(c)).trim_end_matches('.');
    leading(inner).filter(|pair| pair.len == inner.len())
}

/// The pair at the start of a folded text.
pub(super) fn leading(folded: &str) -> Option<Pair> {
    let mut rest = CoordCursor(folded);
    let first = rest.angle()?;
    let before = rest.0.len();
    while rest.eat(&[",", ";", "/", "、", "and", "和"]) {}
    if rest.0.len() == before && first.axis.is_none() && !rest.0.starts_with(' ') {
        return None;
    }
    let second = rest.angle()?;
    let is_marked = (first.axis.is_some() && second.axis.is_some())
        || (first.has_fraction && second.has_fraction);
    let is_clash = first.axis.is_some() && first.axis == second.axis;
    let is_swapped = first.axis == Some(Axis::Lon) || second.axis == Some(Axis::Lat);
    let (lat, lon) = if is_swapped { (second, first) } else { (first, second) };
    let coord = Coord { lat: lat.degrees, lon: lon.degrees };
    let is_valid = !is_clash && coord.lat.abs() <= 90.0 && coord.lon.abs() <= 180.0;
    Some(Pair { len: folded.len() - rest.0.len(), coord: is_valid.then_some(coord), is_marked })
}

/// What is left to read. A method that finds nothing leaves it as it was, but for `angle`.
#[derive(Clone, Copy)]
struct CoordCursor<'a>(&'a str);

impl CoordCursor<'_> {
    fn eat(&mut self, words: &[&str]) -> bool {
        let rest = words.iter().find_map(|word| after(self.0.trim_start(), word));
        rest.map(|rest| self.0 = rest).is_some()
    }

    fn label(&mut self) -> Option<(Axis, f64)> {
        LABELS.iter().find(|label| self.eat(&[label.0])).map(|&(_, axis, sign)| (axis, sign))
    }

    fn number(&mut self) -> Option<f64> {
        let text = self.0.trim_start();
        let end = text.bytes().take(24).take_while(|&b| b.is_ascii_digit() || b == b'.').count();
        let digits = text[..end].trim_end_matches('.');
        let number = digits.parse().ok()?;
        self.0 = &text[digits.len()..];
        Some(number)
    }

    /// Minutes or seconds. Sixty or more make the whole angle invalid.
    fn sixtieths(&mut self, units: &[&str]) -> Option<f64> {
        let mut ahead = *self;
        let number = ahead.number().filter(|_| ahead.eat(units))?;
        *self = ahead;
        Some(if number < 60.0 { number / 60.0 } else { f64::NAN })
    }

    fn angle(&mut self) -> Option<Angle> {
        let mut label = self.label();
        while label.is_some() && self.eat(&[":", "=", ". ", "of", "is", "为", "是"]) {}
        let is_negative = !self.eat(&["+"]) && self.eat(&["-", "−", "–"]);
        let start = self.0;
        let mut degrees = self.number()?;
        let has_fraction = start[..start.len() - self.0.len()].contains('.');
        if self.eat(&["°", "度", "degrees", "deg"]) {
            let minutes = self.sixtieths(&["'", "分"]).unwrap_or_default();
            let seconds = self.sixtieths(&["\"", "''", "秒"]).unwrap_or_default() / 60.0;
            degrees = ((degrees + minutes + seconds) * 1e6).round() / 1e6;
        }
        // In `lat 33 s, lon 70 w` both sides say something; in `n 25 e 121` the `e` is the next one's.
        let mut ahead = *self;
        if let Some(after) = ahead.label().filter(|after| label.is_none_or(|l| l.0 == after.0)) {
            let sign = label.map_or(after.1, |before| before.1.min(after.1));
            (label, *self) = (Some((after.0, sign)), ahead);
        }
        let is_negative = is_negative || label.is_some_and(|(_, sign)| sign < 0.0);
        let degrees = if is_negative { -degrees } else { degrees };
        Some(Angle { degrees, axis: label.map(|(axis, _)| axis), has_fraction })
    }
}
