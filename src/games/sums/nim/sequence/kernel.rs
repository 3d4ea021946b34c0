//! Choosing the inner loops that suit the processor.

use std::ops::Range;

use super::marks::Marks;
use super::splits::{RareSplits, Splits};
use super::{BLOCK, portable};
#[cfg(target_arch = "x86_64")]
use super::{avx2, avx512};
#[cfg(target_arch = "x86_64")]
use crate::platform::vectors::Vectors;

/// A version of the two loops that this processor can run.
#[derive(Clone, Copy)]
pub struct Kernel {
    mark_rare: unsafe fn(RareSplits, &mut [Marks; BLOCK]),
    least_missing: unsafe fn(&mut Marks, &[Splits], usize) -> usize,
    /// `least_missing` leaves the marks complete up to the next multiple of this above its result.
    window: usize,
}

impl Kernel {
    const PORTABLE: Self = Self { mark_rare: portable::mark_rare, least_missing: portable::least_missing, window: 1 };

    pub fn fastest() -> Self {
        Self::available().last().unwrap_or(Self::PORTABLE)
    }

    /// Slowest first.
    pub fn available() -> impl Iterator<Item = Self> {
        let kernels = [
            Some(Self::PORTABLE),
            #[cfg(target_arch = "x86_64")]
            Vectors::Avx2.are_usable().then_some(Self {
                least_missing: avx2::least_missing,
                window: avx2::WINDOW,
                ..Self::PORTABLE
            }),
            #[cfg(target_arch = "x86_64")]
            Vectors::Avx512.are_usable().then_some(Self {
                mark_rare: avx512::mark_rare,
                least_missing: avx512::least_missing,
                window: avx512::WINDOW,
            }),
        ];
        kernels.into_iter().flatten()
    }

    /// Marks the values of `splits`, in the set of each total.
    pub fn mark_rare(self, splits: RareSplits, block: &mut [Marks; BLOCK]) {
        // SAFETY: `available` makes a kernel only where the processor has the features that it is compiled for.
        unsafe { (self.mark_rare)(splits, block) }
    }

    /// The least value below `bound` that is neither marked nor the value of a split, or else `bound`.
    #[inline]
    pub fn least_missing(self, marks: &mut Marks, splits: &[Splits], bound: usize) -> usize {
        if splits.is_empty() {
            return marks.first_gap(0..bound).unwrap_or(bound);
        }
        // SAFETY: as in `mark_rare`.
        unsafe { (self.least_missing)(marks, splits, bound) }
    }

    /// Like [`Self::least_missing`], but gives all the values that the same scan has settled: one of them is unmarked
    /// only if no split has it. They start at the least missing.
    pub fn settle_gaps(self, marks: &mut Marks, splits: &[Splits], bound: usize) -> Range<usize> {
        let least = self.least_missing(marks, splits, bound);
        least..(least + 1).next_multiple_of(self.window).min(bound)
    }
}
