//! Units and their conversion. Data is fetched and cached in metric, and converted last.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use crate::{
    error::Error,
    lang::Lang,
    text,
    wording::{excerpt, say},
};

/// A system of units.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Units {
    /// °C, mm of precipitation, cm of snow, km/h.
    #[default]
    Metric,
    /// °F, inches, mph.
    Imperial,
}

/// A unit for wind speeds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum WindUnit {
    /// Kilometres an hour.
    Kmh,
    /// Metres a second.
    Ms,
    /// Miles an hour.
    Mph,
    /// Knots.
    Kn,
    /// The Beaufort scale.
    Bft,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Unit {
    Celsius,
    Fahrenheit,
    /// Degree days.
    CelsiusDay,
    FahrenheitDay,
    Mm,
    Cm,
    Metre,
    Km,
    Inch,
    Foot,
    Mile,
    Wind(WindUnit),
    Hpa,
    InHg,
    Percent,
    Hour,
    Second,
    /// Per cubic metre.
    Microgram,
    /// Per cubic metre.
    Grain,
    /// Degrees from north.
    Bearing,
    /// An index or a count.
    Plain,
}

/// In km/h: the start of forces 1 to 12.
const BEAUFORT: [f64; 12] =
    [1.0, 6.0, 12.0, 20.0, 29.0, 39.0, 50.0, 62.0, 75.0, 89.0, 103.0, 118.0];

/// Those that the glossary names.
#[rustfmt::skip]
const NAMED: [Unit; 23] = {
    use {Unit::*, WindUnit::*};
    [
        Celsius, Fahrenheit, CelsiusDay, FahrenheitDay, Mm, Cm, Inch, Metre, Foot, Km, Mile, Wind(Kmh), Wind(Mph), Wind(Ms),
        Wind(Kn), Wind(Bft), Percent, Hpa, InHg, Hour, Second, Microgram, Grain,
    ]
};

impl Unit {
    pub const KMH: Self = Self::Wind(WindUnit::Kmh);
    pub const MPH: Self = Self::Wind(WindUnit::Mph);

    /// Its symbol, the decimals that a report keeps, the unit that it is a multiple of, and how many of those.
    fn row(self) -> (&'static str, i32, Self, f64) {
        match self {
            Self::Celsius => ("°C", 1, self, 1.0),
            Self::Fahrenheit => ("°F", 1, Self::Celsius, 1.0 / 1.8),
            Self::CelsiusDay => ("°C·d", 1, self, 1.0),
            Self::FahrenheitDay => ("°F·d", 1, Self::CelsiusDay, 1.0 / 1.8),
            Self::Mm => ("mm", 1, self, 1.0),
            Self::Cm => ("cm", 1, Self::Mm, 10.0),
            Self::Metre => ("m", 2, Self::Mm, 1e3),
            Self::Km => ("km", 1, Self::Mm, 1e6),
            // One decimal would turn a millimetre of rain into none.
            Self::Inch => ("in", 2, Self::Mm, 25.4),
            Self::Foot => ("ft", 1, Self::Mm, 304.8),
            Self::Mile => ("mi", 1, Self::Mm, 1_609_344.0),
            Self::Wind(WindUnit::Kmh) => ("km/h", 1, self, 1.0),
            Self::Wind(WindUnit::Ms) => ("m/s", 1, Self::KMH, 3.6),
            Self::Wind(WindUnit::Mph) => ("mph", 1, Self::KMH, 1.609_344),
            Self::Wind(WindUnit::Kn) => ("kn", 1, Self::KMH, 1.852),
            Self::Wind(WindUnit::Bft) => ("Bft", 0, Self::KMH, 1.0),
            Self::Hpa => ("hPa", 0, self, 1.0),
            Self::InHg => ("inHg", 2, Self::Hpa, 33.863_9),
            Self::Percent => ("%", 0, self, 1.0),
            Self::Hour => ("h", 1, Self::Second, 3600.0),
            Self::Second => ("s", 0, self, 1.0),
            Self::Microgram => ("μg/m³", 1, self, 1.0),
            Self::Grain => ("grains/m³", 0, self, 1.0),
            Self::Bearing => ("°", 0, self, 1.0),
            Self::Plain => ("", 1, self, 1.0),
        }
    }

