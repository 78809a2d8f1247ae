//! The loop's next step. It is decided here alone, with no I/O.

use super::{
    attempt::{Attempt, Opener, results_of},
    backing,
    outcome::{self, Outcome},
    words,
};
use crate::{
    error::{Error, Result},
    lang::Lang,
    model::Turn,
    tools::tool::ToolRequest,
    wording::say,
};

const MAX_TURNS: usize = 6;
const MAX_PLANNED_CALLS: usize = 32;

pub(super) enum Step {
    /// Run these calls of ours.
    LookUp(Vec<ToolRequest>),
    /// Ask the model for a turn.
    Think,
    /// Run the calls of this turn.
    Act(Turn),
    /// Tell the model why its answer will not do.
    SendBack(String),
    Finish(Result<Outcome>),
}

pub(super) fn next(attempt: &Attempt) -> Step {
    let goes_on = match &attempt.pending {
        None => attempt.turns_taken < MAX_TURNS,
        Some(turn) => turn.as_ref().is_ok_and(|turn| !turn.calls.is_empty()),
    };
    if attempt.opener != Opener::Model && attempt.turns_taken == 0 {
        let mut requests = attempt.plan.calls(&results_of(attempt.planned()));
        requests.truncate(MAX_PLANNED_CALLS.saturating_sub(attempt.planned));
        if !requests.is_empty() {
            return Step::LookUp(requests);
        }
    }
    match &attempt.pending {
        _ if attempt.opener == Opener::Planner => Step::Finish(outcome::of_planner(attempt)),
        None if attempt.turns_taken == 0 => match backing::failure(attempt) {
            // A model may mend a name or a date, but not the service.
            Some(fault) if !fault.is_unanswerable() => Step::Finish(Err(fault.clone())),
            // With nothing said before, it could only make a place up.
            Some(Error::NoPlace(_))
                if attempt.history.exchanges().next().is_none() && !attempt.has_own_prompt =>
            {
                stand_in(attempt, "agent-no-words")
            }
            _ => Step::Think,
        },
        None if goes_on => Step::Think,
        None => stand_in(attempt, "agent-no-words"),
        Some(Ok(turn)) if goes_on => Step::Act(turn.clone()),
        Some(Ok(turn)) => judge(attempt, words::tidy(&turn.text)),
        Some(Err(error)) => gave_out(attempt, error),
    }
}

/// Whether the model's words reach the user.
fn judge(attempt: &Attempt, text: String) -> Step {
    let has_ground = match attempt.has_looked_up() {
        true => !words::only_declines(&text) || backing::failure(attempt).is_some(),
        false => backing::reads_as_follow_up(attempt, &text),
    };
    if !has_ground {
        return Step::Finish(Ok(outcome::declined(attempt)));
    }
    if text.is_empty()
        || backing::failure(attempt).is_some()
        || backing::reports(attempt).is_empty()
    {
        return stand_in(attempt, "agent-no-words");
    }
    let mut due = backing::warnings_due(attempt, &text);
    due.truncate(MAX_PLANNED_CALLS);
    if !due.is_empty() {
        return Step::LookUp(due);
    }
    let may_send_back = !attempt.was_sent_back() && attempt.turns_taken < MAX_TURNS;
    match flaw(attempt, &text, may_send_back) {
        Some((correction, _)) if may_send_back => Step::SendBack(correction),
        Some((_, why)) => stand_in(attempt, why),
        None => Step::Finish(Ok(outcome::of_model(attempt, text))),
    }
}

/// What to tell the model, and the message for the user if it is not mended. Only facts refuse an answer:
/// our own reading of the question never does.
fn flaw(attempt: &Attempt, text: &str, is_first: bool) -> Option<(String, &'static str)> {
    let lang = attempt.lang;
    // The draft is made of the results, so a model may repeat it.
    if attempt.phrased().is_some_and(|draft| draft.text == text) {
        return None;
    }
    if words::is_pasted(text, attempt.calls.iter().map(|call| call.text.as_str())) {
        return Some((say!(lang, "agent-pasted"), "agent-no-words"));
    }
    let faults = backing::unbacked(attempt, text, &backing::reports(attempt));
    if !faults.is_empty() {
        return Some((say!(lang, "agent-correction", faults = faults.join(" ")), "agent-replaced"));
    }
    // Words that we did not read may have asked for the language that it insists on.
    let may_be_asked = !is_first && !attempt.plan.is_fully_read();
    let is_free = may_be_asked || attempt.has_own_prompt || words::is_japanese(attempt.question);
    let is_other = words::is_chinese(text) == Some(lang == Lang::En);
    (is_other && !is_free).then(|| (say!(lang, "agent-language"), "agent-replaced"))
}

fn gave_out(attempt: &Attempt, error: &Error) -> Step {
    match outcome::without_model(attempt, "agent-no-words") {
        Ok(outcome) if outcome.replaced && attempt.has_looked_up() => Step::Finish(Ok(outcome)),
        _ => Step::Finish(Err(error.clone())),
    }
}

fn stand_in(attempt: &Attempt, why: &str) -> Step {
    Step::Finish(outcome::without_model(attempt, why))
}
