//! Whether the wrong one of two, or of many, is called the warmer, the wetter or the windier.

use chrono::Datelike;

use super::{
    clause::{Clause, names},
    cue::Cue,
    printed::{PrintedFacts, Scope, none_fits, value_of},
};
use crate::report::{
    fact::{Claim, Fact},
    outlook::{
        levels::Departure::{Above, Below},
        rank::Quality,
    },
    variable::Variable::{self, *},
};

/// By how much each figure of `ours` beats each like figure of `theirs`, for each variable that shows `quality`.
fn leads(quality: Quality, ours: &[&Fact], theirs: &[&Fact]) -> Vec<Vec<f64>> {
    let (variable, sign) = match quality {
        Quality::Most(variable) => (variable, 1.0),
        Quality::Least(variable) => (variable, -1.0),
        _ => return Vec::new(),
    };
    let shows = |it: Variable| match variable {
        Temperature => matches!(it, Low | High | FeelsLow | FeelsHigh),
        Wind => matches!(it, Wind | Gusts),
        _ => it == variable,
    };
    let shape = |fact: &Fact| {
        (
            std::mem::discriminant(&fact.claim),
            (fact.span.end - fact.span.start).num_days().checked_ilog(6),
            fact.span.hours.is_some(),
        )
    };
    let against = |fact: &&Fact| {
        let (variable, value, unit) = value_of(fact).filter(|it| shows(it.0))?;
        let lead = |other: &&Fact| {
            let (_, rival, from) = value_of(other).filter(|it| it.0 == variable)?;
            let metric = variable.metric();
            Some((unit.convert(value, metric)? - from.convert(rival, metric)?) * sign)
        };
        let is_rival = |other: &&&Fact| {
            shape(other) == shape(fact) && (other.span != fact.span || other.place != fact.place)
        };
        let leads: Vec<_> = theirs.iter().filter(is_rival).filter_map(lead).collect();
        (!leads.is_empty()).then_some(leads)
    };
    ours.iter().take(200).filter_map(against).collect()
}

fn held<'a>(scope: &Scope, printed: &'a PrintedFacts) -> Vec<&'a Fact> {
    printed.about(scope).into_iter().filter(|fact| scope.holds(fact)).collect()
}

pub(super) fn is_wrong_way(quality: Quality, clause: &Clause, printed: &PrintedFacts) -> bool {
    let than = clause.position(|cue| cue == Cue::Than);
    let (subject, object) = clause.tokens.split_at(than.unwrap_or(clause.tokens.len()));
    let (ours, theirs) = (names(subject), names(object));
    if clause.has_any(&[Cue::Normal, Cue::Usual]) {
        let fits = |fact: &&Fact| match (fact.claim, quality) {
            (Claim::Departure(of, side), Quality::Most(it)) if of == it => Some(side != Below),
            (Claim::Departure(of, side), Quality::Least(it)) if of == it => Some(side != Above),
            _ => None,
        };
        return none_fits(printed.about(&ours).iter().filter_map(fits));
    }
    // "A 跟 B 比" puts both before the word, and "a cooler evening" is set against its own day.
    let is_nameless = |scope: &Scope| scope.places.is_empty() && scope.days.is_empty();
    let other_side = if than.is_some() { &theirs } else { &ours };
    let is_inverted = than
        .and_then(|at| clause.tokens.get(at))
        .is_some_and(|it| !matches!(clause.text(it), "than" | "比"));
    if is_nameless(other_side) || is_inverted || clause.named.hours.is_some() && than.is_none() {
        return false;
    }
    let (mut our_facts, mut their_facts) = (held(&ours, printed), held(&theirs, printed));
    // The side that is not named is all the rest.
    their_facts.retain(|fact| !is_nameless(&theirs) || !ours.touches(fact));
    our_facts.retain(|fact| !is_nameless(&ours) || !theirs.touches(fact));
    let leads = leads(quality, &our_facts, &their_facts);
    leads.iter().flatten().all(|&it| it <= 0.0) && leads.iter().flatten().any(|&it| it < 0.0)
}

pub(super) fn is_outdone(quality: Quality, clause: &Clause, printed: &PrintedFacts) -> bool {
    if quality == Quality::Best {
        return none_fits(held(&clause.scope, printed).iter().filter_map(
            |fact| match fact.claim {
                Claim::Rank(_, place) => Some(place == 0),
                _ => None,
            },
        ));
    }
    if let Some(year) = clause.year() {
        let years: Vec<_> = printed.facts.iter().filter(|it| !it.span.is_usual).collect();
        let own: Vec<_> = years.iter().copied().filter(|it| it.span.end.year() == year).collect();
        return is_beaten(&leads(quality, &own, &years));
    }
    // With a figure, 最冷 may mean the day at its coldest, and the figure is checked anyway.
    let is_of_one = clause.named.days.len() == 1
        || clause.named.days.is_empty() && clause.named.places.len() == 1;
    let has_figure = clause.amounts().count() > 0 && !clause.words().is_ascii();
    if !is_of_one || has_figure || clause.named.hours.is_some() {
        return false;
    }
    let rivals = Scope {
        places: if clause.named.days.is_empty() { Vec::new() } else { clause.scope.places.clone() },
        ..Scope::default()
    };
    let mut rivals = printed.about(&rivals);
    // The warmest day to come need not beat those that are over.
    let ours = held(&clause.named, printed);
    let is_over = |fact: &Fact| fact.span.end < fact.place.now.date_naive();
    rivals.retain(|rival| !is_over(rival) || ours.iter().any(|fact| is_over(fact)));
    is_beaten(&leads(quality, &ours, &rivals))
}

fn is_beaten(leads: &[Vec<f64>]) -> bool {
    !leads.is_empty() && leads.iter().all(|leads| leads.iter().any(|&lead| lead < -0.5))
}
