//! A word for every row and every column, and the operations that act on them all at once.
//!
//! As a set of cells, [`Lines`] holds the board twice: once by rows and once by columns. A shift then moves along
//! the rows and down the columns together. As numbers, it holds a count for each line.

use std::ops::{Add, BitAnd, BitOr, BitXor, Not, Shl, Shr, Sub};

use crate::games::puzzles::battleship::{Axis, Cell, Line};

/// An integer with more bits than the board has cells on a side. So the last word of each axis is always spare.
pub trait Word: Copy + Into<u64> + Send + Sync + 'static {
    const BITS: usize;
    /// `BITS` words for the rows, then as many for the columns.
    type Array: Copy + AsRef<[Self]> + AsMut<[Self]> + Send + Sync;
    const ZEROS: Self::Array;

    fn truncate(bits: u64) -> Self;
}

macro_rules! words {
    ($($word:ty)*) => {$(
        impl Word for $word {
            const BITS: usize = <$word>::BITS as usize;
            type Array = [$word; 2 * <$word>::BITS as usize];
            const ZEROS: Self::Array = [0; _];

            #[inline(always)]
            fn truncate(bits: u64) -> Self {
                bits as $word
            }
        }
    )*};
}
words!(u16 u32 u64);

/// The operations of [`Lines`], each acting word by word. The words that are compared are below 2^15.
pub trait Vector:
    Copy
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Not<Output = Self>
    + Add<Output = Self>
    + Sub<Output = Self>
    + Shl<usize, Output = Self>
    + Shr<usize, Output = Self>
{
    type Word: Word;

    fn load(lines: &Lines<Self::Word>) -> Self;
    fn store(self) -> Lines<Self::Word>;
    fn splat(word: u64) -> Self;
    fn any(self) -> bool;
    fn count_ones(self) -> Self;
    /// The sum of words that are each below 256.
    fn sum(self) -> usize;
    /// All ones in the words that are equal, whatever their size.
    fn equals(self, other: Self) -> Self;
    fn exceeds(self, other: Self) -> Self;
    fn max(self, other: Self) -> Self;
    /// Gives each line the word of the line before it.
    fn previous(self) -> Self;
    fn next(self) -> Self;
    /// Marks in the columns the cells that the rows hold, and in the rows those that the columns hold.
    fn transposed(self) -> Self;

    #[inline(always)]
    fn zero() -> Self {
        Self::splat(0)
    }

    #[inline(always)]
    fn is_zero(self) -> Self {
        self.equals(Self::zero())
    }

    /// The cells that are marked in either their row or their column, marked in both.
    #[inline(always)]
    fn both_ways(self) -> Self {
        self | self.transposed()
    }

    /// The cells of the ships of `length` that have these starts.
    #[inline(always)]
    fn bodies(self, length: usize) -> Self {
        let mut cells = self;
        for offset in 1..length {
            cells = cells | self << offset;
        }
        cells
    }
}

/// The low `block` bits of every `2 * block`: those that stay put in one step of a transposition.
pub const fn low_blocks(block: usize) -> u64 {
    u64::MAX / ((1 << block) + 1)
}

#[derive(Clone, Copy)]
#[repr(C, align(32))]
pub struct Lines<W: Word>(W::Array);

impl<W: Word> Lines<W> {
    pub const EMPTY: Self = Self(W::ZEROS);

    #[inline]
    pub fn get(&self, line: Line) -> u64 {
        self.word(Self::slot(line))
    }

    #[inline]
    pub fn set(&mut self, line: Line, word: u64) {
        self.0.as_mut()[Self::slot(line)] = W::truncate(word);
    }

    #[inline]
    pub fn set_cell(&mut self, cell: Cell, marked: bool) {
        for (line, at) in Axis::BOTH.map(|axis| cell.on(axis)) {
            self.set(line, self.get(line) & !(1 << at) | u64::from(marked) << at);
        }
    }

