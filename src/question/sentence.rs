//! A question cut into times, places, known words and the rest.

use std::ops::Range;

use super::{
    lexicon::{self, Word},
    query::Topic,
    spans,
};
use crate::text::{Folded, folding::is_han};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    Time,
    /// Surely a place of our table.
    Place,
    Word(Word),
    /// An English word, or Chinese characters in a row, that we do not know.
    Unknown,
    Number,
    Comma,
    /// The end of a sentence, and what lies beyond either end of the text.
    Break,
}

#[derive(Clone, Debug)]
pub(super) struct Token {
    pub kind: Kind,
    pub range: Range<usize>,
    /// Our table has a place of this name, whatever else it may be.
    pub listed: bool,
    pub is_han: bool,
    /// It has a capital that neither the start of a sentence nor the writer's habit explains.
    pub capital: bool,
}

pub(super) struct Sentence {
    folded: Folded,
    pub tokens: Vec<Token>,
}

impl Sentence {
    pub fn new(typed: &str) -> Self {
        let folded = Folded::new(&close_gaps(typed));
        let tokens = cut(&folded);
        let mut sentence = Self { folded, tokens };
        sentence.mark_capitals();
        sentence.free_names();
        sentence.mark_extremes();
        sentence
    }

    pub fn kind(&self, index: usize) -> Kind {
        self.tokens.get(index).map_or(Kind::Break, |token| token.kind)
    }

    pub fn before(&self, index: usize) -> Kind {
        self.kind(index.wrapping_sub(1))
    }

    pub fn words(&self) -> impl Iterator<Item = Word> {
        self.tokens.iter().filter_map(|token| match token.kind {
            Kind::Word(word) => Some(word),
            _ => None,
        })
    }

    pub fn has(&self, word: Word) -> bool {
        self.words().any(|other| other == word)
    }

    /// The folded text of a run of tokens.
    pub fn text(&self, run: Range<usize>) -> &str {
        self.folded.text().get(self.bytes(run)).unwrap_or_default()
    }

    /// A run of tokens as it was typed.
    pub fn typed(&self, run: Range<usize>) -> &str {
        self.folded.original(self.bytes(run))
    }

    fn bytes(&self, run: Range<usize>) -> Range<usize> {
        let tokens = self.tokens.get(run).unwrap_or_default();
        let ends = tokens.first().zip(tokens.last());
        ends.map_or(0..0, |(first, last)| first.range.start..last.range.end)
    }

    /// Capitals show that a word or a time is really a name: "in OK", "Winter Park", "Cold Spring".
    fn free_names(&mut self) {
        let is_capital = |index: usize, kinds: fn(Kind) -> bool| {
            self.tokens.get(index).is_some_and(|token| token.capital && kinds(token.kind))
        };
        let is_name = |&index: &usize| match self.kind(index) {
            Kind::Word(_) => {
                let typed = self.typed(index..index + 1);
                let is_code = typed.len() == 2 && !typed.contains(char::is_lowercase);
                is_code
                    && self.tokens[index].listed
                    && matches!(self.before(index), Kind::Word(Word::In | Word::For) | Kind::Comma)
            }
            Kind::Time => {
                matches!(
                    self.text(index..index + 1),
                    "spring"
                        | "springs"
                        | "summer"
                        | "winter"
                        | "falls"
                        | "fall"
                        | "christmas"
                        | "easter"
                ) && (is_capital(index + 1, |kind| {
                    matches!(kind, Kind::Unknown | Kind::Word(Word::Site))
                }) || is_capital(index.wrapping_sub(1), |kind| {
                    matches!(kind, Kind::Unknown | Kind::Word(_))
                }))
            }
            _ => false,
        };
        let capitals = (0..self.tokens.len()).filter(|&index| is_capital(index, |_| true));
        for index in capitals.filter(is_name).collect::<Vec<_>>() {
            self.tokens[index].kind = Kind::Unknown;
        }
    }

