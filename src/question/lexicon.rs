//! The words that the planner knows, in a hash table that the compiler fills.

use super::{chinese, english, query::Topic};
use crate::units::Units;

/// The part that a word or phrase plays in a question.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Word {
    /// weather, 天气.
    Weather,
    /// Seldom said of anything but the weather: rain, 湿度.
    Sure(Topic),
    /// Said of other things too: hot, 外套.
    Hint(Topic),
    /// warmer, 变冷.
    More(Topic),
    /// warmest, 最冷.
    Most(Topic),
    /// Something done outside. It takes a `Suits` to make it a question of weather.
    Activity,
    /// good for, 适合.
    Suits,
    /// Hints at the weather without naming any: outside, forecast.
    Outside,
    /// The "it" of "is it cold".
    It,
    Unit(Units),
    Above,
    Below,

    /// Asks for something to be done: play, 提醒.
    Command,
    /// Has a temperature, a forecast or a title of its own: oven, stock, song.
    Thing,
    /// Another subject, which the weather may bear on: flight, meeting.
    Errand,

    Here,
    /// Comes before a place: in, 在.
    In,
    /// Comes before a place, among other things: for, 去.
    For,
    /// Comes before a time: on, during.
    On,
    The,
    /// 的.
    Of,
    /// What follows is no name: my, a, 件.
    Determiner,
    /// Part of a name, but none alone: park, 县.
    Site,
    /// Part of a time, which `dates` should have taken.
    Period,

    /// Opens or closes a yes-or-no question: is, 吗.
    Whether,
    Past,
    Future,
    /// what, 多少.
    What,
    /// how is, 怎么样.
    How,
    When,
    /// which day, 哪天.
    WhichDay,
    Which,
    Stop,
    And,
    Or,
    Than,
    /// Marks a follow-up: what about, 呢.
    Again,
    /// Politeness, and verbs of asking: please, 请问.
    Please,
    /// Any other everyday word. Knowing it keeps it from being taken for a place.
    Plain,
}

/// Words of one kind: folded, with white space between them and `_` for a space within one.
pub(super) type Group = (Word, &'static str);

const SLOTS: usize = 1 << 13;
const LONGEST: usize = 32;
const SEED: u64 = 0xcbf2_9ce4_8422_2325;

/// A word is known by its 64-bit hash alone; 0 marks a free slot.
struct Table {
    hashes: [u64; SLOTS],
    words: [Word; SLOTS],
}

static TABLE: Table = {
    let mut table = Table { hashes: [0; SLOTS], words: [Word::Plain; SLOTS] };
    table.add(english::WORDS);
    table.add(chinese::WORDS);
    table
};

/// One step of FNV-1a.
const fn mix(hash: u64, byte: u8) -> u64 {
    (hash ^ byte as u64).wrapping_mul(0x0100_0000_01b3)
}

impl Table {
    const fn add(&mut self, mut groups: &[Group]) {
        while let [(word, list), later @ ..] = groups {
            let (mut bytes, mut hash) = (list.as_bytes(), SEED);
            while let [byte, rest @ ..] = bytes {
                if !byte.is_ascii_whitespace() {
                    hash = mix(hash, if *byte == b'_' { b' ' } else { *byte });
                    if matches!(rest, [] | [b' ' | b'\n', ..]) {
                        let slot = self.slot(hash);
                        (self.hashes[slot], self.words[slot]) = (hash, *word);
                        hash = SEED;
                    }
                }
                bytes = rest;
            }
            groups = later;
        }
    }

    /// Where `hash` is, or would go.
    const fn slot(&self, hash: u64) -> usize {
        let mut slot = (hash ^ (hash >> 32)) as usize % SLOTS;
        while self.hashes[slot] != 0 && self.hashes[slot] != hash {
            slot = (slot + 1) % SLOTS;
        }
        slot
    }

    fn get(&self, hash: u64) -> Option<Word> {
        let slot = self.slot(hash);
        (self.hashes[slot] != 0).then_some(self.words[slot])
    }
}

/// The longest known word that folded `text` starts with, and its length. An English plural counts.
pub(super) fn longest(text: &str) -> Option<(Word, usize)> {
    let bytes = text.as_bytes();
    let in_word = |at: usize| bytes.get(at).is_some_and(u8::is_ascii_alphabetic);
    let (mut hash, mut found) = (SEED, None);
    for (last, &byte) in bytes.iter().enumerate().take(LONGEST) {
        hash = mix(hash, byte);
        let plural = last >= 2 && in_word(last) && bytes.get(last + 1) == Some(&b's');
        let end = last + 1 + usize::from(plural);
        if text.is_char_boundary(end)
            && !(in_word(last) && in_word(end))
            && let Some(word) = TABLE.get(hash)
        {
            found = Some((word, end));
        }
    }
    found
}

/// Every word and phrase, with its kind.
#[cfg(test)]
pub(super) fn all() -> impl Iterator<Item = (Word, String)> {
    english::WORDS.iter().chain(chinese::WORDS).flat_map(|&(word, list)| {
        list.split_whitespace().map(move |text| (word, text.replace('_', " ")))
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::fold;

    #[test]
    fn every_word_is_folded_and_of_one_kind() {
        let is_sound = |(word, text): &(Word, String)| {
            fold(text) == *text && longest(text) == Some((*word, text.len()))
        };
        assert_eq!(all().filter(|entry| !is_sound(entry)).collect::<Vec<_>>(), []);
        assert!(all().count() < SLOTS * 3 / 4);
    }

    #[test]
    fn takes_whole_english_words_and_their_plurals() {
        assert_eq!(longest("umbrellas?"), Some((Word::Sure(Topic::Umbrella), 9)));
        assert_eq!(longest("rainier"), None);
    }
}
