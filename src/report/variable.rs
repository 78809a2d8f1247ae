//! The one table of variables. Requests, units, text, CSV and the check on answers all read it.

use serde::{Deserialize, Serialize};

use super::stats;
use crate::{
    lang::Lang,
    lexicon::glossary,
    series::columns::{self as c, Column},
    text,
    units::Unit::{self, *},
    wording::say,
};

/// How the values of several hours or days become one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Fold {
    Min,
    Max,
    Sum,
    Mean,
    /// It is worked out from other variables.
    Derived,
}

/// What brings a variable.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Group {
    /// Every weather report.
    Basic,
    /// The argument `details`.
    Detail,
    /// The sea's report.
    Sea,
    /// The air's report.
    Air,
    /// The air's report, on request.
    Pollen,
}

struct Definition {
    key: &'static str,
    group: Group,
    fold: Fold,
    /// Metric and imperial.
    units: [Unit; 2],
    column: Option<Column>,
}

macro_rules! variables {
    ($($name:ident $key:literal $group:ident $fold:ident $units:expr, $column:expr;)*) => {
        /// Something that is measured. It serializes as its name in the JSON results.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        #[non_exhaustive]
        pub enum Variable {
            $(#[doc = concat!("`", $key, "`")] #[serde(rename = $key)] $name,)*
        }

        impl Variable {
            pub(crate) const ALL: &[Self] = &[$(Self::$name,)*];

            fn definition(self) -> &'static Definition {
                match self {
                    $(Self::$name => &const { Definition {
                        key: $key, group: Group::$group, fold: Fold::$fold, units: $units,
                        column: $column,
                    } },)*
                }
            }
        }
    };
}

const DEGREES: [Unit; 2] = [Celsius, Fahrenheit];
const DEGREE_DAYS: [Unit; 2] = [CelsiusDay, FahrenheitDay];
const SPEED: [Unit; 2] = [Unit::KMH, Unit::MPH];

variables! {
    Low            "temp_min"                  Basic  Min     DEGREES,         None;
    High           "temp_max"                  Basic  Max     DEGREES,         None;
    FeelsLow       "feels_like_min"            Basic  Min     DEGREES,         None;
    FeelsHigh      "feels_like_max"            Basic  Max     DEGREES,         None;
    Humidity       "humidity"                  Basic  Mean    [Percent; 2],    Some(c::HUMIDITY);
    Precipitation  "precipitation"             Basic  Sum     [Mm, Inch],      Some(c::PRECIPITATION);
    Chance         "precipitation_probability" Basic  Max     [Percent; 2],    Some(c::CHANCE);
    Snowfall       "snowfall"                  Basic  Sum     [Cm, Inch],      Some(c::SNOWFALL);
    Wind           "wind_speed_max"            Basic  Max     SPEED,           Some(c::WIND);
    Gusts          "wind_gusts_max"            Basic  Max     SPEED,           Some(c::GUSTS);
    Uv             "uv_index_max"              Basic  Max     [Plain; 2],      Some(c::UV);
    Direction      "wind_direction"            Basic  Derived [Bearing; 2],    Some(c::DIRECTION);
    Temperature    "temperature"               Basic  Derived DEGREES,         Some(c::TEMPERATURE);
    FeelsLike      "feels_like"                Basic  Derived DEGREES,         Some(c::FEELS_LIKE);
    Swing          "temp_range"                Basic  Derived DEGREES,         None;
    Pressure       "pressure"                  Detail Mean    [Hpa, InHg],     Some(c::PRESSURE);
    DewPoint       "dew_point"                 Detail Mean    DEGREES,         Some(c::DEW_POINT);
    Visibility     "visibility"                Detail Min     [Km, Mile],      Some(c::VISIBILITY);
    CloudCover     "cloud_cover"               Detail Mean    [Percent; 2],    Some(c::CLOUD_COVER);
    SnowDepth      "snow_depth"                Detail Max     [Cm, Inch],      Some(c::SNOW_DEPTH);
    Sunshine       "sunshine"                  Detail Sum     [Hour; 2],       Some(c::SUNSHINE);
    FreezingLevel  "freezing_level"            Detail Min     [Metre, Foot],   Some(c::FREEZING_LEVEL);
    HeatingDegreeDays "heating_degree_days"    Detail Sum     DEGREE_DAYS,     None;
    CoolingDegreeDays "cooling_degree_days"    Detail Sum     DEGREE_DAYS,     None;
    WaveHeight     "wave_height"               Sea    Max     [Metre, Foot],   Some(c::WAVE_HEIGHT);
    WavePeriod     "wave_period"               Sea    Mean    [Second; 2],     Some(c::WAVE_PERIOD);
    SwellHeight    "swell_height"              Sea    Max     [Metre, Foot],   Some(c::SWELL_HEIGHT);
    SwellPeriod    "swell_period"              Sea    Mean    [Second; 2],     Some(c::SWELL_PERIOD);
    SeaTemperature "sea_temperature"           Sea    Mean    DEGREES,         Some(c::SEA_TEMPERATURE);
    Aqi            "aqi"                       Air    Max     [Plain; 2],      None;
    Pm25           "pm2_5"                     Air    Mean    [Microgram; 2],  Some(c::PM2_5);
    Pm10           "pm10"                      Air    Mean    [Microgram; 2],  Some(c::PM10);
    Ozone          "ozone"                     Air    Max     [Microgram; 2],  Some(c::OZONE);
    Alder          "alder"                     Pollen Max     [Grain; 2],      Some(c::pollen("alder_pollen"));
    Birch          "birch"                     Pollen Max     [Grain; 2],      Some(c::pollen("birch_pollen"));
    Grass          "grass"                     Pollen Max     [Grain; 2],      Some(c::pollen("grass_pollen"));
    Mugwort        "mugwort"                   Pollen Max     [Grain; 2],      Some(c::pollen("mugwort_pollen"));
    Olive          "olive"                     Pollen Max     [Grain; 2],      Some(c::pollen("olive_pollen"));
    Ragweed        "ragweed"                   Pollen Max     [Grain; 2],      Some(c::pollen("ragweed_pollen"));
}

