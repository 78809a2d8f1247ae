//! The words of tools' arguments and of models' answers. They have an index of their own, so that a server never loads
//! the words of questions.

use std::sync::LazyLock;

use super::Index;

pub(super) const FILES: [&str; 4] = [
    include_str!("en/terms.txt"),
    include_str!("zh/terms.txt"),
    include_str!("en/answers.txt"),
    include_str!("zh/answers.txt"),
];

static INDEX: LazyLock<Index> = LazyLock::new(|| {
    let mut index = Index::new(&FILES);
    // Models write `dewpoint` as readily as `dew_point`.
    let compounds: Vec<_> =
        index.words.keys().copied().filter(|it| it.trim_matches('_').contains('_')).collect();
    for word in compounds {
        let (closed, rules) =
            (&*word.replace('_', "").leak(), index.exact(word).collect::<Vec<_>>());
        rules.into_iter().rev().for_each(|rule| index.add_word(closed, rule));
    }
    index
});

/// As [`super::leading`], but a word counts only as it is listed.
pub(crate) fn leading<'a>(text: &'a str, tag: &str) -> Option<(&'static str, &'a str)> {
    super::longest(text, tag, |word| INDEX.exact(word))
}
