//! Random games in which both players keep their bridges and waste no move on a dead cell.

use super::super::analysis::Position;
use super::super::board::{Board, Stones};
use super::super::ring::{Ring, opposite};
use crate::board::PerCell;
use crate::platform::Rng;

/// A position made ready for many playouts.
#[derive(Clone)]
pub struct Playout<const N: usize> {
    position: Position<N>,
    rings: PerCell<Ring, N>,
    /// The empty cells are the first `left` of these, and `places` says where each is.
    cells: PerCell<u16, N>,
    places: PerCell<u16, N>,
    left: usize,
}

impl<const N: usize> Playout<N> {
    pub fn new(board: &Board<N>, position: Position<N>) -> Self {
        let (rings, cells, places) = Default::default();
        let mut playout = Self { position, rings, cells, places, left: 0 };
        for cell in board.empty(&position.stones) {
            playout.rings[cell] = board.ring(&position.stones, cell);
            (playout.cells[playout.left], playout.places[cell]) = (cell as u16, playout.left as u16);
            playout.left += 1;
        }
        playout
    }

    /// Fills the board. The move that led to the position was on `last_cell`, whose ring is `last`.
    pub fn finish(mut self, board: &Board<N>, mut last: Ring, mut last_cell: usize, random: &mut Rng) -> Stones<N> {
        while self.left > 0 {
            let mover = self.position.mover;
            let saving = last.bridges(mover).first().map(|direction| board.step(last_cell, direction));
            let cell = saving.unwrap_or_else(|| self.cells[random.usize(..self.left)].into());
            let ring = self.rings[cell];
            self.position.stones[mover].insert(cell);
            self.left -= 1;
            let (place, moved) = (self.places[cell], self.cells[self.left]);
            (self.cells[place.into()], self.places[moved.into()]) = (moved, place);
            for direction in 0..6 {
                let ring = &mut self.rings[board.step(cell, direction)];
                *ring = ring.with(opposite(direction), mover);
            }
            // A dead cell costs no turn, since its colour makes no difference.
            self.position.mover = if ring.is_dead() { mover } else { mover.opponent() };
            (last, last_cell) = (if ring.is_dead() { Ring::default() } else { ring }, cell);
        }
        self.position.stones
    }
}
