//! Moving whole sets of cells to their neighbours.

use super::{Bits, Grid};

/// In each list the first half leads to higher cell numbers, and the second half has their opposites.
pub const ORTHOGONAL: [(i32, i32); 4] = [(1, 0), (0, 1), (-1, 0), (0, -1)];
pub const ALL_EIGHT: [(i32, i32); 8] = [(1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1), (0, -1), (1, -1)];
pub const RHOMBUS_SIX: [(i32, i32); 6] = [(1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1), (1, -1)];
pub const HEXAGON_SIX: [(i32, i32); 6] = [(1, 0), (1, 1), (0, 1), (-1, 0), (-1, -1), (0, -1)];

/// The `D` directions of a grid, as shifts of a bit set.
#[derive(Clone, Debug)]
pub struct Steps<const N: usize, const D: usize> {
    /// For each direction: how far it shifts, and the cells that have a neighbour that way.
    shifts: [(u32, Bits<N>); D],
}

impl<const N: usize, const D: usize> Steps<N, D> {
    pub fn new(grid: Grid, directions: [(i32, i32); D]) -> Self {
        let mut shifts = [(0, Bits::EMPTY); D];
        for (shift, &(dx, dy)) in shifts.iter_mut().zip(&directions) {
            let sources = grid.cells().filter(|&cell| grid.step(cell, (dx, dy)).is_some()).collect();
            *shift = ((dy * grid.width as i32 + dx).unsigned_abs(), sources);
        }
        Self { shifts }
    }

    /// The cells one step from `cells` in a direction.
    #[inline]
    pub fn step(&self, cells: Bits<N>, direction: usize) -> Bits<N> {
        let (shift, sources) = self.shifts[direction];
        if direction < D / 2 { (cells & sources) << shift } else { (cells & sources) >> shift }
    }

    /// The cells next to any of `cells`.
    #[inline]
    pub fn neighbours(&self, cells: Bits<N>) -> Bits<N> {
        (0..D).fold(Bits::EMPTY, |all, direction| all | self.step(cells, direction))
    }

    /// A flood fill: `seed`, and all the cells that a path through `within` joins to it.
    #[inline]
    pub fn flood(&self, seed: Bits<N>, within: Bits<N>) -> Bits<N> {
        let mut reached = seed;
        loop {
            let more = reached | (self.neighbours(reached) & within);
            if more == reached {
                return reached;
            }
            reached = more;
        }
    }
}
