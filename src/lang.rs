//! The languages that we answer in.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use crate::{
    error::Error,
    text::{self, Script},
};

/// The language of names and text.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Lang {
    /// Traditional Chinese.
    #[serde(rename = "zh-TW")]
    ZhTw,
    /// Simplified Chinese.
    #[serde(rename = "zh-CN")]
    ZhCn,
    /// English.
    #[default]
    #[serde(rename = "en")]
    En,
}

impl Lang {
    /// The BCP 47 tag: `zh-TW`, `zh-CN` or `en`.
    pub fn tag(self) -> &'static str {
        match self {
            Self::ZhTw => "zh-TW",
            Self::ZhCn => "zh-CN",
            Self::En => "en",
        }
    }

    /// The language that `text` is written in. `previous` settles what the text leaves open: Chinese that
    /// is the same in both scripts, and text without words.
    pub(crate) fn of(text: &str, previous: Option<Self>) -> Self {
        let folded = text::fold(text);
        let has_han = folded.chars().any(text::folding::is_han);
        let mut words =
            folded.split(|c: char| !c.is_ascii_alphabetic()).filter(|word| !word.is_empty());
        if !has_han {
            return if words.next().is_some() { Self::En } else { previous.unwrap_or_default() };
        }
        // An English sentence may name its place in Chinese, and a Chinese one in English.
        if words.any(|word| ENGLISH_WORDS.contains(&word)) {
            return Self::En;
        }
        match text::script(text) {
            Some(Script::Simplified) => Self::ZhCn,
            None if previous == Some(Self::ZhCn) => Self::ZhCn,
            _ => Self::ZhTw,
        }
    }
}

const ENGLISH_WORDS: [&str; 9] = ["about", "for", "how", "in", "is", "it", "was", "what", "will"];

impl FromStr for Lang {
    type Err = Error;

    /// Reads a tag or a locale, such as `zh_tw`, `zh-Hans` or `en_GB.UTF-8`.
    fn from_str(tag: &str) -> Result<Self, Error> {
        let folded = text::fold(tag);
        let parts: Vec<_> = folded.split(['-', '_', '.', ' ']).collect();
        match parts.as_slice() {
            ["en" | "english", ..] => Ok(Self::En),
            ["zh", "tw" | "hk" | "mo" | "hant", ..] | ["繁体中文" | "繁中"] => Ok(Self::ZhTw),
            ["zh", "cn" | "sg" | "hans", ..] | ["简体中文" | "简中"] => Ok(Self::ZhCn),
            _ => Err(Error::Settings(format!("{tag:?} is not zh-TW, zh-CN or en"))),
        }
    }
}

impl fmt::Display for Lang {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.tag())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn tells_the_language_of_a_question() {
        for (text, previous, expected) in [
            ("昨天東京天氣如何？", None, Lang::ZhTw),
            ("昨天东京天气如何？", Some(Lang::ZhTw), Lang::ZhCn),
            ("那明天呢", None, Lang::ZhTw),
            ("那明天呢", Some(Lang::ZhCn), Lang::ZhCn),
            ("New York City 天氣", None, Lang::ZhTw),
            ("What is it like in 東京?", None, Lang::En),
            ("ｗｅａｔｈｅｒ", Some(Lang::ZhTw), Lang::En),
            ("25.03, 121.56", Some(Lang::ZhTw), Lang::ZhTw),
        ] {
            assert_eq!(Lang::of(text, previous), expected, "{text}");
        }
    }

    #[test]
    fn reads_tags_as_people_type_them() {
        for tag in ["zh_tw", "ZH-TW", " zh-Hant ", "zh_HK.UTF-8", "ｚｈ－ＴＷ"] {
            assert_eq!(tag.parse(), Ok(Lang::ZhTw), "{tag}");
        }
        assert!("zh".parse::<Lang>().is_err());
    }
}
