//! What a conversation remembers: whole exchanges, each a question with its calls and its answer.

use std::{collections::VecDeque, sync::Arc};

use chrono::{DateTime, TimeDelta, Utc};

use crate::{
    model::{Message, ToolReply},
    report::any::Report,
};

/// About 2,000 tokens. With the prompt and a new result, that fits the 4,096 of a default Ollama.
const MAX_BYTES: usize = 5000;
/// For how long a result can back the answer to a follow-up.
const RECENT: TimeDelta = TimeDelta::minutes(30);

#[derive(Clone, Debug, Default)]
pub(super) struct History(VecDeque<Exchange>);

#[derive(Clone, Debug, Default)]
pub(super) struct Exchange {
    pub asked_at: DateTime<Utc>,
    /// As it was typed.
    pub question: String,
    pub reports: Vec<Arc<Report>>,
    pub messages: Vec<Message>,
}

impl History {
    /// The newest exchange always stays, however long it is.
    pub fn push(&mut self, exchange: Exchange) {
        self.0.push_back(exchange);
        while self.0.len() > 1 && self.messages().map(bytes).sum::<usize>() > MAX_BYTES {
            self.0.pop_front();
        }
    }

    /// Makes room after the model's context overflowed. False if there was nothing to drop.
    pub fn drop_older_half(&mut self) -> bool {
        self.0.drain(..self.0.len().div_ceil(2)).count() > 0
    }

    /// Drops what only the model that wrote it can use.
    pub fn forget_memos(&mut self) {
        for message in self.0.iter_mut().flat_map(|exchange| &mut exchange.messages) {
            if let Message::Assistant(turn) = message {
                turn.memo.clear();
                turn.calls.iter_mut().for_each(|call| call.memo.clear());
            }
        }
    }

    pub fn messages(&self) -> impl Iterator<Item = &Message> {
        self.0.iter().flat_map(|exchange| &exchange.messages)
    }

    /// Newest first.
    pub fn recent(&self, now: DateTime<Utc>) -> impl Iterator<Item = &Exchange> {
        self.0.iter().rev().take_while(move |exchange| now - exchange.asked_at <= RECENT)
    }
}

fn bytes(message: &Message) -> usize {
    // Roles, ids and a call's arguments come to about this much.
    const FRAMING: usize = 40;
    FRAMING
        + match message {
            Message::Question { framed, .. } => framed.len(),
            Message::Assistant(turn) => turn.text.len() + turn.calls.len() * 2 * FRAMING,
            Message::Tool(ToolReply { text, .. }) | Message::Correction(text) => text.len(),
        }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_exchange_stops_being_recent_after_half_an_hour() {
        let mut history = History::default();
        history.push(Exchange::default());
        let recent_after =
            |minutes| history.recent(DateTime::UNIX_EPOCH + TimeDelta::minutes(minutes)).count();
        assert_eq!((recent_after(30), recent_after(31)), (1, 0));
    }
}
