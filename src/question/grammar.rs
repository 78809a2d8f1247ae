//! The patterns of `patterns/`, which say what a run of words means. Its README has the notation.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;

const FILES: [&str; 2] =
    [include_str!("patterns/en/asks.txt"), include_str!("patterns/zh/asks.txt")];

/// The rules, by name.
pub(super) static RULES: LazyLock<FxHashMap<&str, Vec<Rule>>> = LazyLock::new(|| {
    let mut rules: FxHashMap<_, Vec<_>> = FxHashMap::default();
    let paragraphs = FILES.iter().flat_map(|file| file.split("\n- ").skip(1));
    for (name, rule) in paragraphs.flat_map(parse) {
        rules.entry(name).or_default().push(rule);
    }
    rules
});

pub(super) struct Rule {
    /// What a match stands for. A `{slot}` in it is what that slot stood for.
    pub meaning: &'static str,
    pub pattern: &'static str,
}

pub(super) enum Element {
    /// Any of these, which `/` parts.
    Words(&'static str),
    Slot(&'static str),
}

impl Rule {
    /// Each with whether it may be left out.
    pub fn elements(&self) -> impl Iterator<Item = (Element, bool)> {
        self.pattern.split_ascii_whitespace().map(|written| {
            let element = written.trim_end_matches('?');
            let slot = element.strip_prefix('{').and_then(|rest| rest.strip_suffix('}'));
            (slot.map_or(Element::Words(element), Element::Slot), element != written)
        })
    }
}

/// `name meaning <- pattern | pattern`, up to a comment.
fn parse(paragraph: &'static str) -> impl Iterator<Item = (&'static str, Rule)> {
    let text = paragraph.split("\n#").next().unwrap_or_default();
    let (head, patterns) = text.split_once(" <- ").unwrap_or_default();
    let (name, meaning) = head.split_once(' ').unwrap_or((head, ""));
    patterns.split('|').map(move |pattern| (name, Rule { meaning, pattern: pattern.trim() }))
}

#[cfg(test)]
mod tests {
    use super::{super::lattice::FOUND, *};
    use crate::text::fold;

    #[test]
    fn every_pattern_is_folded_and_every_slot_is_defined() {
        for (name, rule) in
            RULES.iter().flat_map(|(name, all)| all.iter().map(move |it| (name, it)))
        {
            assert!(rule.elements().any(|it| !it.1), "{name} matches nothing: {}", rule.pattern);
            for (element, _) in rule.elements() {
                match element {
                    Element::Words(words) => assert_eq!(fold(words), words),
                    Element::Slot(slot) => {
                        assert!(
                            slot != *name && (RULES.contains_key(slot) || FOUND.contains(&slot)),
                            "{slot}"
                        );
                    }
                }
            }
        }
    }
}
