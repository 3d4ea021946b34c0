//! A node of the search: what is known of the board, and where each ship can still lie.

use super::lines::{Lines, Word};
use crate::games::puzzles::battleship::{Axis, Battleship, Layout, Piece, Ship, Size, run};

/// The ships of one length that are still to be placed. They are not told apart, so no solution is found twice.
#[derive(Clone, Copy)]
pub struct ShipClass<W: Word> {
    pub left: usize,
    /// The leftmost or top cells of their possible placements.
    pub starts: Lines<W>,
    /// How many placements the last propagation left.
    pub placements: usize,
}

/// A completed ship is taken off the board, the tallies and the fleet, so that deep nodes are cheap.
#[derive(Clone)]
pub struct State<W: Word> {
    pub completed: Lines<W>,
    /// The cells that are neither water nor completed.
    pub open: Lines<W>,
    /// The open cells that are known to be part of a ship.
    pub segments: Lines<W>,
    /// The ship cells that each line holds besides the completed ones; 0 where the tally is hidden.
    pub tallies: Lines<W>,
    /// One class for each length, from 1 to the longest that is left.
    pub classes: Vec<ShipClass<W>>,
    /// How many cells the last propagation left unknown.
    pub unknown: usize,
}

impl<W: Word> State<W> {
    pub fn new(puzzle: &Battleship) -> Self {
        let (size, fleet, empty) = (puzzle.size, &puzzle.fleet, Lines::EMPTY);
        let class = |length| ShipClass { left: fleet.count(length), starts: empty, placements: 0 };
        let classes = (1..=fleet.longest()).map(class).collect();
        let mut state = Self { completed: empty, open: empty, segments: empty, tallies: empty, classes, unknown: 0 };
        for line in size.lines() {
            state.open.set(line, run(size.along(line.axis)));
            state.tallies.set(line, puzzle.tally(line).unwrap_or(0) as u64);
            let shapes = puzzle.shapes(line);
            for (class, length) in state.classes.iter_mut().zip(1..) {
                class.starts.set(line, shapes.starts(length));
            }
        }
        for (cell, piece) in puzzle.hints() {
            state.open.set_cell(cell, piece != Piece::Water);
            state.segments.set_cell(cell, piece != Piece::Water);
        }
        state
    }

    /// Valid only after a propagation, which leaves no line short of its tally and no segment without a ship.
    pub fn is_solved(&self) -> bool {
        self.classes.is_empty()
    }

    /// The number of unknown cells and possible placements, which measures the search that remains.
    pub fn domain_size(&self) -> usize {
        self.unknown + self.classes.iter().map(|class| class.placements).sum::<usize>()
    }

    pub fn place(&mut self, ship: Ship) {
        ship.cells().for_each(|cell| self.segments.set_cell(cell, true));
        let ends = (ship.body() << 1 | ship.body() >> 1) & !ship.body();
        ship.line.cells(ends).for_each(|cell| self.open.set_cell(cell, false));
        if ship.length == 1 {
            let (column, at) = ship.line.cell(ship.start).on(Axis::Column);
            column.cells(2 << at | 1 << at >> 1).for_each(|cell| self.open.set_cell(cell, false));
        }
    }

    pub fn ban(&mut self, ship: Ship) {
        let starts = &mut self.classes[ship.length - 1].starts;
        starts.set(ship.line, starts.get(ship.line) & !(1 << ship.start));
    }

    /// The possible placements of the ships of `length`.
    pub fn placements(&self, size: Size, length: usize) -> impl Iterator<Item = Ship> {
        let starts = &self.classes[length - 1].starts;
        let lines = Ship::axes(length).iter().flat_map(move |&axis| size.lines_of(axis));
        lines.flat_map(move |line| line.ships(starts.get(line), length))
    }

    pub fn layout(&self, size: Size) -> Layout {
        Layout::new(size, size.lines_of(Axis::Row).flat_map(|row| row.cells(self.completed.get(row))))
    }
}
