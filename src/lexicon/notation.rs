//! How rules are written. `README.md` describes it.

use memchr::memmem::{self, Finder};

/// What a run of words means, or one fact about a question.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Tag {
    pub name: &'static str,
    pub value: String,
}

impl Tag {
    pub fn new(name: &'static str, value: impl Into<String>) -> Self {
        Self { name, value: value.into() }
    }

    /// `name` or `name=value`.
    pub fn parse(written: &'static str) -> Self {
        let (name, value) = written.split_once('=').unwrap_or((written, ""));
        Self::new(name, value.replace('_', " "))
    }

    /// One with a capital only serves other rules.
    pub fn is_helper(&self) -> bool {
        self.name.starts_with(|c: char| c.is_ascii_uppercase())
    }
}

pub(crate) enum Body {
    /// Parted by spaces.
    Words(&'static str),
    /// Parted by `|`.
    Patterns(&'static str),
}

/// The head and the body of each rule in a file.
pub(crate) fn rules(file: &'static str) -> impl Iterator<Item = (&'static str, Body)> {
    // Every `ask` waits for this, and `str::split` takes ten times as long.
    let (next, comment) = (Finder::new("\n- "), Finder::new("\n#"));
    memmem::find_iter(file.as_bytes(), "\n- ").filter_map(move |start| {
        let until = |text: &'static str, end: &Finder| {
            text.get(..end.find(text.as_bytes()).unwrap_or(text.len()))
        };
        let text = until(until(file.get(start + 3..)?, &next)?, &comment)?;
        let (at, _) = text.match_indices(' ').find(|(at, _)| {
            text.get(*at..).is_some_and(|it| it.starts_with(" <- ") || it.starts_with(" : "))
        })?;
        let (head, body) = text.split_at_checked(at)?;
        match body.strip_prefix(" <- ") {
            Some(patterns) => Some((head, Body::Patterns(patterns))),
            None => Some((head, Body::Words(body.strip_prefix(" : ")?))),
        }
    })
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Reach {
    Takes,
    LooksAhead,
    LooksBehind,
}

/// One part of a pattern.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Element {
    /// Without its marks: `rain/snow`, `topic=rain/snow`.
    pub text: &'static str,
    pub is_slot: bool,
    pub is_optional: bool,
    pub is_denied: bool,
    pub reach: Reach,
}

impl Element {
    pub fn parse(written: &'static str) -> Self {
        let text = written.trim_start_matches('!');
        let is_denied = text.len() < written.len();
        let (reach, text) = match text.split_at_checked(1) {
            Some(("<", rest)) => (Reach::LooksBehind, rest),
            Some((">", rest)) => (Reach::LooksAhead, rest),
            _ => (if is_denied { Reach::LooksAhead } else { Reach::Takes }, text),
        };
        let (text, is_optional) = (text.trim_end_matches('?'), text.ends_with('?'));
        let slot = text.strip_prefix('{').and_then(|rest| rest.strip_suffix('}'));
        Self { text: slot.unwrap_or(text), is_slot: slot.is_some(), is_optional, is_denied, reach }
    }

    /// Its words, or the names of its tags.
    pub fn names(self) -> impl Iterator<Item = &'static str> {
        self.text.split('=').next().unwrap_or_default().split('/')
    }

    pub fn admits(self, tag: &Tag) -> bool {
        // Reading spends most of its time here, and bytes split several times faster than text.
        let has =
            |list: &[u8], word: &str| list.split(|&it| it == b'/').any(|it| it == word.as_bytes());
        let mut parts = self.text.as_bytes().splitn(2, |&it| it == b'=');
        parts.next().is_some_and(|names| has(names, tag.name))
            && parts.next().is_none_or(|values| has(values, &tag.value))
    }
}

pub(crate) fn elements(pattern: &'static str) -> impl Iterator<Item = Element> + Clone {
    pattern.split_ascii_whitespace().map(Element::parse)
}
