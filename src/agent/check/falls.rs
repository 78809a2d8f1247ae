//! Whether words for rain, snow, thunder and fog go against the verdicts or the hours.

use std::ops::Range;

use super::{
    amount::Measure,
    clause::Clause,
    cue::Cue,
    tokens::Lexeme,
    told::{Scope, hours_of},
};
use crate::{
    report::{
        condition::Condition,
        fact::{Claim, Fact, Phenomenon},
        variable::Variable::*,
        verdict::Verdict,
    },
    text::number,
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
    // "Dry, then showers" denies nothing, and "dry, with rain on Friday" says nothing of Friday.
    let affirming = sentence.iter().filter(|other| {
        other.position(|cue| matches!(cue, Cue::Falls(_))).is_some() && !other.has(Cue::Not)
    });
    let (unnamed, named): (Vec<_>, Vec<_>) =
        affirming.partition(|other| other.named.places.is_empty() && other.named.days.is_empty());
    let is_excepted = |fact: &&Fact| {
        named.iter().any(|other| {
            Scope {
                days: if other.named.days.is_empty() {
                    other.scope.days.clone()
                } else {
                    other.named.days.clone()
                },
                ..other.scope.clone()
            }
            .touches(fact)
        })
    };
    let facts: Vec<_> = facts.iter().copied().filter(|fact| !is_excepted(fact)).collect();
    let is_qualified = unnamed
        .iter()
        .any(|other| other.scope.days == clause.scope.days || other.scope.days.is_empty())
        || sentence.iter().any(|other| other.has(Cue::Except) && other.amounts().count() == 0);
    if is_qualified || clause.has(Cue::Edge) || clause.has(Cue::OtherDays) && !clause.is_of_each_day
    {
        return false;
    }
    let is_unseen = !kinds.contains(&Phenomenon::Rain) && !kinds.contains(&Phenomenon::Snow);
    let happens = |fact: &&Fact| {
        verdict(fact, kinds)
            .is_some_and(|it| it == Verdict::Yes || is_unseen && it == Verdict::CannotTell)
    };
    let judged: Vec<_> =
        facts.iter().copied().filter(|fact| verdict(fact, kinds).is_some()).collect();
    if let Some(hours) = &clause.scope.hours {
        let is_in_spell = |fact: &&Fact| matches!(fact.claim, Claim::Spell(from, to) if shared(hours, &hours_of((from, to))) * 2 > hours.len().max(2));
        let is_one_day =
            matches!(clause.scope.days[..], [(first, last)] if first == last) && hours.end <= 24;
        return judged.iter().any(|fact| clause.scope.has_hours_of(fact) && happens(fact))
            || is_one_day && judged.iter().any(happens) && facts.iter().any(is_in_spell);
    }
    // A day with a dry part, such as what is left of it, may be called dry.
    let spans: Vec<_> = judged
        .chunk_by(|a, b| a.span == b.span && a.place == b.place)
        .filter_map(|same| Some((*same.first()?, same.iter().any(happens))))
        .collect();
    let is_every_place =
        clause.has(Cue::EveryPlace) || !clause.named.places.is_empty() && clause.has(Cue::And);
    let is_wet = |fact: &Fact| {
        let mut rivals = spans.iter().filter(|(other, _)| {
            (!is_every_place || other.place == fact.place)
                && (!clause.is_of_each_day || other.span.start == fact.span.start)
        });
        rivals.all(|(_, happens)| *happens)
    };
    spans.iter().any(|(fact, _)| clause.scope.holds(fact) && is_wet(fact))
}

pub(super) fn is_wrongly_affirmed(what: Phenomenon, clause: &Clause, facts: &[&Fact]) -> bool {
    // "Rain: 0 mm" names a column.
    let is_heading = clause.has(Cue::Colon)
        || clause.amounts().filter_map(Lexeme::amount).any(|it| {
            it.measure == Measure::In(Unit::Percent) || it.ends.iter().any(|end| end.low == 0.0)
        });
    if is_heading
        || [Cue::Not, Cue::Than, Cue::Usual, Cue::Dry].into_iter().any(|cue| clause.has(cue))
        || clause.position(|cue| cue == Cue::Label(Low)).is_some() && clause.amounts().count() == 0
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
    let judges = |fact: &&Fact| verdict(fact, kinds).is_some();
    let mut facts = facts.to_vec();
    let hours = clause.named.hours.as_ref().filter(|_| !clause.has(Cue::Edge));
    if hours.is_some() && facts.iter().any(|fact| clause.scope.has_hours_of(fact) && judges(fact)) {
        facts.retain(|fact| clause.scope.has_hours_of(fact));
    } else if facts.iter().any(|fact| clause.scope.holds(fact) && judges(fact)) {
        facts.retain(|fact| clause.scope.holds(fact));
    }
    facts.iter().any(judges) && !facts.iter().any(is_sign)
}

/// Whether it has rain or snow at hours when none of the printed spells runs.
pub(super) fn is_mistimed(clause: &Clause, facts: &[&Fact]) -> bool {
    let falls = |terms: &[Lexeme]| {
        terms
            .iter()
            .any(|it| matches!(it.cue(), Some(Cue::Falls(Phenomenon::Rain | Phenomenon::Snow))))
    };
    let goes_on = clause.has(Cue::Timing)
        && falls(clause.earlier)
        && clause.amounts().count() == 0
        && clause.position(|cue| matches!(cue, Cue::Label(_))).is_none();
    let is_doubtful =
        [Cue::Not, Cue::Hedge, Cue::Advice, Cue::Edge, Cue::Dry, Cue::Colon, Cue::OtherDays]
            .into_iter()
            .any(|cue| clause.has(cue));
    // A small chance needs no spell.
    let is_slight = clause.amounts().filter_map(Lexeme::amount).any(|it| {
        it.ends
            .iter()
            .all(|end| end.low == 0.0 || it.measure == Measure::In(Unit::Percent) && end.low < 50.0)
    }) || clause.has(Cue::Label(Chance)) && clause.amounts().count() == 0;
    let Some(hours) = clause.named.hours.as_ref().filter(|hours| !hours.is_empty()) else {
        return false;
    };
    if !(falls(clause.terms) || goes_on)
        || is_doubtful
        || is_slight
        || facts.iter().any(|fact| clause.scope.has_hours_of(fact))
    {
        return false;
    }
    let mut spells = facts
        .iter()
        .filter_map(|fact| match fact.claim {
            Claim::Spell(from, to) => Some(hours_of((from, to))),
            _ => None,
        })
        .peekable();
    // "At 7" may be either of two hours, and a night runs into the next day.
    let is_ambiguous = clause.terms.iter().filter(|it| it.time().is_some()).any(|it| {
        let words = clause.text(it);
        words.contains(number::is_numeral) && !words.contains(['m', '午', '晚', '早', '晨', '夜'])
    });
    let shifts = if is_ambiguous { &[12, 0, 24, 36][..] } else { &[12, 36] };
    let meets = |spell: Range<u32>| {
        shifts.iter().any(|shift| {
            shared(&(hours.start + 11..hours.end + 13), &(spell.start + shift..spell.end + shift))
                > 0
        })
    };
    spells.peek().is_some() && !spells.any(meets)
}

fn shared(a: &Range<u32>, b: &Range<u32>) -> usize {
    (a.start.max(b.start)..a.end.min(b.end)).len()
}
