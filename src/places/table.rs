//! The embedded table, read in place.

use std::sync::LazyLock;

use fst::{IntoStreamer, Map, Streamer};

use super::{
    layout::{CLASSES, Class, DEGREE, FIELDS, Field, KINDS, NONE, NameUsage, RowKind, USAGES},
    place::{Coord, public_zone},
};
use crate::lang::Lang;

static ROWS: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/rows.bin"));
static ENTRIES: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/entries.bin"));
static NAMES: &str = include_str!(concat!(env!("OUT_DIR"), "/names.txt"));
static ZONES: &[&str] = include!(concat!(env!("OUT_DIR"), "/zones.rs"));
/// Opening it reads only its header.
#[expect(clippy::expect_used, reason = "the build script wrote these bytes with the same crate")]
static INDEX: LazyLock<Map<&[u8]>> = LazyLock::new(|| {
    Map::new(&include_bytes!(concat!(env!("OUT_DIR"), "/index.fst"))[..]).expect("a valid index")
});

pub(super) const US_TERRITORIES: [&str; 5] = ["PR", "GU", "MP", "VI", "AS"];

/// A row of the table. The heavier of two rows sorts first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct PlaceRow(pub(super) u32);

impl PlaceRow {
    pub(super) fn all() -> impl Iterator<Item = Self> {
        (0..).map(Self).take(ROWS.len() / (4 * FIELDS))
    }

    fn get(self, field: Field) -> i32 {
        i32::from_le_bytes(ROWS.as_chunks().0[self.0 as usize * FIELDS + field as usize])
    }

    fn link(self, field: Field) -> Option<Self> {
        self.get(field).try_into().ok().map(Self)
    }

    fn text(self, column: usize) -> &'static str {
        let text = &NAMES[self.get(Field::TextStart) as usize..self.get(Field::TextEnd) as usize];
        text.split('\t').nth(column).unwrap_or_default()
    }

    pub(super) fn kind(self) -> RowKind {
        KINDS[self.get(Field::Kind) as usize]
    }

    /// log10 of the population; at least 3.
    pub(super) fn weight(self) -> f32 {
        self.get(Field::Weight) as f32 / 100.0
    }

    pub(super) fn country_code(self) -> &'static str {
        self.text(0)
    }

    /// The name in `lang`, or the English one if there is none.
    pub(super) fn name(self, lang: Lang) -> &'static str {
        let name = self.text(match lang {
            Lang::En => 1,
            Lang::ZhTw => 2,
            Lang::ZhCn => 3,
        });
        if name.is_empty() { self.text(1) } else { name }
    }

    pub(super) fn country(self) -> Self {
        self.link(Field::Country).unwrap_or(self)
    }

    pub(super) fn region(self) -> Option<Self> {
        self.link(Field::Region)
    }

    /// The row whose weather is given for this one: itself, unless it is a stretch of land.
    pub(super) fn seat(self) -> Self {
        self.link(Field::Seat).unwrap_or(self)
    }

    pub(super) fn is_land(self) -> bool {
        self.seat() != self
    }

    /// Whether it is a state or a territory of the United States.
    pub(super) fn is_state(self) -> bool {
        match self.kind() {
            RowKind::Country => US_TERRITORIES.contains(&self.country_code()),
            kind => kind == RowKind::Region && self.country_code() == "US",
        }
    }

    pub(super) fn is_capital(self) -> bool {
        self.country().seat() == self
    }

    pub(super) fn coord(self) -> Coord {
        let degrees = |field| f64::from(self.seat().get(field)) / DEGREE;
        Coord { lat: degrees(Field::Lat), lon: degrees(Field::Lon) }
    }

    pub(super) fn elevation(self) -> Option<f64> {
        Some(self.get(Field::Elevation)).filter(|&metres| metres != NONE).map(f64::from)
    }

    pub(super) fn zone(self) -> &'static str {
        public_zone(ZONES[self.seat().get(Field::Zone) as usize])
    }
}

/// What the index holds for a key.
#[derive(Clone, Copy, Debug)]
pub(super) struct Entries(u64);

impl Entries {
    /// The rows of that name, heaviest first.
    pub(super) fn rows(self) -> impl Iterator<Item = (PlaceRow, Class)> {
        let (first, count) = ((self.0 >> 16) as usize, (self.0 as usize & 0xffff) >> 2);
        let words = ENTRIES.as_chunks().0[first..first + count].iter();
        words
            .map(|&word| u32::from_le_bytes(word))
            .map(|n| (PlaceRow(n >> 3), CLASSES[n as usize & 7]))
    }

    pub(super) fn usage(self) -> NameUsage {
        USAGES[self.0 as usize & 3]
    }
}

pub(super) fn get(key: &str) -> Option<Entries> {
    INDEX.get(key).map(Entries)
}

/// The rows that have this key.
pub(super) fn rows(key: &str) -> impl Iterator<Item = (PlaceRow, Class)> + use<> {
    get(key).into_iter().flat_map(Entries::rows)
}

/// Whether any key starts with `prefix`.
pub(super) fn has_prefix(prefix: &str) -> bool {
    let fst = INDEX.as_fst();
    let step =
        |node: fst::raw::Node, byte| Some(fst.node(node.transition_addr(node.find_input(byte)?)));
    prefix.bytes().try_fold(fst.root(), step).is_some()
}

/// Visits every key that starts with `prefix`.
pub(super) fn scan(prefix: &str, mut visit: impl FnMut(&str, Entries)) {
    let mut stream = INDEX.range().ge(prefix).into_stream();
    while let Some((key, value)) = stream.next()
        && let Ok(key) = str::from_utf8(key)
        && key.starts_with(prefix)
    {
        visit(key, Entries(value));
    }
}

/// The country with this ISO 3166-1 code.
pub(super) fn country(code: &str) -> Option<PlaceRow> {
    let is_it = |row: &PlaceRow| row.kind() == RowKind::Country && row.country_code() == code;
    rows(&code.to_ascii_lowercase()).map(|(row, _)| row).find(is_it)
}
