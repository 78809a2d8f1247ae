//! What the build script, which writes the table, and its reader must agree on.
//!
//! Each file is a sequence of little-endian 32-bit words. A name's value in the index is
//! `first entry << 16 | entries << 2 | usage`, and an entry is `row << 3 | class`.

/// The words of a row. Rows are sorted by weight, heaviest first.
#[derive(Clone, Copy)]
pub(crate) enum Field {
    Kind,
    /// In units of [`DEGREE`].
    Lat,
    Lon,
    /// Metres, or [`NONE`].
    Elevation,
    /// 100 × log10 of the population.
    Weight,
    Zone,
    /// Row numbers, or [`NONE`].
    Country,
    Region,
    Seat,
    /// The bounds of `code \t en \t zh-TW \t zh-CN` in the text of the names.
    TextStart,
    TextEnd,
}

pub(crate) const FIELDS: usize = Field::TextEnd as usize + 1;
pub(crate) const DEGREE: f64 = 100_000.0;
pub(crate) const NONE: i32 = i32::MIN;

/// What a row stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum RowKind {
    Country,
    /// A state, province or county.
    Region,
    /// A stretch of land that is no region: 關西, Provence.
    Area,
    Town,
    /// A sight, peak, island or district from our own list.
    Spot,
}

pub(crate) const KINDS: [RowKind; 5] =
    [RowKind::Country, RowKind::Region, RowKind::Area, RowKind::Town, RowKind::Spot];

/// How well a name stands for a row, best first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Class {
    /// From our own list.
    Listed,
    Name,
    /// A name without its suffix.
    Short,
    /// An old or foreign name.
    Weak,
    /// Meaningful after another name: `IL`, `FR`, `Northern`.
    Code,
}

pub(crate) const CLASSES: [Class; 5] =
    [Class::Listed, Class::Name, Class::Short, Class::Weak, Class::Code];

/// What else a name is in a sentence.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum NameUsage {
    Name,
    /// An everyday word, but a place when the sentence points to one: Nice, 日照.
    Word,
    /// A word that hardly ever means the place: Time, 太陽.
    Common,
}

pub(crate) const USAGES: [NameUsage; 3] = [NameUsage::Name, NameUsage::Word, NameUsage::Common];
