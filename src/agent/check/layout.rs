//! Markdown as plain lines that each stand alone: an item after its heading, a cell after its column and row.

/// A longer line is prose, and repeating it for each item would take more than linear time.
const MAX_HEADING_BYTES: usize = 120;

/// Emphasis, and the HTML and LaTeX that models write units in. A full-width comma never joins digits.
#[rustfmt::skip]
const MARKUP: [(&str, &str); 27] = [
    ("<sup>o</sup>", "°"), ("&deg;", "°"), ("&#176;", "°"), ("&nbsp;", " "), ("<br>", ", "), ("<b>", ""),
    ("</b>", ""), ("^{\\circ}", "°"), ("^\\circ", "°"), ("\\mathrm", ""), ("\\text", ""), ("\\,", " "),
    ("\\(", ""), ("\\)", ""), ("\\", ""), ("{", ""), ("}", ""), ("$", ""), ("*", ""), ("__", ""), ("`", ""),
    ("，", ", "), ("：", ": "), ("° C", "°C"), ("° F", "°F"), ("~~", ""), ("\t", "    "),
];

pub(super) fn lines(text: &str) -> Vec<String> {
    let typed: Vec<_> = text.lines().collect();
    let (mut lines, mut columns) = (Vec::new(), Vec::new());
    // Each with the depth of its own line; 0 is no list item.
    let mut headings: Vec<(usize, String)> = Vec::new();
    for (at, typed_line) in typed.iter().enumerate() {
        if typed_line.trim().is_empty() || is_rule(typed_line) {
            continue;
        }
        let (depth, line) = unmarked(typed_line);
        if line.contains('|') && typed.get(at + 1).is_some_and(|next| is_rule(next)) {
            columns = cells(&line).map(str::to_owned).collect();
        } else if line.contains('|') && !columns.is_empty() {
            let row = cells(&line).next().unwrap_or_default();
            lines.push(format!("{row}:"));
            let heads = columns.iter().map(String::as_str).chain(std::iter::repeat(""));
            for (cell, column) in cells(&line).zip(heads).skip(1) {
                lines.push(format!("{}: {}: {cell}", short(row), short(column)));
            }
        } else {
            columns.clear();
            headings.retain(|(above, _)| *above < depth);
            let lead: String = headings.iter().map(|(_, words)| format!("{words}: ")).collect();
            lines.push(lead + &line);
            let marked = typed_line.trim();
            let is_title = marked.starts_with('#') || marked.ends_with("**") || line.ends_with(':');
            let is_one_sentence = !line.contains(['。', '！', '!']) && !line.contains(". ");
            if (is_title || depth > 0) && is_one_sentence && headings.len() < 3 {
                headings.push((depth, short(line.trim_end_matches(':')).to_owned()));
            }
        }
    }
    lines
}

/// How deep a list item is, and the line without its marks.
fn unmarked(line: &str) -> (usize, String) {
    let text = line.trim_start().trim_start_matches(['#', '>']).trim_start();
    let after_number = text.trim_start_matches(|c: char| c.is_ascii_digit());
    let marks = if after_number.len() < text.len() {
        &[". ", ") ", "、"][..]
    } else {
        &["- ", "* ", "+ ", "•", "・"]
    };
    let item = marks.iter().find_map(|mark| after_number.strip_prefix(mark));
    let plain = MARKUP
        .iter()
        .fold(item.unwrap_or(text).to_owned(), |text, (from, to)| text.replace(from, to));
    (item.map_or(0, |_| 1 + line.len() - line.trim_start().len()), plain.trim().to_owned())
}

fn is_rule(line: &str) -> bool {
    line.contains('-') && line.chars().all(|c| "|-: ".contains(c))
}

fn cells(row: &str) -> impl Iterator<Item = &str> {
    row.strip_prefix('|').unwrap_or(row).split('|').map(str::trim)
}

fn short(heading: &str) -> &str {
    if heading.len() <= MAX_HEADING_BYTES { heading } else { "" }
}
