//! What can be told from a model's words alone.

use crate::{
    text::{self, folding::is_han},
    wording::inert,
};

const REFUSALS: [&str; 4] = ["不知道", "我不知道", "i don't know", "i do not know"];
/// Shorter lines of a tool's text, such as a place's name, are also in honest answers.
const SHORTEST_PASTE_BYTES: usize = 16;

/// The text without what small models copy to its start: the question's time stamp, or a call in brackets.
pub(super) fn tidy(text: &str) -> String {
    let text = inert(text);
    let mut rest = text.trim();
    while let Some(after) = after_stray_prefix(rest) {
        rest = after.trim_start();
    }
    rest.to_owned()
}

fn after_stray_prefix(text: &str) -> Option<&str> {
    let inside = text.strip_prefix('[')?;
    let is_stamp = chrono::NaiveDateTime::parse_and_remainder(inside, "%Y-%m-%d %H:%M").is_ok();
    let name = inside.split(|c: char| !c.is_ascii_alphabetic() && c != '_').next()?;
    // A call's arguments may hold a list.
    let mut depth = 0_usize;
    let closes = |c| {
        depth += usize::from(c == '[');
        depth -= usize::from(c == ']');
        depth == 0
    };
    (is_stamp || name.contains('_')).then(|| text.split_once(closes))?.map(|(_, after)| after)
}

/// Folded: the "yes" of "**Yes**, a little."
pub(super) fn opening_clause(text: &str) -> String {
    let folded = text::fold(text);
    let clauses = folded.split(|c: char| !(c.is_alphanumeric() || c == ' ' || c == '\''));
    clauses.map(str::trim).find(|clause| !clause.is_empty()).unwrap_or_default().to_owned()
}

/// Whether it opens as the prompt asks a model to for a question on another subject.
pub(super) fn declines(text: &str) -> bool {
    REFUSALS.contains(&opening_clause(text).as_str())
}

/// Whether it says that and no more.
pub(super) fn only_declines(text: &str) -> bool {
    REFUSALS.contains(&text::fold(text).trim_matches(|c: char| !c.is_alphanumeric()))
}

/// Whether whole lines of `results` make up half of it.
pub(super) fn is_pasted<'a>(text: &str, results: impl Iterator<Item = &'a str>) -> bool {
    let lines: std::collections::HashSet<_> = results.flat_map(str::lines).map(str::trim).collect();
    let copied =
        lines.into_iter().filter(|line| line.len() >= SHORTEST_PASTE_BYTES && text.contains(line));
    copied.map(str::len).sum::<usize>() * 2 >= text.len()
}

/// `None` if it is too short or too mixed to tell. Either language may name a place in the other.
pub(super) fn is_chinese(text: &str) -> Option<bool> {
    let han = text.chars().filter(|&c| is_han(c)).count();
    let words =
        text.split(|c: char| !c.is_ascii_alphabetic()).filter(|word| word.len() > 1).count();
    if han >= 6 && han > 2 * words {
        Some(true)
    } else {
        (words >= 6 && words > 2 * han).then_some(false)
    }
}

/// Japanese is written with Chinese characters too, and its kana tell it apart.
pub(super) fn is_japanese(text: &str) -> bool {
    text.chars().any(|c| matches!(c, 'ぁ'..='ゖ' | 'ァ'..='ヺ'))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_stamp_or_a_call_is_taken_off_the_start_and_other_brackets_stay() {
        for stray in [
            "[2026-03-11 20:00 +08:00]\n",
            "[2026-03-11 20:00 +08:00; answer in en] [get_city_weather] ",
            r#"[compare_weather, {"cities": ["Oslo", "Rome"]}] "#,
        ] {
            assert_eq!(tidy(&format!("{stray}It is dry.")), "It is dry.");
        }
        for kept in ["[Oslo] It is dry.", "[2026-03-11] It is dry.", "[get_it"] {
            assert_eq!(tidy(kept), kept);
        }
    }

    #[test]
    fn a_name_in_the_other_language_does_not_change_the_language() {
        let texts = [
            "It will be dry in 台北市信義區 for the whole of the day and the night that follows.",
            "New York 明天是晴天，很冷。",
            "OK 好",
        ];
        assert_eq!(texts.map(is_chinese), [Some(false), Some(true), None]);
    }
}
