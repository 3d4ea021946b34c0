//! The rules of Connect Four, on any board that fits 128 bits.

use std::ops::RangeInclusive;

use super::cells::Cells;
use super::layout::{Discs, Layout};
use crate::rules::{Rules, StableHash, StableHasher};
use crate::value::{Outcome, Player, Status, WIN};

pub struct ConnectFour {
    pub layout: Layout<u128>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct State {
    pub discs: Discs<u128>,
    /// Whose discs are `own`: the player to move, unless the game is over.
    pub player: Player,
    pub winner: Option<Player>,
}

impl StableHash for State {
    fn feed(&self, hasher: &mut StableHasher) {
        ((self.discs.own, self.discs.taken), self.player, self.winner).feed(hasher);
    }
}

impl State {
    pub const EMPTY: Self = Self { discs: Discs { own: 0, taken: 0 }, player: Player::FIRST, winner: None };

    pub fn discs_of(&self, player: Player) -> u128 {
        if player == self.player { self.discs.own } else { self.discs.theirs() }
    }
}

/// A move. Columns are counted from 0 here, and from 1 when written.
pub type Column = usize;

impl ConnectFour {
    pub fn new(width: usize, height: usize) -> Self {
        Self { layout: Layout::new(width, height) }
    }

    /// The cell where a disc would land; none if the column is full.
    #[inline]
    pub fn landing(&self, state: &State, column: Column) -> u128 {
        self.layout.playable(state.discs.taken) & self.layout.column(column)
    }

    #[inline]
    pub fn scoring(&self, state: &State) -> Scoring {
        Scoring { empty: (self.layout.cells ^ state.discs.taken).count() as i32 }
    }
}

impl Rules for ConnectFour {
    type State = State;
    type Move = Column;

    #[inline]
    fn status(&self, state: &State) -> Status {
        match state.winner {
            Some(winner) => Status::won_by(winner),
            None if state.discs.taken == self.layout.cells => Status::Over(Outcome::Draw),
            None => Status::Turn(state.player),
        }
    }

    #[inline]
    fn moves(&self, state: &State) -> impl Iterator<Item = Column> {
        (0..self.layout.width).filter(|&column| self.landing(state, column).any())
    }

    #[inline]
    fn apply(&self, state: &mut State, column: Column) {
        let discs = state.discs.after(self.landing(state, column));
        let winner = self.layout.has_four(discs.theirs()).then_some(state.player);
        *state = State { discs, player: state.player.opponent(), winner };
    }

    fn score_of_win(&self, state: &State, length: u32) -> Option<i32> {
        Some(self.scoring(state).win_in(length as i32))
    }
}

/// Pascal Pons's score is 0 for a draw, else one more than the discs that the winner has left. This converts
/// between scores and the engines' values, both for the mover, in a position with so many empty cells.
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
