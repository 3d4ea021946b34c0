//! The rules of Slimetrail: one shared piece, which never enters a cell twice.

use crate::board::{ALL_EIGHT, Bits, Grid, Steps, Symmetries};
use crate::rules::{Rules, stable_hash};
use crate::value::{Player, Status};

pub struct Slimetrail<const N: usize> {
    pub grid: Grid,
    pub steps: Steps<N, 8>,
    pub neighbours: Vec<Bits<N>>,
    /// The corner that wins for each player.
    pub homes: [usize; 2],
    pub symmetries: Symmetries<N>,
}

#[derive(Clone, Copy)]
pub struct State<const N: usize> {
    pub empty: Bits<N>,
    pub piece: usize,
    pub status: Status,
}

stable_hash!(State<N> { empty, piece, status });

impl<const N: usize> Slimetrail<N> {
    pub fn new(grid: Grid) -> Self {
        let steps = Steps::new(grid, ALL_EIGHT);
        let neighbours = grid.cells().map(|cell| steps.neighbours(Bits::single(cell))).collect();
        let symmetries = Symmetries::new(grid.symmetries()).keeping(&[Bits::single(0)]);
        Self { grid, steps, neighbours, homes: [0, grid.span() - 1], symmetries }
    }

    pub fn status_with(&self, empty: Bits<N>, piece: usize, mover: Player) -> Status {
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
