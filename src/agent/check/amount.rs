//! A number or a range, with its unit.

use crate::{
    text::{
        after,
        number::{self, Numeral},
    },
    units::Unit,
};

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Amount {
    /// One, or the two of a range.
    pub ends: Vec<Quantity>,
    pub measure: Measure,
    /// It has a plus sign.
    pub is_change: bool,
}

/// The values that a number may stand for: "the 40s" is 40 to 49.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Quantity {
    pub low: f64,
    pub high: f64,
    /// The size of its last figure.
    pub step: f64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Measure {
    In(Unit),
    /// Of either scale.
    Degrees,
    Bare,
}

/// Names that stand for a multiple of a unit.
const MULTIPLES: [(&str, Unit, f64); 5] = [
    ("成", Unit::Percent, 10.0),
    ("kpa", Unit::Hpa, 10.0),
    ("千帕", Unit::Hpa, 10.0),
    ("mg", Unit::Microgram, 1e3),
    ("毫克", Unit::Microgram, 1e3),
];
const LINKS: [&str; 11] = ["-", "–", "—", "~", "〜", "to", "到", "至", "/", "or", "→"];

/// The amount that starts folded `text`, and its bytes. `before` is what leads up to it.
pub(super) fn leading(text: &str, before: &str) -> Option<(Amount, usize)> {
    // After a word or a figure, a hyphen is a dash.
    if text.starts_with('-') && before.ends_with(|c: char| c.is_ascii_alphanumeric() || c == '%') {
        return None;
    }
    let (first, mut measure, mut rest) = one(text)?;
    let mut ends = vec![first];
    let and = before.ends_with("between ").then_some("and");
    let link = LINKS.into_iter().chain(and).find_map(|link| after(rest.trim_start(), link));
    if let Some((second, its, after_second)) = link.and_then(|next| one(next.trim_start()))
        // "In 2023 to 578 mm"
        && !(measure == Measure::Bare && first.low >= 1940.0 && its != measure && second.low < first.low)
        && (measure == its
            || measure == Measure::Bare
            || measure == Measure::Degrees && is_heat(its))
    {
        let scale = if measure == Measure::Bare && second.step == 10.0 { 10.0 } else { 1.0 };
        ends = match second {
            _ if its == Measure::In(Unit::Inch) && rest.starts_with('/') && second.low > 1.0 => {
                vec![Quantity { step: 0.1, ..first.times(1.0 / second.low) }]
            }
            // 零下8到18度
            _ if text.starts_with("零下")
                && measure == Measure::Bare
                && second.low > -first.low =>
            {
                vec![first, second.times(-1.0)]
            }
            _ => vec![first.times(scale), second],
        };
        (measure, rest) = (its, after_second);
    }
    if let Some(after_sign) = after(rest, " below zero") {
        (ends, rest) = (ends.iter().map(|end| end.times(-1.0)).collect(), after_sign);
    }
    // Without a unit, a number in words is seldom a figure. Neither is 一度 ("once"), nor an angle.
    let read = text.get(..text.len() - rest.len())?;
    let is_angle = measure == Measure::Degrees
        && (first.low > 135.0 || rest.starts_with(['n', 's', 'e', 'w']) || before.ends_with("纬 "));
    let is_word = measure == Measure::Bare && !read.contains(|c: char| c.is_ascii_digit());
    let amount = Amount { ends, measure, is_change: before.ends_with('+') };
    (!is_angle && !is_word && read != "一度").then_some((amount, read.len()))
}

pub(super) fn is_heat(measure: Measure) -> bool {
    matches!(measure, Measure::Degrees | Measure::In(Unit::Celsius | Unit::Fahrenheit))
}

fn one(text: &str) -> Option<(Quantity, Measure, &str)> {
    let percent = text.strip_prefix("百分之");
    let text = percent.unwrap_or(text);
    let Numeral { value, mut up_to, decimals, len } = number::signed(text)?;
    let mut rest = text.get(len..)?;
    let is_round = value % 10.0 == 0.0 && value != 0.0;
    // "The 40s" reach 49, and 一百多 199.
    let reach = [(100.0, 99.0), (10.0, 9.0)].into_iter().find(|it| is_round && value % it.0 == 0.0);
    let decade = after(rest, "s").filter(|_| is_round && value < 120.0);
    // 十五、六度
    let next_digit = rest.strip_prefix('、').filter(|_| !text.starts_with(|c: char| c.is_ascii()));
    if let Some(after_more) = decade.or(rest.trim_start().strip_prefix('多')) {
        (up_to, rest) = (value + reach.map_or(1.0_f64, |it| it.1).copysign(value), after_more);
    } else if let Some((next, len)) = next_digit.and_then(number::whole)
        && f64::from(next) == value.abs() % 10.0 + 1.0
    {
        (up_to, rest) = (value + 1f64.copysign(value), next_digit?.get(len..)?);
    }
    let step = 0.1f64.powi(decimals as i32);
    let written = Quantity { low: value.min(up_to), high: value.max(up_to), step };
    let next = rest.strip_prefix([' ', '-']).unwrap_or(rest);
    let multiple =
        MULTIPLES.iter().find_map(|&(name, unit, by)| Some((unit, by, after(next, name)?)));
    Some(match (multiple, Unit::leading(next).filter(|_| !next.starts_with('"'))) {
        _ if percent.is_some() => (written, Measure::In(Unit::Percent), rest),
        (Some((unit, by, rest)), _) => (written.times(by), Measure::In(unit), rest),
        (_, Some((unit, rest))) => (written, unit.map_or(Measure::Degrees, Measure::In), rest),
        _ if decade.is_some() => (written, Measure::Degrees, rest),
        _ => (written, Measure::Bare, rest),
    })
}

impl Quantity {
    fn times(self, factor: f64) -> Self {
        let (a, b) = (self.low * factor, self.high * factor);
        Self { low: a.min(b), high: a.max(b), step: self.step * factor.abs() }
    }

    /// How far `value` lies outside it.
    pub fn distance(self, value: f64) -> f64 {
        (self.low - value).max(value - self.high).max(0.0)
    }
}
