//! A weather figure as an answer states it, and the values that it can stand for.

use crate::units::Units;

/// What a figure measures.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Kind {
    Temperature,
    Rain,
    Snow,
    Chance,
    Humidity,
    Wind,
    Direction,
    Uv,
    Aqi,
    Concentration,
    // No tool gives the rest, so only a question can back them.
    /// Of the dew point or the sea.
    OtherTemperature,
    Cloud,
    Pressure,
    Visibility,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Unit {
    /// With no scale named.
    Degree,
    Celsius,
    Fahrenheit,
    Percent,
    /// 成.
    Tenth,
    Millimetre,
    Centimetre,
    Inch,
    Foot,
    Metre,
    Kilometre,
    Mile,
    KmPerHour,
    MilePerHour,
    MetrePerSecond,
    Knot,
    /// 級: of the Beaufort scale, or of the UV index.
    Level,
    Microgram,
    Hectopascal,
}

/// The values from `low` to `high`, inclusive.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Span {
    pub low: f64,
    pub high: f64,
}

/// A number as written: one value, or a vague one such as 十幾 or "the low 70s".
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Number {
    pub span: Span,
    /// What its last digit is worth.
    pub step: f64,
}

/// How closely a figure claims to follow the data.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Hedge {
    #[default]
    Exact,
    About,
    Above,
    Below,
    /// "Won't reach": on either side.
    Short,
}

/// Whether a figure is worded as a difference.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Difference {
    No,
    Perhaps,
    Surely,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Figure {
    pub written: String,
    /// It is backed if it is as any of these.
    pub kinds: Vec<Kind>,
    pub unit: Option<Unit>,
    /// The temperature scale that the text last named before it.
    pub named_scale: Option<Unit>,
    /// One number, the ends of a range, or a list that shares the unit.
    pub numbers: Vec<Number>,
    /// One 零下 or "below zero" may cover both ends of a range.
    pub shares_sign: bool,
    pub hedge: Hedge,
    pub difference: Difference,
    /// Whether that difference may be between two values of one day.
    pub within_day: bool,
    /// Whether it is worded as a sum or a mean.
    pub aggregate: bool,
}

/// Where each Beaufort force begins, in km/h.
const BEAUFORT: [f64; 19] = [
    0.0, 1.0, 6.0, 12.0, 20.0, 29.0, 39.0, 50.0, 62.0, 75.0, 89.0, 103.0, 118.0, 134.0, 150.0,
    167.0, 184.0, 202.0, 221.0,
];

impl Kind {
    /// The unit that reports in this system give it in, if it has several.
    pub fn unit_in(self, units: Units) -> Option<Unit> {
        let (metric, imperial) = match self {
            Self::Temperature | Self::OtherTemperature => (Unit::Celsius, Unit::Fahrenheit),
            Self::Rain => (Unit::Millimetre, Unit::Inch),
            Self::Snow => (Unit::Centimetre, Unit::Inch),
            Self::Wind => (Unit::KmPerHour, Unit::MilePerHour),
            _ => return None,
        };
        Some(if units == Units::Metric { metric } else { imperial })
    }

    /// `value` in °C, mm, km/h or percent.
    pub fn to_base(self, value: f64, unit: Option<Unit>) -> f64 {
        match unit {
            Some(Unit::Fahrenheit) => Units::Imperial.to_celsius(value),
            Some(Unit::Centimetre | Unit::Tenth) => value * 10.0,
            Some(Unit::Inch) => Units::Imperial.to_mm(value),
            Some(Unit::Foot) => Units::Imperial.to_mm(value * 12.0),
            Some(Unit::Metre) if self != Self::Visibility => value * 1000.0,
            Some(Unit::MilePerHour | Unit::Mile) => Units::Imperial.to_kmh(value),
            Some(Unit::MetrePerSecond) => value * 3.6,
            Some(Unit::Knot) => value * 1.852,
            Some(Unit::Level) if self == Self::Wind => {
                BEAUFORT.get(value as usize).map_or(f64::MAX, |start| start - 0.5)
            }
            _ => value,
        }
    }

    /// In base units: how far the data may be from a bound ("under 30 °C"), and how wide a range
    /// may be that only brackets a value ("60–70%").
    pub fn leeway(self) -> (f64, f64) {
        match self {
            Self::Temperature | Self::OtherTemperature => (5.0, 2.0),
            Self::Uv => (2.0, 2.0),
            Self::Rain => (2.0, 5.0),
            Self::Snow => (20.0, 50.0),
            _ => (15.0, 10.0),
        }
    }
}

impl Span {
    pub fn between(a: f64, b: f64) -> Self {
        Self { low: a.min(b), high: a.max(b) }
    }

    pub fn map(self, convert: impl Fn(f64) -> f64) -> Self {
        Self::between(convert(self.low), convert(self.high))
    }

    pub fn widened(self, down: f64, up: f64) -> Self {
        Self { low: self.low - down, high: self.high + up }
    }
}

impl Number {
    pub fn whole(low: f64, high: f64) -> Self {
        Self { span: Span::between(low, high), step: 1.0 }
    }

    pub fn negated(self) -> Self {
        Self { span: self.span.map(|value| -value), ..self }
    }

    /// The values, in base units, that round or truncate to it.
    pub fn stands_for(self, kind: Kind, unit: Option<Unit>, hedge: Hedge) -> Span {
        let Span { low, high } = self.span;
        let (rounded, truncated) = (self.step * 0.501, self.step * 0.999);
        let mut written = match unit {
            Some(Unit::Level) if kind == Kind::Wind => self.span.widened(0.0, 1.0),
            _ => self.span.widened(
                if low > 0.0 { rounded } else { truncated },
                if high < 0.0 { rounded } else { truncated },
            ),
        };
        if hedge == Hedge::About && !matches!(unit, Some(Unit::Level | Unit::Tenth)) {
            let slack = match (low % 5.0 == 0.0, kind) {
                (true, Kind::Temperature) => 2.0,
                (true, _) => (low / 5.0).min(2.5).max(low / 10.0),
                (false, _) => 0.0,
            };
            let slack = slack.max(self.step);
            written = self.span.widened(slack, slack);
        }
        let base = written.map(|value| kind.to_base(value, unit));
        let reach = kind.leeway().0;
        let reach = if kind == Kind::Temperature { reach } else { reach.max(base.high / 3.0) };
        match hedge {
            Hedge::Above => base.widened(0.0, reach),
            Hedge::Below => base.widened(reach, 0.0),
            Hedge::Short => base.widened(reach, reach),
            Hedge::Exact | Hedge::About => base,
        }
    }
}
