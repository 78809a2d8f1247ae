//! Lines, lists and Markdown tables: a heading's label and unit hold for what stands under it.

use super::{context::Context, figure::Figure, markup, scan::Scanner};

/// The weather figures of an answer, in order.
pub(super) fn figures(text: &str) -> Vec<Figure> {
    read(text, Scanner::default())
}

/// Those of a question, where a bare bound ("above 30?") is a temperature.
pub(super) fn asked(question: &str) -> Vec<Figure> {
    read(question, Scanner { is_question: true, ..Scanner::default() })
}

fn read(text: &str, mut scanner: Scanner) -> Vec<Figure> {
    let text = markup::plain(text);
    let mut columns: Vec<Context> = Vec::new();
    let mut heading = Context::default();
    let mut lines = text.lines().map(str::trim).filter(|line| !line.is_empty()).peekable();
    while let Some(line) = lines.next() {
        if lines.peek().is_some_and(|next| is_rule(next)) {
            columns = cells(line).map(|cell| scanner.scan(cell, Context::default())).collect();
        } else if !columns.is_empty() && line.contains('|') {
            let mut row = Context::default();
            for (index, cell) in cells(line).enumerate() {
                let column = columns.get(index).copied().unwrap_or_default();
                let after = scanner.scan(cell, Context::of_cell(column, row));
                if index == 0 {
                    row = after;
                }
            }
        } else {
            columns.clear();
            let item = list_item(line);
            let start = if item.is_some() { heading.over_list() } else { Context::default() };
            let after = scanner.scan(item.unwrap_or(line), start);
            if item.is_none() {
                let is_heading = line.starts_with('#') || line.ends_with([':', '：', '*']);
                heading = if is_heading { after } else { Context::default() };
            }
        }
    }
    scanner.figures
}

/// The line under a table's header.
fn is_rule(line: &str) -> bool {
    line.contains('|') && line.contains('-') && line.chars().all(|c| "|-: ".contains(c))
}

fn cells(row: &str) -> impl Iterator<Item = &str> {
    row.strip_prefix('|').unwrap_or(row).split('|')
}

/// A list's line without its bullet or number.
fn list_item(line: &str) -> Option<&str> {
    let unnumbered = line.trim_start_matches(|c: char| c.is_ascii_digit());
    let marks: &[&str] =
        if unnumbered == line { &["- ", "* ", "+ ", "•", "・"] } else { &[". ", ") ", "、"] };
    marks.iter().find_map(|mark| unnumbered.strip_prefix(mark))
}
