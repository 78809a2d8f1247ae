//! What the words before a number say about it.

use super::{
    figure::{Kind, Unit},
    words::Word,
};

/// How far a label carries to a number with no unit. A Chinese character uses up 1, an English word
/// 2 and a comma 3; linking words are free.
pub(super) const REACH: u8 = 8;

/// What the words so far say about the next number.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Context {
    /// The last kind named or hinted at in the sentence.
    pub subject: Option<Kind>,
    /// The same among the kinds that are given in percent.
    pub share: Option<Kind>,
    /// The kind of a number with no unit, while `reach` lasts.
    pub label: Option<Kind>,
    /// The label that a "high" or "low" took over from, and may still be about.
    pub earlier: Option<Kind>,
    /// Whether only a "high" or "low" gave the label.
    pub is_guessed: bool,
    /// A unit that came first: 華氏, 每秒, "Rain (mm)".
    pub unit: Option<Unit>,
    pub reach: u8,
    /// Whether a label stands in this clause with no figure after it yet.
    pub is_open: bool,
    pub is_cell: bool,
    /// Whether a header is about days or times: "Rainy days".
    pub counts: bool,
    pub unrelated: bool,
    pub difference: bool,
    pub aggregate: bool,
}

impl Context {
    /// At the start of a table's cell, from its column's header and its row's first cell.
    pub fn of_cell(column: Self, row: Self) -> Self {
        // Under "Peak" or "Max", a row of "AQI" is about the AQI.
        let column_leads = column.subject.is_some() && !(column.is_guessed && row.label.is_some());
        let (main, other) = if column_leads { (column, row) } else { (row, column) };
        let unit = main.unit.or(other.unit.filter(|_| other.subject.is_none()));
        let is_count = main.counts && unit.is_none() && main.label.is_none();
        Self {
            subject: main.subject,
            share: main.share,
            label: main.subject.filter(|_| !is_count),
            unit,
            reach: REACH,
            is_open: true,
            is_cell: true,
            difference: column.difference || row.difference,
            aggregate: column.aggregate || row.aggregate,
            ..Self::default()
        }
    }

    /// At the start of an item in the list that these words head.
    pub fn over_list(self) -> Self {
        if self.is_open { Self { reach: REACH, is_open: false, ..self } } else { Self::default() }
    }

    pub fn hear(&mut self, word: Word, text: &str) {
        match word {
            Word::Label(kind) => self.name(kind, true),
            // "Chance of rain" is about the chance, and 濕度因雨升高 about the humidity.
            Word::Topic(Kind::Rain | Kind::Snow)
                if self.is_open && matches!(self.subject, Some(Kind::Chance | Kind::Humidity)) => {}
            // A drop stands for humidity as often as for rain.
            Word::Other if text == "💧" => self.share = None,
            Word::Topic(kind) => self.name(kind, kind == Kind::Chance && !text.is_ascii()),
            Word::Extreme if self.is_open && self.label.is_some() => self.reach = REACH,
            Word::Extreme => {
                let earlier = self.label.filter(|_| self.reach > 0);
                self.name(Kind::Temperature, true);
                (self.earlier, self.is_guessed) = (earlier, true);
            }
            Word::Unit(Unit::Degree | Unit::Tenth | Unit::Metre | Unit::Foot) => self.wear(1),
            // With no label before them, these are letters of something else: "vitamin C", "KN95".
            Word::Unit(_)
                if !self.is_open && matches!(text, "c" | "f" | "kn" | "kt" | "mb" | "节") =>
            {
                self.wear(2)
            }
            Word::Unit(unit) => (self.unit, self.reach) = (Some(unit), REACH),
            Word::Unrelated => self.unrelated = true,
            Word::Gap => self.difference = true,
            Word::Aggregate => self.aggregate = true,
            Word::Stop => *self = Self::default(),
            Word::Comma | Word::And => {
                (self.is_open, self.unrelated) = (false, false);
                self.wear(if word == Word::Comma { 3 } else { 2 });
            }
            Word::Other | Word::Not | Word::Counted | Word::Month => {
                self.counts |= word == Word::Counted;
                self.wear(if text.is_ascii() { 2 } else { text.chars().count() as u8 });
            }
            _ => {}
        }
    }

    fn name(&mut self, kind: Kind, is_label: bool) {
        let keeps_chance = kind == Kind::Rain && self.is_open && self.subject == Some(Kind::Chance);
        let kind = if keeps_chance { Kind::Chance } else { kind };
        (self.share, self.earlier) = (share_of(kind).or(self.share), None);
        self.is_guessed = false;
        if !self.is_open {
            self.unit = None;
        }
        (self.subject, self.label) = (Some(kind), is_label.then_some(kind));
        (self.reach, self.is_open, self.unrelated) = (REACH, true, false);
    }

    pub fn wear(&mut self, amount: u8) {
        self.reach = self.reach.saturating_sub(amount);
    }
}

/// What a percentage beside a word of this kind is.
pub(super) fn share_of(kind: Kind) -> Option<Kind> {
    match kind {
        Kind::Rain | Kind::Snow | Kind::Chance => Some(Kind::Chance),
        Kind::Humidity | Kind::Cloud => Some(kind),
        _ => None,
    }
}
