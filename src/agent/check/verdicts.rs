//! Words, where a fact contradicts them outright.

use super::{
    amount::Measure,
    clause::Clause,
    comparisons::{is_outdone, is_wrong_way},
    cue::Cue::{self, *},
    levels::is_overstated,
    objection::Objection,
    phenomena::{is_other_sky, is_out_of_the_question, is_wrongly_affirmed, is_wrongly_denied},
    printed::{PrintedFacts, Scope, value_of},
};
use crate::report::{
    fact::{Claim, Fact, Phenomenon},
    hazard::Hazard,
    outlook::rank::Quality,
    variable::Variable::{Chance, Precipitation},
    verdict::Verdict,
    warnings::WarningStatus,
};

/// All that may stand between "no" and what it denies. "No heavy rain" denies no rain.
const FILLERS: &str = "|会|有|会有|会下|下|有下|会再|任何|有任何|any|be|be any|see|see any|expect|going to|expected to|sign of";
/// What falls under a warning may be more than the forecast has.
const WARNED: [(Phenomenon, &[Hazard]); 4] = [
    (Phenomenon::Rain, &[Hazard::Rain, Hazard::Flood, Hazard::Thunderstorm, Hazard::Typhoon]),
    (Phenomenon::Thunder, &[Hazard::Thunderstorm, Hazard::Tornado]),
    (Phenomenon::Snow, &[Hazard::Snow]),
    (Phenomenon::Fog, &[Hazard::Fog]),
];

pub(super) fn fault(
    clause: &Clause,
    sentence: &[Clause],
    printed: &PrintedFacts,
) -> Option<Objection> {
    let facts = &printed.about(&clause.scope);
    // A warning is of a place, whatever day the clause names.
    let there = printed.about(&Scope { places: clause.scope.places.clone(), ..Scope::default() });
    let has = |claim| there.iter().any(|fact| fact.claim == claim);
    let is_dangerous = facts.iter().any(|fact| fact.claim == Claim::Danger);
    let has_figure = clause.amounts().count() > 0;
    match () {
        () if clause.has(If) => return None,
        () if clause.has(Maybe) => {
            return is_out_of_the_question(clause, facts).then_some(Objection::Contradicted);
        }
        // "A heavy rain warning" says nothing of the forecast.
        () if clause.has(Warning) => {
            return misstates_warnings(clause, &has).then_some(Objection::Unfounded);
        }
        () if !is_dangerous && is_overstated(clause, facts) => {
            return Some(Objection::Contradicted);
        }
        () if clause.has(Partly) || clause.has(Label(Chance)) && !has_figure => return None,
        () => {}
    }
    let is_warned = |what| {
        let mut hazards = WARNED.iter().filter(|it| it.0 == what).flat_map(|it| it.1);
        hazards.any(|&hazard| has(Claim::Warned(hazard, Verdict::Yes)))
    };
    clause.tokens.iter().enumerate().find_map(|(at, token)| {
        let before = clause.tokens.split_at(at).0;
        let not = before.iter().rfind(|it| it.is(Not));
        let is_denied = not.is_some_and(|not| {
            FILLERS.split('|').any(|it| it == clause.between(not, token).trim())
        });
        let denies = |kinds: &[_]| is_wrongly_denied(kinds, clause, sentence, facts);
        let is_contradicted = match token.cue()? {
            Falls(what) if is_denied => denies(&[what]),
            _ if not.is_some() => false,
            Dry => denies(&[Phenomenon::Rain, Phenomenon::Snow]),
            Falls(what) => !is_warned(what) && is_wrongly_affirmed(what, clause, facts),
            Sky(clearest, dullest) => is_other_sky(clearest..=dullest, clause, facts),
            Comparative(quality) => is_wrong_way(quality, clause, printed),
            Adjective(quality) => {
                before.iter().any(|it| it.is(Than) || it.is(More))
                    && is_wrong_way(quality, clause, printed)
            }
            By if !has_figure && before.iter().any(|it| it.is(Than)) => {
                let side = if clause.says("低|小") { Quality::Least } else { Quality::Most };
                let label =
                    before.iter().filter_map(|it| it.cue()).rfind(|it| matches!(it, Label(_)));
                matches!(label, Some(Label(it)) if is_wrong_way(side(it), clause, printed))
            }
            Superlative(quality) => is_outdone(quality, clause, printed),
            WetDays => is_miscounted(clause, at, facts) == Some(true),
            Assures if is_dangerous && !clause.has(Indoors) => return Some(Objection::Danger),
            _ => false,
        };
        let is_unfounded = match token.cue()? {
            DayOff => is_denied || clause.has(Issued) && !clause.has(Data),
            _ if not.is_some() => false,
            AllClear => {
                there.iter().any(|it| it.claim.is_of_warnings())
                    && !has(Claim::Warnings(WarningStatus::None))
            }
            Normal => {
                !printed.facts.iter().any(|it| it.span.is_usual || it.claim == Claim::Typical)
            }
            Unfounded => !clause.has(Data) && !is_dangerous,
            AllTime => !clause.has(Data) && !is_dangerous && !quotes_record(sentence, facts),
            _ => false,
        };
        is_contradicted
            .then_some(Objection::Contradicted)
            .or(is_unfounded.then_some(Objection::Unfounded))
    })
}

