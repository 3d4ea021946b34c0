//! The names of cells and lines: files `a` to `z`, then `aa`, from the left, and ranks from the bottom.

use crate::games::puzzles::battleship::{Axis, Cell, Line, Size};

pub fn file_name(column: usize) -> String {
    let letter = |index: usize| char::from(b'a' + index as u8);
    (column / 26).checked_sub(1).map(letter).into_iter().chain([letter(column % 26)]).collect()
}

impl Size {
    /// A row's rank, or a column's file.
    pub fn label(self, line: Line) -> String {
        match line.axis {
            Axis::Row => (self.height - line.index).to_string(),
            Axis::Column => file_name(line.index),
        }
    }

    pub fn name(self, cell: Cell) -> String {
        self.label(cell.on(Axis::Column).0) + &self.label(cell.on(Axis::Row).0)
    }
}
