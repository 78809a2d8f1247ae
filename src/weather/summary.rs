//! Totals and extremes of many days, and the search among them. All metric.

use chrono::{Datelike, NaiveDate};
use itertools::Itertools;

use super::measured;
use crate::report::{
    figures::Figures,
    outlook::{
        conditions::{
            clause::{Clause, listed},
            judge::Sample,
        },
        judge::{self, MAX_MISSING_HOURS},
        levels::{Hindrance, is_wet_day},
    },
    stats,
    unit_labels::METRIC,
    variable::Variable,
    weather::{Day, Matches, MatchingDay, Month, Source, Summary},
};

pub(super) fn summary(days: &[Day]) -> Summary {
    let all = |variable| days.iter().filter_map(move |day| day.figures.get(variable));
    let date_of = |score: &dyn Fn(&Day) -> Option<f64>| top(days, score).map(|day| day.date);
    let wetness = |day: &Day| match day.source {
        Source::Typical => day.figures.precipitation_probability.map(|percent| percent / 100.0),
        _ => day.figures.precipitation.map(|mm| f64::from(is_wet_day(mm))),
    };
    let figures = judge::together(&days.iter().map(|day| &day.figures).collect::<Vec<_>>());
    let (best_day, has_fair_day) = best_day(days, figures.outlook.is_over);
    Summary {
        sources: days.iter().map(|day| day.source).sorted().dedup().collect(),
        measured: measured::of_days(days),
        mean_high: stats::mean(all(Variable::High)),
        mean_low: stats::mean(all(Variable::Low)),
        wet_days: stats::sum(days.iter().filter_map(wetness)).map(|count| count.round() as u32),
        warmest_day: date_of(&|day| day.figures.temp_max),
        coldest_day: date_of(&|day| day.figures.temp_min.map(|low| -low)),
        wettest_day: date_of(&|day| day.figures.precipitation.filter(|&mm| mm > 0.0)),
        best_day,
        has_fair_day,
        incomplete_days: days.iter().filter(|day| day.missing_hours > 0).count() as u32,
        figures,
    }
}

fn top<'a>(days: &'a [Day], score: &dyn Fn(&Day) -> Option<f64>) -> Option<&'a Day> {
    days.get(*stats::rank(days.iter().map(score)).first()?)
}

/// The best day to be outside, and whether it is a fair one. `is_over`: all of them are.
pub(super) fn best_day(days: &[Day], is_over: bool) -> (Option<NaiveDate>, bool) {
    let is_fair = |day: &Day| day.figures.outlook.hindrance < Some(Hindrance::Wet);
    let score = |day: &Day| {
        let outlook = &day.figures.outlook;
        let may_be_picked = day.source != Source::Typical && outlook.is_over == is_over;
        outlook.outdoors.filter(|_| may_be_picked && day.missing_hours <= MAX_MISSING_HOURS)
    };
    let best = top(days, &|day| score(day).filter(|_| is_fair(day))).or_else(|| top(days, &score));
    (best.map(|day| day.date), best.is_some_and(is_fair))
}

pub(super) fn months(days: &[Day]) -> Vec<Month> {
    let month = |days: &[Day]| {
        Some(Month {
            month: days.first()?.date.format("%Y-%m").to_string(),
            summary: summary(days),
        })
    };
    days.chunk_by(|a, b| a.date.month() == b.date.month()).filter_map(month).collect()
}

/// `None` without clauses. `so_far` is what is over of today.
pub(super) fn matches(
    days: &[Day],
    clauses: &[Clause],
    today: NaiveDate,
    so_far: Option<&Figures>,
) -> Option<Matches> {
    let variable = clauses.first()?.variable()?;
    let meets = |figures| Sample::of(figures, &METRIC).meets_all(clauses);
    let told = days
        .iter()
        .filter(|day| day.source != Source::Typical && day.missing_hours <= MAX_MISSING_HOURS);
    let searched: Vec<_> = told.filter_map(|day| Some((day, meets(&day.figures)?))).collect();
    let found: Vec<_> = searched.iter().filter(|(_, holds)| *holds).map(|(day, _)| *day).collect();
    let runs = found.chunk_by(|a, b| a.date.succ_opt() == Some(b.date));
    let run = runs.rev().max_by_key(|run| run.len()).unwrap_or_default();
    let holds_already = so_far.and_then(meets) == Some(true);
    let last_past = found
        .iter()
        .map(|day| day.date)
        .rfind(|&date| date < today || (date == today && holds_already));
    Some(Matches {
        condition: listed(clauses),
        count: found.len() as u32,
        first: found.first().map(|day| day.date),
        last: found.last().map(|day| day.date),
        last_past,
        days_since: last_past.map(|date| (today - date).num_days() as u32),
        longest_run: run.len() as u32,
        run_start: run.first().map(|day| day.date),
        run_end: run.last().map(|day| day.date),
        days: found
            .iter()
            .map(|day| MatchingDay { date: day.date, value: day.figures.get(variable) })
            .collect(),
        days_searched: searched.len() as u32,
        searched_from: searched.first().map(|(day, _)| day.date),
        searched_to: searched.last().map(|(day, _)| day.date),
        variable,
    })
}
