//! The grids that wait for a lane.

use super::Digits;
use super::lanes::WIDEST;
use super::propagate::ALL_DIGITS;

/// A stack of grids, kept cell by cell, so that one vector reaches the same cell of the top few.
pub(super) struct Stack {
    /// A *plane* for each cell, with its candidates in every grid, and room for a vector past the top.
    planes: Vec<u16>,
    plane_length: usize,
    /// The puzzle that each grid comes from.
    pub(super) owners: Vec<usize>,
}

impl Stack {
    pub(super) fn new() -> Self {
        // An odd number of cache lines keeps the planes from competing for the same sets of the cache.
        let plane_length = 3 * WIDEST;
        Self { planes: vec![0; 81 * plane_length], plane_length, owners: Vec::with_capacity(plane_length) }
    }

    pub(super) fn len(&self) -> usize {
        self.owners.len()
    }

    pub(super) fn planes(&mut self) -> impl Iterator<Item = &mut [u16]> {
        self.planes.chunks_exact_mut(self.plane_length)
    }

    /// Makes room for a vector's worth of grids, and for a vector past those.
    pub(super) fn reserve(&mut self) {
        if self.len() + 2 * WIDEST > self.plane_length {
            let longer = 2 * self.plane_length + WIDEST;
            let mut planes = vec![0; 81 * longer];
            for (new, old) in planes.chunks_exact_mut(longer).zip(self.planes()) {
                new[..old.len()].copy_from_slice(old);
            }
            (self.planes, self.plane_length) = (planes, longer);
        }
    }

    #[inline(always)]
    pub(super) fn push_puzzle(&mut self, owner: usize, puzzle: &Digits) {
        const CANDIDATES: [u16; 16] = [ALL_DIGITS, 1, 2, 4, 8, 16, 32, 64, 128, 256, 0, 0, 0, 0, 0, 0];
        let top = self.len();
        for (plane, &digit) in self.planes().zip(puzzle) {
            plane[top] = CANDIDATES[usize::from(digit % 16)];
        }
        self.owners.push(owner);
    }
}
