//! The solver, as an adviser. It tells the winner's moves and the cells that they need, and none of it is taken on
//! trust: a fact is still derived by the checker's rules.

use super::super::analysis::{Pattern, Position, Proof, TRAINED, Win};
use super::super::board::Board;
use super::super::proof::Solver;
use crate::search::{Budget, Stop};
use crate::value::Player;

/// Most questions take less work than this, which is not worth waking other threads for.
const QUICK: u64 = 1 << 15;

/// How the winner wins by moving first, given the stones of a pattern and no other cell than its carrier.
pub type Adviser<'a, const N: usize> = dyn Fn(Pattern<N>) -> Result<Win<N>, Stop> + 'a;

pub struct Oracle<'a, const N: usize> {
    board: &'a Board<N>,
    solver: Solver<'a, N>,
    budget: &'a Budget,
}

impl<'a, const N: usize> Oracle<'a, N> {
    pub fn new(board: &'a Board<N>, memory: usize, budget: &'a Budget) -> Self {
        Self { board, solver: Solver::new(board, &TRAINED, memory), budget }
    }

    pub fn prove(&self, position: Position<N>) -> Result<Proof<N>, Stop> {
        match self.solver.prove(position, &self.budget.slice(QUICK).with_threads(1)) {
            Err(Stop::Quota) => self.solver.prove(position, self.budget),
            result => result,
        }
    }

    /// An [`Adviser`] for `winner`.
    pub fn advise(&self, winner: Player, position: Pattern<N>) -> Result<Win<N>, Stop> {
        let proof = self.prove(Position { stones: position.at_its_worst(self.board, winner), mover: winner })?;
        assert_eq!(proof.winner, winner, "the solver contradicts its own proof at {position:?}");
        Ok(Win { carrier: proof.carrier, key: proof.key })
    }
}
