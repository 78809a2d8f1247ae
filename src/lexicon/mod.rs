//! The words and patterns of each language, as data, and the one matcher that reads text by them.

pub mod glossary;
pub mod lattice;
pub mod notation;
#[cfg(test)]
pub mod tests;

use std::sync::LazyLock;

use rustc_hash::{FxBuildHasher, FxHashMap};

use self::notation::{Body, Reach};
use crate::text::folding::is_han;

const FILES: [&str; 13] = [
    include_str!("common.txt"),
    include_str!("en/weather.txt"),
    include_str!("en/grammar.txt"),
    include_str!("en/others.txt"),
    include_str!("en/patterns.txt"),
    include_str!("en/outlook.txt"),
    include_str!("en/personal.txt"),
    include_str!("zh/weather.txt"),
    include_str!("zh/grammar.txt"),
    include_str!("zh/others.txt"),
    include_str!("zh/patterns.txt"),
    include_str!("zh/outlook.txt"),
    include_str!("zh/personal.txt"),
];
/// In bytes.
const LONGEST_WORD: usize = 32;
/// What an everyday English word may end in, and what its stem then ends in.
#[rustfmt::skip]
const ENDINGS: [(&str, &str); 8] =
    [("ing", ""), ("ing", "e"), ("ed", ""), ("ed", "e"), ("es", ""), ("ies", "y"), ("ied", "y"), ("ly", "")];
const EVERYDAY: [&str; 4] = ["plain", "frame", "doing", "errand"];
/// Common words that are long enough to be known through a slip of one letter.
#[rustfmt::skip]
const MISSPELT: [&str; 13] = [
    "weather", "forecast", "temperature", "umbrella", "humidity", "thunderstorm", "precipitation", "sunny", "cloudy",
    "rainfall", "sunrise", "sunset", "thunder",
];

#[derive(Clone, Copy, Debug, PartialEq)]
struct Rule {
    head: &'static str,
    /// Empty for a word.
    pattern: &'static str,
}

/// Rules by what they may begin with. Every `ask` builds it, so it allocates little.
struct Index {
    /// The last of each word's `entries`.
    words: FxHashMap<&'static str, usize>,
    /// Each with the entry before it for the same word.
    entries: Vec<(Rule, Option<usize>)>,
    slots: FxHashMap<&'static str, Vec<Rule>>,
}

static INDEX: LazyLock<Index> = LazyLock::new(|| Index::new(&FILES));

pub(crate) fn load() {
    LazyLock::force(&INDEX);
}

impl Index {
    fn new(files: &[&'static str]) -> Self {
        /// In bytes, with the space after it.
        const USUAL_WORD: usize = 10;
        let room = files.iter().map(|it| it.len()).sum::<usize>() / USUAL_WORD;
        let mut index = Self {
            words: FxHashMap::with_capacity_and_hasher(room, FxBuildHasher),
            entries: Vec::with_capacity(room),
            slots: FxHashMap::default(),
        };
        for (head, body) in files.iter().copied().flat_map(notation::rules) {
            match body {
                Body::Words(words) => {
                    let rule = Rule { head, pattern: "" };
                    words.split_ascii_whitespace().for_each(|word| index.add_word(word, rule));
                }
                Body::Patterns(all) => {
                    all.split('|').for_each(|pattern| index.add(Rule { head, pattern }))
                }
            }
        }
        index
    }

    fn add_word(&mut self, word: &'static str, rule: Rule) {
        let before = self.words.insert(word, self.entries.len());
        self.entries.push((rule, before));
    }

    fn add(&mut self, rule: Rule) {
        for element in notation::elements(rule.pattern).filter(|it| it.reach == Reach::Takes) {
            for name in element.names() {
                match element.is_slot {
                    true => self.slots.entry(name).or_default().push(rule),
                    false => self.add_word(name, rule),
                }
            }
            if !element.is_optional {
                break;
            }
        }
    }

    fn exact(&self, word: &str) -> impl Iterator<Item = Rule> + use<'_> {
        let last = self.words.get(word).and_then(|&at| self.entries.get(at));
        std::iter::successors(last, |entry| self.entries.get(entry.1?)).map(|entry| entry.0)
    }

