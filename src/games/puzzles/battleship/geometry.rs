//! Cells, lines and ships. Rows and columns are both lines, so that each rule is written once.

use crate::board::Bits;

/// The way a line runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Axis {
    Row,
    Column,
}

impl Axis {
    pub const BOTH: [Axis; 2] = [Axis::Row, Axis::Column];

    pub fn across(self) -> Axis {
        match self {
            Axis::Row => Axis::Column,
            Axis::Column => Axis::Row,
        }
    }
}

/// A row, counted from the top, or a column, counted from the left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Line {
    pub axis: Axis,
    pub index: usize,
}

impl Line {
    pub fn cell(self, at: usize) -> Cell {
        match self.axis {
            Axis::Row => Cell { row: self.index, column: at },
            Axis::Column => Cell { row: at, column: self.index },
        }
    }

    /// The cells that the bits of `mask` stand for.
    pub fn cells(self, mask: u64) -> impl Iterator<Item = Cell> + Clone {
        ones(mask).map(move |at| self.cell(at))
    }

    /// The ships of `length` along this line that begin at the bits of `starts`.
    pub fn ships(self, starts: u64, length: usize) -> impl Iterator<Item = Ship> {
        ones(starts).map(move |start| Ship { line: self, start, length })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Cell {
    pub row: usize,
    pub column: usize,
}

impl Cell {
    /// The cell's row or column, and its place along it.
    pub fn on(self, axis: Axis) -> (Line, usize) {
        match axis {
            Axis::Row => (Line { axis, index: self.row }, self.column),
            Axis::Column => (Line { axis, index: self.column }, self.row),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Size {
    pub width: usize,
    pub height: usize,
}

impl Size {
    /// The longest side. A line must fit in 64 bits with some to spare.
    pub const LIMIT: usize = 60;

    pub fn longer_side(self) -> usize {
        self.width.max(self.height)
    }

    /// The number of points where the lines of the grid meet.
    pub fn corners(self) -> usize {
        (self.width + 1) * (self.height + 1)
    }

    /// The number of cells in a line of `axis`.
    pub fn along(self, axis: Axis) -> usize {
        match axis {
            Axis::Row => self.width,
            Axis::Column => self.height,
        }
    }

    pub fn lines_of(self, axis: Axis) -> impl Iterator<Item = Line> + Clone {
        (0..self.along(axis.across())).map(move |index| Line { axis, index })
    }

    /// The rows, then the columns.
    pub fn lines(self) -> impl Iterator<Item = Line> + Clone {
        self.lines_of(Axis::Row).chain(self.lines_of(Axis::Column))
    }

    /// In reading order.
    pub fn cells(self) -> impl Iterator<Item = Cell> + Clone {
        (0..self.height).flat_map(move |row| (0..self.width).map(move |column| Cell { row, column }))
    }

    pub fn index(self, cell: Cell) -> usize {
        cell.row * self.width + cell.column
    }

    /// A row's rank, from the bottom, or a column's file.
    pub fn label(self, line: Line) -> String {
        match line.axis {
            Axis::Row => (self.height - line.index).to_string(),
            Axis::Column => file_name(line.index),
        }
    }

    pub fn name(self, cell: Cell) -> String {
        file_name(cell.column) + &self.label(cell.on(Axis::Row).0)
    }
}

/// Files run from the left: `a` to `z`, then `aa`.
pub fn file_name(column: usize) -> String {
    let letter = |index: usize| char::from(b'a' + index as u8);
    (column / 26).checked_sub(1).map(letter).into_iter().chain([letter(column % 26)]).collect()
}

/// A placement of a ship. A ship of one cell is said to lie along its row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ship {
    pub line: Line,
    pub start: usize,
    pub length: usize,
}

impl Ship {
    /// The ways that a ship of `length` can lie.
    pub fn axes(length: usize) -> &'static [Axis] {
        if length == 1 { &[Axis::Row] } else { &Axis::BOTH }
    }

    /// Its cells, as bits along its line.
    pub fn body(self) -> u64 {
        run(self.length) << self.start
    }

    pub fn cells(self) -> impl Iterator<Item = Cell> + Clone {
        self.line.cells(self.body())
    }
}

/// A mask of the first `length` cells of a line.
pub fn run(length: usize) -> u64 {
    (1 << length) - 1
}

/// The starts from which a ship of `length` covers the cell `at`.
pub fn starts_covering(at: usize, length: usize) -> u64 {
    run(at + 1) & !run((at + 1).saturating_sub(length))
}

/// The indices of the set bits, lowest first.
pub fn ones(mask: u64) -> impl Iterator<Item = usize> + Clone {
    Bits([mask]).iter()
}