    pub fn symbol(self) -> &'static str {
        self.row().0
    }

    /// The unit whose name starts folded `text`, and the rest. `None` stands for degrees of either scale.
    pub fn leading(text: &str) -> Option<(Option<Self>, &str)> {
        // The "in" of "12 in Tokyo" and "7 in 10" is no inch.
        let next = crate::text::after(text, "in").and_then(|rest| rest.strip_prefix([' ', '-']));
        let goes_on =
            |rest: &str| ["of ", "on ", "and ", "or "].iter().any(|it| rest.starts_with(it));
        if next.is_some_and(|it| {
            it.starts_with(|c: char| c.is_alphanumeric() || c == '#') && !goes_on(it)
        }) {
            return None;
        }
        let (symbol, rest) = crate::lexicon::glossary::leading(text, "symbol")?;
        Some((NAMED.into_iter().find(|it| crate::text::fold(it.symbol()) == symbol), rest))
    }

    /// `value` with the decimals that a report keeps.
    pub fn rounded(self, value: f64) -> f64 {
        round(value, self.row().1)
    }

    /// `value` in the unit `to`, unrounded; `None` if that measures something else. A Beaufort force
    /// stands for the lowest speed that has it.
    pub fn convert(self, value: f64, to: Self) -> Option<f64> {
        const BFT: Unit = Unit::Wind(WindUnit::Bft);
        let ((_, _, base, size), (_, _, to_base, to_size)) = (self.row(), to.row());
        let in_base = match self {
            Self::Fahrenheit => (value - 32.0) * size,
            BFT => BEAUFORT.iter().take(value as usize).next_back().copied().unwrap_or(0.0),
            _ => value * size,
        };
        (base == to_base).then(|| match to {
            _ if to == self => value,
            Self::Fahrenheit => in_base / to_size + 32.0,
            BFT => BEAUFORT.iter().filter(|&&start| in_base.round() >= start).count() as f64,
            _ => in_base / to_size,
        })
    }

    /// As [`convert`](Self::convert), for a difference: 10 °C more is 18 °F more.
    pub fn convert_gap(self, gap: f64, to: Self) -> Option<f64> {
        Some(self.convert(gap, to)? - self.convert(0.0, to)?)
    }
}

impl WindUnit {
    pub(crate) const ALL: [Self; 5] = [Self::Kmh, Self::Ms, Self::Mph, Self::Kn, Self::Bft];
    pub(crate) const NAMES: [&str; 5] = ["kmh", "ms", "mph", "kn", "bft"];
}

impl FromStr for WindUnit {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        match text::fold(name).replace(['/', ' '], "").as_str() {
            "kmh" | "kph" | "kmph" => Ok(Self::Kmh),
            "ms" | "mps" => Ok(Self::Ms),
            "mph" => Ok(Self::Mph),
            "kn" | "kt" | "kts" | "knot" | "knots" | "节" => Ok(Self::Kn),
            "bft" | "beaufort" | "级" => Ok(Self::Bft),
            _ => Err(Error::Settings(say!(Lang::En, "setup-wind-unit", value = excerpt(name, 40)))),
        }
    }
}

impl fmt::Display for WindUnit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(Self::NAMES[*self as usize])
    }
}

pub(crate) fn round(value: f64, decimals: i32) -> f64 {
    let scale = 10f64.powi(decimals);
    // Adding zero turns -0.0 into 0.0.
    (value * scale).round() / scale + 0.0
}

impl Units {
    /// What people use in a country, or that of a locale: the system, and the unit of wind if it is not the system's.
    ///
    /// ```
    /// # use weather_agent::{Units, WindUnit};
    /// assert_eq!(Units::of_region("en-US"), (Units::Imperial, None));
    /// assert_eq!(Units::of_region("GB"), (Units::Metric, Some(WindUnit::Mph)));
    /// ```
    pub fn of_region(tag: &str) -> (Self, Option<WindUnit>) {
        let (tag, is_code) = (text::fold(tag), tag.trim().len() == 2);
        let mut parts = tag.split(['-', '_', '.', '@']).skip(usize::from(!is_code));
        match parts.find(|part| part.len() == 2).unwrap_or_default() {
            "us" | "pr" | "gu" | "vi" | "as" | "mp" | "bs" | "bz" | "ky" => (Self::Imperial, None),
            "gb" | "im" | "je" | "gg" => (Self::Metric, Some(WindUnit::Mph)),
            _ => (Self::Metric, None),
        }
    }
}

impl FromStr for Units {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        match text::fold(name).as_str() {
            "metric" | "celsius" | "c" | "°c" | "公制" | "摄氏" => Ok(Self::Metric),
            "imperial" | "fahrenheit" | "f" | "°f" | "英制" | "华氏" => Ok(Self::Imperial),
            _ => Err(Error::Settings(say!(Lang::En, "setup-units", value = excerpt(name, 40)))),
        }
    }
}

impl fmt::Display for Units {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(if *self == Self::Metric { "metric" } else { "imperial" })
    }
}
