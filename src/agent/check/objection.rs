//! What is wrong with a clause, in words for the model.

use crate::{
    lang::Lang,
    report::variable::Variable,
    units::Unit,
    wording::{self, say},
};

/// More figures than this would only repeat the result.
const MAX_GIVEN: usize = 4;

pub(super) enum Objection {
    /// The figure as written, and what the results have for its place, day and label.
    Figure(String, Vec<(Variable, f64, Unit)>),
    /// The results say the opposite.
    Contradicted,
    /// A date or a clock time.
    Time,
    /// Typical weather is given as a forecast.
    Typical,
    /// The results say nothing of it.
    Unfounded,
    /// It advises going out under a serious warning.
    Danger,
}

impl Objection {
    pub fn explain(self, words: &str, lang: Lang) -> String {
        let key = match self {
            Self::Figure(figure, given) => {
                let name = |(variable, value, unit): (Variable, f64, Unit)| {
                    format!("{} {value}{}", variable.words(lang), unit.symbol())
                };
                let mut given: Vec<_> = given.into_iter().map(name).collect();
                given.dedup();
                let key = match given.len() {
                    1..=MAX_GIVEN => "agent-check-other-figure",
                    _ => "agent-check-no-figure",
                };
                let given = wording::list(&given, lang);
                return say!(lang, key, words = words, figure = figure, given = given);
            }
            Self::Contradicted => "agent-check-contradicted",
            Self::Danger => "agent-check-danger",
            Self::Time => "agent-check-time",
            Self::Typical => "agent-check-typical",
            Self::Unfounded => "agent-check-unfounded",
        };
        say!(lang, key, words = words)
    }
}
