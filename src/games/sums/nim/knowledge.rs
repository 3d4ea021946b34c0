//! What the shared engines know of the heap games. They run only when `--engine` forces them.

use super::rules::{Heaps, Move, Nim};
use crate::platform::Rng;
use crate::rules::{Knowledge, Rules, fingerprint};
use crate::value::{Outcome, Player};

const LONGEST_PLAYOUT: usize = 100;
const MOST_PLAYOUT_MOVES: usize = 256;

impl Knowledge for Nim {
    fn node_work(&self) -> u64 {
        8
    }

    fn certificate_key(&self, state: &Heaps) -> u128 {
        let mut sizes: Vec<u64> = state.sizes.iter().copied().filter(|&size| size > 0).collect();
        sizes.sort_unstable();
        fingerprint(&sizes)
    }

    /// A game can last 2^64 moves, so a playout that goes on too long gets a random winner.
    fn playout(&self, mut state: Heaps, random: &mut Rng, scratch: &mut Vec<Move>) -> Outcome {
        for _ in 0..LONGEST_PLAYOUT {
            if let Some(outcome) = self.status(&state).outcome() {
                return outcome;
            }
            scratch.clear();
            scratch.extend(self.moves(&state).take(MOST_PLAYOUT_MOVES));
            self.apply(&mut state, scratch[random.usize(..scratch.len())]);
        }
        Outcome::Win(Player::new(random.usize(..2)))
    }

    fn count_moves(&self, state: &Heaps) -> Option<u128> {
        Some(state.sizes.iter().map(|&size| self.rule.count_options(size)).sum())
    }
}
