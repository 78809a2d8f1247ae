//! The form in which names are indexed. The build script shares this file.

use std::ops::Range;

/// A word of a folded text, or one character of a script that is written without spaces.
#[derive(Clone, Debug)]
pub(crate) struct KeyToken<'a> {
    pub(crate) text: &'a str,
    pub(crate) range: Range<usize>,
    /// It goes on from the token before: the `an` of `xi'an`, the `c` of `d.c.`.
    pub(crate) continues: bool,
}

impl KeyToken<'_> {
    pub(crate) fn is_spaced(&self) -> bool {
        !self.text.starts_with(is_unspaced)
    }
}

fn is_unspaced(c: char) -> bool {
    c >= '\u{3000}'
}

/// The tokens of a folded text, without its punctuation.
pub(crate) fn tokens(folded: &str) -> Vec<KeyToken<'_>> {
    let mut tokens: Vec<KeyToken> = Vec::new();
    let mut chars = folded.char_indices().peekable();
    let in_word = |c: char| c.is_alphanumeric() && !is_unspaced(c);
    while let Some((start, first)) = chars.next() {
        if !first.is_alphanumeric() && first != '&' {
            continue;
        }
        let mut end = start + first.len_utf8();
        while let Some((at, c)) = chars.next_if(|&(_, c)| in_word(first) && in_word(c)) {
            end = at + c.len_utf8();
        }
        let text = &folded[start..end];
        let continues = tokens.last().is_some_and(|last| match &folded[last.range.end..start] {
            "'" | "`" => last.is_spaced() && in_word(first),
            "." => last.text.len() == 1 && text.len() == 1,
            _ => false,
        });
        tokens.push(KeyToken { text, range: start..end, continues });
    }
    tokens
}

/// Appends a token to a key.
pub(crate) fn push(key: &mut String, token: &KeyToken) {
    if !token.continues && token.is_spaced() && key.ends_with(|c| !is_unspaced(c)) {
        key.push(' ');
    }
    key.push_str(match token.text {
        "saint" => "st",
        "sainte" => "ste",
        "mount" => "mt",
        "fort" => "ft",
        "&" => "and",
        text => text,
    });
}

/// The key of a name.
pub(crate) fn key(tokens: &[KeyToken]) -> String {
    let mut key = String::new();
    tokens.iter().for_each(|token| push(&mut key, token));
    key
}
