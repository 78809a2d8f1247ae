//! The words of tools' arguments and of models' answers. Each has an index of its own, so that a server loads only
//! the first.

use std::sync::LazyLock;

use super::Index;

pub(super) const FILES: [[&str; 2]; 2] = [
    [include_str!("en/terms.txt"), include_str!("zh/terms.txt")],
    [include_str!("en/answers.txt"), include_str!("zh/answers.txt")],
];

static TERMS: LazyLock<Index> = LazyLock::new(|| index(&FILES[0]));
static ANSWERS: LazyLock<Index> = LazyLock::new(|| index(&FILES[1]));

fn index(files: &[&'static str]) -> Index {
    let mut index = Index::new(files);
    // Models write `dewpoint` as readily as `dew_point`.
    let compounds: Vec<_> =
        index.words.keys().copied().filter(|it| it.trim_matches('_').contains('_')).collect();
    for word in compounds {
        let (closed, rules) =
            (&*word.replace('_', "").leak(), index.exact(word).collect::<Vec<_>>());
        rules.into_iter().rev().for_each(|rule| index.add_word(closed, rule));
    }
    index
}

/// As [`super::leading`], but a word counts only as it is listed.
pub(crate) fn leading<'a>(text: &'a str, tag: &str) -> Option<(&'static str, &'a str)> {
    super::longest(text, tag, |word| TERMS.exact(word))
}

/// The same, for the words of answers.
pub(crate) fn leading_cue(text: &str) -> Option<(&'static str, &str)> {
    super::longest(text, "cue", |word| ANSWERS.exact(word))
}
