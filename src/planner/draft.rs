//! An answer in the making: statements, and what the first of them settles.

use chrono::NaiveDate;

use super::voice;
use crate::{lang::Lang, report::verdict::Verdict, wording::say};

pub(crate) struct Phrased {
    pub text: String,
    /// Set if the question was one of yes or no, and the data tells.
    pub verdict: Option<Verdict>,
    /// The day that was chosen, to be "that day".
    pub picked: Option<NaiveDate>,
}

/// A sentence, still without its capital and its full stop.
#[derive(Clone, Debug, Default)]
pub(super) struct Statement {
    pub clauses: Vec<String>,
    /// What it would answer to "is it so?".
    pub verdict: Option<Verdict>,
    /// The day that it singles out.
    pub picked: Option<NaiveDate>,
}

#[derive(Clone, Debug)]
pub(super) enum Line {
    Prose(Vec<Statement>),
    /// What the items after it share.
    Heading(String),
    /// A label and its facts.
    Item(String, String),
}

impl Statement {
    pub fn new(clause: String) -> Self {
        Self { clauses: vec![clause], ..Self::default() }
    }

    pub fn and(mut self, clause: impl Into<Option<String>>) -> Self {
        self.clauses.extend(clause.into());
        self
    }

    pub fn judged(self, verdict: impl Into<Verdict>) -> Self {
        Self { verdict: Some(verdict.into()), ..self }
    }

    pub fn picking(self, picked: impl Into<Option<NaiveDate>>) -> Self {
        Self { picked: picked.into(), ..self }
    }

    pub fn sentence(&self, lang: Lang) -> String {
        let clauses: Vec<_> = self.clauses.iter().map(|clause| voice::tidy(clause)).collect();
        let text =
            say!(lang, "planner-sentence", text = clauses.join(&say!(lang, "planner-comma")));
        voice::capitalised(&voice::tidy(&text))
    }
}

impl From<Statement> for Line {
    fn from(statement: Statement) -> Self {
        Self::Prose(vec![statement])
    }
}

impl Line {
    pub fn opening(&mut self) -> Option<&mut Statement> {
        if let Self::Prose(statements) = self { statements.first_mut() } else { None }
    }

    pub fn text(&self, lang: Lang) -> String {
        match self {
            Self::Prose(statements) => {
                let sentences: Vec<_> = statements.iter().map(|each| each.sentence(lang)).collect();
                sentences.join(&say!(lang, "planner-space"))
            }
            Self::Heading(words) => voice::capitalised(&voice::tidy(&say!(
                lang,
                "planner-line",
                label = words,
                facts = ""
            ))),
            Self::Item(label, facts) => {
                let label = voice::capitalised(&voice::tidy(label));
                format!(
                    "- {}",
                    voice::tidy(&say!(lang, "planner-line", label = label, facts = facts))
                )
            }
        }
    }
}
