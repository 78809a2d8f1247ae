//! A grid of Braille dots, two across and four down in each cell. Unlike block elements and box
//! lines, Braille is one column wide in CJK terminals too.

use anstyle::Style;

use super::{palette::PLAIN, text::paint_cells};

const BLANK: u32 = 0x2800;
/// The bit of each dot, by column and then from the bottom up.
const DOTS: [[u32; 4]; 2] = [[0x40, 0x04, 0x02, 0x01], [0x80, 0x20, 0x10, 0x08]];

/// Rows count from the bottom. Whatever falls outside is ignored.
pub struct Grid(Vec<Vec<(char, Style)>>);

impl Grid {
    pub fn new(columns: usize, rows: usize) -> Self {
        Self(vec![vec![(' ', PLAIN); columns]; rows])
    }

    pub fn dot(&mut self, x: usize, y: usize, style: Style) {
        if let Some(cell) = self.cell(x / 2, y / 4) {
            let dots = u32::from(cell.0).max(BLANK) | DOTS[x % 2][y % 4];
            *cell = (char::from_u32(dots).unwrap_or(' '), style);
        }
    }

    /// Writes one-column characters.
    pub fn write(&mut self, column: usize, row: usize, text: &str, style: Style) {
        for (offset, c) in text.chars().enumerate() {
            if let Some(cell) = self.cell(column + offset, row) {
                *cell = (c, style);
            }
        }
    }

    /// The lowest row that has nothing in or above it in these columns.
    pub fn clear_row(&self, columns: std::ops::Range<usize>) -> usize {
        let is_used = |row: &Vec<(char, Style)>| {
            row.iter().take(columns.end).skip(columns.start).any(|cell| cell.0 != ' ')
        };
        self.0.iter().rposition(is_used).map_or(0, |row| row + 1)
    }

    /// From the highest row in use down.
    pub fn lines(&self) -> Vec<String> {
        let lines = self.0.iter().rev().map(|row| paint_cells(row).trim_end().to_owned());
        lines.skip_while(String::is_empty).collect()
    }

    fn cell(&mut self, column: usize, row: usize) -> Option<&mut (char, Style)> {
        self.0.get_mut(row)?.get_mut(column)
    }
}
