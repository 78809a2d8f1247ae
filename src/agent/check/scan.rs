//! Which quantities of a line are weather figures, and of what kind.

use super::{
    figure::{Figure, Hedge, Kind, Span, Unit},
    quantity::{Line, Quantity},
    tokens::{self, Item},
    words::Word,
};
use crate::text::{Folded, is_han};

/// How far a label carries to a number with no unit. A Chinese character uses up 1, an English word
/// 2 and a comma 3; linking words are free.
const REACH: u8 = 8;

/// What the words so far say about the next number.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Context {
    /// The last kind named or hinted at in the sentence.
    subject: Option<Kind>,
    /// The same among the kinds that are given in percent.
    share: Option<Kind>,
    /// The kind of a number with no unit, while `reach` lasts.
    label: Option<Kind>,
    /// A unit that came first: 華氏, 每秒, "Rain (mm)".
    unit: Option<Unit>,
    reach: u8,
    /// Whether a label stands in this clause with no figure after it yet.
    is_open: bool,
    is_cell: bool,
    /// Whether a header is about days or times: "Rainy days".
    counts: bool,
    unrelated: bool,
    difference: bool,
    aggregate: bool,
}

#[derive(Default)]
pub(super) struct Scanner {
    pub figures: Vec<Figure>,
    pub is_question: bool,
    pub named_scale: Option<Unit>,
}

impl Context {
    /// At the start of a table's cell, from its column's header and its row's first cell.
    pub fn of_cell(column: Self, row: Self) -> Self {
        let (main, other) = if column.subject.is_some() { (column, row) } else { (row, column) };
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

    fn hear(&mut self, word: Word, text: &str) {
        match word {
            Word::Label(kind) => self.name(kind, true),
            // "Chance of rain" is about the chance.
            Word::Topic(_) if self.is_open && self.subject == Some(Kind::Chance) => {}
            Word::Topic(kind) => self.name(kind, kind == Kind::Chance && !text.is_ascii()),
            Word::Extreme if self.is_open && self.label.is_some() => self.reach = REACH,
            Word::Extreme => self.name(Kind::Temperature, true),
            Word::Unit(Unit::Degree | Unit::Tenth | Unit::Metre) => self.wear(1),
            Word::Unit(unit) => (self.unit, self.reach) = (Some(unit), REACH),
            Word::Unrelated => self.unrelated = true,
            Word::Gap => self.difference = true,
            Word::Aggregate => self.aggregate = true,
            Word::Stop => *self = Self::default(),
            Word::Comma | Word::And => {
                (self.is_open, self.unrelated) = (false, false);
                self.wear(if word == Word::Comma { 3 } else { 2 });
            }
            Word::Other | Word::Counted | Word::Month => {
                self.counts |= word == Word::Counted;
                self.wear(if text.is_ascii() { 2 } else { text.chars().count() as u8 });
            }
            _ => {}
        }
    }

    fn name(&mut self, kind: Kind, is_label: bool) {
        let keeps_chance = kind == Kind::Rain && self.is_open && self.subject == Some(Kind::Chance);
        let kind = if keeps_chance { Kind::Chance } else { kind };
        self.share = share_of(kind).or(self.share);
        if !self.is_open {
            self.unit = None;
        }
        (self.subject, self.label) = (Some(kind), is_label.then_some(kind));
        (self.reach, self.is_open, self.unrelated) = (REACH, true, false);
    }

    fn wear(&mut self, amount: u8) {
        self.reach = self.reach.saturating_sub(amount);
    }
}

impl Scanner {
    /// Collects the figures of one line or cell, and returns the context at its end.
    pub fn scan(&mut self, text: &str, mut context: Context) -> Context {
        let folded = Folded::new(text);
        let tokens = tokens::split(&folded);
        let line = Line(&tokens);
        let mut at = 0;
        while let Some(token) = tokens.get(at) {
            if let Some(end) = clock_or_date(line, at, context) {
                at = end;
            } else if let Some(quantity) = line.quantity(at, context.subject) {
                at = quantity.end;
                let end = tokens.get(at - 1).map_or(token.at.end, |last| last.at.end);
                let written = folded.original(token.at.start..end).replace(['*', '`'], "");
                self.weigh(line, quantity, written, &mut context);
            } else {
                if let Item::Word(word) = token.item {
                    context.hear(word, token.text);
                }
                at += 1;
            }
        }
        context
    }

