//! Columns of text, aligned by display width.

use super::{
    palette::DIM,
    text::{pad_left, pad_right, paint, widest, width},
};

#[derive(Clone)]
pub struct Column {
    /// The heading, then a cell for each row.
    pub cells: Vec<String>,
    pub is_right_aligned: bool,
}

impl Column {
    pub fn left(heading: &str, cells: impl IntoIterator<Item = String>) -> Self {
        let cells = std::iter::once(paint(DIM, heading)).chain(cells).collect();
        Self { cells, is_right_aligned: false }
    }

    pub fn right(heading: &str, cells: impl IntoIterator<Item = String>) -> Self {
        Self { is_right_aligned: true, ..Self::left(heading, cells) }
    }

    pub fn is_blank(&self) -> bool {
        self.cells.iter().skip(1).all(String::is_empty)
    }
}

pub fn render(columns: &[Column]) -> Vec<String> {
    let rows = columns.iter().map(|column| column.cells.len()).max().unwrap_or(0);
    let mut lines = vec![String::new(); rows];
    for column in columns {
        let size = column.cells.iter().map(|cell| width(cell)).max().unwrap_or(0);
        let pad = if column.is_right_aligned { pad_left } else { pad_right };
        for (row, line) in lines.iter_mut().enumerate() {
            *line += &pad(column.cells.get(row).map_or("", String::as_str), size);
            *line += "  ";
        }
    }
    lines.iter().map(|line| line.trim_end().to_owned()).collect()
}

/// The width of the longest line.
pub fn extent(columns: &[Column]) -> usize {
    render(columns).iter().map(|line| widest(line)).max().unwrap_or(0)
}

/// Drops the blank columns, and then the last ones until the rest fit.
pub fn fit(mut columns: Vec<Column>, room: usize) -> Vec<Column> {
    columns.retain(|column| !column.is_blank());
    while columns.len() > 1 && extent(&columns) > room {
        columns.pop();
    }
    columns
}
