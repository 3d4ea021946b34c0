//! The static evaluation: an estimate of the final margin, for a search that cannot reach the end.

use super::coins::{Coins, Cut, MOST_CUTS, WIDE};
use super::{DotsAndBoxes, State};
use crate::value::{Bounds, WIN};

impl DotsAndBoxes {
    /// For the mover. While a safe line is left, the fight for control counts as even.
    pub(in super::super) fn likely_margin(&self, state: &State) -> i32 {
        let mut to_come = |drawn, _| {
            let has_safe_line = !self.safe_lines(drawn, &self.census(drawn)).is_empty();
            Ok(if has_safe_line {
                Bounds::DRAWN
            } else {
                greedy_margin(self.coins(drawn), &mut [Cut::Short; MOST_CUTS])
            })
        };
        // No margin reaches this threshold, so the mover weighs both taking and declining.
        self.final_margin(state, state.status.player(), WIN, &mut to_come).map_or(0, |margin| margin.low)
    }
}

/// The margin to come if each player gives away as little as possible, and declines boxes whenever that pays.
fn greedy_margin(mut coins: Coins<WIDE>, cuts: &mut [Cut]) -> Bounds {
    let count = coins.cuts(cuts);
    let cost = |&cut: &Cut| {
        let sacrifice = coins.least_sacrifice(cut);
        (sacrifice.price > 0, sacrifice.coins - sacrifice.price)
    };
    let Some(cut) = cuts[..count].iter().copied().min_by_key(cost) else { return Bounds::DRAWN };
    coins.cut(cut).value(greedy_margin(coins, cuts))
}
