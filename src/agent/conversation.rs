//! A conversation: its memory, and what its questions leave unsaid.

use super::{
    answer::{Answer, Event},
    attempt::{Attempt, Opener},
    history::History,
    weather_agent::WeatherAgent,
    words,
};
use crate::{
    asker::Asker,
    error::{Error, Result},
    lang::Lang,
    model::Usage,
    places::{self, Lookup},
    planner::plan::Plan,
    question::dialogue::DialogueState,
    units::{Units, WindUnit},
    wording::say,
};

/// Questions that build on each other. The oldest exchanges are dropped to stay inside a small model's context.
///
/// ```
/// # use weather_agent::{Error, Lang, WeatherAgent};
/// # #[tokio::main] async fn main() -> Result<(), Error> {
/// # let agent = WeatherAgent::builder().open_meteo_url("http://127.0.0.1:9").build().await?;
/// let mut conversation = agent.conversation();
/// let answer = conversation.ask("明天会下雨吗").await?;
/// assert!(matches!(answer.cause, Some(Error::NoPlace(_))));
/// assert_eq!(conversation.lang_of("Shanghai"), Lang::ZhCn);
/// # Ok(()) }
/// ```
#[derive(Clone, Debug)]
pub struct Conversation {
    pub(super) agent: WeatherAgent,
    pub(super) history: History,
    pub(super) talk: DialogueState,
    pub(super) asker: Asker,
    pub(super) last_lang: Option<Lang>,
    pub(super) awaits_place: bool,
    usage: Usage,
}

impl WeatherAgent {
    /// Answers one question, and keeps no history.
    ///
    /// A question that has no answer, such as one about an unknown place, is `Ok` with [`Status::NoAnswer`](super::answer::Status::NoAnswer).
    pub async fn ask_weather(&self, question: &str) -> Result<Answer> {
        self.conversation().ask(question).await
    }

    /// Starts a conversation, in which a question can follow up on those before it.
    pub fn conversation(&self) -> Conversation {
        Conversation {
            agent: self.clone(),
            history: History::default(),
            talk: DialogueState::default(),
            asker: self.asker.clone(),
            last_lang: None,
            awaits_place: false,
            usage: Usage::default(),
        }
    }

    /// Checks that the model calls a tool when it is asked about the weather.
    pub async fn probe_model(&self, lang: Lang) -> Result<()> {
        let (called, mut conversation) = (tokio::sync::Notify::new(), self.conversation());
        conversation.agent.head_start = false;
        let question = say!(lang, "agent-probe");
        let watch = |event| {
            if matches!(event, Event::ToolStarted { .. }) {
                called.notify_one();
            }
        };
        tokio::select! {
            biased;
            () = called.notified() => Ok(()),
            answer = conversation.ask_with_events(&question, watch) => match answer?.tool_calls.is_empty() {
                true => Err(Error::Model(say!(lang, "agent-calls-no-tool", model = self.model_name()).into())),
                false => Ok(()),
            },
        }
    }
}

