//! Whether a date or a clock time is one that the results have.

use std::ops::Range;

use chrono::{NaiveDate, Timelike};

use super::{
    amount::{Measure, Quantity},
    clause::Clause,
    cue::Cue,
    printed::{PrintedFacts, hours_of, none_fits},
    tokens::{Line, Token},
};
use crate::{
    report::{
        fact::{Claim, Fact, Instant, Phenomenon},
        variable::Variable::Chance,
    },
    text::number,
    units::Unit,
};

const SUN_SLACK_MINUTES: u32 = 10;

/// A date that does not exist, or that is not the day it is equated with: "tomorrow (Friday)" on a Monday.
pub(super) fn is_misdated(clause: &Clause) -> bool {
    let differs = |pair: &[Token]| {
        let [a, b] = pair else { return false };
        let is_equated = ["(", "是", "is", "is a"].contains(&clause.between(a, b).trim())
            && clause.around(b).1.starts_with([')', ',', '.', '。']);
        let [one, other] = [a, b].map(|it| it.time().map_or(&[][..], |it| &it.days));
        is_equated
            && none_fits(one.iter().flat_map(|a| other.iter().map(|b| a.0 <= b.1 && b.0 <= a.1)))
    };
    clause.times().any(|(_, time)| time.is_impossible) || clause.tokens.windows(2).any(differs)
}

/// Whether it has rain or snow at hours when none of the printed spells runs.
pub(super) fn is_mistimed(clause: &Clause, facts: &[&Fact]) -> bool {
    use Cue::*;
    let is_fall = |it: &Token| {
        matches!(it.cue(), Some(Falls(Phenomenon::Rain | Phenomenon::Snow)))
            || it.amount().is_some_and(|it| {
                matches!(it.measure, Measure::In(Unit::Mm | Unit::Cm | Unit::Inch))
            })
    };
    let has_label = clause.position(|cue| matches!(cue, Label(_))).is_some();
    let goes_on = clause.has(Timing) && !has_label && clause.earlier.iter().any(is_fall);
    // A small chance needs no spell.
    let is_slight = clause.quantities().any(|(measure, it)| {
        it.low == 0.0 || measure == Measure::In(Unit::Percent) && it.low < 50.0
    }) || clause.has(Label(Chance)) && clause.amounts().count() == 0;
    if !(clause.tokens.iter().any(is_fall) || goes_on)
        || clause.has_any(&[Not, If, Dry, Colon, OtherDays, Warning, Sun])
        || clause.says("before|by |前")
        || is_slight
        || facts.iter().any(|fact| clause.scope.has_hours_of(fact))
    {
        return false;
    }
    let spells = facts.iter().filter_map(|fact| match fact.claim {
        Claim::Spell(from, to) => Some(hours_of((from, to))),
        _ => None,
    });
    // On a clock face, with an hour's grace: "at 7" is either of two hours, and a night runs into the next day.
    let is_wet = |hour: u32, face: u32| {
        spells.clone().any(|it| (it.start + 23..=it.end + 25).any(|wet| wet % face == hour % face))
    };
    let mut parts = Vec::new();
    for (words, time) in clause.times() {
        let Some(hours) = time.hours.as_ref().filter(|hours| !hours.is_empty()) else { continue };
        let face = if words.contains(['m', '午', '晚', '早', '晨', '夜']) { 24 } else { 12 };
        let has_end = hours.len() > 1 && !words.ends_with(['午', '晚', '上', 'n', 'g', 't']);
        let mut ends = [hours.start].into_iter().chain(has_end.then_some(hours.end));
        // A clock time needs a spell, where "in the evening" needs only to miss none.
        if !(words.contains([':', '点']) || words.ends_with('m') || words.starts_with("at ")) {
            parts.push((hours.start + 1..hours.end).any(|hour| is_wet(hour, 24)));
        } else if ends.any(|end| end % 24 != 0 && !is_wet(end, face)) {
            return true;
        }
    }
    spells.clone().next().is_some() && !clause.has(Edge) && none_fits(parts.into_iter())
}

