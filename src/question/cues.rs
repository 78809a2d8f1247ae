//! The tags of some pieces as a set, and the tables in `rules/` that draw conclusions from one.

use std::sync::LazyLock;

use super::pieces::Piece;
use crate::lexicon::notation::{self, Body, Element, Tag};

pub(super) static CLAUSE: LazyLock<Table> =
    LazyLock::new(|| Table::of(include_str!("rules/clause.txt")));
pub(super) static MESSAGE: LazyLock<Table> =
    LazyLock::new(|| Table::of(include_str!("rules/message.txt")));
pub(super) static FORMS: LazyLock<Table> =
    LazyLock::new(|| Table::of(include_str!("rules/forms.txt")));

#[derive(Default)]
pub(super) struct Table {
    /// Each with its head.
    pub rows: Vec<(&'static str, &'static str)>,
    /// Names for several tags.
    pub groups: Vec<(&'static str, &'static str)>,
}

impl Table {
    fn of(file: &'static str) -> Self {
        let mut table = Self::default();
        for (head, body) in notation::rules(file) {
            match body {
                Body::Words(tags) => table.groups.push((head, tags)),
                Body::Patterns(rows) => table.rows.extend(rows.split('|').map(|row| (head, row))),
            }
        }
        table
    }

    fn admits(&self, element: Element, tag: &Tag) -> bool {
        let groups = self.groups.iter().filter(|group| element.names().any(|name| name == group.0));
        element.admits(tag)
            || groups.flat_map(|it| it.1.split_ascii_whitespace()).any(|name| name == tag.name)
    }

    /// Whether the row accounts for a tag.
    pub fn takes(&self, row: &'static str, tag: &Tag) -> bool {
        notation::elements(row).any(|it| !it.is_denied && self.admits(it, tag))
    }
}

#[derive(Clone, Debug, Default)]
pub(super) struct Cues(Vec<Tag>);

impl Cues {
    /// A tag that two pieces have gives `twice`, with its name.
    pub fn of<'a>(pieces: impl IntoIterator<Item = &'a Piece>) -> Self {
        let mut cues = Self::default();
        for piece in pieces {
            let again = piece.tags.iter().filter(|tag| cues.has(tag.name));
            let again: Vec<_> = again.map(|tag| Tag::new("twice", tag.name)).collect();
            cues.extend(piece.tags.iter().cloned().chain(again));
            cues.note([("chinese", piece.is_han)]);
        }
        cues
    }

    /// Those of a row's head.
    pub fn written(head: &'static str) -> Self {
        Self(head.split_ascii_whitespace().map(Tag::parse).collect())
    }

    pub fn extend(&mut self, tags: impl IntoIterator<Item = Tag>) {
        for tag in tags {
            self.0.extend((!self.0.contains(&tag)).then_some(tag));
        }
    }

    /// Adds the facts that are so.
    pub fn note(&mut self, facts: impl IntoIterator<Item = (&'static str, bool)>) {
        self.extend(facts.into_iter().filter(|it| it.1).map(|it| Tag::new(it.0, "")));
    }

    pub fn without(mut self, name: &str) -> Self {
        self.0.retain(|tag| tag.name != name);
        self
    }

    pub fn has(&self, name: impl Into<&'static str>) -> bool {
        self.value(name).is_some()
    }

    /// That of the first such tag.
    pub fn value(&self, name: impl Into<&'static str>) -> Option<&str> {
        let name = name.into();
        self.0.iter().find(|tag| tag.name == name).map(|tag| tag.value.as_str())
    }

    pub fn fit(&self, row: &'static str) -> bool {
        let mut needed = notation::elements(row).filter(|it| !it.is_optional);
        needed.all(|it| self.0.iter().any(|tag| it.admits(tag)) != it.is_denied)
    }

    /// With the head of each row that fits, in order, but for those that give a form.
    pub fn derived(mut self, table: &Table) -> Self {
        for &(name, members) in &table.groups {
            self.note([(name, members.split_ascii_whitespace().any(|it| self.has(it)))]);
        }
        for &(head, row) in table.rows.iter().filter(|it| !it.0.starts_with("form=")) {
            if self.fit(row) {
                self.extend(Self::written(head).0);
            }
        }
        self
    }
}
