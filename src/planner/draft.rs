//! An answer in the making: statements, and what the first of them settles.

use chrono::NaiveDate;

use crate::{
    lang::Lang,
    report::verdict::Verdict,
    wording::{
        say,
        typeset::{capitalised, spaced},
    },
};

#[derive(Default)]
pub(crate) struct Phrased {
    pub text: String,
    /// Set if the question was one of yes or no, and the data tells.
    pub verdict: Option<Verdict>,
    /// The day that was chosen, to be "that day".
    pub picked: Option<NaiveDate>,
    /// The lines of `text` that a chart of the days shows too.
    pub charted: Vec<String>,
    /// The results hold nothing of what was asked, so they are no sources.
    pub is_declined: bool,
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
    /// The same, of a day that a chart would show in full.
    Day(String, String),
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
        let clauses: Vec<_> = self.clauses.iter().map(|clause| spaced(clause)).collect();
        let text =
            say!(lang, "planner-sentence", text = clauses.join(&say!(lang, "planner-comma")));
        capitalised(&spaced(&text))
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
            Self::Heading(words) => {
                capitalised(&spaced(&say!(lang, "planner-line", label = words, facts = "")))
            }
            Self::Item(label, facts) | Self::Day(label, facts) => {
                let label = capitalised(&spaced(label));
                format!("- {}", spaced(&say!(lang, "planner-line", label = label, facts = facts)))
            }
        }
    }
}
