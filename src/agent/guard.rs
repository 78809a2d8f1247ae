//! What is wrong with a model's answer. Only a fully read question is held against the planner's.

use std::mem::discriminant;

use chrono::{Datelike, Timelike};

use super::{
    attempt::{Attempt, reports_of},
    backing, check, words,
};
use crate::{
    dates,
    lang::Lang,
    planner::draft::{Crux, Phrased},
    report::{
        any::{Extent, Report},
        verdict::Verdict,
    },
    text::{self, Folded},
    wording::{self, say},
};

/// A district and its city, about 30 km apart at most, are one place.
const SAME_PLACE_DEGREES: f64 = 0.3;

pub(super) enum Flaw {
    /// The results are not about the question's place, days or subject.
    Uncovered,
    Pasted,
    /// It says these things, and no result does.
    Unbacked(Vec<String>),
    /// It lacks the figure or verdict that these words of the planner give.
    Misses(String),
    Language,
}

pub(super) fn flaw(attempt: &Attempt, text: &str) -> Option<Flaw> {
    let phrased = attempt.phrased();
    if phrased.is_some() && !is_covered(attempt, &attempt.reports().collect::<Vec<_>>()) {
        return Some(Flaw::Uncovered);
    }
    // The planner may use the words of a result, and a model may repeat the planner.
    let is_planners = phrased.as_ref().is_some_and(|phrased| phrased.text.contains(text));
    if !is_planners && words::is_pasted(text, attempt.calls.iter().map(|call| call.text.as_str())) {
        return Some(Flaw::Pasted);
    }
    let unbacked = backing::unbacked(attempt, text);
    if !unbacked.is_empty() {
        return Some(Flaw::Unbacked(unbacked));
    }
    let is_chinese = attempt.lang != Lang::En;
    let is_free = attempt.has_own_prompt || words::is_japanese(attempt.question);
    if !is_free && words::is_chinese(text) == Some(!is_chinese) {
        return Some(Flaw::Language);
    }
    let misses =
        |phrased: &Phrased| rests_on_strays(attempt, text) || !answers(attempt, phrased, text);
    phrased.filter(misses).map(|phrased| Flaw::Misses(phrased.text))
}

/// Whether the model declines the question. "I don't know" is the right answer to what the data cannot show.
pub(super) fn turns_down(attempt: &Attempt, text: &str) -> bool {
    let is_unknowable = |phrased: Phrased| phrased.verdict == Some(Verdict::CannotTell);
    words::declines(text)
        && backing::failure(attempt).is_none()
        && !attempt.phrased().is_some_and(is_unknowable)
}

impl Flaw {
    pub fn correction(self, attempt: &Attempt) -> String {
        let lang = attempt.lang;
        match self {
            Self::Uncovered => {
                let calls =
                    attempt.planned.iter().map(|call| format!("{} {}", call.name, call.arguments));
                say!(lang, "agent-uncovered", calls = calls.collect::<Vec<_>>().join("; "))
            }
            Self::Pasted => say!(lang, "agent-pasted"),
            Self::Unbacked(faults) => {
                say!(lang, "agent-correction", faults = faults.join(" "))
            }
            Self::Misses(facts) => say!(lang, "agent-misses", facts = facts),
            Self::Language => say!(lang, "agent-language"),
        }
    }
}

/// Whether `seen` is about all that the plan's own results are about, by whichever tools and arguments.
fn is_covered(attempt: &Attempt, seen: &[&Report]) -> bool {
    // Where the question names no days, they are the plan's choice, and any of them will do.
    let names_days = !dates::find(&Folded::new(attempt.question)).is_empty();
    let covers = |wanted: &Report| {
        let alike = seen.iter().filter(|seen| can_serve(seen, wanted));
        let extents: Vec<_> = alike.flat_map(|report| report.extents()).collect();
        let needs_every_day =
            names_days && !matches!(wanted, Report::Climate(_) | Report::Warnings(_));
        wanted.extents().iter().all(|wanted| has_days(&extents, wanted, needs_every_day))
    };
    // Beside the warnings, the forecast is only an extra.
    let is_warnings = |report: &Report| matches!(report, Report::Warnings(_));
    let is_about_warnings = reports_of(&attempt.planned).any(is_warnings);
    reports_of(&attempt.planned).filter(|it| is_warnings(it) == is_about_warnings).all(covers)
}

