//! The check on an answer: each weather figure in it needs a tool result or a question behind it.
//!
//! `layout` cuts the text, less its `markup`, into lines and table cells, and `tokens` cuts those
//! into `numbers` and `words`. `scan` makes a `figure` of each `quantity` that its `context` shows
//! to be weather, and `facts` looks each figure up.

mod context;
mod facts;
mod figure;
#[cfg(test)]
mod fixtures;
mod layout;
mod markup;
mod not_weather;
mod numbers;
mod phrasing;
mod quantity;
#[cfg(test)]
mod rates;
mod scan;
mod spread;
#[cfg(test)]
mod tests;
mod tokens;
mod words;

use std::collections::HashSet;

use self::facts::Facts;
use crate::{report::any::Report, units::Units};

/// What an answer may draw on.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Evidence<'a> {
    /// The conversation's tool results, oldest first.
    pub reports: &'a [&'a Report],
    pub questions: &'a [&'a str],
    /// What a bare 度 or "degrees" means, unless a report has units: then the latest one decides.
    pub units: Units,
}

/// The weather figures of `answer` that nothing backs, as written, each once.
pub(crate) fn unbacked(answer: &str, evidence: &Evidence) -> Vec<String> {
    let figures = layout::figures(answer);
    if figures.is_empty() {
        return Vec::new();
    }
    let facts = Facts::gather(evidence);
    let mut seen = HashSet::new();
    let unbacked = figures.into_iter().filter(|figure| !facts.back(figure));
    unbacked.map(|figure| figure.written).filter(|written| seen.insert(written.clone())).collect()
}

/// Whether `text` states any weather figure.
pub(crate) fn has_figures(text: &str) -> bool {
    !layout::figures(text).is_empty()
}
