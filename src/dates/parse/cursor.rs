//! A position in folded text. Reading moves it on; a copy is a point to go back to.

use crate::{
    dates::{
        phrase::Yearly,
        words::{self, IndexedWord, meaning::DateWord},
    },
    text::folding::is_han,
};

#[derive(Clone, Copy)]
pub(super) struct Cursor<'a> {
    text: &'a str,
    /// Where the last thing read ends.
    pub end: usize,
    /// What is left, with no leading space.
    pub rest: &'a str,
    /// The words that `rest` may start with, looked up once for all the rules.
    candidates: &'static [IndexedWord],
    /// The text is a whole question, where "may" and 大雪 are seldom dates.
    pub in_question: bool,
    /// 03/01 is 3 January.
    pub is_day_first: bool,
}

impl<'a> Cursor<'a> {
    pub fn new(text: &'a str, in_question: bool, is_day_first: bool) -> Self {
        Self { text, end: 0, rest: text, candidates: &[], in_question, is_day_first }.at(0)
    }

    pub fn at(self, end: usize) -> Self {
        let rest = self.text.get(end..).unwrap_or_default().trim_start_matches(' ');
        Self { end, rest, candidates: words::candidates(rest), ..self }
    }

    /// Where the next thing starts.
    pub fn start(self) -> usize {
        self.text.len() - self.rest.len()
    }

    pub fn advance(&mut self, bytes: usize) {
        *self = self.at(self.start() + bytes);
    }

    /// Runs `read`, and moves on only if it succeeds.
    pub fn attempt<T>(&mut self, read: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        let mut copy = *self;
        let value = read(&mut copy)?;
        *self = copy;
        Some(value)
    }

    /// Reads the first of `spellings` that is here.
    #[inline]
    pub fn eat(&mut self, spellings: &[&str]) -> bool {
        let found = spellings.iter().find_map(|word| words::match_length(word, self.rest));
        found.map(|length| self.advance(length)).is_some()
    }

    #[inline]
    pub fn need(&mut self, spellings: &[&str]) -> Option<()> {
        require(self.eat(spellings))
    }

    #[inline]
    pub fn sees(mut self, spellings: &[&str]) -> bool {
        self.eat(spellings)
    }

    /// Reads the longest word here that `pick` accepts.
    pub fn word<T>(&mut self, pick: impl Fn(DateWord) -> Option<T>) -> Option<T> {
        let (value, length) = self
            .candidates
            .iter()
            .filter_map(|entry| {
                Some((pick(entry.word)?, words::match_length(entry.spelling, self.rest)?))
            })
            .max_by_key(|&(_, length)| length)?;
        self.advance(length);
        Some(value)
    }

    pub fn eat_word(&mut self, wanted: DateWord) -> bool {
        self.word(|word| require(word == wanted)).is_some()
    }

    pub fn word_ahead(self, fits: impl Fn(DateWord) -> bool) -> bool {
        let is_here = |spelling| words::match_length(spelling, self.rest).is_some();
        self.candidates.iter().any(|entry| fits(entry.word) && is_here(entry.spelling))
    }

    pub fn at_month(self) -> bool {
        self.word_ahead(|word| matches!(word, DateWord::Yearly(Yearly::Month(_))))
    }

    pub fn at_unit(self) -> bool {
        self.word_ahead(|word| matches!(word, DateWord::Unit(..)))
    }

    /// Whether a word such as 天气 starts here. In 星期天气温 it does not.
    pub fn at_lookalike(mut self) -> bool {
        self.word(|word| match word {
            DateWord::Lookalike => Some(true),
            DateWord::NotLookalike => Some(false),
            _ => None,
        }) == Some(true)
    }

    pub fn before(self) -> &'a str {
        self.text.get(..self.end).unwrap_or_default().trim_end_matches(' ')
    }

    /// Whether one of `spellings` comes just before.
    pub fn follows(self, spellings: &[&str]) -> bool {
        let is_letter = |c: char| c.is_ascii_alphabetic();
        let before = self.before();
        spellings.iter().any(|word| {
            before
                .strip_suffix(word)
                .is_some_and(|left| !(word.starts_with(is_letter) && left.ends_with(is_letter)))
        })
    }

    /// Whether a doubtful word may be taken: in a question, one of `cues` must come before it.
    pub fn is_cued(self, cues: &[&str]) -> bool {
        !self.in_question || self.follows(cues)
    }

    pub fn at_digit(self) -> bool {
        self.rest.starts_with(|c: char| c.is_ascii_digit())
    }

    pub fn at_letter(self) -> bool {
        self.rest.starts_with(|c: char| c.is_ascii_alphabetic())
    }

    pub fn at_han(self) -> bool {
        self.rest.starts_with(is_han)
    }

    /// Whether no space comes between the last thing read and the next.
    pub fn is_joined(self) -> bool {
        self.end == self.start()
    }
}

/// Fails a rule, with `?`, unless `condition` holds.
pub(super) fn require(condition: bool) -> Option<()> {
    condition.then_some(())
}

/// Takes a word's payload if it has the given shape.
macro_rules! pick {
    ($cursor:expr, $shape:pat => $value:expr) => {
        $cursor.word(|word| if let $shape = word { Some($value) } else { None })
    };
}
pub(super) use pick;
