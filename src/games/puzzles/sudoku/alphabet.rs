//! The symbols in which a puzzle's digits are written.

use super::{Digit, Set};

/// A run of the symbols `0` to `9`, then `A` to `Z`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Alphabet {
    first: u8,
}

impl Alphabet {
    pub const USUAL: Self = Self { first: 1 };
    pub const FROM_ZERO: Self = Self { first: 0 };
    pub const LETTERS: Self = Self { first: 10 };
    pub const ALL: [Self; 3] = [Self::USUAL, Self::FROM_ZERO, Self::LETTERS];

    pub fn symbol(self, digit: Digit) -> char {
        b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ"[usize::from(self.first) + digit.index()].into()
    }

    /// What `symbol`, in either case, stands for in a grid of this side.
    pub fn digit(self, symbol: char, side: usize) -> Option<Digit> {
        self.numbered(symbol.to_digit(36)? as u8, side)
    }

    /// What a decimal number stands for, where 10 is `A`.
    pub fn numbered(self, number: u8, side: usize) -> Option<Digit> {
        number.checked_sub(self.first).map(Digit).filter(|digit| digit.index() < side)
    }

    pub fn spell(self, digits: Set) -> String {
        digits.iter().map(|digit| self.symbol(Digit::new(digit))).collect()
    }

    /// The first and the last symbol of a grid of this side.
    pub fn ends(self, side: usize) -> [char; 2] {
        [0, side - 1].map(|digit| self.symbol(Digit::new(digit)))
    }

    /// The name by which `digits:` asks for it, such as `0-F`.
    pub fn name(self, side: usize) -> String {
        let [first, last] = self.ends(side);
        format!("{first}-{last}")
    }
}
