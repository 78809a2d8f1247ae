//! Words, dates and clock times, where a fact contradicts them outright.

use chrono::Timelike;

use super::{
    amount::Measure,
    clause::Clause,
    cue::Cue,
    falls::{is_mistimed, is_wrongly_affirmed, is_wrongly_denied},
    objection::Objection,
    rivals::{is_outdone, is_wrong_way},
    tokens::Lexeme,
    told::{Scope, Told, value_of},
};
use crate::{
    report::{
        condition::Condition,
        fact::{Claim, Fact, Phenomenon},
        variable::Variable::{Chance, Precipitation},
        warnings::{Hazard, WarningStatus},
    },
    text::number,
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
    // "A heavy rain warning" says nothing of the forecast.
    if let Some(at) = clause.position(|cue| cue == Cue::Warning) {
        faults.extend(misstates_warnings(clause, at, told).then_some(Objection::Unfounded));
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
            Some(Cue::DayOff) if is_denied => Some(Objection::Unfounded),
            _ if not.is_some() => None,
            Some(Cue::Dry) => contradicted(is_wrongly_denied(
                &[Phenomenon::Rain, Phenomenon::Snow],
                clause,
                sentence,
                &facts,
            )),
            Some(Cue::Falls(_)) if told.has(Claim::Warnings(WarningStatus::InForce)) => None,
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
            Some(Cue::Normal) if !has_normals => Some(Objection::Unfounded),
            Some(Cue::Record) => Some(Objection::Unfounded),
            _ => None,
        });
    }
    faults
}

/// Only a status that was printed can back "there is a warning" or "there is none".
fn misstates_warnings(clause: &Clause, at: usize, told: &Told) -> bool {
    let facts = told.about(&Scope { places: clause.scope.places.clone(), ..Scope::default() });
    let has = |status| facts.iter().any(|fact| fact.claim == Claim::Warnings(status));
    let (before, rest) = clause.terms.split_at(at);
    let nots: Vec<_> = before.iter().filter(|it| it.cue() == Some(Cue::Not)).collect();
    match (&nots[..], rest.first()) {
        ([], _) => clause.has(Cue::Issued) && !clause.has(Cue::Not) && !has(WarningStatus::InForce),
        ([not], Some(word)) => {
            let kind = clause.between(not, word);
            let denies = matches!(clause.text(not), "no" | "没" | "无")
                || clause.has(Cue::Issued)
                || kind.contains("any");
            // Beside one that is in force, "no typhoon warning" and "no other" may be so.
            let names = |words: &str| words.split('|').any(|word| kind.contains(word));
            let is_absent = |hazard| facts.iter().any(|it| it.claim == Claim::NoWarningOf(hazard));
            let mut hazards = Hazard::ALL.iter().filter(|(_, words)| names(words)).peekable();
            let is_of_another = match hazards.peek() {
                Some(_) => hazards.all(|&(hazard, _)| is_absent(hazard)),
                None => has(WarningStatus::InForce) && names("other|其他|其它|别的"),
            };
            denies && !has(WarningStatus::None) && !is_of_another
        }
        _ => false,
    }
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
