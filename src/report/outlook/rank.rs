//! Which of several days, months, years or places is the most so.

use serde::{Deserialize, Serialize};

use crate::{
    report::{figures::Figures, stats, unit_labels::UnitLabels, variable::Variable},
    units::Unit,
};

/// What can be had more or less of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) enum Quality {
    Most(Variable),
    Least(Variable),
    Sunny,
    /// For being outside. One that is ruled out comes last.
    Best,
    /// For hanging out the washing.
    Drying,
}

pub(crate) struct Ranking {
    /// Indexes, the most so first. What lacks the figure is left out, and ties keep their order.
    pub order: Vec<usize>,
    /// The first two are too close to tell apart.
    pub is_tie: bool,
}

impl Quality {
    /// Halfway between the low and the high, so that nothing is both the warmer and the colder.
    pub const WARM: Self = Self::Most(Variable::Temperature);
    pub const COLD: Self = Self::Least(Variable::Temperature);
    pub const WET: Self = Self::Most(Variable::Precipitation);
    pub const DRY: Self = Self::Least(Variable::Precipitation);
    pub const WINDY: Self = Self::Most(Variable::Wind);
    pub const HUMID: Self = Self::Most(Variable::Humidity);

    /// Higher is more so.
    fn score(self, figures: &Figures, units: &UnitLabels) -> Option<f64> {
        let metric = |variable| units.in_metric(variable, figures.get(variable));
        let chance = figures.precipitation_probability.unwrap_or(0.0);
        // Of equal amounts, the likelier is the wetter.
        let wetness = || Some(metric(Variable::Precipitation)? + chance * 1e-6);
        match self {
            Self::WET => wetness(),
            Self::DRY => Some(-wetness()?),
            Self::Most(variable) => metric(variable),
            Self::Least(variable) => Some(-metric(variable)?),
            Self::Sunny => Some(-f64::from(figures.condition? as u8)),
            Self::Best => figures.outlook.outdoors.or(figures.outlook.hindrance.map(|_| -1e3)),
            Self::Drying => Some(
                -metric(Variable::Precipitation)? * 1e3
                    - chance
                    - figures.humidity.unwrap_or(100.0),
            ),
        }
    }

    /// The least gap in metric units that tells two apart.
    fn least_gap(self) -> f64 {
        match self {
            Self::Most(variable) | Self::Least(variable) => match variable {
                Variable::Temperature | Variable::FeelsLike => 0.5,
                Variable::Precipitation => 0.25,
                Variable::Wind | Variable::Gusts | Variable::Humidity => 1.0,
                _ => 0.05,
            },
            _ => 0.5,
        }
    }

    /// A range takes part by its mean day.
    pub fn rank<'a>(
        self,
        all: impl IntoIterator<Item = &'a Figures>,
        units: &UnitLabels,
    ) -> Ranking {
        let scores: Vec<_> = all.into_iter().map(|figures| self.score(figures, units)).collect();
        let order = stats::rank(scores.iter().copied());
        let score = |place: usize| *scores.get(*order.get(place)?)?;
        let is_tie =
            score(0).zip(score(1)).is_some_and(|(top, next)| top - next < self.least_gap());
        Ranking { order, is_tie }
    }
}

/// Whether a gap, in `unit`, is too small to feel.
pub(crate) fn is_slight(variable: Variable, gap: f64, unit: Unit) -> Option<bool> {
    let most = if matches!(variable, Variable::Wind | Variable::Humidity) { 5.0 } else { 2.0 };
    Some(unit.convert_gap(gap, variable.metric())?.abs() <= most)
}

/// `one` minus `other`, with the decimals that a report keeps.
pub(crate) fn gap(
    variable: Variable,
    one: &Figures,
    other: &Figures,
    units: &UnitLabels,
) -> Option<f64> {
    Some(units.of(variable).rounded(one.get(variable)? - other.get(variable)?))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::units::Units;

    #[test]
    fn of_equal_amounts_the_less_likely_is_the_drier() {
        let day = |mm, chance| Figures {
            precipitation: Some(mm),
            precipitation_probability: Some(chance),
            ..Figures::default()
        };
        let days = [day(0.1, 0.0), day(0.0, 100.0), day(0.0, 5.0)];
        assert_eq!(Quality::DRY.rank(&days, &Units::Metric.into()).order, [2, 1, 0]);
    }
}
