//! What a count of solutions found.

use super::Layout;
use crate::search::Stop;

#[derive(Debug, Default)]
pub struct Census {
    pub count: u64,
    /// The first solutions, all different.
    pub examples: Vec<Layout>,
    /// Why the count ended before either the solutions or its limit did.
    pub stop: Option<Stop>,
}

impl Census {
    /// Enough to show that a puzzle is ambiguous.
    pub const EXAMPLES: usize = 2;

    pub fn keep(&mut self, solution: Layout) {
        if self.examples.len() < Self::EXAMPLES && !self.examples.contains(&solution) {
            self.examples.push(solution);
        }
    }

    /// A solution, or `None` where it is proved that there is none.
    pub fn first(self) -> Result<Option<Layout>, Stop> {
        match (self.examples.into_iter().next(), self.stop) {
            (None, Some(stop)) => Err(stop),
            (first, _) => Ok(first),
        }
    }
}
