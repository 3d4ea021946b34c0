//! Chooses the placement to try next. This affects only the speed of the search, never its result.

use std::sync::LazyLock;

use super::lines::Word;
use super::state::State;
use crate::games::puzzles::battleship::{Axis, Battleship, Cell, Ship, Size, starts_covering};
use crate::platform::Rng;

/// The weight of a placement's impact, against the log odds of its cells.
const IMPACT_WEIGHT: f32 = 20.0;
/// How far each new measure moves an impact.
const LEARNING_RATE: f32 = 0.15;
/// Stands for the log odds of a cell that is known to be ship.
const SEGMENT_ODDS: f32 = 2.5;
/// The search branches on a segment before the longest ship only if it has this many times fewer placements.
const SEGMENT_HANDICAP: usize = 10;

/// Prefers placements in crowded lines, which are likely to be right, and placements that have lately cut the search
/// short whether taken or banned.
#[derive(Clone)]
pub struct Brancher<'a> {
    puzzle: &'a Battleship,
    /// For each placement, a running mean of the share of the domain that its two branches removed, less one.
    impacts: Vec<f32>,
}

/// The logarithm of each count of cells, kept finite at zero.
static LOGARITHMS: LazyLock<[f32; Size::LIMIT + 1]> = LazyLock::new(|| std::array::from_fn(|n| (n as f32 + 0.3).ln()));

impl<'a> Brancher<'a> {
    pub fn new(puzzle: &'a Battleship) -> Self {
        Self { puzzle, impacts: vec![0.0; puzzle.fleet.longest() * 2 * puzzle.size.longer_side().pow(2)] }
    }

    /// Starts with random impacts, and so leads to a random solution.
    pub fn randomised(puzzle: &'a Battleship, random: &mut Rng) -> Self {
        let mut brancher = Self::new(puzzle);
        brancher.impacts.fill_with(|| random.f32());
        brancher
    }

    /// A placement for the longest ship, or else one that covers a segment which has far fewer.
    pub fn choose<W: Word>(&self, state: &State<W>) -> Ship {
        let (size, longest) = (self.puzzle.size, state.classes.len());
        let few = state.classes[longest - 1].placements / SEGMENT_HANDICAP;
        let segments = size.lines_of(Axis::Row).filter(|_| few > 1).flat_map(|row| row.cells(state.segments.get(row)));
        match segments.map(|cell| (covers(state, cell).count(), cell)).min() {
            Some((placements, cell)) if placements <= few => self.best(state, covers(state, cell)),
            _ => self.best(state, state.placements(size, longest)),
        }
    }

    fn best<W: Word>(&self, state: &State<W>, placements: impl Iterator<Item = Ship>) -> Ship {
        let odds = self.odds(state);
        let rated = placements
            .map(|ship| (Self::likelihood(state, &odds, ship) + IMPACT_WEIGHT * self.impacts[self.slot(ship)], ship));
        let best = rated.reduce(|best, next| if next.0 > best.0 { next } else { best });
        best.expect("propagation leaves a place for every ship and piece").1
    }

    /// Updates the impact of `ship`, given the sum of the shares of the domain that taking and banning it left.
    pub fn record(&mut self, ship: Ship, share_left: f32) {
        let slot = self.slot(ship);
        self.impacts[slot] += LEARNING_RATE * (1.0 - share_left - self.impacts[slot]);
    }

    fn slot(&self, ship: Ship) -> usize {
        let side = self.puzzle.size.longer_side();
        (((ship.length - 1) * 2 + ship.line.axis as usize) * side + ship.line.index) * side + ship.start
    }

    /// For each line, the log odds that an unknown cell of it is ship.
    fn odds<W: Word>(&self, state: &State<W>) -> [[f32; Size::LIMIT]; 2] {
        let (mut odds, logarithms) = ([[0.0; Size::LIMIT]; 2], &*LOGARITHMS);
        self.puzzle.size.lines().filter(|&line| self.puzzle.tally(line).is_some()).for_each(|line| {
            let tally = state.tallies.get(line) as usize;
            let ship = tally - state.segments.get(line).count_ones() as usize;
            let water = state.open.get(line).count_ones() as usize - tally;
            odds[line.axis as usize][line.index] = logarithms[ship] - logarithms[water];
        });
        odds
    }

    /// The mean log odds of the ship's cells.
    fn likelihood<W: Word>(state: &State<W>, odds: &[[f32; Size::LIMIT]; 2], ship: Ship) -> f32 {
        let (axis, segments) = (ship.line.axis, state.segments.get(ship.line));
        let along = odds[axis as usize][ship.line.index];
        let cell =
            |at: usize| if segments >> at & 1 == 1 { SEGMENT_ODDS } else { along + odds[axis.across() as usize][at] };
        (ship.start..ship.start + ship.length).map(cell).sum::<f32>() / ship.length as f32
    }
}

/// The possible placements that cover `cell`.
fn covers<W: Word>(state: &State<W>, cell: Cell) -> impl Iterator<Item = Ship> {
    state.classes.iter().zip(1..).flat_map(move |(class, length)| {
        Ship::axes(length).iter().flat_map(move |&axis| {
            let (line, at) = cell.on(axis);
            line.ships(class.starts.get(line) & starts_covering(at, length), length)
        })
    })
}
