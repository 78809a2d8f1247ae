use std::collections::HashSet;

use super::{notation::Element, *};
use crate::text::fold;

fn rules() -> impl Iterator<Item = (&'static str, Body)> {
    FILES.into_iter().flat_map(notation::rules)
}

/// Each with its head.
fn words() -> impl Iterator<Item = (&'static str, &'static str)> {
    let lists = rules().filter_map(|rule| {
        if let Body::Words(words) = rule.1 { Some((rule.0, words)) } else { None }
    });
    lists.flat_map(|(head, words)| words.split_whitespace().map(move |word| (head, word)))
}

fn patterns() -> impl Iterator<Item = &'static str> {
    rules()
        .filter_map(|rule| if let Body::Patterns(all) = rule.1 { Some(all) } else { None })
        .flat_map(|it| it.split('|'))
}

pub fn heads() -> impl Iterator<Item = &'static str> {
    rules().map(|rule| rule.0)
}

pub fn slots() -> impl Iterator<Item = Element> {
    patterns().flat_map(notation::elements).filter(|it| it.is_slot)
}

/// Those of questions that are more than a frame or a word of daily life.
pub fn telling_words() -> impl Iterator<Item = &'static str> {
    words()
        .filter(|it| !["frame", "plain", "Letter"].iter().any(|tag| it.0.starts_with(tag)))
        .map(|it| it.1)
}

#[test]
fn every_paragraph_is_a_rule_and_every_pattern_takes_something() {
    assert_eq!(
        rules().count(),
        FILES.iter().map(|file| file.matches("\n- ").count()).sum::<usize>()
    );
    for pattern in patterns() {
        assert!(
            notation::elements(pattern).any(|it| it.reach == Reach::Takes && !it.is_optional),
            "{pattern}"
        );
    }
}

#[test]
fn every_word_is_folded_and_has_one_meaning() {
    let mut seen = HashSet::new();
    let literals =
        patterns().flat_map(notation::elements).filter(|it| !it.is_slot).flat_map(Element::names);
    let all = words().map(|it| it.1).chain(literals);
    let mut wrong: Vec<_> = all
        .filter(|word| fold(word) != *word || word.len() > LONGEST_WORD || word.contains('-'))
        .collect();
    let whole = words().filter(|it| it.0.starts_with(char::is_lowercase));
    wrong.extend(whole.map(|it| it.1).filter(|word| !seen.insert(*word)));
    assert_eq!(wrong, [""; 0]);
}

#[test]
fn takes_whole_english_words_their_forms_and_their_slips() {
    let lengths = |text| {
        let mut all: Vec<_> =
            starting(&key(text)).filter(|it| it.0.pattern.is_empty()).map(|it| it.1).collect();
        all.dedup();
        all
    };
    assert_eq!(lengths("umbrellas?"), [9]);
    assert_eq!(lengths("rain-free"), [4, 9]);
    assert_eq!(lengths("celebrating"), [11]);
    assert_eq!(lengths("forcast"), [7]);
    assert_eq!(lengths("windsor"), [0; 0]);
}

pub fn glossary_heads() -> impl Iterator<Item = &'static str> {
    glossary::FILES.into_iter().flatten().flat_map(notation::rules).map(|rule| rule.0)
}

#[test]
fn a_term_may_be_spelt_with_spaces_or_without() {
    for text in ["dew point<5", " dew-point<5", "dewpoint<5", "露 点<5"] {
        assert_eq!(glossary::leading(text, "variable"), Some(("dew_point", "<5")), "{text}");
    }
    assert_eq!(glossary::leading("dewy", "variable"), None);
    let index = Index::new(glossary::FILES.as_flattened());
    let wrong = index.words.keys().filter(|word| fold(word) != **word || word.len() > LONGEST_WORD);
    assert_eq!(wrong.collect::<Vec<_>>(), [&""; 0]);
}
