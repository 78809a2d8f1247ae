//! Words, dates and clock times, where a fact contradicts them outright.

use std::ops::Range;

use chrono::Timelike;

use super::{
    amount::Measure,
    clause::{Clause, names},
    cue::Cue,
    objection::Objection,
    tokens::Lexeme,
    told::{Scope, Told, hours_of, value_of},
};
use crate::{
    report::{
        condition::Condition,
        fact::{Claim, Fact, Phenomenon},
        outlook::{levels::Departure, rank::Quality},
        variable::Variable::{self, *},
        verdict::Verdict,
    },
    text::number,
    units::Unit,
};

/// All that may stand between "no" and what it denies. "No heavy rain" denies no rain.
const FILLERS: &str = "|会|有|会有|会下|下|有下|会再|任何|有任何|any|be|be any|see|see any|expect|going to|expected to|sign of";
const SUN_SLACK_MINUTES: u32 = 10;

pub(super) fn faults(clause: &Clause, sentence: &[Clause], told: &Told) -> Vec<Objection> {
    let mut faults = Vec::new();
    if clause.terms.iter().filter_map(Lexeme::time).any(|time| time.is_impossible) {
        faults.push(Objection::Time);
    }
    let facts = told.about(&clause.scope);
    if is_mistimed(clause, &facts) {
        faults.push(Objection::Time);
    }
    if [Cue::Hedge, Cue::Advice, Cue::Label(Chance)].into_iter().any(|cue| clause.has(cue)) {
        return faults;
    }
    let has_normals =
        told.facts.iter().any(|fact| fact.span.is_usual || fact.claim == Claim::Typical);
    for (at, term) in clause.terms.iter().enumerate() {
        let before = clause.terms.split_at(at).0;
        let not = before.iter().rev().find(|it| it.cue() == Some(Cue::Not));
        let is_denied = not.is_some_and(|not| {
            FILLERS.split('|').any(|filler| filler == clause.between(not, term).trim())
        });
        let contradicted = |is_so: bool| is_so.then_some(Objection::Contradicted);
        faults.extend(match term.cue() {
            Some(Cue::Falls(what)) if is_denied => {
                contradicted(is_wrongly_denied(&[what], clause, sentence, &facts))
            }
            Some(Cue::Warning)
                if not.is_some_and(|not| matches!(clause.text(not), "no" | "没" | "无" | "未")) =>
            {
                Some(Objection::Unfounded)
            }
            _ if not.is_some() => None,
            Some(Cue::Dry) => contradicted(is_wrongly_denied(
                &[Phenomenon::Rain, Phenomenon::Snow],
                clause,
                sentence,
                &facts,
            )),
            Some(Cue::Falls(what)) => contradicted(is_wrongly_affirmed(what, clause, &facts)),
            Some(Cue::Sky(clearest, dullest)) => {
                contradicted(is_other_sky(clearest..=dullest, &clause.scope, &facts))
            }
            Some(Cue::Comparative(quality)) => contradicted(is_wrong_way(quality, clause, told)),
            Some(Cue::Adjective(quality))
                if before.iter().any(|it| matches!(it.cue(), Some(Cue::Than | Cue::More))) =>
            {
                contradicted(is_wrong_way(quality, clause, told))
            }
            Some(Cue::Superlative(quality)) => contradicted(is_outdone(quality, clause, told)),
            Some(Cue::Sun) => is_other_sun(clause, &facts).then_some(Objection::Time),
            Some(Cue::WetDays) => other_count(clause, at, &facts),
            Some(Cue::Warning) if clause.has(Cue::Issued) && !clause.has(Cue::Not) => {
                Some(Objection::Unfounded)
            }
            Some(Cue::Normal) if !has_normals => Some(Objection::Unfounded),
            Some(Cue::Record) => Some(Objection::Unfounded),
            _ => None,
        });
    }
    faults
}

/// What a fact says of whether any of `kinds` happens.
fn verdict(fact: &Fact, kinds: &[Phenomenon]) -> Option<Verdict> {
    match fact.claim {
        Claim::Event(kind, verdict) if kinds.contains(&kind) => Some(verdict),
        _ => None,
    }
}

fn is_wrongly_denied(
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

fn is_wrongly_affirmed(what: Phenomenon, clause: &Clause, facts: &[&Fact]) -> bool {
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
fn is_mistimed(clause: &Clause, facts: &[&Fact]) -> bool {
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

fn is_other_sky(
    meant: std::ops::RangeInclusive<Condition>,
    scope: &Scope,
    facts: &[&Fact],
) -> bool {
    let is_then = |fact: &&&Fact| {
        scope.hours.as_ref().is_none_or(|hours| scope.has_hours_of(fact) || *hours == (6..18))
    };
    let mut skies = facts
        .iter()
        .filter(is_then)
        .filter_map(|fact| match fact.claim {
            Claim::Sky(sky) => Some(sky),
            _ => None,
        })
        .peekable();
    skies.peek().is_some() && !skies.any(|sky| meant.contains(&sky))
}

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
        let is_rival = |other: &&&Fact| {
            shape(other) == shape(fact) && (other.span != fact.span || other.place != fact.place)
        };
        let rivals = theirs
            .iter()
            .filter(is_rival)
            .filter_map(|other| value_of(other))
            .filter(|it| it.0 == variable);
        let leads: Vec<_> = rivals
            .filter_map(|(_, other, from)| Some((value - from.convert(other, unit)?) * sign))
            .collect();
        (!leads.is_empty()).then_some(leads)
    };
    ours.iter().take(200).filter_map(against).collect()
}

fn held<'a>(scope: &Scope, told: &'a Told) -> Vec<&'a Fact> {
    told.about(scope).into_iter().filter(|fact| scope.holds(fact)).collect()
}

