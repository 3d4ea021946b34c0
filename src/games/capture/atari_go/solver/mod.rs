//! Atari Go's prover: df-pn for who wins, and a depth-limited search for how soon.

mod advice;
mod length;
mod winner;
mod zobrist;

use self::zobrist::Zobrist;
use super::rules::{AtariGo, State};
use crate::search::{Answer, Budget, InProgress, Prover, Question, Saved, Stop, Table, Tables};
use crate::value::{Bounds, Goal, WIN};

pub struct Solver<'a, const N: usize> {
    game: &'a AtariGo<N>,
    zobrist: Zobrist,
    /// Proof numbers lie under a position's key, and lengths under the key's complement.
    table: Saved<Table>,
    in_progress: InProgress,
}

impl<'a, const N: usize> Solver<'a, N> {
    pub fn new(game: &'a AtariGo<N>, budget: &Budget) -> Self {
        let table = Saved::new("threats", Table::new(budget.memory()), budget);
        Self { game, zobrist: Zobrist::new(game), table, in_progress: InProgress::default() }
    }
}

impl<const N: usize> Prover<AtariGo<N>> for Solver<'_, N> {
    fn name(&self) -> &'static str {
        "threats"
    }

    fn grow(&mut self, work: u64, budget: &Budget) {
        self.table.grow(work / (24 * N as u64), budget);
    }

    fn tables(&self) -> Tables<'_> {
        vec![&self.table]
    }

    /// Each two moves more cost several times as much, so lengths are tried from the shortest up. Those
    /// at which the loser makes the last move are rare, and wait until the end.
    fn next_threshold(&self, _state: &State<N>, known: Bounds, _goal: Goal) -> i32 {
        let next = |won: Bounds, parity: i32| (won.high - (WIN - won.high + parity) % 2).max(won.low + 1);
        match known.sign() {
            Some(1) => next(known, 1),
            Some(_) => 1 - next(-known, 0),
            None => 1,
        }
    }

    fn ask(&self, state: &State<N>, question: Question, budget: &Budget) -> Result<Answer<usize>, Stop> {
        let known = self.game.at_a_glance(state);
        // Counting does not say which move wins, but a search soon does.
        let won_by_counting = known.low == Bounds::WON.low;
        if known.reaches(question.threshold).is_some() && !won_by_counting {
            return Ok(Answer { bounds: known, best: None });
        }
        budget.race(|_, budget| match question.goal {
            Goal::Winner => winner::solve(self, state, budget),
            Goal::Exact => length::Search::new(self, budget).run(state, question.threshold),
        })
    }
}
