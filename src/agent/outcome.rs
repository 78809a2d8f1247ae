//! How a question ends: in the model's words, the planner's, or a reason why there are none.

use super::{
    answer::ToolCall,
    attempt::{Attempt, reports_of, results_of},
    backing, words,
};
use crate::{
    error::{Error, Result},
    lang::Lang,
    planner::{draft::Phrased, plan},
    report::{any::Report, verdict::Verdict},
    wording::{inert, say},
};

#[derive(Default)]
pub(super) struct Outcome {
    pub text: String,
    /// What the user is told after the text. The history leaves it out, or a model would imitate it.
    pub notes: Vec<String>,
    /// Empty if there is no answer.
    pub sources: Vec<String>,
    pub verdict: Option<Verdict>,
    pub charted: Vec<String>,
    pub replaced: bool,
    pub cause: Option<Error>,
}

pub(super) fn of_model(attempt: &Attempt, text: String) -> Outcome {
    // Our verdict is that of our own reading, so it holds only if the model's words open as ours do.
    let agrees =
        |draft: &Phrased| words::opening_clause(&draft.text) == words::opening_clause(&text);
    let verdict = attempt.phrased().filter(agrees).and_then(|draft| draft.verdict);
    // The head start is no source of words that the model's own results back.
    let (own, all) = (backing::models_own(attempt), backing::reports(attempt));
    let is_own =
        !own.is_empty() && (own == all || backing::unbacked(attempt, &text, &own).is_empty());
    let sources = sources(if is_own { own } else { all }, attempt.lang);
    Outcome { text, notes: gaps(attempt), sources, verdict, ..Outcome::default() }
}

pub(super) fn of_planner(attempt: &Attempt) -> Result<Outcome> {
    if let Some(cause) = backing::failure(attempt) {
        return failed(attempt, cause);
    }
    let phrased = attempt.plan.phrase(&results_of(attempt.planned()), attempt.lang);
    Ok(phrased.map_or_else(|| unknown(attempt), |phrased| planners(attempt, phrased)))
}

/// What we can say ourselves, marked by the message `why`: what the results that the model used hold, or why
/// the calls failed.
pub(super) fn without_model(attempt: &Attempt, why: &str) -> Result<Outcome> {
    if let Some(cause) = backing::failure(attempt) {
        return failed(attempt, cause);
    }
    let (lang, own) = (attempt.lang, backing::models_own(attempt));
    let is_planned = |report: &&Report| reports_of(attempt.planned()).any(|ours| ours == *report);
    let outcome = match attempt.phrased().filter(|_| own.iter().all(is_planned)) {
        Some(phrased) => planners(attempt, phrased),
        None => {
            let mut reports = if own.is_empty() { backing::reports(attempt) } else { own };
            // Beside the weather, warnings have their own lines.
            let is_weather = |report: &&Report| !matches!(report, Report::Warnings(_));
            if reports.iter().any(is_weather) {
                reports.retain(is_weather);
            }
            let words = |report: &&Report| {
                plan::describe(report, lang).unwrap_or_else(|| report.render(lang).0)
            };
            let text = distinct(reports.iter().map(words)).join("\n\n");
            Outcome {
                text,
                notes: gaps(attempt),
                sources: sources(reports, lang),
                ..Outcome::default()
            }
        }
    };
    if outcome.text.is_empty() {
        return Ok(unknown(attempt));
    }
    let notes = outcome.notes.into_iter().chain([say!(lang, why)]).collect();
    Ok(Outcome { notes, replaced: true, ..outcome })
}

/// For a model that declines or looks nothing up: why nobody can answer, if the planner can say.
pub(super) fn declined(attempt: &Attempt) -> Outcome {
    let ours = match attempt.has_looked_up() {
        true => attempt.phrased().filter(|it| it.verdict == Some(Verdict::CannotTell)),
        false => attempt.plan.phrase(&[], attempt.lang).filter(|_| !attempt.plan.is_foreign()),
    };
    ours.map_or_else(|| unknown(attempt), |it| Outcome { replaced: true, ..planners(attempt, it) })
}

fn unknown(attempt: &Attempt) -> Outcome {
    Outcome { text: say!(attempt.lang, "agent-unknown"), ..Outcome::default() }
}

fn planners(
    attempt: &Attempt,
    Phrased { text, verdict, charted, is_declined, .. }: Phrased,
) -> Outcome {
    let sources = sources(reports_of(attempt.planned()).filter(|_| !is_declined), attempt.lang);
    Outcome { text: inert(&text), sources, verdict, charted, ..Outcome::default() }
}

fn failed(attempt: &Attempt, cause: &Error) -> Result<Outcome> {
    let text = match cause {
        Error::NoPlace(_) => say!(attempt.lang, "agent-which-place"),
        Error::BadArgument(cause) => say!(attempt.lang, "agent-wrong-call", cause = cause),
        _ if cause.is_unanswerable() => cause.cause(),
        _ => return Err(cause.clone()),
    };
    Ok(Outcome { text, cause: Some(cause.clone()), ..Outcome::default() })
}

/// A note on each call that failed beside others that worked. A mistake counts as mended if a later turn
/// called the same tool with success; a fault, if that was for the same place.
fn gaps(attempt: &Attempt) -> Vec<String> {
    let note = |call: &ToolCall| {
        let error =
            call.report.as_ref().err().filter(|error| !matches!(error, Error::BadArgument(_)))?;
        let mends = |later: &ToolCall| {
            let is_same_place = later.arguments["city"] == call.arguments["city"];
            (later.turn > call.turn && later.name == call.name && !later.is_error)
                && (error.is_unanswerable() || is_same_place)
        };
        (!attempt.calls.iter().any(mends))
            .then(|| say!(attempt.lang, "agent-gap", cause = error.cause()))
    };
    distinct(attempt.calls.iter().filter_map(note))
}

/// Our lines on every list of warnings that this question brought, whatever became of its words: those of
/// serious warnings, and the rest.
pub(super) fn warning_lines(attempt: &Attempt) -> (Vec<String>, Vec<String>) {
    let lists: Vec<_> = backing::current(attempt).into_iter().flat_map(Report::warnings).collect();
    let errors = attempt.calls.iter().filter_map(|call| call.outcome().err());
    let all = lists.iter().flat_map(|official| official.lines(attempt.lang));
    let serious: Vec<_> = lists.iter().flat_map(|it| it.serious_lines(attempt.lang)).collect();
    let all = distinct(all.chain(errors.flat_map(Error::warning_lines)));
    all.into_iter().partition(|line| serious.contains(line))
}

impl Outcome {
    /// All that the user is told. A serious warning comes before any advice.
    pub fn shown(&self, attempt: &Attempt) -> String {
        let unsaid = |mut lines: Vec<String>| {
            lines.retain(|line| !self.text.contains(line));
            lines.join("\n")
        };
        let (serious, others) = warning_lines(attempt);
        let mut parts = vec![unsaid(serious), self.text.clone(), unsaid(others)];
        parts.extend(self.notes.iter().cloned());
        parts.retain(|part| !part.is_empty());
        parts.join("\n\n")
    }
}

fn sources<'a>(reports: impl IntoIterator<Item = &'a Report>, lang: Lang) -> Vec<String> {
    distinct(reports.into_iter().flat_map(|report| report.source_lines(lang)))
}

/// Each text once, and fit to show.
pub(super) fn distinct(texts: impl Iterator<Item = String>) -> Vec<String> {
    let mut seen = std::collections::HashSet::new();
    texts.map(|text| inert(&text)).filter(|text| seen.insert(text.clone())).collect()
}
