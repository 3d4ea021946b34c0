//! Random numbers that depend on their seed alone.

use std::ops::{Bound, Deref, DerefMut, RangeBounds};

/// `fastrand`'s generator. Its own indices depend on the width of `usize`, so these are drawn in 64 bits, and a seed
/// gives the same puzzle or playout in a browser as elsewhere.
pub struct Rng(fastrand::Rng);

impl Rng {
    /// With a seed that differs from run to run.
    pub fn new() -> Self {
        Self(fastrand::Rng::new())
    }

    pub fn with_seed(seed: u64) -> Self {
        Self(fastrand::Rng::with_seed(seed))
    }

    #[inline]
    pub fn usize(&mut self, range: impl RangeBounds<usize>) -> usize {
        let low = if let Bound::Included(&low) = range.start_bound() { low } else { 0 };
        let end = match range.end_bound() {
            Bound::Included(&last) => last + 1,
            Bound::Excluded(&end) => end,
            Bound::Unbounded => usize::MAX,
        };
        // With this simplest kind of range, the generator is inlined into playouts.
        low + self.0.u64(..(end - low) as u64) as usize
    }

    #[inline]
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        (1..items.len()).for_each(|index| items.swap(index, self.usize(..=index)));
    }
}

impl Deref for Rng {
    type Target = fastrand::Rng;

    fn deref(&self) -> &fastrand::Rng {
        &self.0
    }
}

impl DerefMut for Rng {
    #[inline]
    fn deref_mut(&mut self) -> &mut fastrand::Rng {
        &mut self.0
    }
}
