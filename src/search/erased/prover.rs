//! A prover as the driver sees it.

use super::{AnyMove, AnyState};
use crate::report::GameReport;
use crate::rules::Rules;
use crate::search::{Answer, Budget, Prover, Question, Stop, Tables, ValueBounds};
use crate::value::{Bounds, Goal, Player, Value};

/// A [`Prover`] without the types. One that wraps another may also hold results that need no search, which it
/// gives through the last three methods.
pub trait AnyProver: Sync {
    fn name(&self) -> &'static str;
    fn grow(&mut self, work: u64, budget: &Budget);
    fn tables(&self) -> Tables<'_>;
    fn ask(&self, state: &AnyState, question: Question, budget: &Budget) -> Result<Answer<AnyMove>, Stop>;
    fn value(&self, state: &AnyState, budget: &Budget) -> Result<Value, Stop>;
    fn winning_line(&self, state: &AnyState, winner: Player, budget: &Budget) -> Option<Vec<AnyMove>>;
    fn next_threshold(&self, state: &AnyState, known: Bounds, goal: Goal) -> i32;
    fn explain(
        &mut self,
        state: &AnyState,
        value: Option<Value>,
        budget: &Budget,
        report: &mut GameReport<AnyMove>,
    ) -> Option<Value>;

    /// What is known of the position with no search.
    fn known_bounds(&self, _state: &AnyState) -> Option<ValueBounds> {
        None
    }

    /// A move that is known, with no search, to keep the position's result as far as `goal` goes.
    fn known_move(&self, _state: &AnyState, _goal: Goal) -> Option<AnyMove> {
        None
    }

    /// While this is false, the driver searches for nothing that was not asked for, such as a longer line.
    fn has_searched(&self) -> bool {
        true
    }
}

pub(super) struct ErasedProver<'a, G>(pub Box<dyn Prover<G> + 'a>);

impl<G: Rules + 'static> AnyProver for ErasedProver<'_, G> {
    fn name(&self) -> &'static str {
        self.0.name()
    }

    fn grow(&mut self, work: u64, budget: &Budget) {
        self.0.grow(work, budget);
    }

    fn tables(&self) -> Tables<'_> {
        self.0.tables()
    }

    fn ask(&self, state: &AnyState, question: Question, budget: &Budget) -> Result<Answer<AnyMove>, Stop> {
        let Answer { bounds, best } = self.0.ask(state.get(), question, budget)?;
        Ok(Answer { bounds, best: best.map(AnyMove::new) })
    }

    fn value(&self, state: &AnyState, budget: &Budget) -> Result<Value, Stop> {
        self.0.value(state.get(), budget)
    }

    fn winning_line(&self, state: &AnyState, winner: Player, budget: &Budget) -> Option<Vec<AnyMove>> {
        Some(self.0.winning_line(state.get(), winner, budget)?.into_iter().map(AnyMove::new).collect())
    }

    fn next_threshold(&self, state: &AnyState, known: Bounds, goal: Goal) -> i32 {
        self.0.next_threshold(state.get(), known, goal)
    }

    fn explain(
        &mut self,
        state: &AnyState,
        value: Option<Value>,
        budget: &Budget,
        report: &mut GameReport<AnyMove>,
    ) -> Option<Value> {
        self.0.explain(state.get(), value, budget, report)
    }
}
