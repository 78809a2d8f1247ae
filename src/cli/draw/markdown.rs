//! A model's Markdown, drawn.

use anstyle::Style;
use pulldown_cmark::{Alignment, Event, Options, Parser, Tag, TagEnd};

use super::{
    canvas::TRACK,
    palette::{ACCENT, BOLD, DIM, PLAIN},
    table::{self, Column},
    text::{paint, width, wrap},
};
use crate::wording::inert;

const BULLET: &str = "- ";
/// Invisible, and neither space nor punctuation.
const JOINER: char = '\u{2060}';
/// Deeper lists and quotes are not indented further.
const DEEPEST_INDENT: usize = 16;

pub fn render(markdown: &str, columns: usize) -> Vec<String> {
    let mut page = Page { columns, ..Page::default() };
    for event in Parser::new_ext(&free_bold(markdown), Options::ENABLE_TABLES) {
        match event {
            Event::Start(tag) => page.start(tag),
            Event::End(tag) => page.end(tag),
            Event::Text(text) | Event::Html(text) => page.push(&text, page.style()),
            Event::InlineHtml(tag) if tag.starts_with("<br") => page.push(" ", PLAIN),
            Event::InlineHtml(text) => page.push(&text, page.style()),
            Event::Code(code) => page.push(&code, ACCENT),
            // A model that starts a new line means one.
            Event::SoftBreak | Event::HardBreak => page.flush(),
            Event::Rule => {
                page.gap();
                page.lines.push(paint(DIM, &TRACK.repeat(columns.min(24))));
            }
            _ => {}
        }
    }
    page.flush();
    page.lines
}

/// Our own sentences, in which a place's name may look like Markdown. Only their lists are drawn.
pub fn render_plain(text: &str, columns: usize) -> Vec<String> {
    let draw = |line: &str| match line.strip_prefix(BULLET) {
        Some(item) => wrap(item, columns, &paint(ACCENT, BULLET), "  "),
        None => wrap(line, columns, "", ""),
    };
    inert(text).lines().flat_map(draw).collect()
}

/// CommonMark ignores a `**` between punctuation and a letter, as in `**注意：**今天`, since it
/// expects a space there. A joiner hides the punctuation from that rule.
fn free_bold(markdown: &str) -> String {
    let is_punctuation =
        |c: char| !(c.is_alphanumeric() || c.is_whitespace() || "*\\|".contains(c));
    let mut freed = String::new();
    for (index, piece) in markdown.split("**").enumerate() {
        if index > 0 {
            freed.extend(freed.ends_with(is_punctuation).then_some(JOINER));
            freed += "**";
            freed.extend(piece.starts_with(is_punctuation).then_some(JOINER));
        }
        freed += piece;
    }
    freed
}

#[derive(Default)]
struct Page {
    columns: usize,
    lines: Vec<String>,
    /// The text of the paragraph or cell so far.
    pending: String,
    styles: Vec<Style>,
    /// The indent of each open list item or quote.
    indents: Vec<usize>,
    /// The bullet or number that the next line starts with.
    marker: Option<String>,
    /// The next number of each open list, if it has numbers.
    lists: Vec<Option<u64>>,
    links: Vec<String>,
    table: Vec<Column>,
    next_cell: usize,
}

impl Page {
    fn style(&self) -> Style {
        self.styles.last().copied().unwrap_or(PLAIN)
    }

    fn push(&mut self, text: &str, style: Style) {
        // Only now: `&#27;` has become an escape.
        self.pending += &paint(style, &inert(text).replace(JOINER, ""));
    }

    fn start(&mut self, tag: Tag) {
        match tag {
            Tag::Paragraph | Tag::CodeBlock(_) | Tag::HtmlBlock => self.gap(),
            Tag::Heading { .. } => {
                self.gap();
                self.styles.push(BOLD);
            }
            Tag::Strong | Tag::TableHead => self.styles.push(self.style().bold()),
            Tag::Emphasis => self.styles.push(self.style().italic()),
            Tag::BlockQuote(_) => {
                self.gap();
                self.indents.push(2);
            }
            Tag::List(first) => {
                self.gap();
                self.lists.push(first);
            }
            Tag::Item => {
                let marker = match self.lists.last_mut() {
                    Some(Some(next)) => format!("{}. ", std::mem::replace(next, *next + 1)),
                    _ => BULLET.to_owned(),
                };
                self.indents.push(marker.len());
                self.marker = Some(paint(ACCENT, &marker));
            }
            Tag::Link { dest_url, .. } => self.links.push(dest_url.to_string()),
            Tag::Table(alignments) => {
                self.gap();
                let column =
                    |side| Column { cells: vec![], is_right_aligned: side == Alignment::Right };
                self.table = alignments.into_iter().map(column).collect();
            }
            _ => {}
        }
    }

