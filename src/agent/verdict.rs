//! Whether the model's words reach the user, and what we say when they do not.

use super::{
    check::{self, Evidence},
    history::reports,
    react::Run,
};
use crate::{
    error::{Error, Result},
    model::Message,
    planner,
    report::any::Report,
    wording::{self, say},
};

pub(super) enum Verdict {
    Final(Outcome),
    SendBack(String),
}

#[derive(Default)]
pub(super) struct Outcome {
    pub text: String,
    /// Empty if there is no answer.
    pub sources: Vec<String>,
    pub replaced: bool,
    pub cause: Option<Error>,
}

impl Run<'_> {
    pub(super) fn judge(&self, text: &str) -> Result<Verdict> {
        let text = wording::inert(text).trim().to_owned();
        if self.calls.is_empty() && !self.reads_as_follow_up(&text) {
            return Ok(Verdict::Final(self.unknown()));
        }
        if text.is_empty() || self.failure().is_some() {
            return self.without_model(&say!(self.lang, "agent-no-words")).map(Verdict::Final);
        }
        let unbacked =
            if self.agent.is_builtin() { Vec::new() } else { self.unbacked_figures(&text) };
        let outcome = match self.sources() {
            _ if !unbacked.is_empty()
                && !self.steps.iter().any(|step| matches!(step, Message::Correction(_))) =>
            {
                return Ok(Verdict::SendBack(say!(
                    self.lang,
                    "agent-correction",
                    figures = wording::list(&unbacked, self.lang)
                )));
            }
            _ if !unbacked.is_empty() => self.without_model(&say!(self.lang, "agent-replaced"))?,
            sources if sources.is_empty() => self.unknown(),
            sources => Outcome { text, sources, ..Outcome::default() },
        };
        Ok(Verdict::Final(outcome))
    }

    /// What we can say ourselves: why the calls failed, or else their results under `preface`.
    pub(super) fn without_model(&self, preface: &str) -> Result<Outcome> {
        if let Some(cause) = self.failure() {
            let text = match cause {
                Error::NoPlace(_) => say!(self.lang, "agent-which-place"),
                Error::BadArgument(cause) => say!(self.lang, "agent-wrong-call", cause = cause),
                _ if cause.is_unanswerable() => cause.to_string(),
                _ => return Err(cause.clone()),
            };
            return Ok(Outcome { text, cause: Some(cause.clone()), ..Outcome::default() });
        }
        let results: Vec<_> = self
            .backing()
            .into_iter()
            .map(|report| wording::inert(&report.uncredited_text(self.lang)))
            .collect();
        if results.is_empty() {
            return Ok(self.unknown());
        }
        Ok(Outcome {
            text: format!("{preface}\n\n{}", results.join("\n\n")),
            sources: self.sources(),
            replaced: true,
            cause: None,
        })
    }

    fn unknown(&self) -> Outcome {
        Outcome { text: say!(self.lang, "agent-unknown"), ..Outcome::default() }
    }

    /// Why this question's calls brought no weather, if any failed. A fault outranks a mistake.
    fn failure(&self) -> Option<&Error> {
        if reports(&self.steps).any(is_weather) {
            return None;
        }
        let errors = self.calls.iter().filter_map(|call| call.report.as_ref().err());
        errors
            .max_by_key(|error| (!error.is_unanswerable(), !matches!(error, Error::BadArgument(_))))
    }

    /// This question's results or, for a follow-up without calls, earlier ones.
    fn backing(&self) -> Vec<&Report> {
        if self.calls.is_empty() {
            return self.earlier_results();
        }
        // Finding a place says nothing about its weather.
        let has_weather = reports(&self.steps).any(is_weather);
        let asks_weather = has_weather || planner::guess(self.question, self.asked_at).is_some();
        reports(&self.steps).filter(|report| is_weather(report) || !asks_weather).collect()
    }

    fn sources(&self) -> Vec<String> {
        let mut lines: Vec<_> =
            self.backing().into_iter().flat_map(|report| report.source_lines(self.lang)).collect();
        lines.dedup();
        lines.iter().map(|line| wording::inert(line)).collect()
    }

    fn unbacked_figures(&self, text: &str) -> Vec<String> {
        let earlier = self.history.recent(self.asked_at).flat_map(|exchange| &exchange.messages);
        let typed = earlier.filter_map(|message| match message {
            Message::Question { typed, .. } => Some(typed.as_str()),
            _ => None,
        });
        let questions: Vec<_> = typed.chain([self.question]).collect();
        let reports = self.evidence(&self.backing(), text);
        check::unbacked(
            text,
            &Evidence { reports: &reports, questions: &questions, units: self.units },
        )
    }
}

fn is_weather(report: &Report) -> bool {
    !matches!(report, Report::Place(_))
}
