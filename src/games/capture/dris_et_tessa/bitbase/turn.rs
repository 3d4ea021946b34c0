//! Whose move it is in a layer.

use std::ops::{Index, IndexMut};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Turn {
    Attacker,
    Defender,
}

impl Turn {
    pub const BOTH: [Self; 2] = [Self::Attacker, Self::Defender];

    pub fn next(self) -> Self {
        Self::BOTH[1 - self as usize]
    }

    /// The value of a cube's variable where this player has the piece.
    #[inline(always)]
    pub fn colour(self) -> bool {
        self == Self::Attacker
    }

    /// What turns this player's pieces, as a set of variables, into their index in a cube of so many `pieces`.
    pub fn flip(self, pieces: usize) -> u32 {
        if self.colour() { 0 } else { (1 << pieces) - 1 }
    }
}

impl<T> Index<Turn> for [T; 2] {
    type Output = T;

    fn index(&self, turn: Turn) -> &T {
        &self[turn as usize]
    }
}

impl<T> IndexMut<Turn> for [T; 2] {
    fn index_mut(&mut self, turn: Turn) -> &mut T {
        &mut self[turn as usize]
    }
}
