//! One condition that weather meets or does not.

use std::fmt;

use itertools::Itertools;

use crate::{lang::Lang, report::variable::Variable, units::Unit, wording::say};

/// It displays as text that the parser reads back.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Clause {
    Bound(Bound),
    /// Both ends count.
    Between {
        variable: Variable,
        low: f64,
        high: f64,
        unit: Unit,
    },
    Is(Kind),
    Not(Kind),
    /// From one hour of the clock until another, which may be past midnight.
    Clock(u32, u32),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Bound {
    pub variable: Variable,
    pub relation: Relation,
    pub value: f64,
    pub unit: Unit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Relation {
    Above,
    AtLeast,
    Below,
    AtMost,
}

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, strum::EnumIter, strum::EnumString, strum::IntoStaticStr,
)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Kind {
    Wet,
    Dry,
    Sunny,
    /// As `Sunny`, but by night too.
    Clear,
    Cloudy,
    Frosty,
    Snowy,
    #[strum(serialize = "thunder")]
    Thundery,
    #[strum(serialize = "fog")]
    Foggy,
    Calm,
    Windy,
    Cold,
    Warm,
    Hot,
    Humid,
    Daylight,
    Dark,
    /// The hour in which the sun rises.
    #[strum(serialize = "at sunrise")]
    Sunrise,
    #[strum(serialize = "at sunset")]
    Sunset,
}

impl Kind {
    pub fn key(self) -> &'static str {
        self.into()
    }
}

impl Bound {
    /// The figure that settles it. The whole of a stretch must keep to a temperature.
    pub fn deciding(self) -> Variable {
        match (self.variable, self.relation.is_floor()) {
            (Variable::Temperature, true) => Variable::Low,
            (Variable::Temperature, false) => Variable::High,
            (Variable::FeelsLike, true) => Variable::FeelsLow,
            (Variable::FeelsLike, false) => Variable::FeelsHigh,
            (variable, _) => variable,
        }
    }

    /// Whether it holds of a value in its unit.
    pub fn admits(self, value: f64) -> bool {
        match self.relation {
            Relation::Above => value > self.value,
            Relation::AtLeast => value >= self.value,
            Relation::Below => value < self.value,
            Relation::AtMost => value <= self.value,
        }
    }
}

impl Relation {
    pub fn is_floor(self) -> bool {
        matches!(self, Self::Above | Self::AtLeast)
    }

    /// What holds when it does not.
    pub fn denied(self) -> Self {
        match self {
            Self::Above => Self::AtMost,
            Self::AtLeast => Self::Below,
            Self::Below => Self::AtLeast,
            Self::AtMost => Self::Above,
        }
    }

    fn sign(self) -> &'static str {
        [">", ">=", "<", "<="][self as usize]
    }
}

impl Clause {
    /// The variable that shows how well it is met. The time of day has none.
    pub fn variable(self) -> Option<Variable> {
        use Kind::*;
        Some(match self {
            Self::Bound(Bound { variable, .. }) | Self::Between { variable, .. } => variable,
            Self::Clock(..) => return None,
            Self::Is(kind) | Self::Not(kind) => match kind {
                Wet | Dry | Thundery => Variable::Precipitation,
                Sunny | Clear | Cloudy | Warm | Hot => Variable::High,
                Frosty | Foggy | Cold => Variable::Low,
                Snowy => Variable::Snowfall,
                Calm | Windy => Variable::Wind,
                Humid => Variable::Humidity,
                Daylight | Dark | Sunrise | Sunset => return None,
            },
        })
    }

    /// Its limits: one, the two of a range, or none.
    pub fn bounds(self) -> Vec<Bound> {
        match self {
            Self::Bound(bound) => vec![bound],
            Self::Between { variable, low, high, unit } => {
                [(Relation::AtLeast, low), (Relation::AtMost, high)]
                    .map(|(relation, value)| Bound { variable, relation, value, unit })
                    .into()
            }
            _ => Vec::new(),
        }
    }

    /// As it is meant of a whole day: "temp>30" is met by its high, and "temp<0" by its low.
    pub fn for_a_day(self) -> Self {
        let Self::Bound(bound) = self else {
            return if self == Self::Is(Kind::Clear) { Self::Is(Kind::Sunny) } else { self };
        };
        let variable = Bound { relation: bound.relation.denied(), ..bound }.deciding();
        Self::Bound(Bound { variable, ..bound })
    }

    /// As it is meant of one hour, which has a temperature but no high, low or range.
    pub fn for_an_hour(self) -> Option<Self> {
        let hourly = |variable| match variable {
            Variable::Low | Variable::High => Some(Variable::Temperature),
            Variable::FeelsLow | Variable::FeelsHigh => Some(Variable::FeelsLike),
            Variable::Swing => None,
            other => Some(other),
        };
        Some(match self {
            Self::Bound(bound) => Self::Bound(Bound { variable: hourly(bound.variable)?, ..bound }),
            Self::Between { variable, low, high, unit } => {
                Self::Between { variable: hourly(variable)?, low, high, unit }
            }
            other => other,
        })
    }

    /// For a reader. The parser reads this too.
    pub fn words(self, lang: Lang) -> String {
        match self {
            Self::Is(kind) => say!(lang, "word-kind", kind = kind.key().replace(' ', "-")),
            Self::Not(kind) => {
                say!(lang, "word-not", kind = kind.key(), what = Self::Is(kind).words(lang))
            }
            _ => self.text(|variable| match variable {
                Variable::Wind => say!(lang, "word-wind"),
                _ => variable.words(lang),
            }),
        }
    }

    fn text(self, name: impl Fn(Variable) -> String) -> String {
        match self {
            Self::Bound(Bound { variable, relation, value, unit }) => {
                format!("{}{}{value}{}", name(variable), relation.sign(), unit.symbol())
            }
            Self::Between { variable, low, high, unit } => {
                format!("{} {low}..{high}{}", name(variable), unit.symbol())
            }
            Self::Is(kind) => kind.key().to_owned(),
            Self::Not(kind) => format!("not {}", kind.key()),
            Self::Clock(from, to) => format!("{from:02}:00-{to:02}:00"),
        }
    }
}

impl fmt::Display for Clause {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text(|variable| variable.key().to_owned()))
    }
}

/// The standard text of several.
pub(crate) fn listed(clauses: &[Clause]) -> String {
    clauses.iter().join(", ")
}
