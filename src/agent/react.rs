//! The ReAct loop.

use chrono::{DateTime, Utc};

use super::{
    WeatherAgent,
    answer::{Answer, Event, Status, ToolCall},
    conversation::Conversation,
    history::{Exchange, History},
    prompt::{Rendered, Variables},
    verdict::{Outcome, Verdict},
};
use crate::{
    error::Result,
    lang::Lang,
    model::{Message, Request, Style, Turn, TurnError, Usage},
    units::Units,
    wording::say,
};

const MAX_STEPS: usize = 6;

/// One question on its way. It works on a copy of the history, so giving up leaves no trace.
pub(super) struct Run<'a> {
    pub agent: WeatherAgent,
    pub question: &'a str,
    pub asked_at: DateTime<Utc>,
    pub lang: Lang,
    pub chosen_lang: Option<Lang>,
    pub location: Option<String>,
    pub units: Units,
    pub history: History,
    /// What has followed the question.
    pub steps: Vec<Message>,
    pub calls: Vec<ToolCall>,
    pub usage: Usage,
}

impl<'a> Run<'a> {
    pub fn new(conversation: &Conversation, question: &'a str, lang: Lang) -> Self {
        Self {
            agent: conversation.agent.clone(),
            question,
            asked_at: conversation.agent.0.options.tools.clock.now(),
            lang,
            chosen_lang: conversation.chosen_lang,
            location: conversation.location.clone(),
            units: conversation.units,
            history: conversation.history.clone(),
            steps: Vec::new(),
            calls: Vec::new(),
            usage: Usage::default(),
        }
    }

    /// Thinks and acts until there is an answer that the tool results back.
    pub async fn answer(mut self, mut emit: impl FnMut(Event)) -> Result<(Answer, History)> {
        let _warming = self.warm_cache();
        for step in 1..=MAX_STEPS {
            emit(Event::Thinking { step, lang: self.lang });
            let turn = self.think(&mut emit).await?;
            if !turn.calls.is_empty() {
                self.act(turn, &mut emit).await;
                continue;
            }
            match self.judge(&turn.text)? {
                Verdict::Final(outcome) => return self.finish(turn, outcome),
                Verdict::SendBack(reason) => {
                    emit(Event::SentBack);
                    self.steps.extend([Message::Assistant(turn), Message::Correction(reason)]);
                }
            }
        }
        let outcome = self.without_model(&say!(self.lang, "agent-no-words"))?;
        self.finish(Turn::default(), outcome)
    }

    /// One turn of the model. It is asked again after a switch to text ReAct, and while there is history to drop.
    async fn think(&mut self, emit: &mut impl FnMut(Event)) -> Result<Turn> {
        let turn = loop {
            let Rendered { system, question } = self.render()?;
            let messages: Vec<_> = self
                .history
                .messages()
                .chain([&self.framed(question)])
                .chain(&self.steps)
                .cloned()
                .collect();
            let request = Request {
                system: &system,
                messages: &messages,
                tools: &self.agent.0.tools,
                lang: self.lang,
            };
            match self.agent.0.model.turn(request).await {
                Ok(turn) => break turn,
                Err(TurnError::SwitchedToText) => {
                    emit(Event::Notice(say!(
                        self.lang,
                        "agent-switched-to-text",
                        model = self.agent.model_name()
                    )));
                }
                Err(TurnError::ContextOverflow(_)) if self.history.drop_older_half() => {}
                Err(TurnError::ContextOverflow(error) | TurnError::Failed(error)) => {
                    return Err(error);
                }
            }
        };
        self.usage += turn.usage;
        emit(Event::Spent(turn.usage));
        if !turn.thought.is_empty() {
            emit(Event::Thought(turn.thought.clone()));
        }
        Ok(turn)
    }

    fn render(&self) -> Result<Rendered> {
        let Some(prompt) = &self.agent.0.prompt else {
            return Ok(Rendered { question: self.question.to_owned(), ..Rendered::default() });
        };
        prompt.render(&Variables {
            now: self.asked_at,
            query: self.question,
            answer_language: self.chosen_lang,
            location: self.location.as_deref(),
            tools: &self.agent.0.tools,
            text_mode: self.agent.0.model.style() == Style::Text,
        })
    }

    fn framed(&self, framed: String) -> Message {
        Message::Question { typed: self.question.to_owned(), framed }
    }

    /// The answer, and the history with this exchange in it. Answers that were sent back are left out.
    fn finish(mut self, last: Turn, outcome: Outcome) -> Result<(Answer, History)> {
        let Outcome { text, sources, replaced, cause } = outcome;
        let question = self.framed(self.render()?.question);
        self.steps.retain(|step| match step {
            Message::Assistant(turn) => !turn.calls.is_empty(),
            other => !matches!(other, Message::Correction(_)),
        });
        let said = Message::Assistant(Turn { text: text.clone(), ..last });
        let messages = [question].into_iter().chain(self.steps).chain([said]).collect();
        self.history.push(Exchange { asked_at: self.asked_at, messages });
        let status = if sources.is_empty() { Status::NoAnswer } else { Status::Answered };
        let (lang, model) = (self.lang, self.agent.model_name().to_owned());
        Ok((
            Answer {
                text,
                status,
                sources,
                lang,
                model,
                tool_calls: self.calls,
                usage: self.usage,
                replaced,
                cause,
            },
            self.history,
        ))
    }
}
