//! The printed facts, and which of them a place or a time in an answer means.

use std::{ops::Range, sync::Arc};

use chrono::{NaiveDate, NaiveTime, TimeDelta};

use crate::{
    dates::{
        expression::Expression,
        when::{DateError, LocalNow},
    },
    places::place::Coord,
    report::{
        fact::{Claim, Fact, Instant, Stretch, Subject},
        variable::Variable,
    },
    units::Unit,
};

/// Enough for each week of a year.
const MAX_VIEWPOINTS: usize = 60;

/// The first and the last.
pub(super) type DaySpan = (NaiveDate, NaiveDate);

pub(super) struct PrintedFacts {
    pub facts: Vec<Fact>,
    pub subjects: Vec<Arc<Subject>>,
    /// Days within the results, a week apart. "Friday" or "the 21st" may be meant as seen from any of them.
    viewpoints: Vec<NaiveDate>,
}

/// A time in an answer.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct NamedTime {
    /// Each thing that it may mean. None, if it names no day or one that says nothing, such as "winter".
    pub days: Vec<DaySpan>,
    /// From the day's midnight. Empty for the present moment.
    pub hours: Option<Range<u32>>,
    /// Such as a date with the wrong weekday.
    pub is_impossible: bool,
}

/// What a clause is about. An empty list stands for any.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Scope {
    pub places: Vec<Coord>,
    pub days: Vec<DaySpan>,
    pub hours: Option<Range<u32>>,
}

impl PrintedFacts {
    pub fn new(facts: Vec<Fact>) -> Self {
        let headings = facts.iter().filter(|fact| fact.claim == Claim::Heading);
        let mut subjects: Vec<_> = headings.map(|fact| fact.place.clone()).collect();
        subjects.dedup();
        let mut viewpoints: Vec<_> = facts.iter().map(|fact| fact.span.start).collect();
        viewpoints.sort();
        viewpoints.dedup_by(|next, last| (*next - *last).num_days() < 7);
        viewpoints.drain(..viewpoints.len().saturating_sub(MAX_VIEWPOINTS));
        Self { facts, subjects, viewpoints }
    }

    pub fn covers(&self, days: DaySpan) -> bool {
        self.facts.iter().any(|fact| overlaps(fact.span, days))
    }

    /// The facts of its places that touch its days.
    pub fn about(&self, scope: &Scope) -> Vec<&Fact> {
        self.facts.iter().filter(|fact| scope.touches(fact)).collect()
    }

    pub fn time(&self, words: &str) -> NamedTime {
        let mut time = NamedTime::default();
        // The grammar starts "until the evening" now, but an answer may start it on any day.
        if words.starts_with("until ") || words.starts_with("till ") {
            return time;
        }
        let (mut all, mut errors) = (Vec::new(), Vec::new());
        for subject in &self.subjects {
            let here = |now| LocalNow { now, latitude: subject.coord.lat };
            let Some(said) = Expression::parse(words, None, here(subject.now)) else { continue };
            let on = |shift: TimeDelta| said.resolve(here(subject.now + shift));
            let plain = on(TimeDelta::zero());
            // "Tomorrow" moves with the day that it is seen from, and "Friday" does not.
            let recurs = [-1, 1].into_iter().any(|days| on(TimeDelta::days(days)) == plain);
            let is_settled =
                plain.as_ref().is_ok_and(|it| it.start < it.end && self.covers((it.start, it.end)));
            let others = self.viewpoints.iter().filter(|_| recurs && !is_settled);
            for reading in others.map(|&day| on(day - subject.now.date_naive())).chain([plain]) {
                match reading {
                    Ok(when) => {
                        time.hours = if when.is_now { Some(0..0) } else { when.hours };
                        all.extend(
                            (!said.is_hours_only() || when.is_now)
                                .then_some((when.start, when.end)),
                        );
                    }
                    Err(error) => errors.push(error),
                }
            }
        }
        time.days = all.iter().copied().filter(|&days| self.covers(days)).collect();
        time.days.sort();
        time.days.dedup();
        time.is_impossible = time.days.is_empty() && errors.contains(&DateError::NoSuchDate)
            // "Tomorrow morning, Sunday" is two times.
            && words.split_once(',').is_none_or(|(first, _)| self.time(first).hours.is_none());
        // A day that nothing was told of can back nothing. But 12/4 may be a high and a low.
        // Nor need "the afternoon and evening" be today's.
        let is_today = |day: &DaySpan| self.subjects.iter().any(|it| it.now.date_naive() == day.0);
        let is_plain = words.contains(char::is_alphabetic)
            && !(time.hours.is_some() && all.iter().all(is_today));
        if time.days.is_empty() && is_plain {
            time.days.extend(all.last().filter(|(start, end)| start == end));
        }
        time
    }
}

impl Scope {
    pub fn touches(&self, fact: &Fact) -> bool {
        let has_day = |&days| overlaps(fact.span, self.with_night(days));
        (self.places.is_empty() || self.places.contains(&fact.place.coord))
            && (self.days.is_empty() || self.days.iter().any(has_day))
    }

    /// Whether the fact is about no more than its days, as a week's total is not about Monday.
    pub fn holds(&self, fact: &Fact) -> bool {
        let Stretch { start, end, .. } = fact.span;
        // "This week" is said loosely.
        let holds = |&(first, last): &DaySpan| {
            first <= start && end <= last || last - first > (end - start) * 2 / 3
        };
        self.days.is_empty()
            || (end - start).num_days() <= i64::from(fact.span.hours.is_some())
            || self.days.iter().any(holds)
    }

    /// Whether the fact is about just its hours.
    pub fn has_hours_of(&self, fact: &Fact) -> bool {
        let own = fact.span.hours.map(|span| if span.0 == span.1 { 0..0 } else { hours_of(span) });
        own.is_some() && own == self.hours
    }

    fn with_night(&self, (first, last): DaySpan) -> DaySpan {
        let runs_on = self.hours.as_ref().is_some_and(|hours| hours.end > 24);
        (first, last.succ_opt().filter(|_| runs_on).unwrap_or(last))
    }
}

/// Counted from the midnight before they start.
pub(super) fn hours_of((from, to): (Instant, Instant)) -> Range<u32> {
    let midnight = from.date_naive().and_time(NaiveTime::MIN);
    let hour = |time: Instant| (time.naive_local() - midnight).num_hours() as u32;
    hour(from)..hour(to)
}

/// A figure that something had, as against a difference.
pub(super) fn value_of(fact: &Fact) -> Option<(Variable, f64, Unit)> {
    match fact.claim {
        Claim::Figure(variable, value, unit) | Claim::Mean(variable, value, unit) => {
            Some((variable, value, unit))
        }
        Claim::Index(value, _) => Some((Variable::Aqi, value, Unit::Plain)),
        _ => None,
    }
}

fn overlaps(span: Stretch, (first, last): DaySpan) -> bool {
    // A normal holds for the years on either side too.
    let years = if span.is_usual { -1..=1 } else { 0..=0 };
    years
        .map(|count| TimeDelta::days(365 * count))
        .any(|by| span.start + by <= last && first <= span.end + by)
}

/// Whether there are facts to go by, and none of them fits.
pub(super) fn none_fits(fits: impl Iterator<Item = bool>) -> bool {
    fits.reduce(|a, b| a || b) == Some(false)
}
