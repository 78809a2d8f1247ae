//! An answer in the making: statements, and what the first of them settles.

use chrono::{NaiveDate, NaiveTime};

use super::voice;
use crate::{lang::Lang, report::verdict::Verdict, wording::say};

pub(crate) struct Phrased {
    pub text: String,
    /// Set if the question was one of yes or no, and the data tells.
    pub verdict: Option<Verdict>,
    /// A right answer holds at least one of these. Empty if there is no telling.
    pub crux: Vec<Crux>,
    /// The day that was chosen, to be "that day".
    pub picked: Option<NaiveDate>,
}

/// Something that answers a question.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Crux {
    /// As it is printed.
    Number(f64),
    Time(NaiveTime),
    Day(NaiveDate),
    Place(String),
}

/// A sentence, still without its capital and its full stop.
#[derive(Clone, Debug, Default)]
pub(super) struct Statement {
    pub clauses: Vec<String>,
    /// What it would answer to "is it so?".
    pub verdict: Option<Verdict>,
    pub crux: Vec<Crux>,
}

#[derive(Clone, Debug)]
pub(super) enum Line {
    Prose(Vec<Statement>),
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

    pub fn resting_on(mut self, crux: impl IntoIterator<Item = Crux>) -> Self {
        self.crux.extend(crux);
        self
    }

    /// The numbers among them, but for 0, which has too many spellings.
    pub fn giving(self, numbers: impl IntoIterator<Item = Option<f64>>) -> Self {
        let numbers: Vec<_> = numbers.into_iter().flatten().collect();
        if numbers.contains(&0.0) {
            self
        } else {
            self.resting_on(numbers.into_iter().map(Crux::Number))
        }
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
