//! A conversation: its memory, and what its questions leave unsaid.

use super::{
    WeatherAgent,
    answer::{Answer, Event},
    history::History,
    react::Run,
};
use crate::{
    error::{Error, Result},
    lang::Lang,
    model::Usage,
    units::Units,
    wording::say,
};

pub(crate) const MAX_QUESTION_CHARS: usize = 4000;

/// Questions that build on each other. The oldest exchanges are dropped to stay inside a small model's context.
#[derive(Clone, Debug)]
pub struct Conversation {
    pub(super) agent: WeatherAgent,
    pub(super) history: History,
    pub(super) location: Option<String>,
    pub(super) units: Units,
    pub(super) chosen_lang: Option<Lang>,
    last_lang: Option<Lang>,
    awaits_place: bool,
    usage: Usage,
}

impl Conversation {
    pub(super) fn new(agent: WeatherAgent) -> Self {
        let asker = &agent.0.options.tools.asker;
        Self {
            history: History::default(),
            location: asker.location.clone(),
            units: asker.units,
            chosen_lang: asker.lang,
            last_lang: None,
            awaits_place: false,
            usage: Usage::default(),
            agent,
        }
    }

    /// Answers a question of up to 4,000 characters.
    ///
    /// If it fails, or its future is dropped, the conversation's memory is as it was before.
    pub async fn ask(&mut self, question: &str) -> Result<Answer> {
        self.ask_with_events(question, |_| {}).await
    }

    /// As [`ask`](Self::ask), and reports each step of the loop as it happens.
    pub async fn ask_with_events(
        &mut self,
        question: &str,
        mut on_event: impl FnMut(Event),
    ) -> Result<Answer> {
        let question = question.trim();
        let lang = self.lang_of(question);
        if question.is_empty() {
            return Err(Error::BadQuestion(say!(lang, "agent-empty-question")));
        }
        if question.chars().nth(MAX_QUESTION_CHARS).is_some() {
            return Err(Error::BadQuestion(say!(
                lang,
                "agent-long-question",
                max = MAX_QUESTION_CHARS
            )));
        }
        let run = Run::new(self, question, lang);
        let count_and_tell = |event| {
            if let Event::Spent(usage) = event {
                self.usage += usage;
            }
            on_event(event);
        };
        let (answer, history) = run.answer(count_and_tell).await?;
        self.history = history;
        self.last_lang = Some(lang);
        self.awaits_place = matches!(answer.cause, Some(Error::NoPlace(_)));
        Ok(answer)
    }

    fn lang_of(&self, question: &str) -> Lang {
        let opening: String = question.chars().take(MAX_QUESTION_CHARS).collect();
        // "Tokyo", in reply to 你想問哪裡, is no change of language.
        let pending =
            self.last_lang.filter(|_| self.awaits_place && crate::places::is_known(&opening));
        self.chosen_lang.or(pending).unwrap_or_else(|| Lang::of(&opening, self.last_lang))
    }

    /// Forgets the questions so far. The location, units and language stay.
    pub fn reset(&mut self) {
        self.history = History::default();
        self.awaits_place = false;
    }

    /// The tokens spent so far, on failed questions too.
    pub fn usage(&self) -> Usage {
        self.usage
    }

    /// Sets the place meant when a question names none.
    pub fn set_location(&mut self, place: Option<String>) {
        self.location = place;
    }

    /// Sets the units used unless a question asks for others.
    pub fn set_units(&mut self, units: Units) {
        self.units = units;
    }

    /// Sets the language to answer in; `None` follows each question.
    pub fn set_lang(&mut self, lang: Option<Lang>) {
        self.chosen_lang = lang;
    }

    /// Carries on with another agent's model.
    pub fn set_agent(&mut self, agent: WeatherAgent) {
        self.agent = agent;
        self.history.forget_memos();
    }
}
