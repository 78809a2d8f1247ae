//! What every chart is drawn on and with: its room, its strokes and its labels for dates.

use chrono::{Datelike, NaiveDate};

use super::{
    palette::DIM,
    table::{self, Column},
    text::{self, clip, paint, wrap},
};
use crate::{
    lang::Lang,
    wording::{say, short_weekday},
};

// Both are one column wide in CJK terminals too, unlike █ and ─.
pub const BAR: &str = "▬";
pub const TRACK: &str = "╌";
const MARGIN: &str = "  ";
pub const GAP: &str = "  ";

#[derive(Clone, Copy)]
pub struct Canvas {
    pub width: usize,
    pub lang: Lang,
}

impl Canvas {
    /// Draws within the left margin.
    pub fn indented(self, draw: impl FnOnce(Self) -> Vec<String>) -> Vec<String> {
        let width = self.width.saturating_sub(MARGIN.len());
        let indent = |line: &String| format!("{MARGIN}{}", clip(line, width)).trim_end().to_owned();
        draw(Self { width, ..self }).iter().map(indent).collect()
    }

    /// Fills lines with whole items.
    pub fn flow(self, items: impl IntoIterator<Item = String>) -> Vec<String> {
        text::flow(items, GAP, self.width)
    }

    /// Dim lines under a chart.
    pub fn note(self, text: &str) -> Vec<String> {
        wrap(text, self.width, "", "").iter().map(|line| paint(DIM, line)).collect()
    }

    /// As many of the columns as fit.
    pub fn table(self, columns: Vec<Column>) -> Vec<String> {
        table::render(&table::fit(columns, self.width))
    }
}

/// 12/24, Dec 24.
pub fn month_and_day(date: NaiveDate, lang: Lang) -> String {
    date.format(&say!(lang, "cli-date-format")).to_string()
}

/// 12/04 週五, Fri Dec 04: always of the same width.
pub fn day_label(date: NaiveDate, lang: Lang) -> String {
    let (day, weekday) = (month_and_day(date, lang), short_weekday(date, lang));
    say!(lang, "cli-day", day, weekday)
}

pub fn dates_label(start: NaiveDate, end: NaiveDate, with_year: bool, lang: Lang) -> String {
    match (start == end, with_year) {
        (true, false) => day_label(start, lang),
        (true, true) => start.to_string(),
        (false, false) => format!("{}~{}", month_and_day(start, lang), month_and_day(end, lang)),
        (false, true) if start.year() == end.year() => format!("{start}~{}", end.format("%m-%d")),
        (false, true) => format!("{start}~{end}"),
    }
}
