//! Slimetrail, by Bill Taylor.

mod geography;
mod knowledge;
mod matching;
mod notation;

pub use self::notation::GAME;
use crate::board::{ALL_EIGHT, Bits, Grid, Steps, Symmetries};
use crate::rules::{Rules, stable_hash};
use crate::value::{Player, Status};

struct Slimetrail<const N: usize> {
    grid: Grid,
    steps: Steps<N, 8>,
    neighbours: Vec<Bits<N>>,
    /// The corner that wins for each player.
    homes: [usize; 2],
    symmetries: Symmetries<N>,
}

#[derive(Clone, Copy)]
struct State<const N: usize> {
    empty: Bits<N>,
    piece: usize,
    status: Status,
}

stable_hash!(State<N> { empty, piece, status });

impl<const N: usize> Slimetrail<N> {
    fn new(grid: Grid) -> Self {
        let steps = Steps::new(grid, ALL_EIGHT);
        let neighbours = grid.cells().map(|cell| steps.neighbours(Bits::single(cell))).collect();
        let symmetries = Symmetries::new(grid.symmetries()).keeping(&[Bits::single(0)]);
        Self { grid, steps, neighbours, homes: [0, grid.span() - 1], symmetries }
    }

    fn status_with(&self, empty: Bits<N>, piece: usize, mover: Player) -> Status {
        match Player::all(2).find(|&player| self.homes[player] == piece) {
            Some(winner) => Status::won_by(winner),
            None if !self.neighbours[piece].intersects(empty) => Status::won_by(mover.opponent()),
            None => Status::Turn(mover),
        }
    }
}

impl<const N: usize> Rules for Slimetrail<N> {
    type State = State<N>;
    type Move = usize;

    fn status(&self, state: &State<N>) -> Status {
        state.status
    }

    fn moves(&self, state: &State<N>) -> impl Iterator<Item = usize> {
        (self.neighbours[state.piece] & state.empty).iter()
    }

    fn apply(&self, state: &mut State<N>, cell: usize) {
        let empty = state.empty.without(cell);
        *state = State { empty, piece: cell, status: self.status_with(empty, cell, state.status.player().opponent()) };
    }
}

#[cfg(test)]
crate::conformance::suite!(super::GAME, small: ["size: 4", "size: 5", "size: 5x4", "size: 6; white: c3; black: a2 b1 b2", "size: 5; white: c3; black: a1 e5"], large: ["", "size: 11"]);
