//! Finds the runs of hours that meet the criteria. All metric.

use std::ops::Range;

use chrono::{DateTime, FixedOffset};
use itertools::Itertools;

use super::{
    activity::{Criteria, Margin},
    conditions::{
        clause::Clause,
        judge::{HourOfDay, Sample, all},
    },
    judge,
};
use crate::report::{
    figures::{Figures, Hour},
    unit_labels::METRIC,
    verdict::Verdict,
    warnings::Warnings,
    weather::Source,
    windows::{Pick, Window, Windows},
};

/// Hours on end, with or without data.
pub(crate) struct Search<'a> {
    /// They run on past `span` by the margins, and by one hour at least.
    pub hours: &'a [Hour],
    /// The kind of data of each.
    pub sources: &'a [Source],
    pub span: Range<usize>,
    pub now: DateTime<FixedOffset>,
    pub warnings: Option<&'a Warnings>,
}

/// What an hour is held to.
#[derive(Clone, Copy, PartialEq)]
enum Test {
    Clause(Clause),
    Before,
    After,
    Warning,
}

/// An hour's outcome of each test, and by how much it misses.
type Marks = Vec<(Test, Option<bool>, f64)>;

impl Search<'_> {
    pub fn find(&self, criteria: &Criteria, least: usize) -> Windows {
        let marks: Vec<_> = self.span.clone().map(|at| self.marks(criteria, at)).collect();
        let meets: Vec<_> = marks.iter().map(|marks| all(marks.iter().map(|it| it.1))).collect();
        let runs = |is_so: fn(Option<bool>) -> bool, least: usize| {
            let mut end = self.span.start;
            let runs = meets.chunk_by(|a, b| is_so(*a) == is_so(*b)).filter_map(|run| {
                end += run.len();
                (run.len() >= least && run.iter().all(|it| is_so(*it)))
                    .then_some(end - run.len()..end)
            });
            runs.collect::<Vec<_>>()
        };
        let windows = runs(|it| it == Some(true), least);
        let pick = self.pick(criteria, &windows, least);
        let best =
            windows.iter().find(|it| pick.as_ref().is_some_and(|pick| it.contains(&pick.start)));
        let could_be = !runs(|it| it != Some(false), least).is_empty();
        let spans =
            |runs: &[Range<usize>]| runs.iter().filter_map(|run| self.window(run)).collect();
        Windows {
            verdict: match windows.is_empty() {
                true if could_be => Verdict::CannotTell,
                is_empty => (!is_empty).into(),
            },
            best: best.and_then(|run| self.window(run)),
            pick: pick.and_then(|run| self.picked(&run, Vec::new())),
            matching_hours: meets.iter().filter(|it| **it == Some(true)).count() as u32,
            unknown: spans(&runs(|it| it.is_none(), 1)),
            closest: windows.is_empty().then(|| self.closest(&marks, least)).flatten(),
            windows: spans(&windows),
        }
    }

    fn marks(&self, criteria: &Criteria, at: usize) -> Marks {
        let Some(hour) = self.hours.get(at) else { return Vec::new() };
        let is_day = [hour.is_day, self.hours.get(at + 1).and_then(|next| next.is_day)];
        let figures = &self.figures(at..at + 1);
        let sample =
            Sample { figures, units: &METRIC, hour: Some(HourOfDay { time: hour.time, is_day }) };
        let own =
            |&clause: &Clause| (Test::Clause(clause), sample.meets(clause), miss(sample, clause));
        let around = |margin: &Margin, run: Range<usize>| {
            let hours =
                self.hours.get(run.clone()).filter(|it| it.len() == margin.hours as usize)?;
            let meets = Sample::of(&self.figures(run), &METRIC).meets_all(&margin.clauses);
            meets.filter(|meets| !meets || !hours.iter().any(Hour::is_missing))
        };
        let mut marks: Marks = criteria.clauses.iter().map(own).collect();
        if let Some(margin) = &criteria.before {
            marks.push((
                Test::Before,
                around(margin, at.saturating_sub(margin.hours as usize)..at),
                1.0,
            ));
        }
        if let Some(margin) = &criteria.after {
            marks.push((Test::After, around(margin, at + 1..at + 1 + margin.hours as usize), 1.0));
        }
        // A count of hours below freezing is the same under a warning. A picnic is not.
        let warned =
            self.warnings.and_then(|it| it.serious_during((hour.time, hour.end()), self.now));
        marks.extend(criteria.activity.and(warned).map(|_| (Test::Warning, Some(false), 1e3)));
        marks
    }

    /// For an activity, its usual length at its best; otherwise the longest window. Of equals, the first.
    fn pick(
        &self,
        criteria: &Criteria,
        windows: &[Range<usize>],
        least: usize,
    ) -> Option<Range<usize>> {
        let Some(quality) = criteria.quality else {
            return windows.iter().rev().max_by_key(|run| run.len()).cloned();
        };
        let starts: Vec<_> = windows.iter().flat_map(|run| run.start..=run.end - least).collect();
        let figures: Vec<_> = starts.iter().map(|&at| self.figures(at..at + least)).collect();
        let start =
            starts.get(quality.rank(&figures, &METRIC).order.first().copied().unwrap_or(0))?;
        Some(*start..start + least)
    }

    /// The hours that fail by the least, among those that have their data.
    fn closest(&self, marks: &[Marks], least: usize) -> Option<Pick> {
        let failures = |run: &[Marks]| {
            let failed = run.iter().flatten().filter(|it| it.1 == Some(false));
            failed.map(|it| (it.0, it.2)).collect_vec()
        };
        let runs = marks.windows(least).zip(self.span.clone());
        let known = runs.filter(|(run, _)| run.iter().flatten().all(|it| it.1.is_some()));
        let costs = known.map(|(run, start)| {
            (failures(run).iter().map(|it| 1.0 + it.1).sum::<f64>(), run, start)
        });
        let (_, run, start) = costs.min_by(|a, b| a.0.total_cmp(&b.0))?;
        let name = |(test, _)| match test {
            Test::Clause(clause) => clause.to_string(),
            Test::Before => "before".to_owned(),
            Test::After => "after".to_owned(),
            Test::Warning => "warning".to_owned(),
        };
        self.picked(&(start..start + least), failures(run).into_iter().map(name).unique().collect())
    }

    fn picked(&self, run: &Range<usize>, spoiled_by: Vec<String>) -> Option<Pick> {
        Some(Pick { window: self.window(run)?, figures: self.figures(run.clone()), spoiled_by })
    }

    fn figures(&self, run: Range<usize>) -> Figures {
        let source = self.sources.get(run.start).copied().unwrap_or(Source::Forecast);
        judge::hours(self.hours.get(run).unwrap_or_default(), source, self.now)
    }

    /// Its end is the start of the next hour, whose offset is the one that the clocks then show.
    fn window(&self, run: &Range<usize>) -> Option<Window> {
        Some(Window { from: self.hours.get(run.start)?.time, to: self.hours.get(run.end)?.time })
    }
}

