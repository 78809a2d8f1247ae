//! The ReAct loop: it carries out each step that `step::next` decides.

use super::{
    answer::{Answer, Event, Status, ToolCall},
    attempt::{Attempt, Opener, results_of},
    calls,
    driver::ModelDriver,
    history::{Exchange, History},
    outcome::{self, Outcome},
    preload,
    step::{self, Step},
};
use crate::{
    error::Result,
    mcp::client::WeatherMcpClient,
    model::{Message, Turn},
    question::dialogue::DialogueState,
    report::verdict::Verdict,
};

/// What a question is answered with.
pub(super) struct Engine {
    pub client: WeatherMcpClient,
    /// Without one, the planner answers.
    pub driver: Option<ModelDriver>,
}

impl Engine {
    pub fn model_name(&self) -> &str {
        self.driver.as_ref().map_or("builtin", |driver| driver.model.name())
    }

    /// The answer, and the conversation's memory with this exchange in it.
    pub async fn answer(
        &self,
        mut attempt: Attempt<'_>,
        mut emit: impl FnMut(Event),
    ) -> Result<(Answer, History, DialogueState)> {
        match self.run(&mut attempt, &mut emit).await {
            Ok(outcome) => self.finish(attempt, outcome),
            Err(error) => {
                let (serious, others) = outcome::warning_lines(&attempt);
                Err(error.with_warnings(serious.into_iter().chain(others)))
            }
        }
    }

    async fn run(
        &self,
        attempt: &mut Attempt<'_>,
        emit: &mut impl FnMut(Event),
    ) -> Result<Outcome> {
        let started = tokio::time::Instant::now();
        preload::for_answer(attempt.lang, self.driver.is_some());
        if self.driver.is_none() {
            emit(Event::Thinking { step: 1, lang: attempt.lang });
        }
        loop {
            match step::next(attempt) {
                Step::LookUp(requests) => {
                    calls::look_up(&self.client, attempt, requests, emit).await
                }
                Step::Think => {
                    if let Some(driver) = &self.driver {
                        driver.think(attempt, started, emit).await?;
                    }
                }
                Step::Act(turn) => {
                    attempt.pending = None;
                    calls::act(&self.client, attempt, turn, emit).await;
                }
                Step::SendBack(reason) => {
                    emit(Event::SentBack);
                    let refused = attempt.pending.take().and_then(Result::ok).unwrap_or_default();
                    attempt
                        .steps
                        .extend([Message::Assistant(refused), Message::Correction(reason)]);
                }
                Step::Finish(outcome) => return outcome,
            }
        }
    }

    fn finish(
        &self,
        mut attempt: Attempt,
        outcome: Outcome,
    ) -> Result<(Answer, History, DialogueState)> {
        let shown = outcome.shown(&attempt);
        let Outcome { text, sources, verdict, replaced, cause, charted, .. } = outcome;
        let exchange = self.exchange(&mut attempt, &text)?;
        let settled = if attempt.planned == 0 { &attempt.calls } else { attempt.planned() };
        let talk = attempt.plan.talk_after(&results_of(settled), attempt.lang);
        attempt.history.push(Exchange { answer: text, outcome: talk.outcome, ..exchange });
        let answer = Answer {
            text: shown,
            status: if sources.is_empty() { Status::NoAnswer } else { Status::Answered },
            sources,
            verdict: verdict.filter(|verdict| *verdict != Verdict::CannotTell),
            unread: if attempt.opener == Opener::Planner {
                attempt.plan.unread()
            } else {
                Vec::new()
            },
            lang: attempt.lang,
            model: self.model_name().to_owned(),
            charted,
            keep: None,
            tool_calls: attempt.calls,
            usage: attempt.usage,
            replaced,
            cause,
        };
        Ok((answer, attempt.history, talk))
    }

    /// What is remembered of the question. Answers that were sent back are left out.
    fn exchange(&self, attempt: &mut Attempt, text: &str) -> Result<Exchange> {
        let question = attempt.question.to_owned();
        let mut messages = match &self.driver {
            Some(driver) => driver.opening(attempt)?.1,
            None => vec![Message::Question(question.clone())],
        };
        messages.extend(attempt.steps.drain(..).filter(|step| match step {
            Message::Assistant(turn) => !turn.calls.is_empty(),
            other => !matches!(other, Message::Correction(_)),
        }));
        let last = attempt.pending.take().and_then(Result::ok).unwrap_or_default();
        messages.push(Message::Assistant(Turn { text: text.to_owned(), ..last }));
        let result = |call: &ToolCall| Some((call.arguments.clone(), call.report.clone().ok()?));
        let results =
            attempt.calls.iter().filter(|_| attempt.has_looked_up()).filter_map(result).collect();
        Ok(Exchange {
            asked_at: attempt.asked_at,
            question,
            results,
            messages,
            ..Exchange::default()
        })
    }
}
