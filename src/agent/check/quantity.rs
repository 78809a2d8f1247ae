//! The form of a quantity: its signs, its numbers, what joins them, and their unit.

use std::ops::Range;

use super::{
    figure::{Kind, Number, Span, Unit},
    tokens::{Item, Token},
    words::Word,
};

/// The most numbers that share one unit.
const LONGEST_LIST: usize = 16;

/// How many tokens to each side of a quantity can bear on it.
const FARTHEST: usize = 24;

/// The tokens of a line, safe to look at beyond either end.
#[derive(Clone, Copy)]
pub(super) struct Line<'a>(pub &'a [Token<'a>]);

pub(super) struct Quantity {
    pub numbers: Vec<Number>,
    pub unit: Option<Unit>,
    pub shares_sign: bool,
    /// The tokens from `start` up to `end`.
    pub start: usize,
    pub end: usize,
}

impl<'a> Line<'a> {
    pub fn item(self, at: usize) -> Option<Item> {
        self.0.get(at).map(|token| token.item)
    }

    pub fn word(self, at: usize) -> Option<Word> {
        if let Item::Word(word) = self.item(at)? { Some(word) } else { None }
    }

    pub fn text(self, at: usize) -> &'a str {
        self.0.get(at).map_or("", |token| token.text)
    }

    pub fn is_glued(self, at: usize) -> bool {
        self.0.get(at).is_some_and(|token| token.glued)
    }

    pub fn is_number(self, at: usize) -> bool {
        matches!(self.item(at), Some(Item::Number(_) | Item::Decade(_)))
    }

    /// Whether the token is a word of any language, as against a sign or the end.
    pub fn is_worded(self, at: usize) -> bool {
        self.text(at).starts_with(char::is_alphabetic)
    }

    /// Whether these tokens hold any of the `phrases`, which `|` parts. English words match whole.
    pub fn mentions(self, tokens: Range<usize>, phrases: &str) -> bool {
        let mut text = String::from(" ");
        for word in tokens.map(|at| self.text(at)) {
            let space = if word.is_ascii() { " " } else { "" };
            text.extend([if text.ends_with(' ') { "" } else { space }, word, space]);
        }
        phrases.split('|').any(|phrase| {
            text.match_indices(phrase).any(|(at, _)| {
                !phrase.is_ascii()
                    || text[..at].ends_with(' ') && text[at + phrase.len()..].starts_with(' ')
            })
        })
    }

    /// The tokens around `quantity`, as far as a word of `ends` on each side.
    pub fn around(self, quantity: &Quantity, ends: &[Word]) -> Range<usize> {
        let is_inside = |&at: &usize| {
            at < self.0.len() && !self.word(at).is_some_and(|word| ends.contains(&word))
        };
        let before = (0..quantity.start).rev().take(FARTHEST).take_while(is_inside).count();
        let after = (quantity.end..).take(FARTHEST).take_while(is_inside).count();
        quantity.start - before..quantity.end + after
    }

    pub fn clause(self, quantity: &Quantity) -> Range<usize> {
        self.around(quantity, &[Word::Comma, Word::Stop])
    }

    /// The quantity that starts at `start`. `subject` is what the sentence is about so far.
    pub fn quantity(self, start: usize, subject: Option<Kind>) -> Option<Quantity> {
        let mut quantity = self.single(start, subject)?;
        // "12 to 18 °C" shares its unit. "12 °C to 18 °C" is two quantities.
        while quantity.unit.is_none()
            && quantity.numbers.len() < LONGEST_LIST
            && self.joins(start, quantity.end)
            && let Some(next) = self.single(self.past_decade_part(quantity.end + 1), subject)
        {
            quantity.numbers.extend(next.numbers);
            quantity.shares_sign |= next.shares_sign;
            (quantity.unit, quantity.end) = (next.unit, next.end);
        }
        // "1/2 inch" is one number.
        if let [part, whole] = quantity.numbers[..]
            && quantity.unit == Some(Unit::Inch)
            && self.word(start + 1) == Some(Word::Slash)
            && part.step == 1.0
            && part.span.low < whole.span.low
        {
            quantity.numbers =
                vec![Number { span: part.span.map(|v| v / whole.span.low), step: 0.1 }];
        }
        quantity.shares_sign &= quantity.numbers.len() > 1;
        Some(quantity)
    }

    fn joins(self, start: usize, at: usize) -> bool {
        let before = start.wrapping_sub(1);
        // In "March 12 – 18 °C", the 12 is the date.
        let is_date = self.word(before) == Some(Word::Month)
            || (self.word(before) == Some(Word::Names) && !self.is_glued(at))
            || (self.text(at) != self.text(start + 1) && self.text(start + 1) == "/");
        match self.word(at) {
            Some(Word::To | Word::Dash | Word::Slash) => !is_date,
            Some(Word::And) => {
                !is_date
                    && (self.text(before) == "between"
                        || self.text(at) == "or"
                        || !self.text(at).is_ascii())
            }
            _ => !is_date && matches!(self.text(at), "vs" | "vs." | "versus" | "对"),
        }
    }

    /// Where the number is, if "mid-" or "the low" stands at `at`.
    fn past_decade_part(self, at: usize) -> usize {
        let is_part = |&at: &usize| {
            matches!(self.text(at), "the" | "low" | "lower" | "mid" | "high" | "upper" | "-")
        };
        let next = (at..at + 4).find(|at| !is_part(at));
        next.filter(|&next| matches!(self.item(next), Some(Item::Decade(_)))).unwrap_or(at)
    }

    fn single(self, start: usize, subject: Option<Kind>) -> Option<Quantity> {
        let mut is_negative = self.is_minus(start);
        let mut shares_sign = is_negative && self.word(start) == Some(Word::Minus);
        let at = start + usize::from(is_negative);
        let mut end = at + 1;
        let mut number = match self.item(at)? {
            Item::Number(number) => number,
            Item::Decade(first) => self.decade(at, first),
            Item::Word(_) => self.worded_depth(at)?,
        };
        if matches!(self.text(end), "多" | "来" | "余" | "几" | "+") {
            let more = if number.span.low % 10.0 == 0.0 { 9.0 } else { 0.0 };
            number.span = number.span.widened(0.0, more);
            end += 1;
        }
        let mut unit = self.unit(&mut end, subject);
        if unit == Some(Unit::Tenth) {
            unit = Some(Unit::Percent);
            number = Number { span: number.span.map(|tenths| tenths * 10.0), step: 10.0 };
            if matches!(self.text(end), "五" | "半") {
                (number, end) = (Number { span: number.span.map(|v| v + 5.0), step: 5.0 }, end + 1);
            }
        }
        let is_last = !self.is_worded(end + 1) && !self.is_number(end + 1);
        if self.word(end) == Some(Word::BelowZero) || (self.text(end) == "below" && is_last) {
            (is_negative, shares_sign, end) = (true, true, end + 1);
            unit = unit.or(Some(Unit::Degree));
        }
        if shares_sign && !self.is_worded(end) && !self.is_number(end + 1) {
            unit = unit.or(Some(Unit::Degree));
        }
        let number = if is_negative { number.negated() } else { number };
        Some(Quantity { numbers: vec![number], unit, shares_sign, start, end })
    }

    fn is_depth(self, at: usize) -> bool {
        use Unit::*;
        matches!(self.word(at), Some(Word::Unit(Millimetre | Centimetre | Inch | Foot | Metre)))
    }

    /// The number in "a foot" and 半公尺, but not in "a tenth of an inch".
    fn worded_depth(self, at: usize) -> Option<Number> {
        let is_part = matches!(self.text(at.wrapping_sub(1)), "of" | "quarter");
        match self.text(at) {
            _ if is_part || !self.is_depth(at + 1) => None,
            "a" | "an" => Some(Number::whole(1.0, 1.0)),
            "半" => Some(Number { span: Span::between(0.4, 0.6), step: 0.1 }),
            _ => None,
        }
    }

    /// A dash is no sign in "12-18", "12°-18°", "mid-20s" or "- 5".
    fn is_minus(self, at: usize) -> bool {
        let before = at.wrapping_sub(1);
        let follows = self.is_number(before)
            || matches!(self.word(before), Some(Word::Unit(_)))
                && self.is_number(before.wrapping_sub(1))
            || self.text(before).ends_with(|c: char| c.is_ascii_alphabetic());
        match self.word(at) {
            Some(Word::Minus) => true,
            Some(Word::Dash) => self.is_glued(at + 1) && !(self.is_glued(at) && follows),
            _ => false,
        }
    }

    /// The part of a decade that "low", "mid" and "upper" before it leave.
    fn decade(self, at: usize, first: f64) -> Number {
        let before = (at.saturating_sub(5)..at).rev().map(|at| self.text(at));
        let parts = before.filter(|word| !matches!(*word, "-" | "to" | "or")).map_while(|word| {
            Some(match word {
                "low" | "lower" => (0.0, 3.5),
                "mid" | "middle" => (3.5, 6.5),
                "high" | "upper" => (6.5, 9.0),
                _ => return None,
            })
        });
        let (low, high) =
            parts.reduce(|a: (f64, f64), b| (a.0.min(b.0), a.1.max(b.1))).unwrap_or((0.0, 9.0));
        Number { span: Span::between(first + low, first + high), step: 1.0 }
    }

    /// Reads the unit at `end`, in one or two tokens: "degrees Celsius", 公里/小時.
    fn unit(self, end: &mut usize, subject: Option<Kind>) -> Option<Unit> {
        // As in "a 5-degree drop" and "half an inch".
        let is_linked = match self.text(*end) {
            "-" => self.is_worded(*end + 1),
            "a" | "an" => self.is_depth(*end + 1),
            _ => false,
        };
        let at = *end + usize::from(is_linked);
        let falls = matches!(subject, Some(Kind::Rain | Kind::Snow));
        let of_what_falls = self.text(at + 1) == "of"
            || matches!(self.word(at + 1), Some(Word::Topic(Kind::Rain | Kind::Snow)));
        let is_fraction = self.text(at.wrapping_sub(1)).starts_with("0.");
        let first = match (self.word(at)?, self.text(at)) {
            (_, "in") if of_what_falls || !self.is_worded(at + 1) && !self.is_number(at + 1) => {
                Unit::Inch
            }
            (_, "in") if falls && is_fraction => Unit::Inch,
            (_, "\"") if falls || of_what_falls => Unit::Inch,
            // These stand before their number.
            (_, "百分之" | "时速" | "每小时" | "每秒" | "force") => return None,
            (Word::Unit(unit), _) => unit,
            _ => return None,
        };
        let second = match self.word(at + 1) {
            Some(Word::Unit(second)) if !self.is_number(at + 2) => first.qualified(second),
            _ => None,
        };
        *end = at + 1 + usize::from(second.is_some());
        second.or(Some(first))
    }
}

impl Unit {
    /// This unit made exact by another beside it: 度 by 華氏, 公里 by 每小時.
    pub fn qualified(self, by: Self) -> Option<Self> {
        match (self, by) {
            (Self::Degree, Self::Celsius | Self::Fahrenheit)
            | (Self::Kilometre, Self::KmPerHour)
            | (Self::Metre, Self::MetrePerSecond) => Some(by),
            (Self::Mile, Self::KmPerHour) => Some(Self::MilePerHour),
            _ => None,
        }
    }
}
