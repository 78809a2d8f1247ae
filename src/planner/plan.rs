//! What the planner makes of one message: its calls, and its words for their results.

use std::sync::Arc;

use chrono::{DateTime, Utc};

use super::{
    calls,
    draft::Phrased,
    episode::{self, Episode},
    reply,
};
use crate::{
    asker::Asker,
    error::Error,
    lang::Lang,
    question::{
        ask::{Ask, Form, Intent},
        dialogue::{DialogueState, Reading, TurnOutcome},
        read,
        topic::Topic,
    },
    report::any::Report,
    tools::tool::ToolRequest,
};

/// What one call brought.
pub(crate) type ToolResult = Result<Arc<Report>, Error>;

#[derive(Clone, Debug)]
pub(crate) struct Plan {
    talk: DialogueState,
    reading: Reading,
    now: DateTime<Utc>,
}

impl Plan {
    pub fn new(text: &str, talk: &DialogueState, now: DateTime<Utc>, asker: &Asker) -> Self {
        Self { reading: read::read(text, talk, asker, now), talk: talk.clone(), now }
    }

    fn asks(&self) -> &[Ask] {
        if let Intent::Weather(asks) = &self.reading.intent { asks } else { &[] }
    }

    pub fn is_about_weather(&self) -> bool {
        matches!(self.reading.intent, Intent::Weather(_) | Intent::Doubtful(_) | Intent::Beyond(_))
    }

    /// Whether every word is accounted for, those of any talk that it leans on included.
    pub fn is_fully_read(&self) -> bool {
        !self.asks().is_empty()
            && self.asks().iter().all(Ask::is_fully_read)
            && !(self.reading.leans_on_talk && self.talk.is_lost())
    }

    /// How it was read.
    pub fn trace(&self) -> String {
        let forms = self.asks().iter().map(|ask| format!(" → {:?} {:?}", ask.form, ask.topics));
        self.reading.trace.clone() + &forms.collect::<String>()
    }

    /// The words that could change the answer and were not understood, as typed.
    pub fn unread(&self) -> Vec<String> {
        self.asks().iter().flat_map(|ask| ask.unread.clone()).collect()
    }

    /// The calls to make next, given the results of all those before. None when there is nothing to add.
    pub fn calls(&self, results: &[ToolResult]) -> Vec<ToolRequest> {
        let next = |(ask, own): (&Ask, Vec<ToolResult>)| match own.is_empty() {
            true => calls::first(ask, self.now),
            false => calls::further(ask, &own),
        };
        self.asks().iter().zip(self.shares(results)).flat_map(next).collect()
    }

    /// The results of each ask. The first calls of all come before the further calls of any.
    fn shares(&self, results: &[ToolResult]) -> Vec<Vec<ToolResult>> {
        let asks = self.asks();
        if asks.len() < 2 {
            return vec![results.to_vec()];
        }
        let mut rest = results.iter().cloned();
        let first = |ask| rest.by_ref().take(calls::first(ask, self.now).len()).collect();
        let mut shares: Vec<Vec<_>> = asks.iter().map(first).collect();
        for (ask, own) in asks.iter().zip(&mut shares) {
            own.extend(rest.by_ref().take(calls::further(ask, own).len()));
        }
        shares
    }

    /// `None` if the planner has no words for them.
    pub fn phrase(&self, results: &[ToolResult], lang: Lang) -> Option<Phrased> {
        let each = self.asks().iter().zip(self.shares(results));
        let each = each.filter_map(|(ask, own)| reply::to_question(ask, &own, lang));
        // Two questions have no one yes or no.
        let join = |one: Phrased, other: Phrased| Phrased {
            text: format!("{}\n{}", one.text, other.text),
            verdict: None,
            picked: other.picked.or(one.picked),
            charted: [one.charted, other.charted].concat(),
            is_declined: one.is_declined && other.is_declined,
        };
        each.reduce(join).or_else(|| reply::to_talk(&self.reading.intent, lang))
    }

    /// Whether it asks about official warnings, or a day off for them.
    pub fn is_about_warnings(&self) -> bool {
        self.asks().iter().any(|ask| matches!(ask.topic(), Some(Topic::Warning | Topic::DayOff)))
    }

    /// Whether it is one question that coming weather or a warning can make true.
    pub fn is_watchable(&self) -> bool {
        let [ask] = self.asks() else { return false };
        let is_yes_no = ask.is_yes_no || matches!(ask.form, Form::Hours { is_counted: false, .. });
        is_yes_no && !ask.is_usual && !ask.is_about_halt && ask.topic() != Some(Topic::DayOff)
    }

    /// Whether it could as well be asked of a few hours.
    pub fn is_momentary(&self) -> bool {
        let is_plain =
            |ask: &Ask| matches!(ask.form, Form::Tell | Form::Limit(_) | Form::Whether(_));
        let has_no_time = |ask: &Ask| ask.legs.iter().all(|leg| leg.time.is_none());
        !self.is_about_warnings() && self.asks().iter().all(|ask| is_plain(ask) && has_no_time(ask))
    }

    /// Whether it names days of the calendar, which pass, as "tomorrow" and "Friday" never do.
    pub fn is_dated(&self) -> bool {
        let mut legs = self.asks().iter().flat_map(|ask| &ask.legs);
        legs.all(|leg| !leg.is_implied && leg.time.as_ref().is_some_and(|it| it.is_calendar()))
    }

    /// What makes it true, in each of `results` that came. `None` where the data cannot tell.
    pub fn episodes(&self, results: &[ToolResult]) -> Vec<Option<Vec<Episode>>> {
        let verdict = self.phrase(results, Lang::En).and_then(|it| it.verdict);
        let each = |report: &Arc<Report>| episode::of(self.asks().first()?, report, verdict);
        results.iter().flatten().map(each).collect()
    }

    /// What is settled after a message that was answered with this outcome.
    pub fn talk_with(&self, outcome: TurnOutcome) -> DialogueState {
        let mut talk = self.talk.after(&self.reading, outcome);
        talk.outcome = outcome;
        talk
    }

    /// Whether its answer may single out a day, which a follow-up then means.
    pub fn may_pick_a_day(&self) -> bool {
        self.asks().iter().any(|ask| !matches!(ask.form, Form::Tell | Form::Hourly))
    }

    /// Whether the answer asks what a name means.
    pub fn asks_back(&self) -> bool {
        matches!(self.reading.intent, Intent::Doubtful(_))
    }

    /// Whether it is in a language that only a model reads.
    pub fn is_foreign(&self) -> bool {
        self.reading.intent == Intent::Foreign
    }

    /// What is settled once this message has had `results`, whoever chose the calls.
    pub fn talk_after(&self, results: &[ToolResult], lang: Lang) -> DialogueState {
        let lacks_place =
            |result| matches!(result, &Err(Error::NoPlace(_) | Error::UnknownPlace(_)));
        let outcome = TurnOutcome {
            picked: self.phrase(results, lang).and_then(|phrased| phrased.picked),
            is_doubtful: !self.is_fully_read(),
            lacks_place: results.iter().any(lacks_place),
        };
        self.talk_with(outcome)
    }
}

/// The planner's sentences for a result, whatever the question was.
pub(crate) fn describe(report: &Report, lang: Lang) -> Option<String> {
    let results = [Ok(Arc::new(report.clone()))];
    Some(reply::to_question(&Ask::default(), &results, lang)?.text)
}
