//! Spacing, brackets and capitals, which depend on what a message ends up next to.

use crate::text::folding::is_han;

pub(crate) fn capitalised(text: &str) -> String {
    let mut characters = text.chars();
    characters.next().into_iter().flat_map(char::to_uppercase).chain(characters).collect()
}

/// With one space between words, and none beside Chinese or its marks.
pub(crate) fn spaced(text: &str) -> String {
    // An aside in brackets needs no comma, and two in a row share their brackets.
    let text = text.replace(", (", " (").replace(") (", ", ").replace("，（", "（");
    let mut tidied = String::with_capacity(text.len());
    for word in text.split_whitespace() {
        let is_chinese = tidied.ends_with(is_han) && word.starts_with(is_han);
        let is_tight = is_chinese
            || word.starts_with([',', '.', ':', ';', '，', '。', '：', '、', '；', '）', '（'])
            || tidied.ends_with(['～', '，', '。', '：', '、', '；', '）', '（']);
        if !tidied.is_empty() && !is_tight {
            tidied.push(' ');
        }
        tidied.push_str(word);
    }
    tidied.trim_start_matches([',', '，', ' ']).to_owned()
}
