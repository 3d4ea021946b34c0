//! Exact cover by conflict-driven clause learning (CDCL), in the design of Eén and Sörensson's MiniSat. Learnt clauses
//! are ranked by their glue, or literal block distance, as in Audemard and Simon's Glucose.
//!
//! Each option is a variable. Each item gives a clause, that at least one of its options is taken, and a constraint
//! that at most one is. Invariant: every learnt clause follows from those, and from the clauses that block the
//! solutions already found. So threads may share their clauses, and no solution is lost or found twice.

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
use super::Problem;
use crate::search::{Budget, Stop};

/// Says that an option is taken, if it is even, or that it is not.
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

impl Problem {
    /// As [`Self::solve`], for a problem in which every item is to be covered exactly once.
    ///
    /// The threads search in different orders and pass each other their best clauses.
    pub fn solve_by_learning(
        &self,
        budget: &Budget,
        mut visit: impl FnMut(&[usize]) -> ControlFlow<()>,
    ) -> Result<(), Stop> {
        let (variables, groups, exchange) = (self.ends.len(), self.groups(), Exchange::new(budget.threads()));
        let memory = budget.memory() / budget.threads();
        let solvers: Vec<Mutex<Option<Solver>>> = (0..budget.threads()).map(|_| Mutex::default()).collect();
        let search = |thread: usize, budget: &Budget| {
            let mut solver = solvers[thread].lock();
            let solver = solver.get_or_insert_with(|| Solver::new(variables, &groups, &exchange, thread, memory));
            solver.search(&mut budget.meter())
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

    /// For each item, the literals of its options, of which exactly one is to be true.
    fn groups(&self) -> Vec<Vec<Literal>> {
        assert!(self.multiplicities.iter().all(|&times| times == Some(1)));
        assert!(self.entries.iter().all(|entry| entry.weight == 1));
        let mut groups = vec![Vec::new(); self.multiplicities.len()];
        for (option, entries) in self.options().enumerate() {
            entries.iter().for_each(|entry| groups[entry.item.0 as usize].push(Literal::taken(option)));
        }
        groups
    }
}
