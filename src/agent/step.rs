//! The loop's next step. It is decided here alone, with no I/O.

use super::{
    attempt::Attempt,
    backing,
    outcome::{self, Outcome},
};
use crate::{
    error::Result,
    model::{Call, Turn},
    tools::tool::ToolRequest,
    wording::{self, say},
};

const MAX_TURNS: usize = 6;

pub(super) enum Step {
    /// Ask the model for a turn.
    Think,
    /// Run the calls of this turn.
    Act(Turn),
    /// Tell the model why its answer will not do.
    SendBack(String),
    Finish(Result<Outcome>),
}

pub(super) fn next(attempt: &Attempt) -> Step {
    match &attempt.pending {
        _ if !attempt.has_model => planned(attempt),
        None if attempt.turns_taken < MAX_TURNS => Step::Think,
        None => Step::Finish(outcome::without_model(attempt, "agent-no-words")),
        Some(turn) if turn.calls.is_empty() => judge(attempt, &turn.text),
        Some(turn) => Step::Act(turn.clone()),
    }
}

fn planned(attempt: &Attempt) -> Step {
    let call = |(ToolRequest { name, arguments }, number)| Call {
        id: format!("call_{number}"),
        name,
        arguments: Ok(arguments),
        memo: Default::default(),
    };
    let requests = attempt.plan.calls(&attempt.results());
    let calls: Vec<_> = requests.into_iter().zip(attempt.calls.len() + 1..).map(call).collect();
    if calls.is_empty() || attempt.steps.len() > 20 * MAX_TURNS {
        return Step::Finish(outcome::of_planner(attempt));
    }
    Step::Act(Turn { calls, ..Turn::default() })
}

/// Whether the model's words reach the user.
fn judge(attempt: &Attempt, text: &str) -> Step {
    let text = wording::inert(text).trim().to_owned();
    if attempt.calls.is_empty() && !backing::reads_as_follow_up(attempt, &text) {
        return Step::Finish(Ok(outcome::unknown(attempt)));
    }
    if text.is_empty() || backing::failure(attempt).is_some() {
        return Step::Finish(outcome::without_model(attempt, "agent-no-words"));
    }
    let unbacked = backing::unbacked(attempt, &text);
    if unbacked.is_empty() {
        Step::Finish(Ok(outcome::of_model(attempt, text)))
    } else if attempt.was_sent_back() {
        Step::Finish(outcome::without_model(attempt, "agent-replaced"))
    } else {
        let figures = wording::list(&unbacked, attempt.lang);
        Step::SendBack(say!(attempt.lang, "agent-correction", figures = figures))
    }
}