/// How badly an hour would fail `clause`; about 1 is a plain miss. The wrong time of day is no near miss.
fn miss(sample: Sample, clause: Clause) -> f64 {
    let beyond = clause.bounds().into_iter().filter(|it| sample.keeps(*it) == Some(false));
    let share = beyond
        .filter_map(|it| Some((sample.value(it)? - it.value).abs() / it.value.abs().max(10.0)));
    match clause {
        _ if clause.variable().is_none() => 1e2,
        Clause::Is(_) | Clause::Not(_) => {
            sample.figures.precipitation.unwrap_or(0.0)
                + sample.figures.precipitation_probability.unwrap_or(0.0) / 100.0
        }
        _ => share.sum::<f64>() * 4.0,
    }
}

#[cfg(test)]
mod tests {
    use chrono::TimeDelta;
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(crate::testing::seeded())]

        #[test]
        fn the_windows_are_those_of_a_plain_scan(
            rows in prop::collection::vec((prop::option::weighted(0.9, 0..26u8), prop::option::weighted(0.95, prop::bool::weighted(0.15))), 1..80),
            least in 1..6usize,
        ) {
            let start: DateTime<FixedOffset> = "2026-03-11T00:00:00+08:00".parse().unwrap();
            let at = |index: usize| start + TimeDelta::hours(index as i64);
            let hour = |(index, &(wind, rains)): (usize, &(Option<u8>, Option<bool>))| Hour {
                time: at(index),
                temperature: Some(20.0),
                wind_speed: wind.map(f64::from),
                precipitation: rains.map(f64::from),
                ..Hour::default()
            };
            let hours: Vec<_> = rows.iter().chain(&[(None, None)]).enumerate().map(hour).collect();
            let search = Search { hours: &hours, sources: &[], span: 0..rows.len(), now: start, warnings: None };
            let found = search.find(&Criteria::read("dry, wind<20", &METRIC).ok().unwrap(), least);

            let meets = |row: &(Option<u8>, Option<bool>)| row.0.is_some_and(|it| it < 20) && row.1 == Some(false);
            let fails = |row: &(Option<u8>, Option<bool>)| row.0 >= Some(20) || row.1 == Some(true);
            let mut expected = Vec::new();
            for from in (0..rows.len()).filter(|&it| it == 0 || !meets(&rows[it - 1])) {
                let length = rows[from..].iter().take_while(|row| meets(row)).count();
                expected.extend((length >= least).then(|| Window { from: at(from), to: at(from + length) }));
            }
            let could_be = rows.windows(least).any(|run| !run.iter().any(fails));
            let verdict = if expected.is_empty() && could_be { Verdict::CannotTell } else { could_be.into() };
            prop_assert_eq!((&found.windows, found.verdict), (&expected, verdict));
            prop_assert_eq!(found.matching_hours as usize, rows.iter().filter(|row| meets(row)).count());
            prop_assert_eq!(found.best.map(|it| it.hours()), expected.iter().map(Window::hours).max());
            let unknown = rows.iter().filter(|row| !meets(row) && !fails(row)).count();
            prop_assert_eq!(found.unknown.iter().map(Window::hours).sum::<u32>() as usize, unknown);
            prop_assert!(found.closest.is_none_or(|it| expected.is_empty() && !it.spoiled_by.is_empty()));
        }
    }
}