    /// "Today's high" is a temperature, unlike "today's high score".
    fn mark_extremes(&mut self) {
        for index in 0..self.tokens.len() {
            let topic = match self.text(index..index + 1) {
                "high" | "highs" => Topic::High,
                "low" | "lows" => Topic::Low,
                _ => continue,
            };
            let stands_alone = matches!(
                self.kind(index + 1),
                Kind::Break | Kind::Comma | Kind::Word(Word::In | Word::For | Word::Future)
            );
            let is_owned = self.text(index.saturating_sub(1)..index + 1).contains("'s ");
            if stands_alone && is_owned && matches!(self.before(index), Kind::Time | Kind::Place) {
                self.tokens[index].kind = Kind::Word(Word::Hint(topic));
            }
        }
    }

    fn mark_capitals(&mut self) {
        let starts_with =
            |index: usize, case: fn(char) -> bool| self.typed(index..index + 1).starts_with(case);
        let indexes = 0..self.tokens.len();
        if !indexes.clone().any(|index| starts_with(index, char::is_lowercase)) {
            return;
        }
        let is_telling = |index: usize| {
            starts_with(index, char::is_uppercase)
                && self.before(index) != Kind::Break
                && self.text(index..index + 1).split(' ').next() != Some("i")
        };
        let capitals: Vec<_> = indexes.map(is_telling).collect();
        self.tokens.iter_mut().zip(capitals).for_each(|(token, capital)| token.capital = capital);
    }
}

/// Some keyboards and speech recognisers put spaces between Chinese words, and in "l. a.".
fn close_gaps(typed: &str) -> String {
    let mut closed = String::with_capacity(typed.len());
    let is_initial = |piece: &str| matches!(piece.as_bytes(), [b'a'..=b'z' | b'A'..=b'Z', b'.']);
    let mut after_initial = false;
    for piece in typed.split_whitespace() {
        if std::mem::replace(&mut after_initial, is_initial(piece)) && after_initial {
            closed.pop();
            closed.push_str(piece);
            continue;
        }
        let ends = closed.chars().next_back().zip(piece.chars().next());
        let joins = |a: char, b: char| is_han(a) && (is_han(b) || b.is_numeric());
        if ends.is_some_and(|(left, right)| !joins(left, right) && !joins(right, left)) {
            closed.push(' ');
        }
        // A full stop ends a name, unlike the dot of "St. Louis" or "Sept. 5".
        let is_whole = |word: &&str| {
            word.len() > 3
                && word.bytes().all(|b| b.is_ascii_alphabetic())
                && !word.eq_ignore_ascii_case("sept")
        };
        match piece.strip_suffix('.').filter(is_whole) {
            Some(word) => closed.extend([word, ";"]),
            None => closed.push_str(piece),
        }
    }
    closed
}

