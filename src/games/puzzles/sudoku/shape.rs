//! The geometry of a grid: its cells, and the rows, columns and boxes that they form.

use std::fmt::{self, Display};

/// A size of grid, and the way that its boxes lie.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shape {
    box_width: u8,
    box_height: u8,
}

/// A cell, counted from zero at the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Cell {
    pub row: u8,
    pub column: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Box,
    Row,
    Column,
}

/// A row, a column or a box: cells that hold each digit once. Boxes are counted in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Unit {
    pub kind: Kind,
    pub number: u8,
}

impl Kind {
    /// The kinds, in the order in which people look at them.
    pub const ALL: [Self; 3] = [Self::Box, Self::Row, Self::Column];
}

impl Shape {
    pub const NINE: Self = Self::boxes(3, 3);
    /// One of each size, with no box higher than it is wide.
    pub const USUAL: [Self; 6] =
        [Self::boxes(2, 2), Self::boxes(3, 2), Self::NINE, Self::boxes(4, 3), Self::boxes(4, 4), Self::boxes(5, 5)];

    const fn boxes(box_width: u8, box_height: u8) -> Self {
        Self { box_width, box_height }
    }

    /// The usual shapes first, then each with its boxes the other way round.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        let turned = Self::USUAL.map(|shape| Self::boxes(shape.box_height, shape.box_width));
        Self::USUAL.into_iter().chain(turned.into_iter().filter(|shape| !Self::USUAL.contains(shape)))
    }

    pub fn with_side(side: usize) -> Option<Self> {
        Self::USUAL.into_iter().find(|shape| shape.side() == side)
    }

    pub fn with_area(area: usize) -> Option<Self> {
        Self::USUAL.into_iter().find(|shape| shape.area() == area)
    }

    pub fn box_width(self) -> usize {
        self.box_width.into()
    }

    pub fn box_height(self) -> usize {
        self.box_height.into()
    }

    pub fn side(self) -> usize {
        self.box_width() * self.box_height()
    }

    pub fn area(self) -> usize {
        self.side() * self.side()
    }

    /// A cell's place in reading order.
    pub fn index(self, cell: Cell) -> usize {
        usize::from(cell.row) * self.side() + usize::from(cell.column)
    }

    /// Every cell, in reading order.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        let side = self.side() as u8;
        (0..side).flat_map(move |row| (0..side).map(move |column| Cell { row, column }))
    }

    pub fn units(self) -> impl Iterator<Item = Unit> {
        Kind::ALL.into_iter().flat_map(move |kind| self.units_of_kind(kind))
    }

    pub fn units_of_kind(self, kind: Kind) -> impl Iterator<Item = Unit> {
        (0..self.side() as u8).map(move |number| Unit { kind, number })
    }

    /// A unit's place in [`Self::units`].
    pub fn unit_index(self, unit: Unit) -> usize {
        unit.kind as usize * self.side() + usize::from(unit.number)
    }

    /// The unit of this kind that holds `cell`, and the cell's place in it.
    #[inline]
    pub fn locate(self, cell: Cell, kind: Kind) -> (Unit, u8) {
        let (Cell { row, column }, Self { box_width: width, box_height: height }) = (cell, self);
        let (number, place) = match kind {
            Kind::Row => (row, column),
            Kind::Column => (column, row),
            Kind::Box => (row / height * height + column / width, row % height * width + column % width),
        };
        (Unit { kind, number }, place)
    }

    #[inline]
    pub fn unit_of(self, cell: Cell, kind: Kind) -> Unit {
        self.locate(cell, kind).0
    }

    #[inline]
    pub fn units_of(self, cell: Cell) -> [Unit; 3] {
        Kind::ALL.map(|kind| self.unit_of(cell, kind))
    }

    /// The cell at `place` in `unit`.
    #[inline]
    pub fn cell_in(self, unit: Unit, place: usize) -> Cell {
        let (number, place, Self { box_width: width, box_height: height }) = (unit.number, place as u8, self);
        match unit.kind {
            Kind::Row => Cell { row: number, column: place },
            Kind::Column => Cell { row: place, column: number },
            Kind::Box => {
                Cell { row: number / height * height + place / width, column: number % height * width + place % width }
            }
        }
    }

    pub fn cells_in(self, unit: Unit) -> impl Iterator<Item = Cell> {
        (0..self.side()).map(move |place| self.cell_in(unit, place))
    }

    pub fn contains(self, unit: Unit, cell: Cell) -> bool {
        self.unit_of(cell, unit.kind) == unit
    }

    /// Whether two different cells share a unit.
    pub fn sees(self, first: Cell, second: Cell) -> bool {
        let shares_box = || self.unit_of(first, Kind::Box) == self.unit_of(second, Kind::Box);
        first != second && (first.row == second.row || first.column == second.column || shares_box())
    }
}

/// A box's width and height.
impl Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}x{}", self.box_width, self.box_height)
    }
}

impl Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "r{}c{}", self.row + 1, self.column + 1)
    }
}