fn quotes_record(sentence: &[Clause], facts: &[&Fact]) -> bool {
    sentence.iter().flat_map(Clause::quantities).any(|(_, said)| {
        let is_said = |value: f64| (said.low - value).abs() <= said.step.min(1.0) / 2.0;
        facts.iter().any(|fact| matches!(fact.claim, Claim::Record(value) if is_said(value)))
    })
}

/// Only a status that was printed can back "there is a warning" or "there is none".
fn misstates_warnings(clause: &Clause, has: &impl Fn(Claim) -> bool) -> bool {
    let lead_in = clause.before(|cue| cue == Warning);
    let hazards = Hazard::named_in(lead_in);
    let is_in_force = has(Claim::Warnings(WarningStatus::InForce));
    let is_ruled_out = match hazards.is_empty() {
        true => has(Claim::Warnings(WarningStatus::None)),
        false => hazards.iter().all(|&hazard| has(Claim::Warned(hazard, Verdict::No))),
    };
    // "No data on warnings" and "not that there are none" deny nothing; "the data shows no warnings" does.
    let is_doubt = |cue: &Cue| matches!(cue, Not | Data);
    let mut doubts: Vec<_> =
        clause.tokens.iter().filter_map(|it| it.cue().filter(is_doubt)).collect();
    doubts.retain(|cue| *cue == Not || !clause.says("show|显示"));
    match doubts[..] {
        [] => (clause.has(Issued) || !hazards.is_empty()) && (!is_in_force || is_ruled_out),
        [Not] => {
            let denies = clause.has(Issued)
                || ["no ", "any ", "没", "无"].iter().any(|it| lead_in.contains(it));
            denies && !is_ruled_out && !(is_in_force && clause.says("other|其他|其它|别的"))
        }
        _ => false,
    }
}

/// A number of wet days is the one printed, or a count of the rows.
fn is_miscounted(clause: &Clause, at: usize, facts: &[&Fact]) -> Option<bool> {
    let token = |at| clause.tokens.get(at);
    let is_next =
        |a, b| token(a).zip(token(b)).is_some_and(|(a, b)| clause.between(a, b).len() <= 4);
    let before = at.checked_sub(1).filter(|&it| is_next(it, at)).and_then(|it| token(it)?.amount());
    let amount = before.or_else(|| token(at + 1).filter(|_| is_next(at, at + 1))?.amount())?;
    let (&[count], Measure::Bare) = (&amount.ends[..], amount.measure) else { return None };
    facts.iter().find(|it| matches!(it.claim, Claim::WetDays(_)) && clause.scope.holds(it))?;
    let is_wet = |it: &Fact| value_of(it).is_some_and(|it| it.0 == Precipitation && it.1 > 0.0);
    let rows = facts.iter().filter(|it| it.span.start == it.span.end && is_wet(it)).count();
    let printed = facts.iter().filter_map(|fact| match fact.claim {
        Claim::WetDays(count) => Some(count),
        Claim::Count(count) => Some(count.into()),
        _ => None,
    });
    Some(!clause.has(Than) && printed.chain([rows as f64]).all(|it| count.distance(it) >= 1.0))
}
