//! The principal variation: best play from a position whose result is proved.

use std::time::Duration;

use super::{Driver, ProofTask};
use crate::search::{AnyMove, AnyProver, Budget};
use crate::value::{Goal, Outcome, Player};

/// The work, about 5 ms, that a line may take past the mover's turn, besides a share of what the proof took.
pub const LINE_WORK: u64 = 100_000;

/// Moves from a position, and how far they are proved to keep its result.
#[derive(Default)]
pub struct Line {
    pub moves: Vec<AnyMove>,
    pub keeps: Option<Goal>,
}

impl Driver<'_> {
    /// Play that reaches the exact result if that is proved, and otherwise keeps the winner.
    pub(super) fn best_play(self, prover: &mut dyn AnyProver, root: &ProofTask, budget: &Budget) -> Line {
        if root.bounds.has_exact_line() {
            let modest = self.exact_move_budget(prover, root, budget);
            let moves = self.principal_variation(prover, root.clone(), root.mover(), Goal::Exact, &modest);
            let mut state = root.state.clone();
            let ends_turn = moves.iter().any(|&mv| {
                self.game.apply(&mut state, mv);
                self.game.status(&state).mover() != root.mover()
            });
            if ends_turn || self.request.goal == Goal::Exact {
                return Line { moves, keeps: Some(Goal::Exact) };
            }
        }
        let moves = self.principal_variation(prover, root.clone(), root.mover(), Goal::Winner, budget);
        Line { moves, keeps: Some(Goal::Winner) }
    }

    /// A length or a score that came unasked with the winner is worth only a little more search, if any.
    pub(super) fn exact_move_budget(self, prover: &dyn AnyProver, root: &ProofTask, budget: &Budget) -> Budget {
        match self.request.goal == Goal::Winner && root.bounds.outcome() != Some(Outcome::Draw) {
            true if prover.has_searched() => budget.slice(4 * LINE_WORK + budget.nodes() / 4),
            true => budget.within(Duration::ZERO),
            false => budget.clone(),
        }
    }

    /// Best play, as far as `goal` goes, from a position that is proved so far: to the end of `first_mover`'s turn,
    /// and on while that is cheap.
    pub(super) fn principal_variation(
        self,
        prover: &mut dyn AnyProver,
        mut position: ProofTask,
        first_mover: Option<Player>,
        goal: Goal,
        budget: &Budget,
    ) -> Vec<AnyMove> {
        // A sum is explained by the values of its parts instead.
        let goes_on = self.request.detailed && !self.measure.is_value();
        if let Some(Outcome::Win(winner)) = position.bounds.outcome()
            && goal == Goal::Winner
            && goes_on
            && position.mover().is_some()
            && let Some(line) = prover.winning_line(&position.state, winner, &budget.slice(LINE_WORK + budget.nodes()))
        {
            return line;
        }
        let mut line = Vec::new();
        let mut past_turn: Option<Budget> = None;
        while position.mover().is_some() {
            if position.mover() != first_mover && past_turn.is_none() {
                if !goes_on {
                    break;
                }
                past_turn = Some(budget.slice(LINE_WORK + budget.nodes() / 16).with_threads(1));
            }
            let step = match &past_turn {
                Some(_) if !prover.has_searched() => prover.known_move(&position.state, goal),
                _ => self.best_move(prover, &mut position, goal, past_turn.as_ref().unwrap_or(budget)).ok(),
            };
            let Some(mv) = step else { break };
            line.push(mv);
            position = self.after_best_move(prover, &position, mv, goal);
        }
        line
    }

    /// The position after a best move, with what that already says of it.
    pub(super) fn after_best_move(
        self,
        prover: &dyn AnyProver,
        before: &ProofTask,
        mv: AnyMove,
        goal: Goal,
    ) -> ProofTask {
        let mut after = self.task(Some(prover), self.game.after(&before.state, mv));
        after.bounds.learn_from_best_move(&before.bounds, goal);
        after
    }
}
