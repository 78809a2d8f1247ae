//! Taking up a talk of which only the words are left, as in a request to the chat API.

use std::sync::Arc;

use super::{
    conversation::Conversation,
    react::Engine,
    wish::{self, Wish},
};
use crate::lang::Lang;

/// How far back a question may be asked again.
const MAX_ASKED_AGAIN: usize = 8;

impl Conversation {
    /// Each exchange is a question and its answer, oldest first. No model is called.
    pub(crate) async fn take_up(&mut self, exchanges: &[(String, String)]) {
        for (age, (question, answer)) in (0..exchanges.len()).rev().zip(exchanges) {
            let lang = self.lang_of(question);
            match wish::read(question) {
                Some(Wish::Brief | Wish::Watch { .. }) => continue,
                Some(_) if self.grant(question, lang).await.is_some() => continue,
                _ => {}
            }
            // Only results tell which day was picked, and only they can back a model's next words.
            let needs_results = age == 0 && !self.agent.is_builtin()
                || age < MAX_ASKED_AGAIN && self.plan(question).may_pick_a_day();
            let again = if needs_results { self.asked_again(question, lang).await } else { None };
            self.recall(question, answer);
            if let Some(mut again) = again {
                self.talk = again.talk;
                if let Some((own, fresh)) = self.history.latest().zip(again.history.latest()) {
                    own.results = std::mem::take(&mut fresh.results);
                }
            }
        }
    }

    /// A copy of it, after the planner has answered `question`.
    async fn asked_again(&self, question: &str, lang: Lang) -> Option<Self> {
        let mut copy = self.clone();
        let client = self.agent.client().clone();
        copy.agent.engine = Arc::new(Engine { client, driver: None });
        copy.answer(question, lang, |_| {}).await.is_ok().then_some(copy)
    }
}
