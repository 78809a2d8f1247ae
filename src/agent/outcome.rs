//! How a question ends: in the model's words, the planner's, or a reason why there are none.

use super::{
    answer::ToolCall,
    attempt::{Attempt, reports_of, results_of},
    backing,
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
    pub replaced: bool,
    pub cause: Option<Error>,
}

pub(super) fn of_model(attempt: &Attempt, text: String) -> Outcome {
    let verdict = attempt.phrased().and_then(|phrased| phrased.verdict);
    match sources(backing::reports(attempt), attempt.lang) {
        sources if sources.is_empty() => unknown(attempt),
        sources => {
            let notes =
                [warnings(backing::reports(attempt), &text, attempt.lang), gaps(attempt)].concat();
            Outcome { text, notes, sources, verdict, ..Outcome::default() }
        }
    }
}

pub(super) fn of_planner(attempt: &Attempt) -> Result<Outcome> {
    if let Some(cause) = backing::failure(attempt) {
        return failed(attempt, cause);
    }
    let phrased = attempt.plan.phrase(&results_of(&attempt.planned), attempt.lang);
    Ok(phrased.map_or_else(|| unknown(attempt), |phrased| planners(attempt, phrased)))
}

/// What we can say ourselves, marked by the message `why`: the planner's answer, why the calls failed, or their results.
pub(super) fn without_model(attempt: &Attempt, why: &str) -> Result<Outcome> {
    let lang = attempt.lang;
    if let Some(phrased) = attempt.phrased() {
        let mut outcome = Outcome { replaced: true, ..planners(attempt, phrased) };
        outcome.notes.push(say!(lang, why));
        return Ok(outcome);
    }
    if let Some(cause) = backing::failure(attempt) {
        return failed(attempt, cause);
    }
    let reports = backing::reports(attempt);
    let words =
        |report: &&Report| plan::describe(report, lang).unwrap_or_else(|| report.render(lang).0);
    let text = distinct(reports.iter().map(words)).join("\n\n");
    if text.is_empty() {
        return Ok(unknown(attempt));
    }
    let notes =
        [warnings(reports.clone(), &text, lang), gaps(attempt), vec![say!(lang, why)]].concat();
    Ok(Outcome {
        text,
        notes,
        sources: sources(reports, lang),
        replaced: true,
        ..Outcome::default()
    })
}

pub(super) fn unknown(attempt: &Attempt) -> Outcome {
    Outcome { text: say!(attempt.lang, "agent-unknown"), ..Outcome::default() }
}

fn planners(attempt: &Attempt, Phrased { text, verdict, .. }: Phrased) -> Outcome {
    let sources = sources(reports_of(&attempt.planned), attempt.lang);
    let notes = warnings(reports_of(&attempt.planned), &text, attempt.lang);
    Outcome { text: inert(&text), notes, sources, verdict, ..Outcome::default() }
}

fn failed(attempt: &Attempt, cause: &Error) -> Result<Outcome> {
    let text = match cause {
        Error::NoPlace(_) => say!(attempt.lang, "agent-which-place"),
        Error::BadArgument(cause) => say!(attempt.lang, "agent-wrong-call", cause = cause),
        _ if cause.is_unanswerable() => cause.to_string(),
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
            .then(|| say!(attempt.lang, "agent-gap", cause = error.to_string()))
    };
    distinct(attempt.calls.iter().filter_map(note))
}

/// One note with the official warnings that `text` does not spell out, so that no model can leave one out.
fn warnings<'a>(
    reports: impl IntoIterator<Item = &'a Report>,
    text: &str,
    lang: Lang,
) -> Vec<String> {
    let lines = reports.into_iter().flat_map(|report| report.warning_lines(lang));
    let note = distinct(lines.filter(|line| !text.contains(line))).join("\n");
    Vec::from_iter((!note.is_empty()).then_some(note))
}

fn sources<'a>(reports: impl IntoIterator<Item = &'a Report>, lang: Lang) -> Vec<String> {
    distinct(reports.into_iter().flat_map(|report| report.source_lines(lang)))
}

/// Each text once, and fit to show.
fn distinct(texts: impl Iterator<Item = String>) -> Vec<String> {
    let mut seen = std::collections::HashSet::new();
    texts.map(|text| inert(&text)).filter(|text| seen.insert(text.clone())).collect()
}
