//! The ReAct loop: it carries out each step that `step::next` decides.

use std::sync::Arc;

use super::{
    answer::{Answer, Event, Status},
    attempt::Attempt,
    calls,
    history::{Exchange, History},
    outcome::Outcome,
    prompt::{Prompt, Rendered, Variables},
    step::{self, Step},
};
use crate::{
    error::Result,
    mcp::client::WeatherMcpClient,
    model::{Message, Model, Request, Style, ToolDefinition, Turn, TurnError},
    planner::plan::Talk,
    wording::say,
};

/// What a question is answered with.
pub(super) struct Engine {
    pub client: WeatherMcpClient,
    /// Without one, the planner answers.
    pub thinker: Option<Thinker>,
}

/// A language model, and what it is told.
pub(super) struct Thinker {
    pub model: Arc<dyn Model>,
    pub prompt: Prompt,
    pub tools: Vec<ToolDefinition>,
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
        if self.thinker.is_none() {
            emit(Event::Thinking { step: 1, lang: attempt.lang });
        }
        loop {
            let step = step::next(&attempt);
            let last = attempt.pending.take().unwrap_or_default();
            match step {
                Step::Think => {
                    if let Some(thinker) = &self.thinker {
                        thinker.think(&mut attempt, &mut emit).await?;
                    }
                }
                Step::Act(turn) => calls::act(&self.client, &mut attempt, turn, &mut emit).await,
                Step::SendBack(reason) => {
                    emit(Event::SentBack);
                    attempt.steps.extend([Message::Assistant(last), Message::Correction(reason)]);
                }
                Step::Finish(outcome) => return self.finish(attempt, last, outcome?),
            }
        }
    }

    /// Answers that were sent back are left out of the history.
    fn finish(
        &self,
        mut attempt: Attempt,
        last: Turn,
        Outcome { text, sources, verdict, replaced, cause }: Outcome,
    ) -> Result<(Answer, History, Talk)> {
        let (results, typed) = (attempt.results(), attempt.question.to_owned());
        let framed = match &self.thinker {
            Some(thinker) => thinker.render(&attempt)?.question,
            None => typed.clone(),
        };
        attempt.steps.retain(|step| match step {
            Message::Assistant(turn) => !turn.calls.is_empty(),
            other => !matches!(other, Message::Correction(_)),
        });
        let asked = Message::Question { typed: typed.clone(), framed };
        let said = Message::Assistant(Turn { text: text.clone(), ..last });
        attempt.history.push(Exchange {
            asked_at: attempt.asked_at,
            question: typed,
            reports: results.iter().flatten().cloned().collect(),
            messages: [asked].into_iter().chain(attempt.steps).chain([said]).collect(),
        });
        let answer = Answer {
            text,
            status: if sources.is_empty() { Status::NoAnswer } else { Status::Answered },
            sources,
            verdict,
            unread: if attempt.has_model { Vec::new() } else { attempt.plan.unread() },
            lang: attempt.lang,
            model: self.model_name().to_owned(),
            tool_calls: attempt.calls,
            usage: attempt.usage,
            replaced,
            cause,
        };
        Ok((answer, attempt.history, attempt.plan.talk_after(&results)))
    }
}

impl Thinker {
    /// One turn of the model. It is asked again after a switch to text ReAct, and while there is history to drop.
    async fn think(&self, attempt: &mut Attempt<'_>, emit: &mut impl FnMut(Event)) -> Result<()> {
        let lang = attempt.lang;
        attempt.turns_taken += 1;
        emit(Event::Thinking { step: attempt.turns_taken, lang });
        let turn = loop {
            let Rendered { system, question } = self.render(attempt)?;
            let asked = Message::Question { typed: attempt.question.to_owned(), framed: question };
            let messages = attempt.history.messages().chain([&asked]).chain(&attempt.steps);
            let messages: Vec<_> = messages.cloned().collect();
            let request =
                Request { system: &system, messages: &messages, tools: &self.tools, lang };
            match self.model.turn(request).await {
                Ok(turn) => break turn,
                Err(TurnError::SwitchedToText) => {
                    let model = self.model.name();
                    emit(Event::Notice(say!(lang, "agent-switched-to-text", model = model)));
                }
                Err(TurnError::ContextOverflow(_)) if attempt.history.drop_older_half() => {}
                Err(TurnError::ContextOverflow(error) | TurnError::Failed(error)) => {
                    return Err(error);
                }
            }
        };
        attempt.usage += turn.usage;
        emit(Event::Spent(turn.usage));
        if !turn.thought.is_empty() {
            emit(Event::Thought(turn.thought.clone()));
        }
        attempt.pending = Some(turn);
        Ok(())
    }

    fn render(&self, attempt: &Attempt) -> Result<Rendered> {
        self.prompt.render(&Variables {
            now: attempt.asked_at,
            query: attempt.question,
            answer_language: attempt.asker.lang,
            location: attempt.asker.location.as_deref(),
            tools: &self.tools,
            text_mode: self.model.style() == Style::Text,
        })
    }
}
