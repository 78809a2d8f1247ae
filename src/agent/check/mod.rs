//! The check on an answer: it may say only what the tools' texts told the model.
//!
//! `layout` makes a line of each list item and table cell, `tokens` finds the `amount`s, `cue`s, times and
//! places in it, and `clause` works out what each clause is about. `figures`, `times` and `verdicts` then hold its
//! numbers and its words against what was `printed`. A figure passes only if a fact backs it; a word fails only
//! if one contradicts it.

mod amount;
mod arithmetic;
mod clause;
mod comparisons;
mod cue;
mod figures;
mod layout;
mod levels;
mod objection;
mod phenomena;
mod printed;
mod stated;
mod storms;
#[cfg(test)]
mod tests;
mod times;
mod tokens;
mod verdicts;

use std::collections::HashSet;

use self::{
    cue::Cue, figures::FigureCheck, objection::Objection, printed::PrintedFacts, tokens::Line,
};
use crate::{
    lang::Lang,
    report::{
        any::Report,
        fact::{Claim, Fact},
    },
};

/// A model that is told of more mends no more.
const MAX_OBJECTIONS: usize = 5;

/// What an answer may draw on.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Evidence<'a> {
    pub reports: &'a [&'a Report],
    /// The results of earlier questions. What they said of warnings is out of date.
    pub earlier: &'a [&'a Report],
    pub questions: &'a [&'a str],
    /// That of the correction.
    pub lang: Lang,
}

/// A sentence for the model on each thing in `answer` that nothing backs.
pub(crate) fn unbacked(answer: &str, evidence: &Evidence) -> Vec<String> {
    let (lang, mut quoted) = (evidence.lang, evidence.questions.join("\n"));
    let facts =
        |reports: &[&Report]| reports.iter().flat_map(|it| it.render(lang).1).collect::<Vec<_>>();
    let mut all = facts(evidence.earlier);
    all.retain(|fact| !fact.claim.is_of_warnings());
    all.extend(facts(evidence.reports));
    quoted.extend(
        evidence.reports.iter().flat_map(|it| it.quotations(lang)).map(|it| format!("\n{it}")),
    );
    let printed = &PrintedFacts::new(all);
    let (asked, said) = (read(&quoted, printed), read(answer, printed));
    let figures = FigureCheck::new(printed, &asked, &said);
    let says_usual = asked.iter().chain(&said).any(|it| it.has(Cue::Usual) || it.has(Cue::Normal));
    // With other results, a model may weigh the hours for itself.
    let is_search =
        evidence.reports.iter().map(|it| matches!(it, Report::Windows(_))).min() == Some(true);
    let stray = tokens::stray_place(&said, &asked, printed);
    let mut objections = Vec::from_iter(stray.map(|name| Objection::Unfounded.explain(name, lang)));
    for sentence in clause::sentences(&said) {
        for clause in &sentence {
            let (facts, stated) = (printed.about(&clause.scope), stated::stated(clause));
            let is_untimely = times::is_misdated(clause)
                || times::is_mistimed(clause, &facts)
                || is_search && times::is_other_window(clause, &facts, printed)
                || times::is_other_clock(clause, &facts, &asked);
            let hides_typical =
                !(says_usual || stated.is_empty() || clause.line.is_foreign) && is_typical(&facts);
            let faults = (stated.iter().filter_map(|figure| figures.fault(figure, clause)))
                .chain(hides_typical.then_some(Objection::Typical))
                .chain(is_untimely.then_some(Objection::Time))
                .chain(storms::is_misstated(clause, printed).then_some(Objection::Unfounded))
                .chain(verdicts::fault(clause, &sentence, printed));
            objections.extend(faults.map(|fault| fault.explain(clause.words(), lang)));
        }
    }
    let mut seen = HashSet::new();
    objections.retain(|objection| seen.insert(objection.clone()));
    objections.truncate(MAX_OBJECTIONS);
    objections
}

/// Whether every day among `facts` is a mean of past years.
fn is_typical(facts: &[&Fact]) -> bool {
    let typical: Vec<_> = facts.iter().filter(|it| it.claim == Claim::Typical).collect();
    let mut days = facts.iter().filter(|it| it.span.start == it.span.end);
    !typical.is_empty() && days.all(|day| typical.iter().any(|it| it.span.start == day.span.start))
}

/// Whether `text` states any weather figure.
pub(crate) fn has_figures(text: &str) -> bool {
    let lines = read(text, &PrintedFacts::new(Vec::new()));
    clause::sentences(&lines).iter().flatten().any(|clause| !stated::stated(clause).is_empty())
}

/// Whether `text` has a word for an official warning.
pub(crate) fn speaks_of_warnings(text: &str) -> bool {
    read(text, &PrintedFacts::new(Vec::new())).iter().any(|line| line.has(Cue::Warning))
}

/// Builds the check's tables, by using them.
pub(crate) fn load() {
    has_figures("high 1°C");
}

fn read(text: &str, printed: &PrintedFacts) -> Vec<Line> {
    layout::lines(text).iter().map(|line| Line::read(line, printed)).collect()
}
