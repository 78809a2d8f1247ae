//! Where questions are taken: only so many at once, each in a conversation of its own.

use std::{sync::Arc, time::Instant};

use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use super::{chat::Chat, reply::Refusal};
use crate::{
    agent::{
        answer::{Answer, Event},
        conversation::Conversation,
        weather_agent::WeatherAgent,
    },
    error::Result,
    lang::Lang,
    report::any::Report,
};

/// A question has one call to the model in flight at most.
const SEATS_WITH_A_MODEL: usize = 8;
const SEATS_WITH_THE_PLANNER: usize = 256;

pub(super) struct Desk {
    pub agent: WeatherAgent,
    seats: Arc<Semaphore>,
}

/// A question that was taken. Dropping it, or its future, cancels it and frees its seat.
pub(super) struct Visit {
    pub conversation: Conversation,
    pub chat: Chat,
    _seat: OwnedSemaphorePermit,
}

impl Desk {
    pub fn new(agent: WeatherAgent) -> Self {
        let seats = if agent.is_builtin() { SEATS_WITH_THE_PLANNER } else { SEATS_WITH_A_MODEL };
        Self { agent, seats: Arc::new(Semaphore::new(seats)) }
    }

    pub fn admit(&self, body: &[u8]) -> Result<Visit, Refusal> {
        let (chat, conversation) = (Chat::read(body)?, self.agent.conversation());
        let lang = conversation.lang_of(&chat.question);
        Conversation::check_length(chat.question.trim(), lang)?;
        let seat = self.seats.clone().try_acquire_owned();
        let _seat = seat.map_err(|_| Refusal::busy(lang))?;
        Ok(Visit { conversation, chat, _seat })
    }
}

impl Visit {
    /// `on_result` is given each result as it arrives, and the language of the answer. What the answer would
    /// have a program keep, such as a place or a watch, is kept by nobody.
    pub async fn answer(mut self, on_result: impl Fn(&Report, Lang)) -> Result<Answer> {
        let (started, question) = (Instant::now(), &self.chat.question);
        self.conversation.take_up(&self.chat.earlier).await;
        let lang = self.conversation.lang_of(question);
        let on_event = |event| {
            if let Event::ToolFinished(call) = event
                && let Ok(report) = call.outcome()
            {
                on_result(report, lang);
            }
        };
        let answer = self.conversation.ask_with_events(question, on_event).await;
        let outcome = answer.as_ref().map_or_else(|error| error.kind(), |_| "ok");
        tracing::info!(outcome, ms = started.elapsed().as_millis(), "question");
        answer
    }
}
