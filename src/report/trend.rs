//! The same dates over the decades, from one reanalysis.

use chrono::NaiveDate;
use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::{stats, variable::Variable};

/// How the mean temperature or the total precipitation of some dates has changed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Trend {
    /// `temperature` or `precipitation`.
    #[cfg_attr(test, schemars(with = "String"))]
    pub variable: Variable,
    /// The first of the dates, in the last year.
    pub start: NaiveDate,
    /// The last of them. A year is named by this day.
    pub end: NaiveDate,
    /// Each year that has its data, oldest first.
    pub years: Vec<TrendSpan>,
    /// The means of those years. The first decade and the last may be short.
    pub decades: Vec<TrendSpan>,
    /// The slope of the line through the years. `None` is no clear change: their scatter hides any.
    pub change_per_decade: Option<f64>,
}

/// A year, or several.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct TrendSpan {
    /// The first year.
    pub first_year: i32,
    /// The last.
    pub last_year: i32,
    /// In the report's units.
    pub value: f64,
}

impl TrendSpan {
    /// `1940-1949`
    pub(crate) fn label(&self) -> String {
        [self.first_year, self.last_year].iter().dedup().join("-")
    }
}

/// The least-squares slope of these points, if it differs from zero at the 5% level.
pub(crate) fn clear_slope(points: &[(f64, f64)]) -> Option<f64> {
    let mean_x = stats::mean(points.iter().map(|it| it.0))?;
    let mean_y = stats::mean(points.iter().map(|it| it.1))?;
    let centred = || points.iter().map(|(x, y)| (x - mean_x, y - mean_y));
    let spread: f64 = centred().map(|(x, _)| x * x).sum();
    let slope = centred().map(|(x, y)| x * y).sum::<f64>() / spread;
    let misses: Vec<_> = centred().map(|(x, y)| y - slope * x).collect();
    let scatter: f64 = misses.iter().map(|it| it * it).sum();
    // Warm years come in runs, so they count as fewer (Santer and others, 2000).
    let likeness = (misses.windows(2).map(|it| it[0] * it[1]).sum::<f64>() / scatter).max(0.0);
    let freedom = (points.len() as f64 * (1.0 - likeness) / (1.0 + likeness) - 2.0).max(1.0);
    let student = 1.96 + 2.4 / freedom + 8.0 / freedom.powi(3);
    (slope.abs() > student * (scatter / freedom / spread).sqrt()).then_some(slope)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn noise_seldom_passes_for_a_change_and_a_real_one_is_found() {
        let mut random = fastrand::Rng::with_seed(7);
        let mut slopes = |rise: f64| -> Vec<f64> {
            let mut series = || {
                (0..80)
                    .map(|x| (f64::from(x), f64::from(x) * rise + random.f64() * 3.0))
                    .collect::<Vec<_>>()
            };
            (0..400).filter_map(|_| clear_slope(&series())).collect()
        };
        assert!((1..=32).contains(&slopes(0.0).len()));
        let found = slopes(0.03);
        assert_eq!(found.len(), 400);
        assert!((stats::mean(found.into_iter()).unwrap() - 0.03).abs() < 0.001);
        assert_eq!(clear_slope(&[(0.0, 5.0), (1.0, 5.0), (2.0, 5.0)]), None);
    }
}
