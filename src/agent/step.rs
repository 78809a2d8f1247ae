//! The loop's next step. It is decided here alone, with no I/O.

use super::{
    attempt::{Attempt, Opener, results_of},
    backing,
    guard::{self, Flaw},
    outcome::{self, Outcome},
    words,
};
use crate::{
    error::{Error, Result},
    model::Turn,
    tools::tool::ToolRequest,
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
    match guard::flaw(attempt, &text) {
        Some(flaw) if may_send_back => Step::SendBack(flaw.correction(attempt.lang)),
        // Words that we did not read may have asked for that language.
        Some(Flaw::Language) if !attempt.plan.is_fully_read() => {
            Step::Finish(Ok(outcome::of_model(attempt, text)))
        }
        Some(Flaw::Pasted) => stand_in(attempt, "agent-no-words"),
        Some(_) => stand_in(attempt, "agent-replaced"),
        None => Step::Finish(Ok(outcome::of_model(attempt, text))),
    }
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
