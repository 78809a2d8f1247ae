//! How a question ends: in the model's words, the planner's, or a reason why there are none.

use super::{attempt::Attempt, backing};
use crate::{
    error::{Error, Result},
    planner::plan::Phrased,
    report::verdict::Verdict,
    wording::{inert, say},
};

#[derive(Default)]
pub(super) struct Outcome {
    pub text: String,
    /// Empty if there is no answer.
    pub sources: Vec<String>,
    pub verdict: Option<Verdict>,
    pub replaced: bool,
    pub cause: Option<Error>,
}

pub(super) fn of_model(attempt: &Attempt, text: String) -> Outcome {
    match sources(attempt) {
        sources if sources.is_empty() => unknown(attempt),
        sources => Outcome { text, sources, ..Outcome::default() },
    }
}

pub(super) fn of_planner(attempt: &Attempt) -> Result<Outcome> {
    if let Some(cause) = backing::failure(attempt) {
        return failed(attempt, cause);
    }
    let Some(Phrased { text, verdict }) = attempt.plan.phrase(&attempt.results(), attempt.lang)
    else {
        return Ok(unknown(attempt));
    };
    let sources = if attempt.calls.is_empty() { Vec::new() } else { sources(attempt) };
    Ok(Outcome { text: inert(&text), sources, verdict, ..Outcome::default() })
}

/// What we can say ourselves: why the calls failed, or else their results under the message `preface`.
pub(super) fn without_model(attempt: &Attempt, preface: &str) -> Result<Outcome> {
    if let Some(cause) = backing::failure(attempt) {
        return failed(attempt, cause);
    }
    let reports = backing::reports(attempt).into_iter();
    let results: Vec<_> =
        reports.map(|report| inert(&report.uncredited_text(attempt.lang))).collect();
    if results.is_empty() {
        return Ok(unknown(attempt));
    }
    let text = format!("{}\n\n{}", say!(attempt.lang, preface), results.join("\n\n"));
    Ok(Outcome { text, sources: sources(attempt), replaced: true, ..Outcome::default() })
}

pub(super) fn unknown(attempt: &Attempt) -> Outcome {
    Outcome { text: say!(attempt.lang, "agent-unknown"), ..Outcome::default() }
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

fn sources(attempt: &Attempt) -> Vec<String> {
    let reports = backing::reports(attempt).into_iter();
    let mut lines: Vec<_> = reports.flat_map(|report| report.source_lines(attempt.lang)).collect();
    lines.dedup();
    lines.iter().map(|line| inert(line)).collect()
}
