//! An array with a place for each cell of a board.

use std::ops::{Index, IndexMut};

/// A value for each cell that a [`Bits<N>`](super::Bits) can hold.
#[derive(Clone, Copy, Debug)]
pub struct PerCell<T, const N: usize>([[T; 64]; N]);

/// Where the length is a power of two, a mask is cheaper than the bounds check that it spares.
#[inline(always)]
fn place<const N: usize>(cell: usize) -> usize {
    debug_assert!(cell < 64 * N);
    if N.is_power_of_two() { cell % (64 * N) } else { cell }
}

impl<T: Copy + Default, const N: usize> Default for PerCell<T, N> {
    #[inline(always)]
    fn default() -> Self {
        Self([[T::default(); 64]; N])
    }
}

impl<T, const N: usize> Index<usize> for PerCell<T, N> {
    type Output = T;

    #[inline(always)]
    fn index(&self, cell: usize) -> &T {
        &self.0.as_flattened()[place::<N>(cell)]
    }
}

impl<T, const N: usize> IndexMut<usize> for PerCell<T, N> {
    #[inline(always)]
    fn index_mut(&mut self, cell: usize) -> &mut T {
        &mut self.0.as_flattened_mut()[place::<N>(cell)]
    }
}
