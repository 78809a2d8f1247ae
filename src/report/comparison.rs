//! Several places or dates side by side.

use serde::{Deserialize, Serialize};

use super::weather::{CityWeather, Weather};

/// The result of `compare_weather`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(crate) struct Comparison {
    /// Each place on each date, in the order asked, without hours.
    pub items: Vec<CityWeather>,
    /// What could not be looked up.
    pub failures: Vec<Failure>,
    /// Each later item minus the first.
    pub differences: Vec<Difference>,
    pub ranks: Ranks,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(crate) struct Failure {
    pub city: String,
    pub target_date: String,
    pub error: String,
}

/// For a range, `high` and `low` are the means of its days' highs and lows.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(crate) struct Difference {
    /// An index into `items`.
    pub item: usize,
    pub high: Option<f64>,
    pub low: Option<f64>,
    pub precipitation: Option<f64>,
}

/// Indexes into `items`, the most so first. An item that lacks the figure is left out.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(crate) struct Ranks {
    /// By the high.
    pub warmest: Vec<usize>,
    /// By the low.
    pub coldest: Vec<usize>,
    pub wettest: Vec<usize>,
    pub windiest: Vec<usize>,
    pub most_humid: Vec<usize>,
    /// Dry, mild and calm.
    pub best_outdoors: Vec<usize>,
}

impl Weather {
    /// The high to compare by: for a range, the mean of its days' highs.
    pub(crate) fn high(&self) -> Option<f64> {
        self.summary.as_ref().map_or_else(|| self.figures()?.temp_max, |summary| summary.mean_high)
    }

    pub(crate) fn low(&self) -> Option<f64> {
        self.summary.as_ref().map_or_else(|| self.figures()?.temp_min, |summary| summary.mean_low)
    }
}
