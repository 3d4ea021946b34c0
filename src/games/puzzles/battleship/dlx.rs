//! Battleship as exact cover with multiplicities, for Knuth's Algorithm M. It shares no search or pruning with the
//! fast solver, and so checks it.
//!
//! An option is one placement of a ship. It covers the item for the ship's length, its cells' share of each tally, and
//! the hints under it. It also covers the corner points of its cells, which are secondary items: two ships touch
//! exactly when they share one.

use super::{Axis, Battleship, Cell, Count, Layout, Line, Piece, Ship};
use crate::search::Budget;
use crate::search::exact_cover::{Entry, Item, Problem};

/// Counts the solutions, up to `limit`.
pub fn count(puzzle: &Battleship, limit: u64, budget: &Budget) -> Count {
    let mut count = Count::new("dlx");
    if puzzle.miscount().is_some() {
        return count;
    }
    let mut problem = Problem::default();
    let (items, ships) = (Items::new(puzzle, &mut problem), placements(puzzle));
    for &ship in &ships {
        problem.option(items.used_by(ship));
    }
    count.outcome = problem.solve(&mut budget.meter(), |options| {
        count.record(limit, || Layout::new(puzzle.size, options.iter().flat_map(|&option| ships[option].cells())))
    });
    count
}

/// Every placement that agrees with the hints under it.
fn placements(puzzle: &Battleship) -> Vec<Ship> {
    let mut ships = Vec::new();
    for length in (1..=puzzle.fleet.longest()).rev().filter(|&length| puzzle.fleet.count(length) > 0) {
        for line in Ship::axes(length).iter().flat_map(|&axis| puzzle.size.lines_of(axis)) {
            ships.extend(line.ships(puzzle.shapes(line).starts(length), length));
        }
    }
    ships
}

struct Items<'a> {
    puzzle: &'a Battleship,
    lengths: Vec<Item>,
    /// Indexed by axis. A hidden tally has no item.
    tallies: [Vec<Option<Item>>; 2],
    hints: Vec<Option<Item>>,
    corners: Vec<Item>,
}

impl<'a> Items<'a> {
    fn new(puzzle: &'a Battleship, problem: &mut Problem) -> Self {
        let (size, fleet) = (puzzle.size, &puzzle.fleet);
        let mut exactly = |count: usize| problem.primary(count as u16);
        let lengths = (1..=fleet.longest()).map(|length| exactly(fleet.count(length))).collect();
        let tallies =
            Axis::BOTH.map(|axis| size.lines_of(axis).map(|line| puzzle.tally(line).map(&mut exactly)).collect());
        let is_ship = |cell| puzzle.given(cell).is_some_and(|hint| hint != Piece::Water);
        let hints = size.cells().map(|cell| is_ship(cell).then(|| exactly(1))).collect();
        let corners = (0..size.corners()).map(|_| problem.secondary()).collect();
        Self { puzzle, lengths, tallies, hints, corners }
    }

    fn used_by(&self, ship: Ship) -> impl Iterator<Item = Entry> {
        let size = self.puzzle.size;
        let tally = |line: Line| self.tallies[line.axis as usize][line.index];
        let along = tally(ship.line).map(|item| item.times(ship.length as u16));
        let across = ship.cells().filter_map(move |cell| tally(cell.on(ship.line.axis.across()).0));
        let hints = ship.cells().filter_map(move |cell| self.hints[size.index(cell)]);
        let edges = [ship.line, Line { index: ship.line.index + 1, ..ship.line }];
        let corners = edges.into_iter().flat_map(move |edge| edge.cells(ship.body() | ship.body() << 1));
        let corners = corners.map(move |Cell { row, column }| self.corners[row * (size.width + 1) + column]);
        across.chain(hints).chain(corners).chain([self.lengths[ship.length - 1]]).map(Entry::from).chain(along)
    }
}
