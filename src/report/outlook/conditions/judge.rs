//! Whether weather meets a condition. A missing value neither meets nor fails one.

use chrono::{DateTime, FixedOffset, Timelike};

use super::clause::{Bound, Clause, Kind};
use crate::report::{
    figures::Figures,
    outlook::levels::{Breeze, Dampness, Sky, Warmth, is_wet_day},
    unit_labels::UnitLabels,
    variable::Variable,
    verdict::Verdict,
};

/// What is judged: a day or any other stretch, or one hour.
#[derive(Clone, Copy)]
pub(crate) struct Sample<'a> {
    pub figures: &'a Figures,
    pub units: &'a UnitLabels,
    pub hour: Option<HourOfDay>,
}

#[derive(Clone, Copy)]
pub(crate) struct HourOfDay {
    pub time: DateTime<FixedOffset>,
    /// Whether the sun is up as it begins, and as it ends.
    pub is_day: [Option<bool>; 2],
}

impl<'a> Sample<'a> {
    pub fn of(figures: &'a Figures, units: &'a UnitLabels) -> Self {
        Self { figures, units, hour: None }
    }

    /// Whether it meets them all; `None` if it fails none, and some cannot tell.
    pub fn meets_all(self, clauses: &[Clause]) -> Option<bool> {
        all(clauses.iter().map(|&clause| self.meets(clause)))
    }

    pub fn meets(self, clause: Clause) -> Option<bool> {
        // What only may be so meets neither a kind nor its denial.
        let is = |kind, wanted| {
            Some(self.verdict(kind)).filter(|it| *it != Verdict::CannotTell).map(|it| it == wanted)
        };
        match clause {
            Clause::Bound(_) | Clause::Between { .. } => {
                all(clause.bounds().into_iter().map(|it| self.keeps(it)))
            }
            Clause::Is(kind) => is(kind, Verdict::Yes),
            Clause::Not(kind) => is(kind, Verdict::No),
            Clause::Clock(from, to) => {
                let hour = self.hour?.time.hour();
                Some(if from < to { (from..to).contains(&hour) } else { hour >= from || hour < to })
            }
        }
    }

    /// As [`meets`](Self::meets), in answer to a question: rain that may come is a `Maybe`.
    pub fn answers(self, clause: Clause) -> Verdict {
        let outlook = &self.figures.outlook;
        match clause {
            Clause::Is(Kind::Wet) => outlook.rain,
            Clause::Is(Kind::Snowy) => outlook.snow,
            Clause::Is(Kind::Dry) => !outlook.rain.max(outlook.snow),
            Clause::Not(Kind::Snowy) => !outlook.snow,
            Clause::Is(kind) => self.verdict(kind),
            Clause::Not(kind) => !self.verdict(kind),
            _ => self.meets(clause).map_or(Verdict::CannotTell, Verdict::from),
        }
    }

    /// The value that `bound` is held against, as it would be shown, so that the verdict agrees with the figure.
    pub fn value(self, bound: Bound) -> Option<f64> {
        let variable = bound.deciding();
        let value = self.figures.get(variable)?;
        Some(bound.unit.rounded(variable.convert(value, self.units.of(variable), bound.unit)?))
    }

    pub fn keeps(self, bound: Bound) -> Option<bool> {
        Some(bound.admits(self.value(bound)?))
    }

    fn verdict(self, kind: Kind) -> Verdict {
        let outlook = &self.figures.outlook;
        let metric = |variable| self.units.in_metric(variable, self.figures.get(variable));
        let is_wet = metric(Variable::Precipitation)
            .map(|mm| if self.hour.is_some() { mm > 0.0 } else { is_wet_day(mm) });
        let is_clear = outlook.sky.map(|sky| sky == Sky::Sunny);
        let sun = |is_so: fn([bool; 2]) -> bool| {
            self.hour
                .and_then(|HourOfDay { is_day: [from, to], .. }| Some(is_so([from?, to.or(from)?])))
        };
        let is_so = match kind {
            Kind::Thundery => return outlook.thunder,
            Kind::Foggy => return outlook.fog,
            Kind::Wet => is_wet,
            // What is to come is dry only if its verdict is.
            Kind::Dry => match outlook.rain.max(outlook.snow) {
                _ if is_wet != Some(false) || outlook.is_over => is_wet.map(|is_wet| !is_wet),
                Verdict::CannotTell => None,
                Verdict::Maybe => return Verdict::Maybe,
                falls => Some(falls == Verdict::No),
            },
            Kind::Sunny if self.hour.is_some() => all([is_clear, sun(|it| it[0])].into_iter()),
            Kind::Sunny | Kind::Clear => is_clear,
            Kind::Cloudy => is_clear.map(|is_clear| !is_clear),
            Kind::Frosty => metric(Variable::Low).map(|it| it < 0.0),
            Kind::Snowy => self.figures.snowfall.map(|it| it > 0.0),
            Kind::Calm => metric(Variable::Wind).map(|it| Breeze::of(it) == Breeze::Light),
            Kind::Windy => metric(Variable::Wind).map(|it| Breeze::of(it) >= Breeze::Strong),
            Kind::Cold => metric(Variable::Temperature).map(|it| Warmth::of(it) <= Warmth::Cold),
            Kind::Warm => metric(Variable::High).map(|it| Warmth::of(it) >= Warmth::Warm),
            Kind::Hot => metric(Variable::High).map(|it| Warmth::of(it) >= Warmth::Hot),
            Kind::Humid => self.figures.humidity.map(|it| Dampness::of(it) == Dampness::Humid),
            Kind::Daylight => sun(|it| it[0]),
            Kind::Dark => sun(|it| it == [false; 2]),
            Kind::Sunrise => sun(|it| it == [false, true]),
            Kind::Sunset => sun(|it| it == [true, false]),
        };
        is_so.map_or(Verdict::CannotTell, Verdict::from)
    }
}

/// One failure settles it, whatever else cannot tell.
pub(crate) fn all(each: impl Iterator<Item = Option<bool>>) -> Option<bool> {
    let mut so_far = Some(true);
    for next in each {
        if next == Some(false) {
            return next;
        }
        so_far = so_far.and(next);
    }
    so_far
}
