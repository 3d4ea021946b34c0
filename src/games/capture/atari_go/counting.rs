//! Counting safe moves in the endgame, where the first player to run out of them loses.

use super::rules::{AtariGo, State, but_one};
use crate::board::Bits;
use crate::value::Player;

impl<const N: usize> AtariGo<N> {
    /// Whether `player` is sure to have a safe move for longer than the opponent, in a position with no atari.
    ///
    /// A group with two liberties in eyes is never in atari, so its owner may take any other liberty. The owner
    /// takes every second one of those outside the eyes, and then fills the eyes that can be spared. The opponent
    /// has only what is left outside the eyes, and must keep two of those points as liberties.
    #[inline]
    pub fn outlasts(&self, state: &State<N>, player: Player) -> bool {
        let (own, empty) = (state.stones[player], self.empty(state));
        let eyes = self.eyes(state, player);
        if but_one(eyes).is_empty() {
            return false;
        }
        let (outside, first) = (empty - eyes, usize::from(state.mover() == player));
        let liberties = self.steps.neighbours(own) & empty;
        let taken = ((liberties & outside).len() + first) / 2;
        let opponents_moves = outside.len().saturating_sub(taken + 2);
        let enough = |spare: usize| taken + spare >= opponents_moves + first;
        enough(eyes.len() - 2)
            && self.kept_eyes(own, eyes).is_some_and(|kept| enough(((eyes & liberties) - kept).len()))
    }

    /// The empty regions of one or two points that touch no stone of the opponent's, who would be in atari there.
    #[inline]
    fn eyes(&self, state: &State<N>, player: Player) -> Bits<N> {
        let empty = self.empty(state);
        let open = self.next_to_two(empty) | self.steps.neighbours(state.stones[player.opponent()]);
        empty - open - self.steps.neighbours(open & empty)
    }

    /// Some points of `eyes` that give each group two liberties, if there are such.
    fn kept_eyes(&self, own: Bits<N>, eyes: Bits<N>) -> Option<Bits<N>> {
        self.groups(own, own).try_fold(Bits::EMPTY, |mut kept, group| {
            let liberties = self.steps.neighbours(group) & eyes;
            while but_one(kept & liberties).is_empty() {
                kept.insert((liberties - kept).first()?);
            }
            Some(kept)
        })
    }
}
