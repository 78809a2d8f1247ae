//! The check on an answer: it may say only what the tools' texts told the model.
//!
//! `layout` makes a line of each list item and table cell, `tokens` finds the `amount`s, `cue`s, times and
//! places in it, and `clause` works out what each clause is about. `figures` and `verdicts` then hold its
//! numbers and its words against what was `told`. Whatever is in doubt gets the weaker test.

mod amount;
mod arithmetic;
mod clause;
mod cue;
mod falls;
mod figures;
mod layout;
mod objection;
mod rivals;
mod stated;
#[cfg(test)]
mod tests;
mod tokens;
mod told;
mod verdicts;

use std::collections::HashSet;

use self::{cue::Cue, figures::FigureCheck, objection::Objection, tokens::Passage, told::Told};
use crate::{lang::Lang, report::any::Report};

/// A model that is told of more mends no more.
const MAX_OBJECTIONS: usize = 5;

/// What an answer may draw on.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Evidence<'a> {
    pub reports: &'a [&'a Report],
    pub questions: &'a [&'a str],
    /// That of the correction.
    pub lang: Lang,
}

/// A sentence for the model on each thing in `answer` that nothing backs.
pub(crate) fn unbacked(answer: &str, evidence: &Evidence) -> Vec<String> {
    let facts = evidence.reports.iter().flat_map(|report| report.render(evidence.lang).1);
    objections(answer, evidence.questions, &Told::new(facts.collect()), evidence.lang)
}

fn objections(answer: &str, questions: &[&str], told: &Told, lang: Lang) -> Vec<String> {
    let (asked, said) = (read(&questions.join("\n"), told), read(answer, told));
    let figures = FigureCheck::new(told, &asked, &said);
    let says_usual = asked
        .iter()
        .chain(&said)
        .any(|passage| passage.has(Cue::Usual) || passage.has(Cue::Normal));
    let stray = tokens::stray_place(&said, &asked, told);
    let mut objections = Vec::from_iter(stray.map(|name| Objection::Unfounded.explain(name, lang)));
    for sentence in clause::sentences(&said) {
        for clause in &sentence {
            let faults = figures
                .faults(clause, says_usual)
                .into_iter()
                .chain(verdicts::faults(clause, &sentence, told));
            objections.extend(faults.map(|fault| fault.explain(clause.words(), lang)));
        }
    }
    let mut seen = HashSet::new();
    objections.retain(|objection| seen.insert(objection.clone()));
    objections.truncate(MAX_OBJECTIONS);
    objections
}

/// Whether `text` states any weather figure.
pub(crate) fn has_figures(text: &str) -> bool {
    let passages = read(text, &Told::new(Vec::new()));
    clause::sentences(&passages).iter().flatten().any(|clause| !stated::stated(clause).is_empty())
}

/// Builds the check's tables, by using them.
pub(crate) fn load() {
    has_figures("high 1°C");
}

fn read(text: &str, told: &Told) -> Vec<Passage> {
    let is_foreign = cue::is_foreign(text);
    layout::lines(text).iter().map(|line| Passage::read(line, told, is_foreign)).collect()
}
