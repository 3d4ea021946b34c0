//! Exact cover by conflict-driven clause learning.
//!
//! Each option is a variable. An item says that at least one of its options is taken, and that each excludes the
//! rest. Each dead end leaves a clause that keeps the search from repeating it.

mod analysis;
mod assignment;
mod clauses;
mod exchange;
mod solver;
mod vsids;

use std::ops::{ControlFlow, Not};

use parking_lot::Mutex;

use self::exchange::Exchange;
use self::solver::Solver;
use super::problem::{Colour, Demand, OptionId, Problem};
use crate::search::{Budget, Stop};

/// That an option is taken, or that it is not.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Literal(u32);

impl Literal {
    fn taken(option: usize) -> Self {
        Self(2 * option as u32)
    }

    fn variable(self) -> usize {
        self.index() / 2
    }

    fn index(self) -> usize {
        self.0 as usize
    }
}

impl Not for Literal {
    type Output = Self;

    fn not(self) -> Self {
        Self(self.0 ^ 1)
    }
}

/// Exactly one literal of each group is to be true.
struct Formula {
    variables: usize,
    groups: Vec<Vec<Literal>>,
}

impl Problem {
    /// As [`Self::solve`], for a problem in which every item is to be covered exactly once.
    ///
    /// This is far quicker where solutions are hard to find, and slower where there are thousands to list. The
    /// threads search in different orders and pass each other their best clauses.
    pub fn solve_by_learning(
        &self,
        budget: &Budget,
        mut visit: impl FnMut(&[OptionId]) -> ControlFlow<()>,
    ) -> Result<(), Stop> {
        let (formula, exchange) = (self.formula(), Exchange::new(budget.threads()));
        let memory = budget.memory() / budget.threads();
        let solvers: Vec<Mutex<Option<Solver>>> = (0..budget.threads()).map(|_| Mutex::default()).collect();
        let search = |thread: usize, budget: &Budget| {
            let mut solver = solvers[thread].lock();
            solver.get_or_insert_with(|| Solver::new(&formula, &exchange, thread, memory)).search(&mut budget.meter())
        };
        while let Some(solution) = budget.race(search)? {
            if visit(&solution.options).is_break() {
                break;
            }
            // All else followed from the decisions, so any other solution differs in one of them.
            exchange.require(&solution.decisions.into_iter().map(Literal::not).collect::<Vec<_>>());
        }
        Ok(())
    }

    fn formula(&self) -> Formula {
        assert!(self.demands.iter().all(|demand| matches!(demand, Demand::Primary { least: 1, most: 1 })));
        assert!(self.entries.iter().all(|entry| entry.weight == 1 && entry.colour == Colour::NONE));
        let mut groups = vec![Vec::new(); self.demands.len()];
        for (option, entries) in self.options().enumerate() {
            entries.iter().for_each(|entry| groups[entry.item.0 as usize].push(Literal::taken(option)));
        }
        Formula { variables: self.ends.len(), groups }
    }
}
