//! Answers from the values of the heaps, whole or as a prover.

use super::rules::{Heaps, Move, Nim};
use super::{ENGINE, misere, normal};
use crate::report::GameReport;
use crate::search::{Answer, Budget, Focus, Prover, Question, Request, Stop, Tables};
use crate::value::nimber::Nimber;
use crate::value::{Bounds, Goal, Outcome, Value, WIN};

pub fn by_heap_values(game: &Nim, state: &Heaps, request: &Request, focus: Focus, budget: &Budget) -> GameReport<Move> {
    let answer = if game.misere { misere::answer } else { normal::answer };
    answer(game, state, request, focus, budget)
}

/// For what the driver asks when it starts from known results, or lists every best move.
pub struct HeapProver<'a>(pub &'a Nim);

impl HeapProver<'_> {
    fn solve(&self, state: &Heaps, goal: Goal, budget: &Budget) -> GameReport<Move> {
        by_heap_values(self.0, state, &Request { detailed: false, ..Request::new(goal) }, Focus::BestMove, budget)
    }
}

impl Prover<Nim> for HeapProver<'_> {
    fn name(&self) -> &'static str {
        ENGINE
    }

    fn tables(&self) -> Tables<'_> {
        Vec::new()
    }

    fn ask(&self, state: &Heaps, question: Question, budget: &Budget) -> Result<Answer<Move>, Stop> {
        let GameReport { verdict, line, .. } = self.solve(state, question.goal, budget);
        let length = verdict.length.and_then(|length| i32::try_from(length).ok()).filter(|&length| length < WIN - 1);
        let won = length.map_or(Bounds::WON, Bounds::win_in);
        let bounds = verdict.outcome.map(|outcome| won.flipped_if(outcome != Outcome::Win(question.side)));
        let bounds = bounds.filter(|bounds| bounds.reaches(question.threshold).is_some());
        Ok(Answer { bounds: bounds.ok_or_else(|| why_unproved(budget))?, best: line.first().copied() })
    }

    fn value(&self, state: &Heaps, budget: &Budget) -> Result<Value, Stop> {
        let grundy = self.solve(state, Goal::Exact, budget).verdict.grundy;
        grundy.map(|grundy| Nimber(grundy).into()).ok_or_else(|| why_unproved(budget))
    }
}

fn why_unproved(budget: &Budget) -> Stop {
    budget.check().err().unwrap_or(Stop::Memory)
}
