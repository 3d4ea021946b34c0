//! The result of counting a puzzle's solutions.

use std::ops::ControlFlow;

use crate::report::{PuzzleReport, Solution};
use crate::search::Stop;

/// Two solutions are enough to show that a puzzle is ambiguous.
pub const MOST_EXAMPLES: usize = 2;

#[derive(Clone)]
pub struct Count<S> {
    pub solutions: u64,
    /// The first solutions found, all different.
    pub examples: Vec<S>,
    /// An error if the budget ran out before the solutions did, and before the count reached its limit.
    pub outcome: Result<(), Stop>,
    pub engine: &'static str,
}

impl<S> Count<S> {
    pub fn new(engine: &'static str) -> Self {
        Self { solutions: 0, examples: Vec::new(), outcome: Ok(()), engine }
    }

    /// Counts one more solution, and breaks at `limit`. `solution` is called only if an example is still wanted.
    pub fn record(&mut self, limit: u64, solution: impl FnOnce() -> S) -> ControlFlow<()> {
        self.solutions += 1;
        if self.examples.len() < MOST_EXAMPLES {
            self.examples.push(solution());
        }
        if self.solutions < limit { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    }

    /// The count, unless it was cut short.
    pub fn finished(self) -> Result<Self, Stop> {
        self.outcome.map(|()| self)
    }

    /// A solution, or `None` where it is proved that there is none.
    pub fn first(self) -> Result<Option<S>, Stop> {
        self.examples.into_iter().next().map_or(self.outcome.map(|()| None), |first| Ok(Some(first)))
    }

    /// The solution, if a count with a limit of two or more has proved that there is no other.
    pub fn unique(&self) -> Option<&S> {
        self.examples.first().filter(|_| self.solutions == 1 && self.outcome.is_ok())
    }

    /// The report of a count up to `limit`, with the first solution as `spell` writes it.
    pub fn report(&self, limit: u64, spell: impl FnOnce(&S) -> Solution) -> PuzzleReport {
        PuzzleReport {
            stopped: self.outcome.is_err(),
            solutions: self.solutions.min(limit),
            complete: self.outcome.is_ok() && self.solutions < limit,
            solution: self.examples.first().map(spell),
            engine: self.engine,
            ..PuzzleReport::default()
        }
    }
}