    fn end(&mut self, tag: TagEnd) {
        match tag {
            TagEnd::Strong | TagEnd::Emphasis | TagEnd::TableHead | TagEnd::Heading(_) => {
                self.styles.pop();
            }
            TagEnd::Item | TagEnd::BlockQuote(_) => {
                self.flush();
                self.indents.pop();
            }
            TagEnd::List(_) => drop(self.lists.pop()),
            TagEnd::Link => {
                let url = self.links.pop().filter(|url| !self.pending.ends_with(url));
                self.push(&url.map(|url| format!(" ({url})")).unwrap_or_default(), DIM);
            }
            TagEnd::TableCell => {
                let (cell, count) = (std::mem::take(&mut self.pending), self.table.len().max(1));
                if let Some(column) = self.table.get_mut(self.next_cell) {
                    column.cells.push(cell.replace(['\n', '\t'], " "));
                }
                self.next_cell = (self.next_cell + 1) % count;
            }
            TagEnd::Table => self.draw_table(),
            _ => {}
        }
    }

    /// Starts a block: after a blank line, except inside a list.
    fn gap(&mut self) {
        self.flush();
        if self.lists.is_empty() && self.lines.last().is_some_and(|line| !line.is_empty()) {
            self.lines.push(String::new());
        }
    }

    fn flush(&mut self) {
        let text = std::mem::take(&mut self.pending);
        if text.trim().is_empty() {
            return;
        }
        let indent = self.indents.iter().take(DEEPEST_INDENT).sum::<usize>().min(DEEPEST_INDENT);
        let marker = self.marker.take().unwrap_or_default();
        let first = " ".repeat(indent.saturating_sub(width(&marker))) + &marker;
        self.lines.extend(wrap(text.trim_end(), self.columns, &first, &" ".repeat(indent)));
    }

    /// A table that is too wide becomes a list, with each cell after its heading.
    fn draw_table(&mut self) {
        let columns = std::mem::take(&mut self.table);
        if table::extent(&columns) <= self.columns {
            return self.lines.extend(table::render(&columns));
        }
        for row in 1..columns.first().map_or(0, |column| column.cells.len()) {
            for (index, column) in columns.iter().enumerate() {
                let (Some(heading), Some(cell)) = (column.cells.first(), column.cells.get(row))
                else {
                    continue;
                };
                let first = if index == 0 { paint(ACCENT, BULLET) } else { "  ".to_owned() };
                self.lines.extend(wrap(&format!("{heading}: {cell}"), self.columns, &first, "  "));
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use anstream::adapter::strip_str;
    use proptest::prelude::*;

    use super::*;
    use crate::cli::draw::text::widest;

    fn plain(markdown: &str, columns: usize) -> String {
        strip_str(&render(markdown, columns).join("\n")).to_string()
    }

    #[test]
    fn bold_works_beside_full_width_punctuation() {
        for (before, bold, after) in [
            ("", "注意：", "今天"),
            ("在", "「東京」", "的"),
            ("機率", "60%", "左右"),
            ("，", "冷", "。"),
        ] {
            let drawn = render(&format!("{before}**{bold}**{after}"), 80);
            assert_eq!(drawn, [format!("{before}{}{after}", paint(BOLD, bold))]);
        }
    }

    #[test]
    fn lists_hang_and_keep_their_numbers() {
        let markdown = "# 東京\n3~5°C\n\n2. one two three four\n   - 雨\n3. five\n\n[a](http://b)";
        let expected =
            "東京\n\n3~5°C\n\n2. one two three\n   four\n   - 雨\n3. five\n\na (http://b)";
        assert_eq!(plain(markdown, 18), expected);
    }

    #[test]
    fn a_table_is_aligned_or_else_listed() {
        let markdown = "| 城市 | high |\n|---|--:|\n| 東京都 | 9 |\n| Oslo | -12 |";
        assert_eq!(plain(markdown, 50), "城市    high\n東京都     9\nOslo     -12");
        assert!(plain(markdown, 11).ends_with("  high: -12"));
    }

    #[test]
    fn our_own_text_is_not_markdown() {
        let lines = render_plain("*a*\n- one two three", 10);
        assert_eq!(strip_str(&lines.join("\n")).to_string(), "*a*\n- one two\n  three");
    }

    #[test]
    fn an_entity_cannot_bring_an_escape() {
        assert_eq!(render("a&#27;[2J&#x9b;b", 80), ["a[2Jb"]);
    }

    proptest! {
        #![proptest_config(crate::testing::seeded())]

        #[test]
        fn any_markdown_fits(markdown in "([-*>#|`\n 雨。°]|1\\. |\\*\\*|word|\\|-\\|\n){0,120}") {
            for line in render(&markdown, 50) {
                prop_assert!(widest(&line) <= 50, "{line:?}");
            }
        }
    }
}
