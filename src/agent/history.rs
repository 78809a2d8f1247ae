//! What a conversation remembers: whole exchanges, each a question with its calls and its answer.

use std::{collections::VecDeque, sync::Arc};

use chrono::{DateTime, TimeDelta, Utc};
use serde_json::Value;

use crate::{model::Message, question::dialogue::TurnOutcome, report::any::Report};

/// A request takes as many of these as its budget has room for.
pub(super) const MAX_EXCHANGES: usize = 16;
/// For how long a result can back the answer to a follow-up.
const RECENT: TimeDelta = TimeDelta::minutes(30);

#[derive(Clone, Debug, Default)]
pub(super) struct History(VecDeque<Exchange>);

#[derive(Clone, Debug, Default)]
pub(super) struct Exchange {
    pub asked_at: DateTime<Utc>,
    /// As it was typed.
    pub question: String,
    /// The arguments and the result of each call. Their warnings do not keep, and are never used again.
    pub results: Vec<(Value, Arc<Report>)>,
    pub messages: Vec<Message>,
    /// The answer's words, and what it added to the talk.
    pub answer: String,
    pub outcome: TurnOutcome,
}

impl History {
    pub fn push(&mut self, exchange: Exchange) {
        if self.0.len() == MAX_EXCHANGES {
            self.0.pop_front();
        }
        self.0.push_back(exchange);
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

    pub fn latest(&mut self) -> Option<&mut Exchange> {
        self.0.back_mut()
    }

    /// Oldest first.
    pub fn exchanges(&self) -> impl Iterator<Item = &Exchange> {
        self.0.iter()
    }

    /// Newest first.
    pub fn recent(&self, now: DateTime<Utc>) -> impl Iterator<Item = &Exchange> {
        self.0.iter().rev().take_while(move |exchange| now - exchange.asked_at <= RECENT)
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
