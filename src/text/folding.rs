//! The folding itself. The build script shares this file, so that the place index and the queries
//! put to it cannot fold differently.

use unicode_normalization::char::{compose, decompose_compatible};

/// Appends the folded form of `typed` to `out`; `simplify` folds one Han character.
/// A space may be left at the end of `out`.
pub(crate) fn push_folded(out: &mut String, typed: char, simplify: &impl Fn(char) -> char) {
    match typed {
        // Compatibility decomposition would turn these into letters, spaces or pairs of marks.
        'º' | '˚' => out.push('°'),
        '´' | '‘' | '’' | 'ʻ' | 'ʼ' | '′' => out.push('\''),
        '“' | '”' | '″' => out.push('"'),
        _ => decompose_compatible(typed, |part| {
            part.to_lowercase().for_each(|lower| push_plain(out, lower, simplify));
        }),
    }
}

fn push_plain(out: &mut String, c: char, simplify: &impl Fn(char) -> char) {
    match c {
        _ if c.is_whitespace() => {
            if !out.is_empty() && !out.ends_with(' ') {
                out.push(' ');
            }
        }
        _ if c.is_ascii() => out.push(c),
        // Accents, and characters that show nothing.
        '\u{300}'..='\u{36f}' | '\u{ad}' | '\u{200b}'..='\u{200f}' => {}
        '\u{2060}' | '\u{fe00}'..='\u{fe0f}' | '\u{feff}' => {}
        'ł' => out.push('l'),
        'ø' => out.push('o'),
        'đ' | 'ð' => out.push('d'),
        'ı' => out.push('i'),
        'ħ' => out.push('h'),
        'ς' => out.push('σ'),
        'ß' => out.push_str("ss"),
        'æ' => out.push_str("ae"),
        'œ' => out.push_str("oe"),
        'þ' => out.push_str("th"),
        // Hangul and voiced kana were taken apart above.
        _ => match out.chars().next_back().and_then(|last| compose(last, c)) {
            Some(whole) => {
                out.pop();
                out.push(whole);
            }
            None => out.push(simplify(c)),
        },
    }
}

/// The folded form of a whole text.
pub(crate) fn fold_with(text: &str, simplify: &impl Fn(char) -> char) -> String {
    let mut out = String::with_capacity(text.len());
    text.chars().for_each(|c| push_folded(&mut out, c, simplify));
    out.truncate(out.trim_end().len());
    out
}

/// Whether `c` is a Chinese character.
pub(crate) fn is_han(c: char) -> bool {
    matches!(c, '々' | '〇' | '\u{3400}'..='\u{4dbf}' | '\u{4e00}'..='\u{9fff}')
        || matches!(c, '\u{f900}'..='\u{faff}' | '\u{20000}'..='\u{323af}')
}