    /// Those of the word as it is; and if it is no word, those of the one that it is a form or a slip of.
    fn rules_of(&self, word: &str) -> Vec<Rule> {
        let mut rules: Vec<_> = self.exact(word).collect();
        // A lone `Kind=work` is for `leading`, and gives the word no meaning in a question.
        let is_label = |head: &str| {
            head.starts_with(char::is_uppercase) && head.contains('=') && !head.contains(' ')
        };
        if word.is_ascii() && rules.iter().all(|it| !it.pattern.is_empty() || is_label(it.head)) {
            rules.extend(self.kindred(word).unwrap_or_default());
        }
        rules
    }

    fn kindred(&self, word: &str) -> Option<Vec<Rule>> {
        let known =
            |word: &str| Some(self.exact(word).collect::<Vec<_>>()).filter(|it| !it.is_empty());
        let stem = |ending: &str| word.strip_suffix(ending).filter(|stem| stem.len() > 2);
        let inflected = |&(ending, last): &(&str, &str)| {
            let stem = stem(ending)?;
            // "Dropped" doubles its last letter.
            let single =
                stem.strip_suffix(|c| ending != "es" && stem.ends_with(&String::from_iter([c, c])));
            let mut rules = known(&[stem, last].concat()).or_else(|| known(single?))?;
            rules.retain(|it| {
                it.pattern.is_empty() && EVERYDAY.iter().any(|tag| it.head.starts_with(tag))
            });
            (!rules.is_empty()).then_some(rules)
        };
        let is_slip = |meant: &&&str| {
            meant.get(..1) == word.get(..1)
                && meant.len().abs_diff(word.len()) < 2
                && word.bytes().all(|it| it.is_ascii_alphabetic())
                && strsim::osa_distance(word, meant) == 1
        };
        ["s", "es"]
            .into_iter()
            .find_map(|ending| known(stem(ending)?))
            .or_else(|| ENDINGS.iter().find_map(inflected))
            .or_else(|| known(MISSPELT.iter().find(is_slip)?))
    }
}

/// Folded text as words are written in the files: with `_` for a space or a hyphen.
fn key(text: &str) -> String {
    text.replace([' ', '-'], "_")
}

/// Whether a word may begin or end at this byte.
pub(crate) fn is_boundary(text: &str, at: usize) -> bool {
    let Some((before, after)) = text.split_at_checked(at) else { return false };
    let is_within =
        |is_part: fn(char) -> bool| before.ends_with(is_part) && after.starts_with(is_part);
    !is_within(|c| c.is_alphabetic() && !is_han(c)) && !is_within(|c| c.is_ascii_digit())
}

/// The rules whose first word `key` starts with, each with that word's length.
fn starting(key: &str) -> impl Iterator<Item = (Rule, usize)> {
    let ends = (1..=LONGEST_WORD).filter(|&end| is_boundary(key, end));
    ends.flat_map(|end| {
        INDEX.rules_of(key.get(..end).unwrap_or_default()).into_iter().map(move |rule| (rule, end))
    })
}

/// The value of `tag` for the longest word that has it and that folded `text` starts with; and what follows the word.
pub(crate) fn leading<'a>(text: &'a str, tag: &str) -> Option<(&'static str, &'a str)> {
    longest(text, tag, |word| INDEX.rules_of(word))
}

fn longest<'a, R: IntoIterator<Item = Rule>>(
    text: &'a str,
    tag: &str,
    rules_of: impl Fn(&str) -> R,
) -> Option<(&'static str, &'a str)> {
    let value = |rule: Rule| {
        let mut tags = rule.head.split(' ').map(|it| it.split_once('=').unwrap_or((it, "")));
        tags.find(|it| it.0 == tag && rule.pattern.is_empty()).map(|it| it.1)
    };
    let (mut word, mut longest, mut rest) = (String::new(), None, text.trim_start().chars());
    while let Some(next) = rest.next().filter(|_| word.len() < LONGEST_WORD) {
        match next {
            ' ' if word.ends_with(is_han) => continue,
            ' ' | '-' => word.push('_'),
            _ => word.push(next),
        }
        let is_cut = next.is_ascii_alphabetic()
            && rest.as_str().starts_with(|c: char| c.is_ascii_alphabetic());
        let found = (!is_cut).then(|| rules_of(&word).into_iter().find_map(value)).flatten();
        longest = found.map(|value| (value, rest.as_str())).or(longest);
    }
    longest
}
