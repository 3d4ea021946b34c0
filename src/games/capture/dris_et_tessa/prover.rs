//! A prover that runs alpha-beta and builds endgame tables in turn, so that an easy position never waits for them.

use std::cmp::Reverse;

use parking_lot::Mutex;

use super::bitbase::{self, Levels};
use super::game::Dris;
use super::rules::{Move, State};
use super::tablebase;
use crate::search::{AlphaBeta, Answer, Budget, Prover, Question, Stop, Tables};

/// Tables get this many times the search's work, if they will settle the root.
const SHARE_OF_TABLES: u64 = 16;
/// A bitbase can take many minutes, so it gets only an equal share until the search has had this part of that.
const HEAD_START: u64 = 32;

pub struct WithTables<'a> {
    game: &'a Dris,
    search: AlphaBeta<'a, Dris>,
    /// The earliest position asked about. Its tables serve all that follow from it.
    root: Mutex<Option<State>>,
    plan: Option<Plan<'a>>,
    /// Work that the tables have earned and not yet spent.
    credit: u64,
    searched: u64,
}

/// The tables for one root. The tablebase is preferred, since it has lengths too.
struct Plan<'a> {
    root: State,
    tablebase: tablebase::Builder<'a>,
    bitbase: Option<bitbase::Builder<'a>>,
}

impl Plan<'_> {
    fn next_work(&self) -> Option<u64> {
        self.bitbase.as_ref().map_or_else(|| self.tablebase.next_work(), bitbase::Builder::next_work)
    }

    fn build_next(&mut self, budget: &Budget) -> Result<(), Stop> {
        match &mut self.bitbase {
            Some(bitbase) => bitbase.build_next(budget),
            None => self.tablebase.build_next(budget),
        }
    }

    fn has_bitbase(&self) -> bool {
        self.bitbase.as_ref().is_some_and(|builder| builder.next_work().is_none())
    }
}

impl<'a> WithTables<'a> {
    pub fn new(game: &'a Dris, budget: &Budget) -> Self {
        budget.table_store().into_iter().for_each(|store| Levels(game).attach(&game.bitbase, store));
        let search = Self::search_beside(game, 0, budget);
        Self { game, search, root: Mutex::default(), plan: None, credit: 0, searched: 0 }
    }

    /// A line can run for hundreds of moves, so most of the search goes on short wins.
    fn search_beside(game: &'a Dris, table_bytes: usize, budget: &Budget) -> AlphaBeta<'a, Dris> {
        AlphaBeta::new(game, &budget.with_memory(budget.memory().saturating_sub(table_bytes))).deepening(6)
    }

    fn plan_for(&mut self, root: State, budget: &Budget) {
        let (game, memory) = (self.game, budget.memory() / 8 * 7);
        let tablebase_in = |memory| tablebase::Builder::new(game, &game.tablebase, &root, memory);
        let bitbase = bitbase::Builder::new(game, &game.bitbase, &root, memory.saturating_sub(game.tablebase.bytes()))
            .filter(|builder| !tablebase_in(memory).is_enough && budget.has_time_for(builder.work_left()));
        // The bitbase will hold every winner that a part of the tablebase could, so that gets no room.
        let tablebase = tablebase_in(if bitbase.is_some() { 0 } else { memory });
        let bytes = tablebase.bytes + bitbase.as_ref().map_or(0, |builder| builder.bytes);
        if bytes > 0 {
            self.search = Self::search_beside(game, bytes, budget);
        }
        self.plan = Some(Plan { root, tablebase, bitbase });
    }

    /// Spends what `work` earns on the tables.
    fn build(&mut self, work: u64, budget: &Budget) {
        let Some(plan) = &mut self.plan else { return };
        self.searched += work;
        let is_due = plan.bitbase.as_ref().is_some_and(|bitbase| bitbase.work_left() / HEAD_START < self.searched);
        self.credit += if plan.tablebase.reaches_root || is_due { SHARE_OF_TABLES * work } else { work };
        while let Some(left) = plan.next_work().and_then(|cost| self.credit.checked_sub(cost))
            && plan.build_next(budget).is_ok()
        {
            self.credit = left;
        }
    }
}

/// A measure of how far the game has gone, which rises with every move.
fn stage(state: &State) -> (Reverse<u8>, Reverse<u8>, u8) {
    (Reverse(state.strength.iter().sum()), Reverse(state.in_hand.iter().sum()), state.quiet)
}

impl Prover<Dris> for WithTables<'_> {
    fn name(&self) -> &'static str {
        match &self.plan {
            Some(plan) if self.game.tablebase.holds_moves_of(&plan.root) => "retrograde",
            _ if self.game.bitbase.is_empty() => self.search.name(),
            _ => "bitbase",
        }
    }

    fn grow(&mut self, work: u64, budget: &Budget) {
        if let Some(root) = *self.root.get_mut()
            && self.plan.as_ref().is_none_or(|plan| stage(&root) < stage(&plan.root))
        {
            self.plan_for(root, budget);
        }
        self.build(work, budget);
        // No line then goes past the last placing.
        if self.plan.as_ref().is_some_and(Plan::has_bitbase) {
            self.search.stop_deepening();
        }
        self.search.grow(work, budget);
    }

    /// Endgame tables are stored apart, or built again.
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
