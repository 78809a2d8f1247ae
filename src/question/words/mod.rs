//! The lexicon. Words are folded, so in lower case and Simplified script, with `_` for a space.

mod grammar;
mod others;
mod weather;

use std::sync::LazyLock;

use rustc_hash::{FxBuildHasher, FxHashMap};

use super::sense::Sense;

/// In bytes.
const LONGEST: usize = 32;
/// What an everyday English word may end in, and what its stem then ends in.
const ENDINGS: [(&str, &str); 8] = [
    ("ing", ""),
    ("ing", "e"),
    ("ed", ""),
    ("ed", "e"),
    ("es", ""),
    ("ies", "y"),
    ("ied", "y"),
    ("ly", ""),
];

/// Common words that are long enough to be known through a slip of one letter.
const MISSPELT: [&str; 7] =
    ["weather", "forecast", "temperature", "umbrella", "humidity", "thunderstorm", "precipitation"];

/// Characters that spell foreign names or mark Chinese ones, and are rare in other words.
pub(super) const NAME_CHARACTERS: &str = "阿埃艾爱安奥澳巴柏班邦保堡贝本比彼宾波伯勃博布查达戴丹道德登迪蒂丁顿多俄厄恩尔法菲费芬佛夫弗\
    福盖冈哥戈格根古瓜圭哈海汉豪荷赫亨胡华霍基吉加贾杰金喀卡凯坎康柯科克肯库夸奎拉莱赖兰朗劳勒雷蕾黎里利莉列林琳隆卢鲁路伦罗洛马玛迈麦曼\
    梅门蒙孟米密摩莫墨姆穆拿那纳奈南内尼涅宁纽努诺欧帕派潘庞佩彭皮普奇齐乔切琼丘瑞撒萨塞赛桑瑟森沙莎圣施什史士斯松苏索塔泰坦汤特提图土托\
    瓦万旺威韦维温文沃乌伍西希锡夏谢辛新休雅亚扬耶伊依因印英尤约泽扎詹兹东北";

type Senses = &'static [Sense];

/// Every `ask` builds this, so its hash is a cheap one and it starts at its full size.
static WORDS: LazyLock<FxHashMap<&str, Senses>> = LazyLock::new(|| {
    let mut words = FxHashMap::with_capacity_and_hasher(7000, FxBuildHasher);
    let everyday = include_str!("everyday.txt").split_ascii_whitespace();
    words.extend(everyday.map(|word| (word, &[Sense::Plain][..])).chain(listed()));
    words
});

/// Every word but the everyday ones.
pub(super) fn listed() -> impl Iterator<Item = (&'static str, Senses)> {
    let rows = weather::WORDS.iter().chain(grammar::WORDS).chain(others::WORDS);
    rows.flat_map(|&(senses, words)| words.split_ascii_whitespace().map(move |word| (word, senses)))
}

/// The known words that folded `text` starts with, and their lengths, shortest first.
pub(super) fn starting(text: &str) -> Vec<(Senses, usize)> {
    let text = text.get(..text.floor_char_boundary(LONGEST + 1)).unwrap_or_default();
    let text = text.replace([' ', '-'], "_");
    let in_word = |at: usize| text.as_bytes().get(at).is_some_and(u8::is_ascii_alphabetic);
    let ends = (1..=LONGEST).filter(|&end| !(in_word(end - 1) && in_word(end)));
    ends.filter_map(|end| Some((senses(text.get(..end)?)?, end))).collect()
}

fn senses(word: &str) -> Option<Senses> {
    let get = |word: &str| WORDS.get(word).copied();
    let stem = |ending: &str| word.strip_suffix(ending).filter(|stem| stem.len() > 2);
    let inflected = |&(ending, last): &(&str, &str)| {
        let stem = stem(ending)?;
        // "Dropped" doubles its last letter.
        let is_doubled = |c| ending != "es" && stem.ends_with(&String::from_iter([c, c]));
        let single = stem.strip_suffix(is_doubled);
        let senses = get(&[stem, last].concat()).or_else(|| get(single?))?;
        matches!(senses, [Sense::Plain | Sense::Filler | Sense::Activity | Sense::Errand, ..])
            .then_some(senses)
    };
    get(word)
        .or_else(|| get(stem("s")?))
        .or_else(|| ENDINGS.iter().find_map(inflected))
        .or_else(|| get(MISSPELT.iter().find(|it| is_slip(word, it))?))
}

/// Whether one letter after the first is added, dropped, changed or swapped with the next.
fn is_slip(typed: &str, word: &str) -> bool {
    let same = typed.bytes().zip(word.bytes()).take_while(|(a, b)| a == b).count();
    let (typed, word) = (typed.as_bytes().split_at(same).1, word.as_bytes().split_at(same).1);
    same > 0
        && typed.iter().all(u8::is_ascii_alphabetic)
        && match (typed, word) {
            ([a, b, rest @ ..], [c, d, own @ ..]) if (a, b, rest) == (d, c, own) => true,
            _ => [(1, 0), (0, 1), (1, 1)]
                .iter()
                .any(|&(a, b)| typed.get(a..).is_some_and(|it| Some(it) == word.get(b..))),
        }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::text::fold;

    #[test]
    fn every_word_is_folded_and_listed_once() {
        let mut seen = HashSet::new();
        let everyday = include_str!("everyday.txt").split_whitespace();
        let words = listed().map(|(word, _)| word).chain(everyday);
        let wrong = words.filter(|word| {
            fold(word) != *word || word.len() > LONGEST || word.contains('-') || !seen.insert(*word)
        });
        assert_eq!(wrong.collect::<Vec<_>>(), [""; 0]);
    }

    #[test]
    fn takes_whole_english_words_and_their_forms() {
        let lengths = |text| starting(text).iter().map(|word| word.1).collect::<Vec<_>>();
        assert_eq!(lengths("umbrellas?"), [9]);
        assert_eq!(lengths("rain-free"), [4, 9]);
        assert_eq!(lengths("celebrating"), [11]);
        assert_eq!(lengths("windsor"), [0; 0]);
    }
}
