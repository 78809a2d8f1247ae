//! What the figures of a finished report mean for someone who goes out in it.

use super::{
    activity::LAUNDRY,
    conditions::judge::Sample,
    levels::{AirCategory, Dampness, Hindrance, UvLevel, Warmth},
};
use crate::report::{
    figures::Figures, unit_labels::UnitLabels, variable::Variable, verdict::Verdict,
};

/// Figures, in the units that they are in.
#[derive(Clone, Copy)]
pub(crate) struct Advisor<'a> {
    pub figures: &'a Figures,
    pub units: &'a UnitLabels,
}

impl Advisor<'_> {
    fn metric(self, variable: Variable) -> Option<f64> {
        self.units.in_metric(variable, self.figures.get(variable))
    }

    /// How the low, the high or any other temperature feels.
    pub fn warmth(self, variable: Variable) -> Option<Warmth> {
        self.metric(variable).map(Warmth::of)
    }

    /// Whether it gets as warm as `asked` or, below mild, as cold.
    pub fn reaches(self, asked: Warmth) -> Option<bool> {
        Some(match asked >= Warmth::Mild {
            true => self.warmth(Variable::High)? >= asked,
            false => self.warmth(Variable::Low)? <= asked,
        })
    }

    pub fn needs_coat(self) -> Option<bool> {
        self.reaches(Warmth::Cool)
    }

    pub fn suits_shorts(self) -> Option<bool> {
        self.reaches(Warmth::Warm)
    }

    /// The temperature swings widely, from below mild to mild or above.
    pub fn needs_layers(self) -> bool {
        let swing = self.metric(Variable::High).zip(self.metric(Variable::Low));
        swing.is_some_and(|(high, low)| high - low >= 10.0)
            && [self.reaches(Warmth::Mild), self.needs_coat()] == [Some(true); 2]
    }

    /// The felt temperature is far enough from the real one to be worth a mention.
    pub fn feels_otherwise(self) -> bool {
        let gap = |(felt, real)| Some((self.metric(felt)? - self.metric(real)?).abs());
        let ends = [(Variable::FeelsLow, Variable::Low), (Variable::FeelsHigh, Variable::High)];
        ends.into_iter().filter_map(gap).any(|gap| gap >= 3.0)
    }

    pub fn dampness(self) -> Option<Dampness> {
        self.figures.humidity.map(Dampness::of)
    }

    pub fn uv_level(self) -> Option<UvLevel> {
        self.figures.uv_index_max.map(UvLevel::of)
    }

    pub fn needs_sunscreen(self) -> Option<bool> {
        Some(self.uv_level()? >= UvLevel::Moderate)
    }

    pub fn needs_umbrella(self) -> Verdict {
        self.figures.outlook.rain.max(self.figures.outlook.snow)
    }

    /// Whether the washing dries outside. `Maybe` is for a risk of rain, and for damp or cold air.
    pub fn dries_washing(self) -> Verdict {
        // It dries in the warm part of the day.
        let peak = Figures { temp_min: self.figures.temp_max, ..self.figures.clone() };
        let mut limits = LAUNDRY.clauses.iter().flat_map(|clause| clause.bounds());
        match self.figures.outlook.hindrance {
            _ if self.needs_umbrella() == Verdict::CannotTell => Verdict::CannotTell,
            Some(Hindrance::Wet | Hindrance::Gale | Hindrance::Thunder | Hindrance::Warning) => {
                Verdict::No
            }
            Some(Hindrance::MaybeWet) => Verdict::Maybe,
            _ if limits.any(|it| Sample::of(&peak, self.units).keeps(it) == Some(false)) => {
                Verdict::Maybe
            }
            _ => Verdict::Yes,
        }
    }

    /// Whether it is good to be outside. Heat, cold and wind leave it at `Maybe`.
    pub fn suits_outing(self) -> Verdict {
        match self.figures.outlook.hindrance {
            Some(Hindrance::Warning) => Verdict::No,
            _ if self.needs_umbrella() == Verdict::CannotTell => Verdict::CannotTell,
            None => Verdict::Yes,
            Some(hindrance) if hindrance < Hindrance::Wet => Verdict::Maybe,
            Some(_) => Verdict::No,
        }
    }
}

impl AirCategory {
    /// `Maybe` is for those who are sensitive to pollution.
    pub fn needs_mask(self) -> Verdict {
        match self {
            Self::Good | Self::Moderate => Verdict::No,
            Self::UnhealthyForSensitive => Verdict::Maybe,
            _ => Verdict::Yes,
        }
    }
}
