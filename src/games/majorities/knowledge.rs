//! What the engines know of the games of majorities.

use super::rules::{Cells, Majorities, State, block_holder, group_holder};
use crate::rules::{Knowledge, Ranked};
use crate::search::EngineChoice;
use crate::value::Goal;

impl Majorities {
    /// The groups that nobody holds, of the blocks that nobody holds.
    fn open_groups(&self, stones: [Cells; 2]) -> impl Iterator<Item = Cells> {
        let open_blocks = self.blocks.iter().filter(move |block| block_holder(stones, block).is_none());
        open_blocks.flatten().copied().filter(move |&group| group_holder(stones, group).is_none())
    }

    fn live(&self, stones: [Cells; 2]) -> Cells {
        self.open_groups(stones).fold(Cells::EMPTY, |live, group| live | group)
    }
}

impl Knowledge for Majorities {
    fn node_work(&self) -> u64 {
        4
    }

    /// A dead cell is never a better move than a live one, so the key need not count them.
    fn key(&self, state: &State) -> u128 {
        u128::from(state.place) << 120 | self.layout.key(state.stones)
    }

    /// A stone never hurts its owner, so only the cells of undecided groups are tried.
    fn candidates(&self, state: &State, _goal: Goal, moves: &mut Vec<Ranked<usize>>) {
        let taken = state.stones[0] | state.stones[1];
        let priority = |cell| {
            self.open_groups(state.stones)
                .filter(|group| group.contains(cell))
                .map(|group| 1 + 2 * (group & taken).len() as i32)
                .sum()
        };
        moves.extend((self.live(state.stones) - taken).iter().map(|cell| (cell, priority(cell))));
    }
}

impl EngineChoice for Majorities {}
