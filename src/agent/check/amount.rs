//! A number or a range, with its unit.

use std::sync::LazyLock;

use super::cue::after;
use crate::{
    report::variable::Variable,
    text::{
        fold,
        number::{self, Numeral},
    },
    units::{Unit, WindUnit},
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

/// Besides each unit's symbol.
#[rustfmt::skip]
const UNITS: &[(Measure, &str)] = &[
    (Measure::In(Unit::Celsius), "°c|c|celsius|degrees celsius|degrees c|摄氏度|度c"),
    (Measure::In(Unit::Fahrenheit), "°f|f|fahrenheit|degrees fahrenheit|degrees f|华氏度"),
    (Measure::Degrees, "°|degrees|degree|deg|度|graus|grados|degres|grad|gradi|도"),
    (Measure::In(Unit::Mm), "millimetres|millimeters|毫米|公厘|ミリ|milimetros"),
    (Measure::In(Unit::Cm), "centimetres|centimeters|公分|厘米|センチ"),
    (Measure::In(Unit::Inch), "inch|inches|英寸|英吋|吋"),
    (Measure::In(Unit::Metre), "metres|meters|metre|meter|公尺|米"),
    (Measure::In(Unit::Foot), "feet|foot|英尺"),
    (Measure::In(Unit::Km), "kilometres|kilometers|公里|千米"),
    (Measure::In(Unit::Mile), "miles|英里"),
    (Measure::In(Unit::KMH), "kph|kmh|km/hr|km per hour|公里/小时|公里/时|公里每小时|千米/小时|千米每小时"),
    (Measure::In(Unit::MPH), "miles per hour|miles an hour|英里/小时"),
    (Measure::In(Unit::Wind(WindUnit::Ms)), "米/秒|米每秒|公尺/秒"),
    (Measure::In(Unit::Wind(WindUnit::Kn)), "knots|kt|节"),
    (Measure::In(Unit::Wind(WindUnit::Bft)), "级"),
    (Measure::In(Unit::Percent), "percent|per cent|成|por cento|パーセント"),
    (Measure::In(Unit::Hpa), "mb|mbar|millibars|百帕"),
    (Measure::In(Unit::Hour), "hours|小时|个小时"),
    (Measure::In(Unit::Second), "seconds|秒"),
    (Measure::In(Unit::Microgram), "μg|ug/m3|micrograms|微克"),
    (Measure::In(Unit::Grain), "grains|粒"),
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
    let more = |size: f64| {
        value
            + if value % 100.0 == 0.0 && is_round {
                99.0
            } else if is_round {
                9.0
            } else {
                size
            }
            .copysign(value)
    };
    let decade = after(rest, "s").filter(|_| is_round && value < 120.0);
    // 十五、六度
    let next_digit = rest.strip_prefix('、').filter(|_| !text.starts_with(|c: char| c.is_ascii()));
    if let Some(after_more) = decade.or(rest.trim_start().strip_prefix('多')) {
        (up_to, rest) = (more(1.0), after_more);
    } else if let Some((next, len)) = next_digit.and_then(number::whole)
        && f64::from(next) == value.abs() % 10.0 + 1.0
    {
        (up_to, rest) = (value + 1f64.copysign(value), next_digit?.get(len..)?);
    }
    let step = 0.1f64.powi(decimals as i32);
    let written = Quantity { low: value.min(up_to), high: value.max(up_to), step };
    Some(match unit(rest.strip_prefix([' ', '-']).unwrap_or(rest)) {
        _ if percent.is_some() => (written, Measure::In(Unit::Percent), rest),
        Some((measure, "成", rest)) => (written.times(10.0), measure, rest),
        Some((measure, _, rest)) => (written, measure, rest),
        None if decade.is_some() => (written, Measure::Degrees, rest),
        None => (written, Measure::Bare, rest),
    })
}

/// The unit that starts `text`, its spelling, and the rest.
fn unit(text: &str) -> Option<(Measure, &'static str, &str)> {
    let listed = UNITS.iter().flat_map(|(unit, names)| names.split('|').map(|name| (*unit, name)));
    let spelt = listed.filter_map(|(unit, name)| Some((unit, name, after(text, name)?)));
    let symbols = SYMBOLS
        .iter()
        .filter_map(|(unit, name)| Some((Measure::In(*unit), "", after(text, name)?)));
    let found = spelt.chain(symbols).min_by_key(|(.., rest)| rest.len())?;
    // "12 in Tokyo", "7 in 10"
    let goes_on = found.2.strip_prefix([' ', '-']).is_some_and(|next| {
        next.starts_with(|c: char| c.is_alphanumeric() || c == '#')
            && !["of ", "on "].iter().any(|word| next.starts_with(word))
    });
    (!(goes_on && found.1.is_empty() && found.0 == Measure::In(Unit::Inch))).then_some(found)
}

static SYMBOLS: LazyLock<Vec<(Unit, String)>> = LazyLock::new(|| {
    let variables = Variable::ALL.iter();
    let units = variables.flat_map(|variable| [variable.metric(), variable.imperial()]);
    let units = units
        .chain(WindUnit::ALL.map(Unit::Wind))
        .filter(|unit| !matches!(unit, Unit::Plain | Unit::Bearing));
    units.map(|unit| (unit, fold(unit.symbol()))).collect()
});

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
