//! The exact value of an endgame in one byte.

use crate::value::{Bounds, Outcome, Player, WIN};

/// A value for the mover. The order runs from a loss at once, through slower losses, a draw and slow wins, to a win at
/// once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Value(u8);

/// A game of this length stands for all longer ones too.
const LONGEST: u8 = 126;

impl Value {
    /// The least value, and so the starting point of a maximum over moves.
    pub const LOST: Self = Self(0);
    const DRAWN: Self = Self(LONGEST + 1);
    const WON: Self = Self(2 * Self::DRAWN.0);

    /// The value of a finished game for the first player.
    pub fn of(outcome: Outcome) -> Self {
        match outcome {
            Outcome::Win(Player::FIRST) => Self::WON,
            Outcome::Win(_) => Self::LOST,
            Outcome::Draw => Self::DRAWN,
        }
    }

    /// The value of the move that led here, for the player who made it.
    #[inline]
    pub fn of_move(self) -> Self {
        let flipped = Self::WON.0 - self.0;
        Self(flipped + u8::from(flipped < LONGEST) - u8::from(self.0 < LONGEST))
    }

    /// As `max`, in a form that the compiler turns into vector instructions.
    #[inline]
    pub fn or_better(self, other: Self) -> Self {
        Self(self.0.max(other.0))
    }

    pub fn bounds(self) -> Bounds {
        let lost = |length: u8| match length {
            LONGEST => Bounds { low: i32::from(LONGEST) - WIN, high: -1 },
            _ => Bounds::loss_in(length.into()),
        };
        match self {
            Self::DRAWN => Bounds::DRAWN,
            _ if self < Self::DRAWN => lost(self.0),
            _ => -lost(Self::WON.0 - self.0),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_length_is_exact_until_it_outgrows_the_byte() {
        let back = |moves: usize| (0..moves).fold(Value::LOST, |value, _| value.of_move()).bounds();
        assert_eq!([back(1), back(124), back(125)], [Bounds::win_in(1), Bounds::loss_in(124), Bounds::win_in(125)]);
        assert_eq!(back(201), Bounds { low: 1, high: WIN - 126 });
        assert_eq!(Value::DRAWN.of_move(), Value::DRAWN);
    }
}