fn is_wrong_way(quality: Quality, clause: &Clause, told: &Told) -> bool {
    let than = clause.position(|cue| cue == Cue::Than);
    let (subject, object) = clause.terms.split_at(than.unwrap_or(clause.terms.len()));
    let (ours, theirs) = (names(subject), names(object));
    if clause.has(Cue::Normal) || clause.has(Cue::Usual) {
        let (variable, wrong) = match quality {
            Quality::Most(variable) => (variable, Departure::Below),
            Quality::Least(variable) => (variable, Departure::Above),
            _ => return false,
        };
        let mut departures = told
            .about(&ours)
            .into_iter()
            .filter(|it| matches!(it.claim, Claim::Departure(of, _) if of == variable))
            .peekable();
        return departures.peek().is_some()
            && departures.all(|it| it.claim == Claim::Departure(variable, wrong));
    }
    // "A 跟 B 比" puts both before the word, and "a cooler evening" is set against its own day.
    let is_nameless = |scope: &Scope| scope.places.is_empty() && scope.days.is_empty();
    let other_side = if than.is_some() { &theirs } else { &ours };
    let is_inverted = than
        .and_then(|at| clause.terms.get(at))
        .is_some_and(|it| !matches!(clause.text(it), "than" | "比"));
    if is_nameless(other_side) || is_inverted || clause.named.hours.is_some() && than.is_none() {
        return false;
    }
    let (mut our_facts, mut their_facts) = (held(&ours, told), held(&theirs, told));
    // The side that is not named is all the rest.
    their_facts.retain(|fact| !is_nameless(&theirs) || !ours.touches(fact));
    our_facts.retain(|fact| !is_nameless(&ours) || !theirs.touches(fact));
    let leads = leads(quality, &our_facts, &their_facts);
    !leads.is_empty()
        && leads.iter().flatten().all(|&lead| lead <= 0.0)
        && leads.iter().flatten().any(|&lead| lead < 0.0)
}

fn is_outdone(quality: Quality, clause: &Clause, told: &Told) -> bool {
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
    let mut rivals = told.about(&rivals);
    // The warmest day to come need not beat those that are over.
    let ours = held(&clause.named, told);
    let is_over = |fact: &Fact| fact.span.end < fact.place.now.date_naive();
    rivals.retain(|rival| !is_over(rival) || ours.iter().any(|fact| is_over(fact)));
    let leads = leads(quality, &ours, &rivals);
    !leads.is_empty() && leads.iter().all(|leads| leads.iter().any(|&lead| lead < -0.5))
}

/// Only a time with minutes is held to it: "be down by 4 for the sunset" is advice.
fn is_other_sun(clause: &Clause, facts: &[&Fact]) -> bool {
    let is_printed = |minute: u32| {
        facts.iter().any(|fact| match fact.claim {
            Claim::Sunrise(time) | Claim::Sunset(time) => {
                (time.hour() % 12 * 60 + time.minute()).abs_diff(minute) <= SUN_SLACK_MINUTES
            }
            _ => false,
        })
    };
    let minute_of = |words: &str| {
        let (hour, minute) = words.split_once([':', '点'])?;
        let hour: u32 =
            hour.trim_end().rsplit(|c: char| !c.is_ascii_digit()).next()?.parse().ok()?;
        let (minute, _) = number::whole(minute.trim_start())
            .filter(|(minute, _)| (1..60).contains(minute) && *minute != 30)?;
        Some(hour % 12 * 60 + minute)
    };
    let times = clause.terms.iter().filter(|it| it.time().is_some());
    !clause.has(Cue::Edge)
        && times.filter_map(|it| minute_of(clause.text(it))).any(|minute| !is_printed(minute))
}

/// A number of wet days is the one printed, or a count of the rows.
fn other_count(clause: &Clause, at: usize, facts: &[&Fact]) -> Option<Objection> {
    let label = clause.terms.get(at)?;
    let before = clause.terms.get(at.wrapping_sub(1)).filter(|it| {
        it.amount().is_some() && matches!(clause.between(it, label).trim(), "" | "个")
    });
    let term =
        before.or(clause.terms.get(at + 1).filter(|it| clause.between(label, it).len() <= 4))?;
    let [count] = term.amount().filter(|it| it.measure == Measure::Bare)?.ends[..] else {
        return None;
    };
    let printed = facts.iter().filter_map(|fact| match fact.claim {
        Claim::WetDays(count) => Some(count),
        Claim::Count(count) => Some(count.into()),
        _ => None,
    });
    let is_wet_row = |fact: &&&Fact| {
        fact.span.start == fact.span.end
            && value_of(fact).is_some_and(|it| it.0 == Precipitation && it.1 > 0.0)
    };
    let mut rows: Vec<_> = facts.iter().filter(is_wet_row).map(|fact| fact.span).collect();
    rows.dedup();
    let is_whole = facts
        .iter()
        .any(|fact| matches!(fact.claim, Claim::WetDays(_)) && clause.scope.holds(fact));
    let is_backed = printed.chain([rows.len() as f64]).any(|value| count.distance(value) < 1.0);
    (is_whole && !is_backed && !clause.has(Cue::Than))
        .then(|| Objection::Figure(clause.text(term).to_owned(), Vec::new()))
}
