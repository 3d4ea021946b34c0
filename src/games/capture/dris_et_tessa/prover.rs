//! A prover that runs alpha-beta and builds the tablebase in turn, so that an easy position never waits for it.

use std::cmp::Reverse;

use parking_lot::Mutex;

use super::game::Dris;
use super::rules::{Move, State};
use super::tablebase::Builder;
use crate::search::{AlphaBeta, Answer, Budget, Prover, Question, Stop, Tables};

/// The tablebase gets this many times the search's work, if it will settle the root.
const SHARE_OF_TABLES: u64 = 16;

pub struct WithTablebase<'a> {
    game: &'a Dris,
    search: AlphaBeta<'a, Dris>,
    /// The earliest position asked about. Its tables serve all that follow from it.
    root: Mutex<Option<State>>,
    plan: Option<(State, Builder<'a>)>,
    /// Work that the tables have earned and not yet spent.
    credit: u64,
}

impl<'a> WithTablebase<'a> {
    pub fn new(game: &'a Dris, budget: &Budget) -> Self {
        Self { game, search: Self::search_beside(game, 0, budget), root: Mutex::default(), plan: None, credit: 0 }
    }

    /// A line can run for hundreds of moves, so most of the search goes on short wins.
    fn search_beside(game: &'a Dris, table_bytes: usize, budget: &Budget) -> AlphaBeta<'a, Dris> {
        AlphaBeta::new(game, &budget.with_memory(budget.memory().saturating_sub(table_bytes))).deepening(6)
    }

    fn plan_for_root(&mut self, budget: &Budget) {
        let Some(root) = *self.root.get_mut() else { return };
        if self.plan.as_ref().is_none_or(|(planned, _)| stage(&root) < stage(planned)) {
            let builder = Builder::new(self.game, &self.game.tablebase, &root, budget.memory() / 8 * 7);
            if builder.bytes > 0 {
                self.search = Self::search_beside(self.game, builder.bytes, budget);
            }
            self.plan = Some((root, builder));
        }
    }
}

/// A measure of how far the game has gone, which rises with every move.
fn stage(state: &State) -> (Reverse<u8>, Reverse<u8>, u8) {
    (Reverse(state.strength.iter().sum()), Reverse(state.in_hand.iter().sum()), state.quiet)
}

impl Prover<Dris> for WithTablebase<'_> {
    fn name(&self) -> &'static str {
        match &self.plan {
            Some((root, _)) if self.game.tablebase.holds_moves_of(root) => "retrograde",
            _ => self.search.name(),
        }
    }

    fn grow(&mut self, work: u64, budget: &Budget) {
        self.plan_for_root(budget);
        if let Some((_, builder)) = &mut self.plan {
            self.credit += if builder.reaches_root { SHARE_OF_TABLES * work } else { work };
            while let Some(left) = builder.next_work().and_then(|cost| self.credit.checked_sub(cost))
                && builder.build_next(budget).is_ok()
            {
                self.credit = left;
            }
        }
        self.search.grow(work, budget);
    }

    /// The endgame tables are built again.
    fn tables(&self) -> Tables<'_> {
        self.search.tables()
    }

    fn ask(&self, state: &State, question: Question, budget: &Budget) -> Result<Answer<Move>, Stop> {
        let mut root = self.root.lock();
        *root = root.iter().chain([state]).copied().min_by_key(stage);
        drop(root);
        self.search.ask(state, question, budget)
    }
}