/// Where windows are all that was looked up: hours on a day that lie in none, or a count that was not given.
pub(super) fn is_other_window(clause: &Clause, facts: &[&Fact], printed: &PrintedFacts) -> bool {
    let is_given =
        |end: Quantity| printed.facts.iter().any(|it| it.claim == Claim::Hours(end.low as u32));
    let mut counts = clause.quantities().filter(|it| it.0 == Measure::In(Unit::Hour));
    // A few hours are advice: "allow 2 hours".
    let is_miscounted = counts.any(|(_, it)| it.low > 4.0 && !is_given(it));
    let holds = |fact: &Fact, day: NaiveDate, Range { start, end }: Range<u32>| {
        let Claim::Window(from, to) = fact.claim else { return false };
        let hour = |time: Instant| (time.date_naive() - day).num_hours() + i64::from(time.hour());
        [0, 12]
            .iter()
            .any(|it| hour(from) <= (start + it).into() && hour(to) + 1 >= (end + it).into())
    };
    let is_outside = |hours: Range<u32>| {
        let days = clause.scope.days.iter();
        none_fits(days.map(|day| facts.iter().any(|it| holds(it, day.0, hours.clone()))))
    };
    let clocks = clause.times().filter(|it| it.0.contains(|c: char| c.is_ascii_digit()));
    let is_offered =
        !clause.has_any(&[Cue::Not, Cue::If, Cue::Maybe, Cue::Sun]) && !clause.says("too |太");
    is_miscounted || is_offered && clocks.filter_map(|it| it.1.hours.clone()).any(is_outside)
}

/// Whether it has a clock time that no printed fact of its kind has. A round one of no kind is advice.
pub(super) fn is_other_clock(clause: &Clause, facts: &[&Fact], quoted: &[Line]) -> bool {
    let minutes = |time: Instant| time.hour() % 12 * 60 + time.minute();
    let (rises, sets) = (clause.says("rise|rose|up|出|升|亮"), clause.says("set|down|落|下山|黑"));
    let suns = facts.iter().filter_map(|fact| match fact.claim {
        Claim::Sunrise(time) if rises || !sets => Some(minutes(time)),
        Claim::Sunset(time) if sets || !rises => Some(minutes(time)),
        Claim::Twilight(time) => Some(minutes(time)),
        _ => None,
    });
    let is_sun = |minute: u32| suns.clone().any(|it| it.abs_diff(minute) <= SUN_SLACK_MINUTES);
    // "Sunset is at 18:12, so be there by 17:42."
    let follows_sun = clause.earlier.iter().any(|it| it.is(Cue::Sun));
    let is_known = |minute: u32| {
        suns.clone().any(|it| it == minute || follows_sun && it % 15 == minute % 15)
            || facts.iter().any(|it| minutes(it.place.now) == minute)
            || quoted.iter().any(|it| clocks(it.text.text()).any(|it| it == minute))
    };
    let grain = if clause.has(Cue::Sun) && !clause.has(Cue::Edge) { 60 } else { 15 };
    let mut said = clocks(clause.before(|_| false)).filter(|minute| minute % grain != 0);
    let is_timed = clause.named.hours.as_ref().is_some_and(|hours| !hours.is_empty());
    match clause.has(Cue::Sun) {
        _ if clause.has(Cue::Tide) => is_timed && !clause.has_any(&[Cue::Not, Cue::Data, Cue::If]),
        true => none_fits(said.map(is_sun)),
        false => !said.all(is_known),
    }
}

/// Each time with minutes in folded `text`, as minutes on a clock face.
fn clocks(text: &str) -> impl Iterator<Item = u32> {
    text.match_indices([':', '点']).filter_map(|(at, mark)| {
        let hour = text[..at].trim_end().rsplit(|c: char| !c.is_ascii_digit()).next()?;
        let rest = &text[at + mark.len()..];
        let rest = if mark == ":" { rest } else { rest.split_once('分')?.0.trim() };
        let (hour, (minute, length)) = (hour.parse::<u32>().ok()?, number::whole(rest)?);
        (hour <= 24 && minute < 60 && (mark == ":" || length == rest.len()))
            .then_some(hour % 12 * 60 + minute)
    })
}