impl Variable {
    /// Its name in JSON and CSV, and in `details`.
    pub fn key(self) -> &'static str {
        self.definition().key
    }

    pub(crate) fn group(self) -> Group {
        self.definition().group
    }

    /// All that `group` brings.
    pub fn of(group: Group) -> impl Iterator<Item = Self> + Clone {
        Self::ALL.iter().copied().filter(move |variable| variable.group() == group)
    }

    /// The unit that it is fetched and judged in.
    pub(crate) fn metric(self) -> Unit {
        self.definition().units[0]
    }

    pub(crate) fn imperial(self) -> Unit {
        self.definition().units[1]
    }

    /// A value of it in another unit.
    pub(crate) fn convert(self, value: f64, from: Unit, to: Unit) -> Option<f64> {
        if self == Self::Swing { from.convert_gap(value, to) } else { from.convert(value, to) }
    }

    pub(crate) fn column(self) -> Option<Column> {
        self.definition().column
    }

    /// Whether an hour has a value of it.
    pub(crate) fn has_hours(self) -> bool {
        self.metric() != CelsiusDay
    }

    pub(crate) fn is_derived(self) -> bool {
        self.definition().fold == Fold::Derived
    }

    pub(crate) fn fold(self, values: impl Iterator<Item = f64>) -> Option<f64> {
        match self.definition().fold {
            Fold::Min => stats::min(values),
            Fold::Max => stats::max(values),
            Fold::Sum => stats::sum(values),
            Fold::Mean => stats::mean(values),
            Fold::Derived => None,
        }
    }

    /// The one whose name starts folded `text`, and the rest.
    pub(crate) fn leading(text: &str) -> Option<(Self, &str)> {
        let (key, rest) = glossary::leading(text, "variable")?;
        Some((Self::of_key(key)?, rest))
    }

    pub(crate) fn of_key(key: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|it| it.key() == key)
    }

    /// The weather variable that a tool's argument means: `temp_max`, `Dew point`, 氣壓.
    pub(crate) fn named(name: &str) -> Option<Self> {
        let name = text::fold(name).replace(['_', '-'], " ");
        let (variable, rest) = Self::leading(&name)?;
        (rest.trim().is_empty() && matches!(variable.group(), Group::Basic | Group::Detail))
            .then_some(variable)
    }

    /// Its name for a reader.
    pub fn words(self, lang: Lang) -> String {
        say!(lang, &format!("word-variable-{}", self.key()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_variable_has_a_name_in_each_language() {
        for &variable in Variable::ALL {
            for lang in [Lang::ZhTw, Lang::ZhCn, Lang::En] {
                assert!(!variable.words(lang).starts_with("word-"));
            }
        }
    }
}
