//! What the results say to a question with logic in it, before any of it is put into words.

use super::scene::Scene;
use crate::{
    question::ask::{Quantifier, Relation, Test},
    report::{
        outlook::{conditions::judge::Sample, rank},
        variable::Variable,
        verdict::Verdict,
    },
    units::Unit,
};

/// One place on one day, or in some hours.
pub(super) struct Case<'a> {
    pub scene: Scene<'a>,
    pub verdict: Verdict,
}

pub(super) struct Outcome<'a> {
    pub verdict: Verdict,
    pub cases: Vec<Case<'a>>,
    /// The limit is kept, but the weather rules out being outside.
    pub is_unsafe: bool,
}

pub(super) struct Lead {
    pub verdict: Verdict,
    /// Of the first over the second.
    pub gap: f64,
    pub unit: Unit,
    pub is_slight: bool,
}

impl Quantifier {
    fn over(self, verdicts: impl Iterator<Item = Verdict>) -> Verdict {
        match self {
            Self::Any => verdicts.max(),
            Self::All => verdicts.min(),
        }
        .unwrap_or(Verdict::CannotTell)
    }
}

/// `missing` legs had no result, and so cannot tell.
pub(super) fn whether<'a>(test: &Test, scenes: &[Scene<'a>], missing: usize) -> Outcome<'a> {
    let legs: Vec<_> = scenes.iter().map(|scene| cases(test, &scene.rest())).collect();
    let each = legs.iter().map(|cases| test.days.over(cases.iter().map(|case| case.verdict)));
    let verdict = test.legs.over(each.chain(std::iter::repeat_n(Verdict::CannotTell, missing)));
    let cases: Vec<_> = legs.into_iter().flatten().collect();
    let is_ruled_out = |case: &Case| {
        let outlook = &case.scene.figures.outlook;
        outlook.hindrance.is_some() && outlook.outdoors.is_none() && !outlook.is_over
    };
    let is_unsafe = test.is_limit && verdict != Verdict::No && cases.iter().any(is_ruled_out);
    Outcome { verdict: if is_unsafe { Verdict::No } else { verdict }, cases, is_unsafe }
}

fn cases<'a>(test: &Test, scene: &Scene<'a>) -> Vec<Case<'a>> {
    let case = |scene: Scene<'a>| {
        let sample = Sample::of(&scene.figures, &scene.units);
        let verdict = match scene.is_known() {
            true => Quantifier::All.over(test.clauses.iter().map(|&it| sample.answers(it))),
            false => Verdict::CannotTell,
        };
        Case { scene, verdict }
    };
    if !scene.is_range() {
        return vec![case(scene.clone())];
    }
    let days = scene
        .days
        .iter()
        .filter(|day| !test.except.is_some_and(|(first, last)| (first..=last).contains(&day.0)));
    days.map(|(date, figures)| case(scene.with(figures.clone()).during(*date, *date, None)))
        .collect()
}

pub(super) fn lead(
    variable: Variable,
    relation: Relation,
    one: &Scene,
    other: &Scene,
) -> Option<Lead> {
    let unit = one.units.of(variable);
    let gap = rank::gap(variable, &one.mean_day(), &other.mean_day(), &one.units)?;
    let is_slight = rank::is_slight(variable, gap, unit)?;
    let holds = match relation {
        Relation::Alike => is_slight,
        Relation::AtLeastAs(sign) => is_slight || gap * sign > 0.0,
        Relation::By(sign, bound) => {
            let convert = |value| unit.convert(value, bound.unit);
            bound.admits(bound.unit.rounded(convert(gap * sign)? - convert(0.0)?))
        }
    };
    Some(Lead { verdict: holds.into(), gap, unit, is_slight })
}
