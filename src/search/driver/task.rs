//! A position under proof, and the next question to ask about it.

use super::face::{AnyProver, Game, Move, State};
use super::value_bounds::ValueBounds;
use crate::search::{Budget, Question, Stop};
use crate::value::{Goal, Outcome, Player};

/// It can be stopped and taken up again.
#[derive(Clone)]
pub struct ProofTask {
    pub state: State,
    pub mover: Option<Player>,
    pub proved: ValueBounds,
    /// A move of the mover's, and the least that it is proved to get.
    pub witness: Option<(Move, i32)>,
}

impl ProofTask {
    pub fn new(game: &dyn Game, state: State) -> Self {
        Self { mover: game.status(&state).mover(), proved: game.at_a_glance(&state), witness: None, state }
    }

    /// Asks until the goal is met.
    pub fn advance(&mut self, prover: &dyn AnyProver, goal: Goal, budget: &Budget) -> Result<(), Stop> {
        while let Some(mover) = self.mover.filter(|_| !self.proved.meets(goal)) {
            let (side, threshold) = match self.proved.outcome() {
                _ if self.proved.players() == 2 => {
                    (mover, prover.next_threshold(&self.state, self.proved.for_player(mover), goal))
                }
                Some(Outcome::Win(winner)) => {
                    (winner, prover.next_threshold(&self.state, self.proved.for_player(winner), goal))
                }
                _ => {
                    let mut in_turn =
                        std::iter::successors(Some(mover), |player| Some(player.next_of(self.proved.players())));
                    (in_turn.find(|&player| self.proved.for_player(player).high > 0).unwrap_or(mover), 1)
                }
            };
            self.ask(prover, side, threshold, budget)?;
        }
        Ok(())
    }

    /// Whether the value for `side` is at least `threshold`.
    pub fn reaches(
        &mut self,
        prover: &dyn AnyProver,
        side: Player,
        threshold: i32,
        budget: &Budget,
    ) -> Result<bool, Stop> {
        match self.mover {
            _ if self.proved.for_player(side).reaches(threshold).is_some() => {}
            Some(mover) if self.proved.players() == 2 && mover != side => {
                self.ask(prover, mover, 1 - threshold, budget)?
            }
            _ => self.ask(prover, side, threshold, budget)?,
        }
        Ok(self.proved.for_player(side).low >= threshold)
    }

    pub fn ask(&mut self, prover: &dyn AnyProver, side: Player, threshold: i32, budget: &Budget) -> Result<(), Stop> {
        budget.check()?;
        let answer = prover.ask(&self.state, Question::new(side, threshold), budget)?;
        debug_assert!(answer.bounds.reaches(threshold).is_some(), "{} left a question open", prover.name());
        self.proved.learn(side, answer.bounds);
        if let Some(mv) = answer.best.filter(|_| Some(side) == self.mover && answer.bounds.low >= threshold) {
            self.witness = self.witness.filter(|&(_, low)| low > answer.bounds.low).or(Some((mv, answer.bounds.low)));
        }
        Ok(())
    }
}
