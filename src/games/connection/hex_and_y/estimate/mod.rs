//! The estimate when no proof comes: [Monte Carlo tree
//! search](https://www.chessprogramming.org/Monte-Carlo_Tree_Search) with RAVE. Every node of the tree is examined
//! first, so the search tries only the mustplay region, skips inferior cells, and stops at a proved connection.

mod playout;
mod tree;

use parking_lot::Mutex;

use super::analysis::Position;
use super::board::Board;
use crate::search::{Budget, Focus};
pub use tree::Score;
use tree::Tree;

/// How each of `cells` has done for the mover. Each thread grows its own tree, and their scores are added.
pub fn score<const N: usize>(
    board: &Board<N>,
    position: Position<N>,
    cells: &[usize],
    focus: Focus,
    budget: &Budget,
) -> Vec<Score> {
    let totals = Mutex::new(vec![Score::default(); cells.len()]);
    budget.on_every_thread(&|thread| {
        if thread > 0 && budget.check().is_err() {
            return;
        }
        let seed = budget.seed().wrapping_add(thread as u64);
        let tree = Tree::new(board, position, cells, seed, budget.memory() / 8 / budget.threads());
        let scores = tree.grow(focus, budget);
        totals.lock().iter_mut().zip(scores).for_each(|(total, score)| total.add(score));
    });
    totals.into_inner()
}
