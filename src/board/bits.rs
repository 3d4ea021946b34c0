//! A set of cells as a [bitboard](https://www.chessprogramming.org/Bitboards) of one or more words.

use std::array;
use std::cmp::Ordering;
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, BitXorAssign, Shl, Shr, Sub, SubAssign};

/// A set of the numbers below `64 * N`. `a - b` is the set difference.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Bits<const N: usize>(pub [u64; N]);

impl<const N: usize> Bits<N> {
    pub const EMPTY: Self = Self([0; N]);
    pub const CAPACITY: usize = 64 * N;

    #[inline]
    pub fn single(cell: usize) -> Self {
        Self(array::from_fn(|word| if N == 1 || word == cell / 64 { 1 << (cell % 64) } else { 0 }))
    }

    /// The cells `0..count`.
    pub fn below(count: usize) -> Self {
        Self(array::from_fn(|word| match count.saturating_sub(64 * word) {
            64.. => u64::MAX,
            bits => (1 << bits) - 1,
        }))
    }

    #[inline]
    pub fn contains(&self, cell: usize) -> bool {
        self.0[Self::word_of(cell)] >> (cell % 64) & 1 == 1
    }

    #[inline]
    pub fn insert(&mut self, cell: usize) {
        self.0[Self::word_of(cell)] |= 1 << (cell % 64);
    }

    #[inline]
    pub fn remove(&mut self, cell: usize) {
        self.0[Self::word_of(cell)] &= !(1 << (cell % 64));
    }

    #[inline]
    pub fn with(self, cell: usize) -> Self {
        self | Self::single(cell)
    }

    #[inline]
    pub fn without(self, cell: usize) -> Self {
        self - Self::single(cell)
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.0.iter().fold(0, |all, word| all | word) == 0
    }

    #[inline]
    pub fn len(&self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    #[inline]
    pub fn intersects(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    #[inline]
    pub fn is_subset(self, other: Self) -> bool {
        (self - other).is_empty()
    }

    /// The lowest cell.
    #[inline]
    pub fn first(&self) -> Option<usize> {
        let word = self.0.iter().position(|&word| word != 0)?;
        Some(64 * word + self.0[word].trailing_zeros() as usize)
    }

    /// The cell of a set that has exactly one.
    #[inline]
    pub fn only(self) -> Option<usize> {
        let mut cells = self.iter();
        cells.next().filter(|_| cells.next().is_none())
    }

    #[inline]
    pub fn iter(self) -> Cells<N> {
        Cells(self)
    }

    #[inline]
    fn word_of(cell: usize) -> usize {
        debug_assert!(cell < Self::CAPACITY);
        if N == 1 { 0 } else { cell / 64 }
    }
}

impl<const N: usize> Default for Bits<N> {
    fn default() -> Self {
        Self::EMPTY
    }
}

/// Comparing word by word is quicker than the slice comparison that deriving gives.
impl<const N: usize> Ord for Bits<N> {
    #[inline]
    fn cmp(&self, other: &Self) -> Ordering {
        (0..N).fold(Ordering::Equal, |lower, word| self.0[word].cmp(&other.0[word]).then(lower))
    }
}

impl<const N: usize> PartialOrd for Bits<N> {
    #[inline]
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

macro_rules! word_by_word {
    ($($Op:ident $op:ident $Assign:ident $assign:ident |$a:ident, $b:ident| $word:expr;)*) => {$(
        impl<const N: usize> $Op for Bits<N> {
            type Output = Self;

            #[inline]
            fn $op(self, other: Self) -> Self {
                let combine = |$a: u64, $b: u64| $word;
                Self(array::from_fn(|word| combine(self.0[word], other.0[word])))
            }
        }

        impl<const N: usize> $Assign for Bits<N> {
            #[inline]
            fn $assign(&mut self, other: Self) {
                *self = self.$op(other);
            }
        }
    )*};
}

word_by_word! {
    BitAnd bitand BitAndAssign bitand_assign |a, b| a & b;
    BitOr bitor BitOrAssign bitor_assign |a, b| a | b;
    BitXor bitxor BitXorAssign bitxor_assign |a, b| a ^ b;
    Sub sub SubAssign sub_assign |a, b| a & !b;
}

/// By less than 64.
impl<const N: usize> Shl<u32> for Bits<N> {
    type Output = Self;

    #[inline]
    fn shl(self, by: u32) -> Self {
        let carry = |word: usize| if word > 0 { self.0[word - 1] >> 1 >> (63 - by) } else { 0 };
        Self(array::from_fn(|word| self.0[word] << by | carry(word)))
    }
}

/// By less than 64.
impl<const N: usize> Shr<u32> for Bits<N> {
    type Output = Self;

    #[inline]
    fn shr(self, by: u32) -> Self {
        let carry = |word: usize| if word + 1 < N { self.0[word + 1] << 1 << (63 - by) } else { 0 };
        Self(array::from_fn(|word| self.0[word] >> by | carry(word)))
    }
}

/// The cells of a set, lowest first.
#[derive(Clone)]
pub struct Cells<const N: usize>(Bits<N>);

impl<const N: usize> Iterator for Cells<N> {
    type Item = usize;

    #[inline]
    fn next(&mut self) -> Option<usize> {
        let (index, word) = self.0.0.iter_mut().enumerate().find(|(_, word)| **word != 0)?;
        let cell = 64 * index + word.trailing_zeros() as usize;
        *word &= *word - 1;
        Some(cell)
    }
}

impl<const N: usize> IntoIterator for Bits<N> {
    type Item = usize;
    type IntoIter = Cells<N>;

    #[inline]
    fn into_iter(self) -> Cells<N> {
        self.iter()
    }
}

impl<const N: usize> FromIterator<usize> for Bits<N> {
    fn from_iter<I: IntoIterator<Item = usize>>(cells: I) -> Self {
        cells.into_iter().fold(Self::EMPTY, Self::with)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn shifts_carry_between_words() {
        let set: Bits<3> = [0, 63, 64, 127].into_iter().collect();
        assert_eq!((set << 5).iter().collect::<Vec<_>>(), [5, 68, 69, 132]);
        assert_eq!((set >> 1).iter().collect::<Vec<_>>(), [62, 63, 126]);
        assert_eq!(set << 0, set);
        assert_eq!(Bits::<3>::below(130).len(), 130);
    }
}
