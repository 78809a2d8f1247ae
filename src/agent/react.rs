//! The ReAct loop: it carries out each step that `step::next` decides.

use std::sync::Once;

use super::{
    answer::{Answer, Event, Status},
    attempt::{Attempt, Opener, results_of},
    calls, check,
    history::{Exchange, History},
    outcome::Outcome,
    step::{self, Step},
    thinker::Thinker,
};
use crate::{
    error::Result,
    lang::Lang,
    mcp::client::WeatherMcpClient,
    model::{Message, Turn},
    question::talk::Talk,
    report::{any::Report, verdict::Verdict},
    wording,
};

/// What a question is answered with.
pub(super) struct Engine {
    pub client: WeatherMcpClient,
    /// Without one, the planner answers.
    pub thinker: Option<Thinker>,
}

impl Engine {
    pub fn model_name(&self) -> &str {
        self.thinker.as_ref().map_or("builtin", |thinker| thinker.model.name())
    }

    /// The answer, and the conversation's memory with this exchange in it.
    pub async fn answer(
        &self,
        mut attempt: Attempt<'_>,
        mut emit: impl FnMut(Event),
    ) -> Result<(Answer, History, Talk)> {
        let started = tokio::time::Instant::now();
        load_ahead(attempt.lang, self.thinker.is_some());
        if self.thinker.is_none() {
            emit(Event::Thinking { step: 1, lang: attempt.lang });
        }
        loop {
            match step::next(&attempt) {
                Step::LookUp(requests) => {
                    calls::look_up(&self.client, &mut attempt, requests, &mut emit).await
                }
                Step::Think => {
                    if let Some(thinker) = &self.thinker {
                        thinker.think(&mut attempt, started, &mut emit).await?;
                    }
                }
                Step::Act(turn) => {
                    attempt.pending = None;
                    calls::act(&self.client, &mut attempt, turn, &mut emit).await;
                }
                Step::SendBack(reason) => {
                    emit(Event::SentBack);
                    let refused = attempt.pending.take().and_then(Result::ok).unwrap_or_default();
                    attempt
                        .steps
                        .extend([Message::Assistant(refused), Message::Correction(reason)]);
                }
                Step::Finish(outcome) => {
                    let outcome = outcome?;
                    if outcome.replaced && attempt.phrased().is_some() {
                        calls::disclose(&mut attempt, &mut emit);
                    }
                    return self.finish(attempt, outcome);
                }
            }
        }
    }

    fn finish(&self, mut attempt: Attempt, outcome: Outcome) -> Result<(Answer, History, Talk)> {
        let Outcome { text, notes, sources, verdict, replaced, cause } = outcome;
        let exchange = self.exchange(&mut attempt, &text)?;
        attempt.history.push(exchange);
        let settled = if attempt.planned.is_empty() { &attempt.calls } else { &attempt.planned };
        let talk = attempt.plan.talk_after(&results_of(settled));
        let answer = Answer {
            text: [text].into_iter().chain(notes).collect::<Vec<_>>().join("\n\n"),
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
        let mut messages = match &self.thinker {
            Some(thinker) => thinker.opening(attempt)?.1,
            None => vec![Message::Question(question.clone())],
        };
        messages.extend(attempt.steps.drain(..).filter(|step| match step {
            Message::Assistant(turn) => !turn.calls.is_empty(),
            other => !matches!(other, Message::Correction(_)),
        }));
        let last = attempt.pending.take().and_then(Result::ok).unwrap_or_default();
        messages.push(Message::Assistant(Turn { text: text.to_owned(), ..last }));
        // An all-clear does not keep, so a follow-up must look the warnings up again.
        let reports = results_of(&attempt.calls).into_iter().flatten();
        let reports = reports.filter(|report| !matches!(**report, Report::Warnings(_))).collect();
        Ok(Exchange { asked_at: attempt.asked_at, question, reports, messages })
    }
}

/// Builds the tables that the first answer will need, while the loop waits for the tools and the model.
fn load_ahead(lang: Lang, has_model: bool) {
    static STARTED: Once = Once::new();
    let load = move || {
        wording::load(lang, "planner");
        if has_model {
            check::load();
        }
    };
    // Without a thread, they are built on first use.
    STARTED.call_once(|| drop(std::thread::Builder::new().spawn(load)));
}
