//! A vector of 16-bit lanes: the few operations that the solver needs, and their portable form.

use std::ops::{Add, BitAnd, BitOr, BitXor, Not, Sub};

use wide::u16x8;

/// The most lanes in any vector.
pub(super) const WIDEST: usize = 32;

/// A vector of `WIDTH` 16-bit lanes. A *mask* has all or none of the bits set in each lane.
///
/// Every function that handles lanes is `#[inline(always)]` and takes no closure: only then is it compiled as part
/// of the entry point that has the processor's features switched on.
pub(super) trait Lanes:
    Copy
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Not<Output = Self>
    + Add<Output = Self>
    + Sub<Output = Self>
{
    const WIDTH: usize;

    fn splat(value: u16) -> Self;
    /// Reads the first `WIDTH` values.
    fn load(values: &[u16]) -> Self;
    /// Writes the first `WIDTH` values.
    fn store(self, values: &mut [u16]);
    /// The mask of the lanes that are equal.
    fn equals(self, other: Self) -> Self;
    fn min(self, other: Self) -> Self;
    fn shifted_left(self, bits: u16) -> Self;
    /// The size of each lane's set of digits, which takes nine bits at most.
    fn count(self) -> Self;
    /// Lane `i` of the result is lane `sources[i]`.
    fn permute(self, sources: Self) -> Self;
    /// A bit for each lane of this mask.
    fn bits(self) -> u32;

    /// `yes` in the lanes of this mask, and `no` in the others.
    #[inline(always)]
    fn select(self, yes: Self, no: Self) -> Self {
        self & yes | !self & no
    }

    #[inline(always)]
    fn is(self, value: u16) -> Self {
        self.equals(Self::splat(value))
    }

    #[inline(always)]
    fn without_lowest_bit(self) -> Self {
        self & (self - Self::splat(1))
    }
}

/// Whatever vectors every processor of the target has: SSE2, NEON, or else plain arrays.
pub(super) type Portable = u16x8;

impl Lanes for Portable {
    const WIDTH: usize = 8;

    #[inline(always)]
    fn splat(value: u16) -> Self {
        Self::from_array([value; 8])
    }

    #[inline(always)]
    fn load(values: &[u16]) -> Self {
        Self::from_array(*values.first_chunk().expect("a vector's worth of values"))
    }

    #[inline(always)]
    fn store(self, values: &mut [u16]) {
        values[..8].copy_from_slice(self.as_array());
    }

    #[inline(always)]
    fn equals(self, other: Self) -> Self {
        self.simd_eq(other)
    }

    #[inline(always)]
    fn min(self, other: Self) -> Self {
        self - self.saturating_sub(other)
    }

    #[inline(always)]
    fn shifted_left(self, bits: u16) -> Self {
        self << u32::from(bits)
    }

    #[inline(always)]
    fn count(self) -> Self {
        // Count each three bits in place, then add up the three counts.
        let threes = self - ((self >> 1) & Self::splat(0o333)) - ((self >> 2) & Self::splat(0o111));
        let sixes = (threes + (threes >> 3)) & Self::splat(0o307);
        (sixes + (sixes >> 6)) & Self::splat(0xf)
    }

    #[inline(always)]
    fn permute(self, sources: Self) -> Self {
        Self::from_array(sources.to_array().map(|source| self.as_array()[usize::from(source % 8)]))
    }

    #[inline(always)]
    fn bits(self) -> u32 {
        self.to_bitmask()
    }
}
