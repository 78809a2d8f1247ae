//! Styled text, measured in terminal columns.
//!
//! Some characters (°, ·, …) take two columns in a CJK terminal and one elsewhere. Text is padded
//! by the narrow measure and fitted by the wide one, so it never overflows in either.

use anstream::adapter::strip_str;
use anstyle::Style;
use textwrap::{WordSeparator, core::break_words, wrap_algorithms::wrap_first_fit};
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

pub fn paint(style: Style, text: &str) -> String {
    if text.is_empty() { String::new() } else { format!("{style}{text}{style:#}") }
}

/// Paints a row of cells, with one escape for each run of a style.
pub fn paint_cells(cells: &[(char, Style)]) -> String {
    let runs = cells.chunk_by(|a, b| a.1 == b.1);
    runs.map(|run| paint(run[0].1, &run.iter().map(|cell| cell.0).collect::<String>())).collect()
}

pub fn width(text: &str) -> usize {
    strip_str(text).map(str::width).sum()
}

/// The width where ambiguous characters are wide.
pub fn widest(text: &str) -> usize {
    // unicode-width counts letters such as μ and é as narrow, but some CJK terminals do not.
    let is_widened = |c: &char| ('ª'..='ё').contains(c) && c.width_cjk() == Some(1);
    strip_str(text).map(|run| run.width_cjk() + run.chars().filter(is_widened).count()).sum()
}

pub fn pad_right(text: &str, columns: usize) -> String {
    format!("{text}{}", " ".repeat(columns.saturating_sub(width(text))))
}

pub fn pad_left(text: &str, columns: usize) -> String {
    format!("{}{text}", " ".repeat(columns.saturating_sub(width(text))))
}

/// Cuts what does not fit. Cut text loses its styles.
pub fn clip(text: &str, columns: usize) -> String {
    if widest(text) <= columns {
        return text.to_owned();
    }
    let mut used = widest("…");
    let kept = strip_str(text).flat_map(str::chars).take_while(|c| {
        used += widest(c.encode_utf8(&mut [0; 4]));
        used <= columns
    });
    kept.chain(['…']).collect()
}

/// Breaks lines by Unicode's rules, which keep closing punctuation off the start of a line.
/// The first line starts with `first`, and the others with `rest`.
pub fn wrap(text: &str, columns: usize, first: &str, rest: &str) -> Vec<String> {
    let room = |indent| columns.saturating_sub(widest(indent)).max(2);
    let mut lines = Vec::new();
    for paragraph in text.replace('\t', "  ").split('\n') {
        let indent = |lines: &[String]| if lines.is_empty() { first } else { rest };
        let rooms = [room(indent(&lines)), room(rest)];
        if widest(paragraph) <= rooms[0] {
            lines.push(format!("{}{paragraph}", indent(&lines)));
            continue;
        }
        let mut words = Vec::new();
        for word in WordSeparator::new().find_words(paragraph) {
            let narrowest = rooms[0].min(rooms[1]);
            // Half a line by the narrow measure fits a line by the wide one.
            let is_long = widest(word.word) > narrowest;
            words.extend(if is_long { break_words([word], narrowest / 2) } else { vec![word] });
        }
        words.iter_mut().for_each(|word| word.width = widest(word.word));
        for line in wrap_first_fit(&words, &rooms.map(|room| room as f64)) {
            let line: String = line.iter().flat_map(|word| [word.word, word.whitespace]).collect();
            lines.push(format!("{}{}", indent(&lines), line.trim_end()));
        }
    }
    lines
}

/// Fills lines with whole items. Only an item that is longer than a line is broken.
pub fn flow(
    items: impl IntoIterator<Item = String>,
    separator: &str,
    columns: usize,
) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for item in items {
        match lines.last_mut() {
            Some(line) if widest(line) + widest(separator) + widest(&item) <= columns => {
                *line += separator;
                *line += &item;
            }
            _ => lines.extend(wrap(&item, columns, "", "")),
        }
    }
    lines
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn the_wide_measure_counts_every_ambiguous_character_twice() {
        assert_eq!([width("1°C μg/m³ 雨"), widest("1°C μg/m³ 雨")], [12, 15]);
    }

    #[test]
    fn no_line_starts_with_closing_punctuation() {
        let text = "東京昨天（12月24日）多雲，氣溫「3至11°C」；沒有下雨。要帶傘嗎？不用！風小、乾燥：適合出門。";
        for columns in 12..60 {
            for line in wrap(text, columns, "", "") {
                assert!(
                    !line.starts_with(['，', '。', '）', '」', '？', '！', '、', '；', '：']),
                    "{line}"
                );
            }
        }
    }

    proptest! {
        #![proptest_config(crate::testing::seeded())]

        #[test]
        fn wrapped_text_fits_and_loses_nothing(text in "[a-c°…雨。 \n-]{0,200}", columns in 10..80usize) {
            let lines = wrap(&text, columns, "  ", "  ");
            prop_assert!(lines.iter().all(|line| widest(line) <= columns), "{lines:?}");
            prop_assert_eq!(lines.concat().replace(' ', ""), text.replace([' ', '\n'], ""));
        }
    }
}