    /// All ones in the words of `axis`.
    pub fn of_axis(axis: Axis) -> Self {
        Self::from_fn(|slot| if slot / W::BITS == axis as usize { u64::MAX } else { 0 })
    }

    #[inline]
    fn slot(line: Line) -> usize {
        line.axis as usize * W::BITS + line.index
    }

    #[inline]
    fn word(&self, slot: usize) -> u64 {
        self.0.as_ref()[slot].into()
    }

    /// Out of line, each operation compiles to a small vector loop.
    #[inline(never)]
    fn from_fn(word: impl Fn(usize) -> u64) -> Self {
        let mut lines = Self::EMPTY;
        lines.0.as_mut().iter_mut().enumerate().for_each(|(slot, place)| *place = W::truncate(word(slot)));
        lines
    }
}

macro_rules! operators {
    ($($operator:ty, $method:ident($a:ident $(, $b:ident: $other:ty)?), $slot:ident => $word:expr;)*) => {$(
        impl<W: Word> $operator for Lines<W> {
            type Output = Self;

            fn $method(self $(, $b: $other)?) -> Self {
                let $a = &self;
                Self::from_fn(|$slot| $word)
            }
        }
    )*};
}
operators! {
    BitAnd, bitand(a, b: Self), slot => a.word(slot) & b.word(slot);
    BitOr, bitor(a, b: Self), slot => a.word(slot) | b.word(slot);
    BitXor, bitxor(a, b: Self), slot => a.word(slot) ^ b.word(slot);
    Not, not(a), slot => !a.word(slot);
    Add, add(a, b: Self), slot => a.word(slot).wrapping_add(b.word(slot));
    Sub, sub(a, b: Self), slot => a.word(slot).wrapping_sub(b.word(slot));
    Shl<usize>, shl(a, by: usize), slot => a.word(slot) << (by % W::BITS);
    Shr<usize>, shr(a, by: usize), slot => a.word(slot) >> (by % W::BITS);
}

/// The form for any processor.
impl<W: Word> Vector for Lines<W> {
    type Word = W;

    fn load(lines: &Self) -> Self {
        *lines
    }

    fn store(self) -> Self {
        self
    }

    fn splat(word: u64) -> Self {
        Self::from_fn(|_| word)
    }

    fn any(self) -> bool {
        self.0.as_ref().iter().fold(0, |all, &word| all | word.into()) != 0
    }

    fn count_ones(self) -> Self {
        Self::from_fn(|slot| self.word(slot).count_ones().into())
    }

    fn sum(self) -> usize {
        self.0.as_ref().iter().map(|&word| word.into() as usize).sum()
    }

    fn equals(self, other: Self) -> Self {
        Self::from_fn(|slot| if self.word(slot) == other.word(slot) { u64::MAX } else { 0 })
    }

    fn exceeds(self, other: Self) -> Self {
        Self::from_fn(|slot| if self.word(slot) > other.word(slot) { u64::MAX } else { 0 })
    }

    fn max(self, other: Self) -> Self {
        Self::from_fn(|slot| self.word(slot).max(other.word(slot)))
    }

    fn previous(self) -> Self {
        Self::from_fn(|slot| if slot > 0 { self.word(slot - 1) } else { 0 })
    }

    fn next(self) -> Self {
        Self::from_fn(|slot| if slot + 1 < 2 * W::BITS { self.word(slot + 1) } else { 0 })
    }

    fn transposed(self) -> Self {
        let mut lines = Self::from_fn(|slot| self.word(slot ^ W::BITS));
        for block in (0..W::BITS.ilog2()).map(|step| 1 << step) {
            let low = low_blocks(block);
            lines = Self::from_fn(|slot| match (lines.word(slot), lines.word(slot ^ block)) {
                (own, partner) if slot & block == 0 => own & low | (partner & low) << block,
                (own, partner) => own & !low | partner >> block & low,
            });
        }
        lines
    }
}
