//! Pascal Pons's score: 0 for a draw, else one more than the discs that the winner has left.

use std::ops::RangeInclusive;

use crate::value::WIN;

/// Converts between scores and the engines' values, both for the mover, in a position with so many empty cells.
#[derive(Clone, Copy, Debug)]
pub struct Scoring {
    pub empty: i32,
}

impl Scoring {
    /// The score of a win by the move that is `length` from now, whoever makes it.
    #[inline(always)]
    pub fn win_in(self, length: i32) -> i32 {
        (self.empty + 2 - length).max(0) / 2
    }

    pub fn range(self) -> RangeInclusive<i32> {
        -self.win_in(2)..=self.win_in(1)
    }

    pub fn value(self, score: i32) -> i32 {
        match score.signum() {
            1 => WIN - (1 + 2 * (self.win_in(1) - score)),
            0 => 0,
            _ => (2 + 2 * (self.win_in(2) + score)) - WIN,
        }
    }

    /// The least score whose value is at least `value`, or one past the range if there is none.
    pub fn least_reaching(self, value: i32) -> i32 {
        self.range().find(|&score| self.value(score) >= value).unwrap_or(self.win_in(1) + 1)
    }
}
