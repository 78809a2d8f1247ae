//! Text as people type it, folded to one form for matching; and the two Chinese scripts.

pub mod folding;
pub mod number;

use std::ops::Range;

// FOLDED, TRADITIONAL and SCRIPTS: sorted pairs, from data/characters.tsv.
include!(concat!(env!("OUT_DIR"), "/characters.rs"));

/// One of the two ways of writing Chinese.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Script {
    Traditional,
    Simplified,
}

/// The form in which texts are compared: compatibility forms, case and accents removed, Han
/// characters Simplified, quotes straight, and white space trimmed and single.
pub(crate) fn fold(text: &str) -> String {
    folding::fold_with(text, &simplify)
}

/// What follows `word`, if `text` starts with it and no Latin word is cut in two.
pub(crate) fn after<'a>(text: &'a str, word: &str) -> Option<&'a str> {
    let is_letter = |c: char| c.is_ascii_alphabetic();
    text.strip_prefix(word)
        .filter(|rest| !(word.ends_with(is_letter) && rest.starts_with(is_letter)))
}

/// The row of `table` with the longest of its names, parted by `|`, that starts folded `text`; and the rest.
/// The names have no spaces, and the text may have any.
pub(crate) fn longest<'a, 'n, T: Copy>(
    text: &'a str,
    table: impl IntoIterator<Item = (T, &'n str)>,
) -> Option<(T, &'a str)> {
    let after_name = |name: &str| {
        let (start, last) = name.split_at(name.char_indices().next_back()?.0);
        let rest = start.chars().try_fold(text, |rest, c| rest.trim_start().strip_prefix(c))?;
        after(rest.trim_start(), last)
    };
    // Nearly every name already differs in its first byte.
    let first = text.trim_start().as_bytes().first();
    let names =
        table.into_iter().flat_map(|(row, names)| names.split('|').map(move |name| (row, name)));
    names
        .filter(|(_, name)| name.as_bytes().first() == first)
        .filter_map(|(row, name)| Some((row, after_name(name)?)))
        .min_by_key(|(_, rest)| rest.len())
}

/// A folded text that remembers how each part of it was typed.
#[derive(Clone, Debug)]
pub(crate) struct Folded {
    typed: String,
    text: String,
    /// For each byte of `text`, the bytes of `typed` that it came from.
    sources: Vec<Range<usize>>,
}

impl Folded {
    pub(crate) fn new(typed: &str) -> Self {
        let mut text = String::with_capacity(typed.len());
        let mut sources: Vec<Range<usize>> = Vec::with_capacity(typed.len());
        for (start, c) in typed.char_indices() {
            let end = start + c.len_utf8();
            folding::push_folded(&mut text, c, &simplify);
            // A mark that added nothing belongs to the letter before it.
            if text.len() == sources.len()
                && !c.is_whitespace()
                && let Some(last) = sources.last_mut()
            {
                last.end = end;
            }
            sources.resize(text.len(), start..end);
        }
        text.truncate(text.trim_end().len());
        sources.truncate(text.len());
        Self { typed: typed.to_owned(), text, sources }
    }

    /// The text as [`fold`] gives it.
    pub(crate) fn text(&self) -> &str {
        &self.text
    }

    /// What was typed for these bytes of [`Self::text`]; empty if they lie outside it.
    pub(crate) fn original(&self, range: Range<usize>) -> &str {
        let sources = self.sources.get(range).unwrap_or_default();
        let ends = sources.first().zip(sources.last());
        ends.and_then(|(first, last)| self.typed.get(first.start..last.end)).unwrap_or_default()
    }
}

/// Both scripts have 后 (后里, 皇后), but only Simplified uses it for "after".
const SIMPLIFIED_WORDS: [&str; 6] = ["后天", "后日", "以后", "之后", "周后", "月后"];

/// The script that most of the telling characters belong to; `None` if nothing tells.
pub(crate) fn script(text: &str) -> Option<Script> {
    let count = |script| text.chars().filter(|&c| get(SCRIPTS, c) == Some(script)).count();
    match (count(Script::Traditional), count(Script::Simplified)) {
        (0, 0) if SIMPLIFIED_WORDS.iter().any(|word| text.contains(word)) => {
            Some(Script::Simplified)
        }
        (0, 0) => None,
        (traditional, simplified) if traditional >= simplified => Some(Script::Traditional),
        _ => Some(Script::Simplified),
    }
}

/// A name in Simplified characters.
pub(crate) fn to_simplified(text: &str) -> String {
    text.chars().map(simplify).collect()
}

/// A name in Traditional characters. Those that both scripts use (台, 里, 松) are kept, which is
/// right for names and not for prose.
pub(crate) fn to_traditional(text: &str) -> String {
    text.chars().map(|c| get(TRADITIONAL, c).unwrap_or(c)).collect()
}

fn simplify(c: char) -> char {
    get(FOLDED, c).unwrap_or(c)
}

fn get<T: Copy>(pairs: &[(char, T)], c: char) -> Option<T> {
    let at = pairs.binary_search_by_key(&c, |pair| pair.0).ok()?;
    pairs.get(at).map(|pair| pair.1)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn folds_every_way_of_typing_to_one() {
        for (typed, folded) in [
            ("  São\u{3000}PAULO\r\n", "sao paulo"),
            ("Ｔｏｋｙｏ，１２３？", "tokyo,123?"),
            ("Łódź Tromsø Đà İzmir Gießen", "lodz tromso da izmir giessen"),
            ("St. John’s", "st. john's"),
            ("臺灣這週颱風", "台湾这周台风"),
            ("横浜 渋谷 広島 沖縄", "横滨 涩谷 广岛 冲绳"),
            ("서울 ｶﾞ ば", "서울 ガ ば"),
            ("25º 3′ 30℃", "25° 3' 30°c"),
        ] {
            assert_eq!(fold(typed), folded);
            assert_eq!(Folded::new(typed).text(), folded);
        }
    }

    #[test]
    fn folded_characters_fold_no_further() {
        assert!(FOLDED.iter().all(|&(_, folded)| simplify(folded) == folded));
    }

    #[test]
    fn maps_back_to_what_was_typed() {
        let folded = Folded::new(" Ｉｎ  Bogota\u{301} 或臺北 ");
        assert_eq!(folded.text(), "in bogota 或台北");
        assert_eq!(folded.original(0..2), "Ｉｎ");
        assert_eq!(folded.original(3..9), "Bogota\u{301}");
        assert_eq!(folded.original(13..19), "臺北");
        assert_eq!(folded.original(4..4), "");
        assert_eq!(folded.original(13..99), "");
    }

    #[test]
    fn shared_characters_prove_no_script() {
        assert_eq!(script("台北后里干周只几面 rain"), None);
        assert_eq!(script("台北天氣"), Some(Script::Traditional));
        assert_eq!(script("台北天气"), Some(Script::Simplified));
        assert_eq!(script("什么"), Some(Script::Simplified));
    }

    #[test]
    fn a_word_tells_the_script_where_no_character_does() {
        assert_eq!(script("深圳后天多少度"), Some(Script::Simplified));
        assert_eq!(script("一周后的上海"), Some(Script::Simplified));
        assert_eq!(script("天后天氣"), Some(Script::Traditional));
    }

    #[test]
    fn converts_names() {
        let simplified = "台北 首尔 巴里岛 马德里 斯德哥尔摩 于范岳松 云林 冲绳";
        let traditional = "台北 首爾 巴里島 馬德里 斯德哥爾摩 于范岳松 雲林 沖繩";
        assert_eq!(to_traditional(simplified), traditional);
        assert_eq!(to_simplified(traditional), simplified);
    }
}
