//! One question on its way: all that is known about it so far. It holds a copy of the conversation's
//! memory, so giving up leaves no trace.

use chrono::{DateTime, Utc};
use serde_json::Value;

use super::{answer::ToolCall, history::History};
use crate::{
    asker::Asker,
    error::Error,
    lang::Lang,
    model::{Message, Turn, Usage},
    planner::{
        draft::Phrased,
        plan::{Plan, ToolResult},
    },
    report::any::Report,
};

/// Who makes the first calls for a question.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Opener {
    /// The planner, which also answers.
    Planner,
    /// The planner, and a model answers.
    HeadStart,
    Model,
}

pub(super) struct Attempt<'a> {
    pub question: &'a str,
    pub asked_at: DateTime<Utc>,
    /// The language of the answer.
    pub lang: Lang,
    pub asker: Asker,
    pub plan: Plan,
    pub opener: Opener,
    /// The user's own prompt may ask for any language, or name a home.
    pub has_own_prompt: bool,
    pub history: History,
    /// The model's turns for this question, and the replies to them.
    pub steps: Vec<Message>,
    /// The model's latest turn until it is acted on, or why it has no more to give.
    pub pending: Option<Result<Turn, Error>>,
    pub turns_taken: usize,
    /// Every call for this question: the plan's, the model's, and ours to renew the warnings.
    pub calls: Vec<ToolCall>,
    /// How many of `calls`, from the first, are the plan's own.
    pub planned: usize,
    pub usage: Usage,
    /// Whether the user has been told that the model is not given everything.
    pub was_cut: bool,
}

impl Attempt<'_> {
    pub fn models_calls(&self) -> impl Iterator<Item = &ToolCall> {
        self.calls.iter().filter(|call| !call.head_start)
    }

    /// The call that was made with this name and these arguments, if any.
    pub fn call(&self, name: &str, arguments: &Value) -> Option<&ToolCall> {
        self.calls.iter().find(|call| call.name == name && call.arguments == *arguments)
    }

    pub fn planned(&self) -> &[ToolCall] {
        self.calls.get(..self.planned).unwrap_or_default()
    }

    /// The planner's words for the plan's own results, if any of them came.
    pub fn phrased(&self) -> Option<Phrased> {
        reports_of(self.planned()).next()?;
        self.plan.phrase(&results_of(self.planned()), self.lang)
    }

    /// Whether any result was looked up for the model to see.
    pub fn has_looked_up(&self) -> bool {
        self.planned > 0 || self.models_calls().next().is_some()
    }

    pub fn was_sent_back(&self) -> bool {
        self.steps.iter().any(|step| matches!(step, Message::Correction(_)))
    }
}

pub(super) fn results_of(calls: &[ToolCall]) -> Vec<ToolResult> {
    calls.iter().map(|call| call.report.clone()).collect()
}

pub(super) fn reports_of<'a>(
    calls: impl IntoIterator<Item = &'a ToolCall>,
) -> impl Iterator<Item = &'a Report> {
    calls.into_iter().filter_map(|call| call.report.as_deref().ok())
}
