//! Whether words for rain, snow, thunder, fog and the sky go against the verdicts.

use std::ops::RangeInclusive;

use super::{
    amount::Measure,
    clause::Clause,
    cue::Cue,
    printed::{hours_of, none_fits, value_of},
};
use crate::{
    report::{
        condition::Condition,
        fact::{Claim, Fact, Phenomenon},
        variable::Variable::*,
        verdict::Verdict,
    },
    units::Unit,
};

/// What a fact says of whether any of `kinds` happens.
fn verdict(fact: &Fact, kinds: &[Phenomenon]) -> Option<Verdict> {
    match fact.claim {
        Claim::Event(kind, verdict) if kinds.contains(&kind) => Some(verdict),
        _ => None,
    }
}

pub(super) fn is_wrongly_denied(
    kinds: &[Phenomenon],
    clause: &Clause,
    sentence: &[Clause],
    facts: &[&Fact],
) -> bool {
    let is_likely = |of: &Fact| {
        let mut same = facts.iter().filter(|it| it.span == of.span && it.place == of.place);
        same.any(|it| matches!(it.claim, Claim::Figure(Chance, 50.0.., _)))
    };
    let happens = |fact: &Fact| match verdict(fact, kinds) {
        Some(Verdict::Maybe) => clause.has(Cue::Sure) || is_likely(fact),
        Some(Verdict::CannotTell) => matches!(kinds, [Phenomenon::Thunder | Phenomenon::Fog]),
        other => other == Some(Verdict::Yes),
    };
    let scope = &clause.scope;
    let is_partial =
        clause.has(Cue::Edge) || clause.has(Cue::OtherDays) && clause.named.days.is_empty();
    if let Some(hours) = scope.hours.as_ref().filter(|_| !is_partial) {
        let is_in_spell = |fact: &&Fact| {
            let Claim::Spell(from, to) = fact.claim else { return false };
            hours_of((from, to)).filter(|it| hours.contains(it)).count() * 2 > hours.len().max(2)
        };
        let is_one_day = matches!(scope.days[..], [(first, last)] if first == last);
        let is_wet_then = is_one_day && hours.end <= 24 && facts.iter().any(is_in_spell);
        return facts.iter().any(|fact| happens(fact) && (is_wet_then || scope.has_hours_of(fact)));
    }
    // "Dry, then showers" denies nothing, and "dry, with rain on Friday" says nothing of Friday.
    let is_excepted = |fact: &Fact| {
        sentence.iter().any(|other| {
            let affirms = other.position(|cue| matches!(cue, Cue::Falls(_))).is_some()
                && !other.has(Cue::Not);
            affirms && other.scope.touches(fact)
                || other.has(Cue::Except) && other.amounts().count() == 0
        })
    };
    let judged: Vec<_> =
        facts.iter().filter(|it| verdict(it, kinds).is_some() && !is_excepted(it)).collect();
    // A day with a dry part, such as what is left of it, may be called dry; so may days in doubt, if one is.
    let is_named = !clause.named.days.is_empty() && clause.times().all(|it| it.1.days.len() <= 1);
    let is_each = is_named || clause.has(Cue::EveryDay);
    let is_wet = |fact: &Fact| {
        let is_rival = |it: &&&&Fact| {
            (!is_each || it.span.start == fact.span.start)
                && (it.place == fact.place
                    || scope.places.is_empty() && !clause.has(Cue::EveryPlace))
        };
        let rivals: Vec<_> = judged.iter().filter(is_rival).collect();
        let mut spans = rivals.chunk_by(|a, b| a.span == b.span && a.place == b.place);
        spans.all(|same| same.iter().any(|it| happens(it)))
    };
    !is_partial && judged.iter().any(|fact| scope.holds(fact) && is_wet(fact))
}

pub(super) fn is_wrongly_affirmed(what: Phenomenon, clause: &Clause, facts: &[&Fact]) -> bool {
    // "Rain: 0 mm" names a column.
    let is_heading = clause.quantities().any(|(measure, it)| {
        measure == Measure::In(Unit::Percent) && what != Phenomenon::Thunder || it.low == 0.0
    });
    if is_heading
        || clause.has_any(&[Cue::Colon, Cue::Not, Cue::Than, Cue::Usual, Cue::Dry, Cue::Label(Low)])
    {
        return false;
    }
    let kinds = if what == Phenomenon::Rain { &[what, Phenomenon::Snow][..] } else { &[what] };
    let is_sign = |fact: &&Fact| match (fact.claim, what) {
        (Claim::Sky(sky), Phenomenon::Rain) => sky.is_wet(),
        (Claim::Sky(sky), Phenomenon::Snow) => sky.is_snow(),
        (Claim::Sky(sky), _) => matches!(sky, Condition::Fog | Condition::Thunderstorm),
        (Claim::Figure(Precipitation, amount, _), Phenomenon::Rain)
        | (Claim::Figure(Snowfall | SnowDepth, amount, _), Phenomenon::Snow) => amount > 0.0,
        _ => verdict(fact, kinds).is_some_and(|it| it != Verdict::No),
    };
    // The narrowest facts that judge it. The present has only its sky.
    let is_now = clause.scope.hours == Some(0..0) && clause.says("raining|snowing|正在");
    let is_timed = is_now || clause.named.hours.is_some() && !clause.has(Cue::Edge);
    let then = |fact: &Fact| is_timed && clause.scope.has_hours_of(fact);
    let sets: [&dyn Fn(&Fact) -> bool; 3] = [&then, &|fact| clause.scope.holds(fact), &|_| true];
    let judges = |fact: &&Fact| is_now || verdict(fact, kinds).is_some();
    let mut sets = sets.into_iter().map(|keeps| facts.iter().copied().filter(move |it| keeps(it)));
    sets.find(|set| set.clone().any(|it| judges(&it)))
        .is_some_and(|mut set| !set.any(|it| is_sign(&it)))
}

/// "It might rain", where every printed chance is next to none.
pub(super) fn is_out_of_the_question(clause: &Clause, facts: &[&Fact]) -> bool {
    let chances = facts.iter().filter_map(|fact| value_of(fact)).filter(|it| it.0 == Chance);
    clause.has(Cue::Falls(Phenomenon::Rain))
        && none_fits(chances.map(|it| it.1 >= 5.0))
        && is_wrongly_affirmed(Phenomenon::Rain, clause, facts)
}

pub(super) fn is_other_sky(
    meant: RangeInclusive<Condition>,
    clause: &Clause,
    facts: &[&Fact],
) -> bool {
    let is_then = |fact: &Fact| match (&clause.scope.hours, fact.span.hours.map(hours_of)) {
        (None, _) => true,
        (Some(asked), Some(own)) => {
            asked.start < own.end && own.start < asked.end || clause.scope.has_hours_of(fact)
        }
        (Some(asked), None) => *asked == (6..18),
    };
    none_fits(facts.iter().filter_map(|fact| match fact.claim {
        Claim::Sky(sky) if is_then(fact) => Some(meant.contains(&sky)),
        _ => None,
    }))
}