fn can_serve(seen: &Report, wanted: &Report) -> bool {
    let is_weather = |report: &Report| {
        matches!(report, Report::Point(_) | Report::City(_) | Report::Comparison(_))
    };
    // Typical weather and past years also show what is usual.
    discriminant(seen) == discriminant(wanted)
        || (is_weather(seen) && (is_weather(wanted) || matches!(wanted, Report::Climate(_))))
}

fn has_days(seen: &[Extent], wanted: &Extent, needs_every_day: bool) -> bool {
    let there = || seen.iter().filter(|seen| is_near(seen, wanted)).map(|seen| &seen.days);
    let (last, today) = (*wanted.days.end(), wanted.local_time.date_naive());
    // Of "this week", the days that are over may be left out; of "tonight", the morning after.
    let first = if wanted.days.contains(&today) { today } else { *wanted.days.start() };
    if needs_every_day && !(first == today && today.succ_opt() == Some(last)) {
        first
            .iter_days()
            .take_while(|day| *day <= last)
            .all(|day| there().any(|days| days.contains(&day)))
    } else {
        there().any(|days| *days.start() <= last && days.end() >= wanted.days.start())
    }
}

fn is_near(a: &Extent, b: &Extent) -> bool {
    (a.coord.lat - b.coord.lat).hypot(a.coord.lon - b.coord.lon) < SAME_PLACE_DEGREES
}

/// Whether the model had the right results, looked up others, and took every figure from those.
fn rests_on_strays(attempt: &Attempt, text: &str) -> bool {
    let own: Vec<_> = reports_of(attempt.models_calls()).collect();
    let planned: Vec<_> = reports_of(&attempt.planned).collect();
    check::has_figures(text)
        && !own.is_empty()
        && !is_covered(attempt, &own)
        && backing::is_backed_by(attempt, &own, text)
        && !backing::is_backed_by(attempt, &planned, text)
}

/// Whether it gives the figure or the verdict that was asked for.
fn answers(attempt: &Attempt, phrased: &Phrased, text: &str) -> bool {
    match (phrased.verdict, words::stance(text)) {
        (Some(verdict), Some(stance)) => {
            verdict == stance
                || verdict == Verdict::Maybe
                || (verdict, stance) == (Verdict::Yes, Verdict::Maybe)
        }
        (Some(Verdict::CannotTell), None) => words::speaks_of_not_knowing(text),
        (Some(_), None) => attempt.plan.is_addressed_by(text),
        (None, _) => {
            phrased.crux.is_empty() || phrased.crux.iter().any(|crux| mentions(attempt, text, crux))
        }
    }
}

/// This is loose on purpose: the check has already held each figure to its day and label.
fn mentions(attempt: &Attempt, text: &str, crux: &Crux) -> bool {
    let numbers = words::numbers(text);
    let has_number =
        |value: f64, slack: f64| numbers.iter().any(|number| (number - value).abs() <= slack);
    let has_word = |word: &str| text::fold(text).contains(&text::fold(word));
    match crux {
        Crux::Number(value) => has_number(value.abs(), (value.abs() * 0.05).max(0.5)),
        Crux::Time(time) => {
            [time.hour(), time.hour12().1].iter().any(|&hour| has_number(hour.into(), 1.0))
        }
        Crux::Day(day) => {
            has_number(day.day().into(), 0.0)
                || has_word(&wording::short_weekday(*day, attempt.lang))
                || backing::names_day(attempt, text, *day)
        }
        Crux::Place(name) => has_word(name) || backing::names_place(text, name),
    }
}
