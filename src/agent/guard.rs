//! Why a model's answer is sent back. Only facts refuse one: our own reading of the question never does.

use super::{attempt::Attempt, backing, words};
use crate::{lang::Lang, wording::say};

pub(super) enum Flaw {
    Pasted,
    /// It says these things, and no result does.
    Unbacked(Vec<String>),
    Language,
}

pub(super) fn flaw(attempt: &Attempt, text: &str) -> Option<Flaw> {
    // The draft is made of the results, so a model may repeat it.
    if attempt.phrased().is_some_and(|draft| draft.text == text) {
        return None;
    }
    if words::is_pasted(text, attempt.calls.iter().map(|call| call.text.as_str())) {
        return Some(Flaw::Pasted);
    }
    let unbacked = backing::unbacked(attempt, text, &backing::reports(attempt));
    if !unbacked.is_empty() {
        return Some(Flaw::Unbacked(unbacked));
    }
    let is_free = attempt.has_own_prompt || words::is_japanese(attempt.question);
    let is_other = words::is_chinese(text) == Some(attempt.lang == Lang::En);
    (is_other && !is_free).then_some(Flaw::Language)
}

impl Flaw {
    pub fn correction(self, lang: Lang) -> String {
        match self {
            Self::Pasted => say!(lang, "agent-pasted"),
            Self::Unbacked(faults) => say!(lang, "agent-correction", faults = faults.join(" ")),
            Self::Language => say!(lang, "agent-language"),
        }
    }
}