    fn weigh(&mut self, line: Line, quantity: Quantity, written: String, context: &mut Context) {
        let (hedge, is_change) = wording(line, &quantity);
        let first = context.unit.filter(|_| context.reach > 0);
        let unit = match quantity.unit {
            Some(unit) => first.and_then(|by| unit.qualified(by)).or(Some(unit)),
            None => first,
        };
        let is_decade = matches!(line.item(quantity.start), Some(Item::Decade(_)));
        let is_asked_bound = self.is_question && matches!(hedge, Hedge::Above | Hedge::Below);
        let label = context.label.filter(|_| context.reach > 0);
        let kinds = match unit {
            _ if is_unrelated(line, &quantity, *context) => &[],
            _ if quantity.unit.is_none() && is_counting(line, &quantity, *context) => &[],
            Some(unit) => kinds_by_unit(unit, label_after(line, quantity.end), *context),
            None if is_decade || is_asked_bound => alone(label.unwrap_or(Kind::Temperature)),
            None => label.map_or(&[][..], alone),
        };
        context.unrelated = false;
        if kinds.is_empty() || is_aqi_band(kinds, &quantity) {
            return context.wear(1);
        }
        let mut ahead = (quantity.end..quantity.end + 8).map_while(|at| line.word(at));
        let ahead = ahead.find(|word| matches!(word, Word::Aggregate | Word::Stop));
        self.figures.push(Figure {
            written,
            kinds,
            unit,
            named_scale: self.named_scale,
            numbers: quantity.numbers,
            shares_sign: quantity.shares_sign,
            hedge,
            difference: is_change || context.difference,
            aggregate: context.aggregate || ahead == Some(Word::Aggregate),
        });
        if matches!(unit, Some(Unit::Celsius | Unit::Fahrenheit)) {
            self.named_scale = unit;
        }
        // A label goes on through a list: "highs of 21 today, 23 tomorrow".
        context.label = label.filter(|label| kinds.contains(label));
        context.reach = REACH - 1;
        context.is_open = false;
        if !context.is_cell {
            context.difference = false;
            context.unit = unit.filter(|&unit| unit != Unit::Degree && context.label.is_some());
        }
    }
}

/// The end of "14:30", "2026-03-10" or a "3/11" with no unit, if one starts at `at`.
fn clock_or_date(line: Line, at: usize, context: Context) -> Option<usize> {
    let value = |at| line.text(at).parse::<u16>().ok();
    let (first, second) = value(at).zip(value(at + 2)).filter(|_| line.is_glued(at + 2))?;
    let has_third = line.text(at + 3) == line.text(at + 1) && value(at + 4).is_some();
    let has_unit = matches!(line.word(at + 3), Some(Word::Unit(_)));
    let is_labelled = context.label.is_some() && context.is_open && context.reach == REACH;
    let is_day = first <= 12 && second <= 31 && !has_unit && !(is_labelled && context.is_cell);
    match line.text(at + 1) {
        ":" if first <= 24 && line.text(at + 2).len() == 2 && !has_unit => Some(at + 3),
        "-" | "/" if has_third && first > 1900 => Some(at + 5),
        "/" if is_day && !has_third => Some(at + 3),
        "-" if is_day && line.text(at).starts_with('0') && line.text(at).len() == 2 => Some(at + 3),
        _ => None,
    }
}

/// The hedge on a quantity, and whether the words beside it speak of a change.
fn wording(line: Line, quantity: &Quantity) -> (Hedge, bool) {
    let (mut hedge, mut is_change) = (Hedge::Exact, false);
    for at in (quantity.start.saturating_sub(4)..quantity.start).rev() {
        match line.word(at) {
            Some(Word::Hedge(found)) if hedge == Hedge::Exact => hedge = found,
            Some(Word::To) if line.text(at) == "~" && !line.is_glued(at) => hedge = Hedge::About,
            Some(Word::Change) => is_change = true,
            Some(Word::Filler) if line.text(at) != "at" && line.text(at) != "from" => {}
            Some(Word::Hedge(_)) => {}
            Some(Word::Unit(_)) if !line.is_number(at.wrapping_sub(1)) => {}
            _ => break,
        }
    }
    // Past a conversion, as in "5 °C (9 °F) warmer".
    for at in quantity.end..quantity.end + 6 {
        match line.word(at) {
            Some(Word::HedgeAfter(found)) if at == quantity.end => hedge = found,
            Some(Word::Change) => is_change |= line.text(at).is_ascii(),
            Some(Word::Gap) => is_change = true,
            Some(Word::Hedge(Hedge::Above | Hedge::Below)) => is_change |= at == quantity.end,
            Some(Word::Filler | Word::Unit(_) | Word::Label(_)) | None => {}
            _ => break,
        }
    }
    // The conversion of a difference is one too: 高 5°C（9°F）.
    let converted = quantity.start.wrapping_sub(3);
    if line.text(quantity.start.wrapping_sub(1)) == "(" && line.is_number(converted) {
        let mut before = (converted.saturating_sub(3)..converted).filter_map(|at| line.word(at));
        is_change |= before.any(|word| matches!(word, Word::Change | Word::Gap));
    }
    (hedge, is_change)
}

/// Whether something with a weather unit is not weather: "100% cotton", "25°N", 一度.
fn is_unrelated(line: Line, quantity: &Quantity, context: Context) -> bool {
    let (number, next) = (line.text(quantity.start), quantity.end);
    let is_degree = quantity.unit == Some(Unit::Degree);
    let is_times = matches!(number, "一" | "二")
        && quantity.numbers.len() == 1
        && line.text(next).starts_with(is_han)
        && !matches!(line.word(next), Some(Word::HedgeAfter(_)));
    let is_bearing =
        matches!(line.text(next), "n" | "s" | "e" | "w" | "north" | "south" | "east" | "west")
            || line.text(next + 1) == "'" && line.is_number(next);
    let noun = next + usize::from(line.text(next) == "的");
    context.unrelated
        || quantity.unit == Some(Unit::Percent) && line.word(noun) == Some(Word::Unrelated)
        || is_degree && (is_times || is_bearing || matches!(number, "180" | "360"))
}

/// Whether a number with no unit is a count, a time, a date or part of a name.
fn is_counting(line: Line, quantity: &Quantity, context: Context) -> bool {
    let (before, number) = (quantity.start.wrapping_sub(1), line.text(quantity.start));
    if matches!(line.item(quantity.start), Some(Item::Decade(_))) {
        return matches!(line.text(before), "their" | "your" | "'");
    }
    if line.text(before) == "百分之" {
        return false;
    }
    let next = quantity.end + usize::from(line.text(quantity.end) == "-");
    let is_spelled = number.starts_with(char::is_alphabetic) && line.is_number(quantity.start);
    let is_code = line.is_glued(quantity.start)
        && line.word(before) == Some(Word::Other)
        && line.text(before).starts_with(|c: char| c.is_ascii_alphabetic());
    matches!(line.word(before), Some(Word::Names | Word::Month))
        || matches!(line.word(next), Some(Word::Counted | Word::Month))
        || matches!(line.text(next), "min" | "十分")
        || line.text(next + 1) == "the" && line.text(next) == "of"
        || line.text(next) == "of the"
        || is_code
        || quantity.numbers.iter().any(|number| number.span.low >= 1900.0)
        || is_spelled && matches!(number, "one" | "half" | "一")
        || is_spelled && (context.reach < REACH - 2 || line.word(next) == Some(Word::Other))
}

/// The kind named right after a figure, as in "47% humidity" and 七成的機率.
fn label_after(line: Line, end: usize) -> Option<Kind> {
    let is_link =
        |&at: &usize| matches!(line.text(at), "of" | "的" | "relative" | "相" | "对" | "fresh");
    let at = (end..end + 4).find(|at| !is_link(at))?;
    let (Word::Label(kind) | Word::Topic(kind)) = line.word(at)? else { return None };
    // In "rain 60% humidity 47%", the label is the next figure's.
    let mut rest = (at + 1..at + 5).skip_while(|&at| {
        matches!(line.word(at), Some(Word::Colon | Word::Label(_) | Word::Topic(_)))
            || matches!(line.text(at), "约" | "为")
    });
    rest.next().is_none_or(|at| !line.is_number(at) || line.is_worded(at)).then_some(kind)
}

fn kinds_by_unit(unit: Unit, after: Option<Kind>, context: Context) -> &'static [Kind] {
    use Kind::*;
    let near = after.or(context.subject.filter(|_| context.reach > 0));
    let subject = after.or(context.subject);
    match (unit, subject) {
        (Unit::Degree | Unit::Celsius | Unit::Fahrenheit, _) => match near {
            Some(OtherTemperature) if context.is_open || after.is_some() => &[OtherTemperature],
            Some(Direction | Wind) if unit == Unit::Degree => &[Temperature, Direction],
            _ => &[Temperature],
        },
        (Unit::Percent | Unit::Tenth, _) => {
            after.and_then(share_of).or(context.share).map_or(&[Chance, Humidity], alone)
        }
        // Snow is also given as the water that it melts to.
        (Unit::Millimetre, Some(Snow)) => &[Rain, Snow],
        (Unit::Millimetre, _) | (Unit::Centimetre | Unit::Inch, Some(Rain)) => &[Rain],
        (Unit::Centimetre, _) | (Unit::Inch, Some(Snow)) => &[Snow],
        (Unit::Inch, _) => &[Rain, Snow],
        (Unit::KmPerHour | Unit::MilePerHour | Unit::MetrePerSecond | Unit::Knot, _) => &[Wind],
        (Unit::Metre | Unit::Kilometre | Unit::Mile, Some(Visibility)) => &[Visibility],
        (Unit::Kilometre | Unit::Mile, Some(Wind)) if near.is_some() => &[Wind],
        (Unit::Level, Some(kind @ (Wind | Uv))) => alone(kind),
        (Unit::Microgram, _) => &[Concentration],
        (Unit::Hectopascal, _) => &[Pressure],
        (Unit::Metre | Unit::Kilometre | Unit::Mile | Unit::Level, _) => &[],
    }
}

/// "51–100" explains the scale, and says nothing of the air.
fn is_aqi_band(kinds: &[Kind], quantity: &Quantity) -> bool {
    let [first, last] = quantity.numbers[..] else { return false };
    let Span { low, high } = Span::between(first.span.low, last.span.high);
    kinds == [Kind::Aqi] && (low == 0.0 || low % 50.0 == 1.0) && high % 50.0 == 0.0
}

/// What a percentage beside a word of this kind is.
fn share_of(kind: Kind) -> Option<Kind> {
    match kind {
        Kind::Rain | Kind::Snow | Kind::Chance => Some(Kind::Chance),
        Kind::Humidity | Kind::Cloud => Some(kind),
        _ => None,
    }
}

fn alone(kind: Kind) -> &'static [Kind] {
    Kind::ALL.get(kind as usize..=kind as usize).unwrap_or_default()
}
