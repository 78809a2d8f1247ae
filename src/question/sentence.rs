//! A question as a row of tokens, and how much of it has been accounted for.

use std::ops::Range;

use super::{
    asked::Grain,
    sense::Sense::{self, *},
    topic::Topic,
    words,
};
use crate::{text::Folded, units};

/// How many tokens are looked past for a neighbour.
const REACH: usize = 12;

#[derive(Clone, Debug, Default)]
pub(super) struct Token {
    pub senses: &'static [Sense],
    /// Its bytes in the folded text.
    pub range: Range<usize>,
    pub number: Option<f64>,
    /// The name to look up, if it is a place.
    pub name: Option<String>,
    /// A time in words that `dates` reads, if its own are not.
    pub spelled: Option<String>,
    /// Our table has a place of this name, whatever else it may be.
    pub listed: bool,
    pub is_han: bool,
    /// It has a capital that neither the start of a sentence nor the writer's habit explains.
    pub capital: bool,
    /// A space comes before it, within Chinese.
    pub after_gap: bool,
    /// It stands in a clause that asks nothing, such as the reason for asking.
    pub is_aside: bool,
    /// Some part of the question holds it.
    pub is_read: bool,
}

#[derive(Clone)]
pub(super) struct Sentence {
    pub folded: Folded,
    pub tokens: Vec<Token>,
}

impl Sentence {
    pub fn all(&self) -> Range<usize> {
        0..self.tokens.len()
    }

    /// Beyond either end there is a `Break`.
    pub fn senses(&self, at: usize) -> &'static [Sense] {
        self.tokens.get(at).map_or(&[Break], |token| token.senses)
    }

    pub fn is(&self, at: usize, any_of: &[Sense]) -> bool {
        self.senses(at).iter().any(|sense| any_of.contains(sense))
    }

    pub fn follows(&self, at: usize, any_of: &[Sense]) -> bool {
        self.is(at.wrapping_sub(1), any_of)
    }

    /// Whether a word of this sense lies inside a token, as "days" does in "the next 7 days".
    pub fn holds(&self, at: usize, sense: Sense) -> bool {
        let text = self.word(at);
        let starts = text.char_indices().filter_map(|(at, _)| text.get(at..));
        starts.flat_map(words::starting).any(|word| word.0.contains(&sense))
    }

    pub fn token(&self, at: usize, test: impl Fn(&Token) -> bool) -> bool {
        self.tokens.get(at).is_some_and(test)
    }

    /// The first token from `at` on that is none of `skipped`.
    pub fn next(&self, at: usize, skipped: &[Sense]) -> usize {
        (at..at.saturating_add(REACH)).find(|&at| !self.is(at, skipped)).unwrap_or(at)
    }

    /// The last token before `at` that is none of `skipped`.
    pub fn previous(&self, at: usize, skipped: &[Sense]) -> usize {
        (at.saturating_sub(REACH)..at).rev().find(|&at| !self.is(at, skipped)).unwrap_or(usize::MAX)
    }

    /// The tokens outside asides.
    pub fn asking(&self) -> impl DoubleEndedIterator<Item = usize> {
        self.all().filter(|&at| self.token(at, |token| !token.is_aside))
    }

    pub fn find(&self, any_of: &[Sense]) -> Option<usize> {
        self.asking().find(|&at| self.is(at, any_of))
    }

    /// Whether the question proper has such a word.
    pub fn has(&self, any_of: &[Sense]) -> bool {
        self.find(any_of).is_some()
    }

    /// Whether it or an aside has.
    pub fn mentions(&self, any_of: &[Sense]) -> bool {
        self.all().any(|at| self.is(at, any_of))
    }

    pub fn topic(&self, at: usize) -> Option<Topic> {
        self.senses(at).iter().find_map(|s| if let About(topic) = s { Some(*topic) } else { None })
    }

    pub fn unit(&self, at: usize) -> Option<units::Unit> {
        self.senses(at).iter().find_map(|s| if let Unit(unit) = s { Some(*unit) } else { None })
    }

    pub fn grain(&self, at: usize) -> Option<Grain> {
        self.senses(at).iter().find_map(|s| if let Per(grain) = s { Some(*grain) } else { None })
    }

    pub fn shift(&self, at: usize) -> Option<(Grain, i8)> {
        let shift =
            |sense: &Sense| if let Shift(grain, by) = *sense { Some((grain, by)) } else { None };
        self.senses(at).iter().find_map(shift)
    }

    pub fn number(&self, at: usize) -> Option<f64> {
        self.tokens.get(at)?.number
    }

    /// Whether it joins the ends of a range: "to", or the "and" of "between 2 and 6".
    pub fn is_range_link(&self, at: usize) -> bool {
        self.is(at, &[To, Until]) || self.is(at, &[And]) && self.is(at.wrapping_sub(2), &[Between])
    }

    /// A time, for `dates` to read.
    pub fn time(&self, at: usize) -> &str {
        let spelled = self.tokens.get(at).and_then(|token| token.spelled.as_deref());
        spelled.unwrap_or_else(|| self.typed(at..at.saturating_add(1)))
    }

    /// Whether it names the weather or some part of it.
    pub fn is_subject(&self, at: usize) -> bool {
        self.topic(at).is_some() || self.is(at, &[Weather, Outside])
    }

    pub fn account_for(&mut self, run: Range<usize>) {
        let tokens = self.tokens.iter_mut().take(run.end).skip(run.start);
        tokens.for_each(|token| token.is_read = true);
    }

    /// Accounts for every word of these senses.
    pub fn account_for_all(&mut self, any_of: &[Sense]) {
        for token in &mut self.tokens {
            token.is_read |= token.senses.iter().any(|sense| any_of.contains(sense));
        }
    }

    /// Makes a word unread, whatever it is.
    pub fn reject(&mut self, at: usize) {
        if let Some(token) = self.tokens.get_mut(at) {
            (token.senses, token.is_read, token.is_aside) = (&[Odd], false, false);
        }
    }

    pub fn retag(&mut self, at: usize, senses: &'static [Sense]) {
        if let Some(token) = self.tokens.get_mut(at) {
            token.senses = senses;
        }
    }

    /// The folded text of a run of tokens.
    pub fn text(&self, run: Range<usize>) -> &str {
        self.folded.text().get(self.bytes(run)).unwrap_or_default()
    }

    /// The folded text of one.
    pub fn word(&self, at: usize) -> &str {
        self.text(at..at.saturating_add(1))
    }

    /// A run of tokens as it was typed.
    pub fn typed(&self, run: Range<usize>) -> &str {
        self.folded.original(self.bytes(run))
    }

    pub fn run(&self, run: Range<usize>) -> &[Token] {
        self.tokens.get(run).unwrap_or_default()
    }

    pub fn bytes(&self, run: Range<usize>) -> Range<usize> {
        let tokens = self.run(run);
        let ends = tokens.first().zip(tokens.last());
        ends.map_or(0..0, |(first, last)| first.range.start..last.range.end)
    }
}