fn cut(folded: &Folded) -> Vec<Token> {
    let text = folded.text();
    let (times, mentions) = spans::find(folded);
    let mut mentions = mentions.into_iter().peekable();
    let mut times = times.into_iter().peekable();
    let mut tokens: Vec<Token> = Vec::new();
    let speaks_of_it = text.starts_with("will it ") || text.starts_with("is it ");
    let mut at = 0;
    while let Some(first) = text.get(at..).and_then(|rest| rest.chars().next()) {
        while times.next_if(|time| time.start < at).is_some() {}
        while mentions.next_if(|mention| mention.range.start < at).is_some() {}
        let mention = mentions.peek().filter(|mention| mention.range.start == at);
        let listed = mention.map_or(0, |mention| mention.range.len());
        let next_time = times.peek().cloned().unwrap_or(text.len()..text.len());
        let rest = text.get(at..).unwrap_or_default();
        let (kind, length) = match next_word(rest, next_time.start - at, next_time.end - at) {
            (kind, length) if length >= listed && kind != Some(Kind::Unknown) => (kind, length),
            _ if mention.is_some_and(|mention| mention.certain) => (Some(Kind::Place), listed),
            (_, length) => (Some(Kind::Unknown), length.max(listed)),
        };
        let range = at..at + length.max(first.len_utf8());
        at = range.end;
        let Some(kind) = kind else { continue };
        let token =
            Token { kind, range, listed: listed == length, is_han: is_han(first), capital: false };
        match tokens.last_mut() {
            Some(last) if last.kind == Kind::Number && first == '度' => {
                tokens.push(Token { kind: Kind::Word(Word::Hint(Topic::Temperature)), ..token });
            }
            // "Will it go below 5" can only mean degrees.
            Some(last)
                if kind == Kind::Number
                    && matches!(last.kind, Kind::Word(Word::Above | Word::Below))
                    && speaks_of_it =>
            {
                tokens.push(Token { kind: Kind::Word(Word::Hint(Topic::Temperature)), ..token });
            }
            Some(last) if last.runs_into(&token) => {
                (last.range.end, last.listed) = (token.range.end, false);
            }
            _ => tokens.push(token),
        }
    }
    tokens
}

impl Token {
    fn runs_into(&self, next: &Self) -> bool {
        [self, next].iter().all(|token| token.kind == Kind::Unknown && token.is_han)
            && self.range.end == next.range.start
    }
}

/// What `rest` starts with, and its length. The next time lies at `time_start..time_end`.
fn next_word(rest: &str, time_start: usize, time_end: usize) -> (Option<Kind>, usize) {
    // A known phrase may swallow a time whole (sunrise, 下午茶), but not cut into one.
    let whole = lexicon::longest(rest).filter(|&(word, length)| {
        length <= time_start || (length >= time_end && !matches!(word, Word::Plain | Word::Period))
    });
    let is_topic = |word| matches!(word, Word::Sure(_) | Word::Hint(_));
    match whole {
        Some((word, length)) if time_start > 0 || length > time_end || is_topic(word) => {
            return (Some(Kind::Word(word)), length);
        }
        _ if time_start == 0 => return (Some(Kind::Time), time_end),
        _ => {}
    }
    let rest = rest.get(..time_start).unwrap_or(rest);
    if let Some((word, length)) = lexicon::longest(rest) {
        return (Some(Kind::Word(word)), length);
    }
    let run = |part: fn(char) -> bool| rest.find(|c| !part(c)).unwrap_or(rest.len());
    let is_numeral = |c: char| "零二三四五六七八九十".contains(c);
    let is_letter = |c: char| c.is_alphabetic() && !is_han(c);
    let Some(first) = rest.chars().next() else { return (None, 0) };
    match first {
        '0'..='9' => {
            let digits = rest.get(..run(|c| c.is_ascii_digit() || c == '.')).unwrap_or_default();
            (Some(Kind::Number), digits.trim_end_matches('.').len())
        }
        _ if is_numeral(first) => (Some(Kind::Number), run(is_numeral)),
        _ if is_han(first) => (Some(Kind::Unknown), first.len_utf8()),
        _ if is_letter(first) => (Some(Kind::Unknown), run(is_letter)),
        '\'' => (None, clitic(rest)),
        ',' => (Some(Kind::Comma), 1),
        '.' | '?' | '!' | ';' | '。' => (Some(Kind::Break), first.len_utf8()),
        _ => (None, first.len_utf8()),
    }
}

/// The length of the `'s` or `'ll` that `rest` starts with, or of a bare apostrophe.
fn clitic(rest: &str) -> usize {
    let ends_word = |after: &str| !after.starts_with(char::is_alphabetic);
    let clitics = ["'s", "'t", "'d", "'m", "'ll", "'re", "'ve"];
    clitics.iter().find(|c| rest.strip_prefix(**c).is_some_and(ends_word)).map_or(1, |c| c.len())
}
