//! Games whose positions fall into independent parts, with values that add.

use super::{Rules, StableHash};

/// A game that the last player to move wins, and in which a move changes one part only.
pub trait Sum: Rules {
    type Part: StableHash + Send + Sync;

    /// The parts that still have a move, the hardest to value last, and equal ones side by side.
    fn parts(&self, state: &Self::State) -> Vec<Self::Part>;

    /// How a part is shown beside its value.
    fn part_name(&self, part: &Self::Part) -> String;
}
