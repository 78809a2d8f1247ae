//! What the planner makes of one message: its calls, and its words for their results.

use std::sync::Arc;

use chrono::{DateTime, Utc};

use super::{calls, draft::Phrased, reply};
use crate::{
    asker::Asker,
    error::Error,
    lang::Lang,
    question::{
        asked::{Heard, Question},
        read::{self, Understood},
        talk::{Talk, Upshot},
        topic::Topic,
    },
    report::any::Report,
    tools::tool::ToolRequest,
};

/// What one call brought.
pub(crate) type ToolResult = Result<Arc<Report>, Error>;

#[derive(Clone, Debug)]
pub(crate) struct Plan {
    talk: Talk,
    message: Understood,
    now: DateTime<Utc>,
}

impl Plan {
    pub fn new(text: &str, talk: &Talk, now: DateTime<Utc>, asker: &Asker) -> Self {
        Self { message: read::read(text, talk, asker, now), talk: talk.clone(), now }
    }

    fn question(&self) -> Option<&Question> {
        if let Heard::Weather(question) = &self.message.heard { Some(question) } else { None }
    }

    pub fn is_about_weather(&self) -> bool {
        matches!(self.message.heard, Heard::Weather(_) | Heard::Beyond(_))
    }

    /// Whether every word is accounted for, those of any talk that it leans on included.
    pub fn is_fully_read(&self) -> bool {
        self.question().is_some_and(Question::is_fully_read)
            && !(self.message.leans_on_talk && self.talk.is_lost())
    }

    /// The pieces in which patterns read it, if they did.
    pub fn pieces(&self) -> Option<String> {
        self.question()?.pieces.clone()
    }

    /// The words that could change the answer and were not understood, as typed.
    pub fn unread(&self) -> Vec<String> {
        self.question().map_or_else(Vec::new, |question| question.unread.clone())
    }

    /// The calls to make next, given the results of all those before. None when there is nothing to add.
    pub fn calls(&self, results: &[ToolResult]) -> Vec<ToolRequest> {
        match self.question() {
            Some(question) if results.is_empty() => calls::first(question, self.now),
            Some(question) => calls::further(question, results),
            None => Vec::new(),
        }
    }

    /// `None` if the planner has no words for them.
    pub fn phrase(&self, results: &[ToolResult], lang: Lang) -> Option<Phrased> {
        match self.question() {
            Some(question) => reply::to_question(question, results, lang),
            None => reply::to_talk(&self.message.heard, lang),
        }
    }

    /// Whether it asks about official warnings, or a day off for them.
    pub fn is_about_warnings(&self) -> bool {
        matches!(self.question().and_then(Question::topic), Some(Topic::Warning | Topic::DayOff))
    }

    /// Whether it is in a language that only a model reads.
    pub fn is_foreign(&self) -> bool {
        self.message.heard == Heard::Foreign
    }

    /// What is settled once this message has had `results`, whoever chose the calls.
    pub fn talk_after(&self, results: &[ToolResult], lang: Lang) -> Talk {
        let lacks_place =
            |result| matches!(result, &Err(Error::NoPlace(_) | Error::UnknownPlace(_)));
        let upshot = Upshot {
            picked: self.phrase(results, lang).and_then(|phrased| phrased.picked),
            is_doubtful: !self.is_fully_read(),
            lacks_place: results.iter().any(lacks_place),
        };
        self.talk.after(&self.message.heard, self.message.home.as_ref(), upshot)
    }
}

/// The planner's sentences for a result, whatever the question was.
pub(crate) fn describe(report: &Report, lang: Lang) -> Option<String> {
    let results = [Ok(Arc::new(report.clone()))];
    Some(reply::to_question(&Question::default(), &results, lang)?.text)
}
