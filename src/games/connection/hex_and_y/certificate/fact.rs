//! A fact: with its stones, and the opponent out of its carrier, the player joins its ends even moving second. It has
//! just the stones and carrier that the checker will work out for it, and cites only earlier facts.

use std::ops::BitOr;

use crate::board::Bits;

pub type FactId = usize;

/// What a fact joins.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Ends<const N: usize> {
    pub cells: Bits<N>,
    /// Places in the list of the player's sides.
    pub sides: Bits<1>,
}

impl<const N: usize> Ends<N> {
    pub fn cell(cell: usize) -> Self {
        Self { cells: Bits::single(cell), sides: Bits::EMPTY }
    }

    pub fn side(side: usize) -> Self {
        Self { cells: Bits::EMPTY, sides: Bits::single(side) }
    }
}

impl<const N: usize> BitOr for Ends<N> {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self { cells: self.cells | other.cells, sides: self.sides | other.sides }
    }
}

/// A semi-connection: a fact that holds once the player has taken the reply.
#[derive(Clone, Copy)]
pub struct Branch {
    pub reply: usize,
    pub fact: FactId,
}

#[derive(Clone)]
pub enum Rule<const N: usize> {
    Join(Box<[FactId]>),
    Split(Box<[Branch]>),
    /// With one cell this is `dead`, and with two `pair`.
    Release(Bits<N>, FactId),
}

impl<const N: usize> Rule<N> {
    pub fn cited(&self) -> Vec<FactId> {
        match self {
            Self::Join(parts) => parts.to_vec(),
            Self::Split(branches) => branches.iter().map(|branch| branch.fact).collect(),
            Self::Release(_, fact) => vec![*fact],
        }
    }
}

#[derive(Clone)]
pub struct Fact<const N: usize> {
    pub ends: Ends<N>,
    pub stones: Bits<N>,
    pub carrier: Bits<N>,
    pub rule: Rule<N>,
}

impl<const N: usize> Fact<N> {
    pub fn zone(&self) -> Bits<N> {
        self.stones | self.carrier
    }
}
