//! How long misère Nim lasts, in closed form.

use crate::games::sums::nim::rules::Move;
use crate::games::sums::nim::takes::Left;
use crate::games::sums::nim::values::{HeapTotals, HeapValues, Position};

/// The length of the game, the winner hurrying and the loser delaying, and a move that achieves it.
///
/// The loser takes one counter from a heap whose lowest bit is least, and the only winning reply then takes
/// one too. So every counter is a move, but for one: the winner takes two at once on leaving heaps of 1 alone.
pub fn of_nim(sizes: &[u64]) -> (u128, Option<Move>) {
    let position = Position::new(&HeapValues::Nim, sizes).expect("every Nim heap has a value");
    let counters: u128 = sizes.iter().map(|&size| u128::from(size)).sum();
    let when_lost = |counters: u128, totals: HeapTotals| counters - u128::from(totals.above_one > 0);
    if position.totals.is_lost(true) {
        let heap = (0..sizes.len()).min_by_key(|&heap| sizes[heap].trailing_zeros());
        let slowest = heap.map(|heap| Move { heap, left: Left::whole(sizes[heap] - 1) });
        return (when_lost(counters, position.totals), slowest);
    }
    let length = |mv: Move| 1 + when_lost(counters - u128::from(sizes[mv.heap] - mv.left.larger), position.after(mv));
    let quickest = (0..sizes.len()).flat_map(|heap| position.winning_moves(heap, true)).min_by_key(|&mv| length(mv));
    (quickest.map_or(0, length), quickest)
}
