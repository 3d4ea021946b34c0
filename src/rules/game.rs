//! The rules of a game, and nothing that makes it fast.

use super::StableHash;
use crate::value::{Player, Scale, Status};

/// A game with its size and variant fixed. What changes in play is its `State`.
pub trait Rules: Send + Sync + Sized {
    /// All that the rest of the game depends on, the mover included.
    type State: Clone + StableHash + Send + Sync;
    type Move: Copy + PartialEq + Send + Sync + 'static;

    const PLAYERS: usize = 2;
    const SCALE: Scale = Scale::Length;

    /// Who moves, or how the game ended. A player whose turn it is has a move, if only a pass.
    fn status(&self, state: &Self::State) -> Status;

    /// The legal moves of a game that is not over, always in the same order. Where they can be very many they
    /// are made one at a time, since a search may not take them all.
    fn moves(&self, state: &Self::State) -> impl Iterator<Item = Self::Move>;

    /// The same moves, with a `None` after every few milliseconds where finding the next can take long. That lets
    /// the caller look at the clock.
    #[inline]
    fn moves_with_pauses(&self, state: &Self::State) -> impl Iterator<Item = Option<Self::Move>> {
        self.moves(state).map(Some)
    }

    /// Plays a legal move.
    fn apply(&self, state: &mut Self::State, mv: Self::Move);

    /// The work, in units of about 50 ns, of making one move and the position after it; 0 where even thousands of
    /// moves take no time to speak of.
    #[inline]
    fn move_work(&self, _state: &Self::State) -> u64 {
        0
    }

    /// Legal moves, among which are all that end the game. Where moves can be too many to try, a game leaves out
    /// those that cannot, or puts a winning one first.
    #[inline]
    fn possible_endings(&self, state: &Self::State) -> impl Iterator<Item = Self::Move> {
        self.moves(state)
    }

    /// In a game of points, the first player's so far less the second's.
    fn lead(&self, _state: &Self::State) -> i32 {
        0
    }

    /// Where players turn the length of a won game into a score, the winner's score.
    fn score_of_win(&self, _state: &Self::State, _length: u32) -> Option<i32> {
        None
    }

    #[inline]
    fn after(&self, state: &Self::State, mv: Self::Move) -> Self::State {
        let mut next = state.clone();
        self.apply(&mut next, mv);
        next
    }

    /// The points that `player`, of two, is ahead by.
    #[inline]
    fn lead_of(&self, state: &Self::State, player: Player) -> i32 {
        if player == Player::FIRST { self.lead(state) } else { -self.lead(state) }
    }
}
