//! A set of cells in one machine word.

use std::ops::{BitAndAssign, BitOrAssign};

use num_traits::{PrimInt, WrappingNeg, WrappingSub};

/// A bitboard that, unlike `Bits`, has addition and subtraction, so that one carry or borrow works on a whole column.
pub trait Cells:
    PrimInt + WrappingNeg + WrappingSub + BitAndAssign + BitOrAssign + Default + Into<u128> + Send + Sync
{
    #[inline(always)]
    fn any(self) -> bool {
        !self.is_zero()
    }

    #[inline(always)]
    fn several(self) -> bool {
        (self & self.wrapping_sub(&Self::one())).any()
    }

    #[inline(always)]
    fn count(self) -> i64 {
        self.count_ones().into()
    }

    /// The set of the first cell alone.
    #[inline(always)]
    fn first(self) -> Self {
        self & self.wrapping_neg()
    }

    /// These cells, or none.
    #[inline(always)]
    fn only_if(self, condition: bool) -> Self {
        if condition { self } else { Self::zero() }
    }

    /// These cells, or `others` if there are none.
    #[inline(always)]
    fn or_else(self, others: Self) -> Self {
        if self.any() { self } else { others }
    }

    /// Each cell, as a set of its own.
    #[inline(always)]
    fn singles(mut self) -> impl Iterator<Item = Self> {
        std::iter::from_fn(move || {
            let cell = self.first();
            self = self ^ cell;
            cell.any().then_some(cell)
        })
    }
}

impl Cells for u64 {}
impl Cells for u128 {}