impl Conversation {
    /// The length of the longest question.
    pub const MAX_QUESTION_CHARS: usize = 4000;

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
        on_event: impl FnMut(Event),
    ) -> Result<Answer> {
        let question = question.trim();
        let lang = self.lang_of(question);
        Self::check_length(question, lang)?;
        if let Some(reply) = self.grant(question, lang).await {
            self.last_lang = reply.as_ref().map_or(self.last_lang, |_| Some(lang));
            return reply;
        }
        self.answer(question, lang, on_event).await
    }

    /// Refuses an empty or overlong question.
    pub(crate) fn check_length(question: &str, lang: Lang) -> Result<()> {
        if question.is_empty() {
            return Err(Error::BadQuestion(say!(lang, "agent-empty-question")));
        }
        if question.chars().nth(Self::MAX_QUESTION_CHARS).is_some() {
            return Err(Error::BadQuestion(say!(
                lang,
                "agent-long-question",
                max = Self::MAX_QUESTION_CHARS
            )));
        }
        Ok(())
    }

    pub(super) async fn answer(
        &mut self,
        question: &str,
        lang: Lang,
        mut on_event: impl FnMut(Event),
    ) -> Result<Answer> {
        let (engine, asked_at) = (&self.agent.engine, self.agent.clock.now());
        let plan = Plan::new(question, &self.talk, asked_at, &self.asker);
        let opener = match engine.driver {
            None => Opener::Planner,
            Some(_) if self.agent.head_start && plan.is_fully_read() => Opener::HeadStart,
            Some(_) => Opener::Model,
        };
        if opener != Opener::Model {
            on_event(Event::Thought(plan.trace()));
        }
        let asks_back = plan.asks_back();
        let attempt = Attempt {
            question,
            asked_at,
            lang,
            asker: Asker { location: self.home(), ..self.asker.clone() },
            plan,
            opener,
            has_own_prompt: engine.driver.as_ref().is_some_and(|driver| driver.has_own_prompt),
            history: self.history.clone(),
            steps: Vec::new(),
            pending: None,
            turns_taken: 0,
            calls: Vec::new(),
            planned: 0,
            was_cut: false,
            usage: Usage::default(),
        };
        let count_and_tell = |event| {
            if let Event::Spent(usage) = event {
                self.usage += usage;
            }
            on_event(event);
        };
        let answer;
        (answer, self.history, self.talk) = engine.answer(attempt, count_and_tell).await?;
        self.last_lang = Some(lang);
        self.awaits_place = asks_back || matches!(answer.cause, Some(Error::NoPlace(_)));
        Ok(answer)
    }

    pub(super) fn plan(&self, question: &str) -> Plan {
        Plan::new(question, &self.talk, self.agent.clock.now(), &self.asker)
    }

    /// The place meant when a question names none.
    pub fn home(&self) -> Option<String> {
        self.talk.home.clone().or_else(|| self.asker.location.clone())
    }

    pub(super) fn asker_in(&self, lang: Lang) -> Asker {
        Asker { location: self.home(), lang: Some(lang), ..self.asker.clone() }
    }

    /// The language that `question` would be answered in.
    pub fn lang_of(&self, question: &str) -> Lang {
        let opening: String = question.chars().take(Self::MAX_QUESTION_CHARS).collect();
        // "Tokyo", in reply to 你想問哪裡, is no change of language.
        let pending = self.last_lang.filter(|_| self.awaits_place && places::is_known(&opening));
        // A model reads Japanese, and is better served by the English prompt and results.
        let foreign =
            (!self.agent.is_builtin() && words::is_japanese(&opening)).then_some(Lang::En);
        self.asker.lang.or(pending).or(foreign).unwrap_or_else(|| {
            match Lang::of(&opening, self.last_lang) {
                Lang::ZhTw if self.last_lang.is_none_or(|it| it == Lang::En) => {
                    Lang::of(&opening, Some(self.usual_script()))
                }
                lang => lang,
            }
        })
    }

    /// For Chinese that is the same in both: the locale's, or else the home's.
    fn usual_script(&self) -> Lang {
        let home = self.talk.home.as_ref().or(self.asker.location.as_ref());
        match (self.agent.locale, home.map(|it| places::lookup_for(it, Lang::En, &self.asker))) {
            (Lang::En, Some(Lookup::Found(home)))
                if matches!(home.country_code.as_str(), "CN" | "SG" | "MY") =>
            {
                Lang::ZhCn
            }
            (locale, _) => locale,
        }
    }

    /// Forgets the questions so far. The location, units and language stay.
    pub fn reset(&mut self) {
        (self.history, self.talk) = Default::default();
        self.awaits_place = false;
    }

    /// The tokens spent so far, on failed questions too.
    pub fn usage(&self) -> Usage {
        self.usage
    }

    /// Sets the place meant when a question names none.
    pub fn set_location(&mut self, place: Option<String>) {
        self.talk.home = None;
        self.asker.location = place.map(|it| self.asker.places.resolve(&it).to_owned());
    }

    /// The units used unless a question asks for others.
    pub fn units(&self) -> Units {
        self.asker.units
    }

    /// Sets the units used unless a question asks for others.
    pub fn set_units(&mut self, units: Units) {
        self.talk.forget_units();
        self.asker.units = units;
    }

    /// Sets the unit of wind speeds; `None` is that of the units.
    pub fn set_wind_unit(&mut self, unit: Option<WindUnit>) {
        self.talk.forget_units();
        self.asker.wind_unit = unit;
    }

    /// Sets the language to answer in; `None` follows each question.
    pub fn set_lang(&mut self, lang: Option<Lang>) {
        self.asker.lang = lang;
    }

    /// Carries on with another agent's model.
    pub fn set_agent(&mut self, agent: WeatherAgent) {
        self.agent = agent;
        self.history.forget_memos();
    }
}
