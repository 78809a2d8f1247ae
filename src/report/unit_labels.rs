//! The units that a report is in.

use std::{collections::BTreeMap, sync::LazyLock};

use serde::{Deserialize, Serialize};

use super::variable::Variable;
use crate::units::{Unit, Units, WindUnit};

/// A system of units and its symbols.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct UnitLabels {
    /// The system.
    pub system: Units,
    /// `°C` or `°F`.
    pub temperature: String,
    /// `mm` or `in`.
    pub precipitation: String,
    /// `cm` or `in`.
    pub snowfall: String,
    /// `km/h`, `m/s`, `mph`, `kn` or `Bft`.
    pub wind_speed: String,
    /// Those of any other variables in the report.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    #[cfg_attr(test, schemars(with = "BTreeMap<String, String>"))]
    pub details: BTreeMap<Variable, String>,
}

/// Those that weather is fetched and judged in.
pub(crate) static METRIC: LazyLock<UnitLabels> = LazyLock::new(|| Units::Metric.into());

impl UnitLabels {
    pub(crate) fn new(system: Units, wind: Option<WindUnit>, details: &[Variable]) -> Self {
        let symbol = |variable| in_system(variable, system).symbol().to_owned();
        Self {
            system,
            temperature: symbol(Variable::High),
            precipitation: symbol(Variable::Precipitation),
            snowfall: symbol(Variable::Snowfall),
            wind_speed: wind
                .map_or_else(|| symbol(Variable::Wind), |wind| Unit::Wind(wind).symbol().into()),
            details: details.iter().map(|&variable| (variable, symbol(variable))).collect(),
        }
    }

    pub(crate) fn of(&self, variable: Variable) -> Unit {
        let mut winds = WindUnit::ALL.into_iter().map(Unit::Wind);
        match in_system(variable, self.system) {
            own @ Unit::Wind(_) => {
                winds.find(|unit| unit.symbol() == self.wind_speed).unwrap_or(own)
            }
            unit => unit,
        }
    }

    /// A raw metric value as a report holds it.
    pub(crate) fn express(&self, variable: Variable, metric: Option<f64>) -> Option<f64> {
        let unit = self.of(variable);
        let value = variable.convert(metric?, variable.metric(), unit)?;
        Some(if variable == Variable::FreezingLevel { value.round() } else { unit.rounded(value) })
    }

    /// The mean temperature that degree days count from, by the custom of each system.
    pub(crate) fn degree_day_base(&self) -> f64 {
        if self.system == Units::Metric { 18.0 } else { 65.0 }
    }

    /// A report's value in the unit that thresholds are in.
    pub(crate) fn in_metric(&self, variable: Variable, value: Option<f64>) -> Option<f64> {
        variable.convert(value?, self.of(variable), variable.metric())
    }
}

fn in_system(variable: Variable, system: Units) -> Unit {
    if system == Units::Metric { variable.metric() } else { variable.imperial() }
}

impl From<Units> for UnitLabels {
    fn from(system: Units) -> Self {
        Self::new(system, None, &[])
    }
}
