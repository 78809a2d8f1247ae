//! A conversation that outlasts its process. What was said is kept, and read again to restore it.

use chrono::{DateTime, Utc};
use serde::{Deserialize, Serialize};

use super::{
    conversation::Conversation,
    history::{Exchange, MAX_EXCHANGES},
    weather_agent::WeatherAgent,
};
use crate::{
    asker::Asker,
    lang::Lang,
    model::{Message, Turn},
    planner::plan::Plan,
    question::dialogue::TurnOutcome,
    wording::say,
};

/// What [`Conversation::save`] gives: the latest exchanges in words, and what the conversation has set. It holds no
/// weather data, key or place of the agent's own names. Store it with any serde format.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SavedConversation {
    asker: Asker,
    places: Vec<(String, String)>,
    /// Where the user said that they are.
    home: Option<String>,
    exchanges: Vec<Said>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Said {
    at: DateTime<Utc>,
    question: String,
    answer: String,
    #[serde(flatten)]
    outcome: TurnOutcome,
}

impl WeatherAgent {
    /// Carries a saved conversation on. It makes no request, and a model looks results up afresh.
    pub fn restore(&self, saved: &SavedConversation) -> Conversation {
        let mut conversation = self.conversation();
        conversation.asker = Asker { places: self.asker.places.clone(), ..saved.asker.clone() };
        for (name, place) in &saved.places {
            // One that has no room is left out.
            let _ = conversation.set_place(name, place);
        }
        conversation.talk.home.clone_from(&saved.home);
        let latest = saved.exchanges.iter().rev().take(MAX_EXCHANGES).rev();
        latest.for_each(|said| conversation.replay(said.clone()));
        conversation.talk.home.clone_from(&saved.home);
        conversation
    }
}

impl Conversation {
    /// All that [`WeatherAgent::restore`] needs.
    pub fn save(&self) -> SavedConversation {
        let said = |it: &Exchange| Said {
            at: it.asked_at,
            question: it.question.clone(),
            answer: it.answer.clone(),
            outcome: it.outcome,
        };
        let own = self.places().iter().filter(|it| !self.agent.asker.places.0.contains(it));
        SavedConversation {
            asker: self.asker.clone(),
            places: own.cloned().collect(),
            home: self.talk.home.clone(),
            exchanges: self.history.exchanges().map(said).collect(),
        }
    }

    /// Takes an earlier exchange into its memory, for when only the words were kept. It makes no request.
    pub fn recall(&mut self, question: &str, answer: &str) {
        let question: String = question.trim().chars().take(Self::MAX_QUESTION_CHARS).collect();
        let asked_where = |lang| answer.starts_with(&say!(lang, "agent-which-place"));
        let outcome = TurnOutcome {
            picked: None,
            lacks_place: [Lang::En, Lang::ZhTw, Lang::ZhCn].into_iter().any(asked_where),
            is_doubtful: !self.plan(&question).is_fully_read(),
        };
        self.replay(Said { at: self.agent.clock.now(), question, answer: answer.into(), outcome });
    }

    fn replay(&mut self, Said { at, question, answer, outcome }: Said) {
        let question: String = question.chars().take(Self::MAX_QUESTION_CHARS).collect();
        let plan = Plan::new(&question, &self.talk, at, &self.asker);
        self.last_lang = Some(self.lang_of(&question));
        self.awaits_place = plan.asks_back() || outcome.lacks_place;
        self.talk = plan.talk_with(outcome);
        let reply = Turn { text: answer.clone(), ..Turn::default() };
        let messages = vec![Message::Question(question.clone()), Message::Assistant(reply)];
        let results = Vec::new();
        self.history.push(Exchange { asked_at: at, question, results, messages, answer, outcome });
    }
}
