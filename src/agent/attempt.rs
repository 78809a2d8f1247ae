//! One question on its way: all that is known about it so far. It holds a copy of the conversation's
//! memory, so giving up leaves no trace.

use chrono::{DateTime, Utc};

use super::{answer::ToolCall, history::History};
use crate::{
    asker::Asker,
    lang::Lang,
    model::{Message, Turn, Usage},
    planner::plan::{Plan, ToolResult},
    report::any::Report,
};

pub(super) struct Attempt<'a> {
    pub question: &'a str,
    pub asked_at: DateTime<Utc>,
    /// The language of the answer.
    pub lang: Lang,
    pub asker: Asker,
    pub plan: Plan,
    /// Without one, the planner answers.
    pub has_model: bool,
    pub history: History,
    /// What has followed the question.
    pub steps: Vec<Message>,
    /// The model's latest turn, until it is acted on.
    pub pending: Option<Turn>,
    pub turns_taken: usize,
    pub calls: Vec<ToolCall>,
    pub usage: Usage,
}

impl Attempt<'_> {
    pub fn results(&self) -> Vec<ToolResult> {
        self.calls.iter().map(|call| call.report.clone()).collect()
    }

    pub fn reports(&self) -> impl Iterator<Item = &Report> {
        self.calls.iter().filter_map(|call| call.report.as_deref().ok())
    }

    pub fn was_sent_back(&self) -> bool {
        self.steps.iter().any(|step| matches!(step, Message::Correction(_)))
    }
}
