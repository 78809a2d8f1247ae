//! Whether what is said of a storm is what its track has.

use super::{amount::Measure, clause::Clause, cue::Cue, printed::PrintedFacts};
use crate::{
    report::{fact::Claim, verdict::Verdict},
    units::Unit,
};

/// A distance may be rounded by this share.
const SLACK: f64 = 0.1;

/// A distance that no track has, or "no typhoon" where the tracks do not say so.
pub(super) fn is_misstated(clause: &Clause, printed: &PrintedFacts) -> bool {
    let distances = || {
        printed.facts.iter().filter_map(|fact| match fact.claim {
            Claim::StormKm(km) => Some(km),
            _ => None,
        })
    };
    let is_given = |said: f64| distances().any(|km| (km - said).abs() <= km * SLACK + 5.0);
    let is_other_distance = clause.quantities().any(|(measure, said)| {
        let Measure::In(unit @ (Unit::Km | Unit::Mile)) = measure else { return false };
        // Less is a visibility or a speed.
        unit.convert(said.low, Unit::Km).is_some_and(|km| km > 200.0 && !is_given(km))
    });
    let has = |verdict| printed.facts.iter().any(|fact| fact.claim == Claim::Gales(verdict));
    let is_open = [Verdict::Yes, Verdict::Maybe, Verdict::CannotTell].into_iter().any(has)
        && !has(Verdict::No);
    let denies = clause
        .says("no typhoon|no hurricane|no tropical|no cyclone|没有台风|无台风|不会有台风")
        && !clause.has_any(&[Cue::Warning, Cue::Data, Cue::If, Cue::DayOff]);
    distances().next().is_some() && is_other_distance || is_open && denies
}
