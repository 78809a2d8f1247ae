//! The values of an hour, and those of any longer stretch. One that the service lacks is `None`, never zero.

use std::collections::BTreeMap;

use chrono::{DateTime, FixedOffset};
use serde::{Deserialize, Serialize};

use super::{
    condition::Condition,
    measured::Measured,
    outlook::levels::Outlook,
    unit_labels::UnitLabels,
    variable::{Group, Variable},
};

/// Values by variable. `None` is one that was asked for, and that the data lacks.
pub type Readings = BTreeMap<Variable, Option<f64>>;

/// The weather over a stretch of time.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Figures {
    /// What most of it is like; for a day, its daytime.
    pub condition: Option<Condition>,
    /// The lowest temperature.
    pub temp_min: Option<f64>,
    /// The highest temperature.
    pub temp_max: Option<f64>,
    /// The lowest apparent temperature.
    pub feels_like_min: Option<f64>,
    /// The highest apparent temperature.
    pub feels_like_max: Option<f64>,
    /// The mean relative humidity, in percent.
    pub humidity: Option<f64>,
    /// Rain and melted snow, in total.
    pub precipitation: Option<f64>,
    /// The chance in the likeliest hour that is still to come, in percent.
    /// Typical days: the share of years that were wet.
    pub precipitation_probability: Option<f64>,
    /// Fresh snow, in total.
    pub snowfall: Option<f64>,
    /// The strongest wind.
    pub wind_speed_max: Option<f64>,
    /// The strongest gust.
    pub wind_gusts_max: Option<f64>,
    /// The highest UV index.
    pub uv_index_max: Option<f64>,
    /// Where the strongest wind comes from, in degrees from north.
    pub wind_direction: Option<f64>,
    /// The variables that were asked for as `details`.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    #[cfg_attr(test, schemars(with = "BTreeMap<String, Option<f64>>"))]
    pub details: Readings,
    /// The verdicts on it.
    #[serde(default)]
    pub outlook: Outlook,
}

/// The weather at `time`. Amounts, chances, gusts and UV are for the hour that starts then.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Hour {
    /// The local time.
    pub time: DateTime<FixedOffset>,
    /// What it is like.
    pub condition: Option<Condition>,
    /// The air temperature.
    pub temperature: Option<f64>,
    /// The apparent temperature.
    pub feels_like: Option<f64>,
    /// The relative humidity, in percent.
    pub humidity: Option<f64>,
    /// The chance of precipitation, in percent.
    pub precipitation_probability: Option<f64>,
    /// Rain and melted snow.
    pub precipitation: Option<f64>,
    /// Fresh snow.
    pub snowfall: Option<f64>,
    /// The wind at 10 m.
    pub wind_speed: Option<f64>,
    /// The strongest gust.
    pub wind_gusts: Option<f64>,
    /// Where the wind comes from, in degrees from north.
    pub wind_direction: Option<f64>,
    /// The UV index.
    pub uv_index: Option<f64>,
    /// Whether the sun is up.
    pub is_day: Option<bool>,
    /// Of the present weather: which of its figures are a station's.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub measured: Option<Measured>,
    /// The variables that were asked for as `details`.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    #[cfg_attr(test, schemars(with = "BTreeMap<String, Option<f64>>"))]
    pub details: Readings,
}

/// Access by variable: to a field for the basic ones, and to `details` for any other.
macro_rules! by_variable {
    ($type:ty: $($variable:ident $field:ident),*) => {
        impl $type {
            fn stored(&self, variable: Variable) -> Option<f64> {
                match variable {
                    $(Variable::$variable => self.$field,)*
                    _ => *self.details.get(&variable)?,
                }
            }

            pub(crate) fn set(&mut self, variable: Variable, value: Option<f64>) {
                match variable {
                    $(Variable::$variable => self.$field = value,)*
                    _ => drop(self.details.insert(variable, value)),
                }
            }

            /// From raw metric values to rounded ones in `units`.
            pub(crate) fn convert(&mut self, units: &UnitLabels) {
                let details = self.details.iter_mut().map(|(&variable, value)| (variable, value));
                for (variable, value) in [$((Variable::$variable, &mut self.$field)),*].into_iter().chain(details) {
                    *value = units.express(variable, *value);
                }
            }
        }
    };
}

by_variable!(Figures: Low temp_min, High temp_max, FeelsLow feels_like_min, FeelsHigh feels_like_max,
    Humidity humidity, Precipitation precipitation, Chance precipitation_probability, Snowfall snowfall,
    Wind wind_speed_max, Gusts wind_gusts_max, Uv uv_index_max, Direction wind_direction);
by_variable!(Hour: Temperature temperature, FeelsLike feels_like, Humidity humidity,
    Precipitation precipitation, Chance precipitation_probability, Snowfall snowfall, Wind wind_speed,
    Gusts wind_gusts, Uv uv_index, Direction wind_direction);

impl Figures {
    /// The value of any variable. `Temperature` is halfway between the low and the high.
    pub fn get(&self, variable: Variable) -> Option<f64> {
        match variable {
            Variable::Temperature => Some(self.temp_min?.midpoint(self.temp_max?)),
            Variable::FeelsLike => Some(self.feels_like_min?.midpoint(self.feels_like_max?)),
            Variable::Swing => Some(self.temp_max? - self.temp_min?),
            _ => self.stored(variable),
        }
    }

    /// Those that every stretch has, and that are folded from its hours.
    pub(crate) fn variables() -> impl Iterator<Item = Variable> {
        Variable::of(Group::Basic).filter(|variable| !variable.is_derived())
    }

    /// The numbers of several hours or days together, with no condition and no verdicts yet.
    pub(crate) fn folded<T>(
        parts: &[T],
        get: impl Fn(&T, Variable) -> Option<f64>,
        details: impl IntoIterator<Item = Variable>,
    ) -> Self {
        let mut all = Self::default();
        for variable in Self::variables().chain(details) {
            all.set(variable, variable.fold(parts.iter().filter_map(|part| get(part, variable))));
        }
        let windiest = parts.iter().find(|part| get(part, Variable::Wind) == all.wind_speed_max);
        all.wind_direction = windiest.and_then(|part| get(part, Variable::Direction));
        all
    }
}

impl Hour {
    /// The value of any variable. An hour's low and its high are both its temperature.
    pub fn get(&self, variable: Variable) -> Option<f64> {
        match variable {
            Variable::Low | Variable::High => self.temperature,
            Variable::FeelsLow | Variable::FeelsHigh => self.feels_like,
            _ => self.stored(variable),
        }
    }

    pub(crate) fn end(&self) -> DateTime<FixedOffset> {
        self.time + chrono::TimeDelta::hours(1)
    }

    pub(crate) fn is_missing(&self) -> bool {
        self.temperature.is_none() || self.precipitation.is_none()
    }
}
