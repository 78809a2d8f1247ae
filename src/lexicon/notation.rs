//! How rules are written. `README.md` describes it.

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
    file.split("\n- ").skip(1).filter_map(|paragraph| {
        let text = paragraph.split("\n#").next()?;
        let line = text.lines().next()?;
        match line.find(" <- ") {
            Some(at) => Some((text.get(..at)?, Body::Patterns(text.get(at + 4..)?))),
            None => text.split_once(" : ").map(|(head, words)| (head, Body::Words(words))),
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
        match self.text.split_once('=') {
            Some((name, values)) => name == tag.name && values.split('/').any(|it| it == tag.value),
            None => self.text.split('/').any(|name| name == tag.name),
        }
    }
}

pub(crate) fn elements(pattern: &'static str) -> impl Iterator<Item = Element> + Clone {
    pattern.split_ascii_whitespace().map(Element::parse)
}
