//! The rules of Connect Four, on any board that fits 128 bits.

use super::cells::Cells;
use super::layout::{Discs, Layout};
use super::score::Scoring;
use crate::rules::{Rules, StableHash, StableHasher};
use crate::value::{Outcome, Player, Status};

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
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Column(u8);

impl Column {
    pub fn new(index: usize) -> Self {
        Self(index as u8)
    }

    pub fn index(self) -> usize {
        self.0.into()
    }
}

impl ConnectFour {
    pub fn new(width: usize, height: usize) -> Self {
        Self { layout: Layout::new(width, height) }
    }

    /// The cell where a disc would land; none if the column is full.
    #[inline]
    pub fn landing(&self, state: &State, column: Column) -> u128 {
        self.layout.playable(state.discs.taken) & self.layout.column(column.index())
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
        (0..self.layout.width).map(Column::new).filter(|&column| self.landing(state, column).any())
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
