//! Telling an observer which moves a long search has settled, and which looks best.

use super::face::{AnyProver, Game};
use super::inquiry::Inquiry;
use super::options::Options;
use crate::search::{Budget, Focus, Looks, Outlook, Request};
use crate::value::Goal;

/// The work for each move: enough to find its result in the prover's tables.
const PROBE_WORK: u64 = 1;
/// The estimator's work, about 25 ms, and its memory.
const ESTIMATE_WORK: u64 = 1 << 19;
const ESTIMATE_BYTES: usize = 4 << 20;

/// It keeps a list of moves of its own, so that looking changes no report.
pub struct Lookout<'a> {
    game: &'a dyn Game,
    request: &'a Request,
    budget: &'a Budget,
    looks: Looks,
    options: Option<Options>,
}

impl<'a> Lookout<'a> {
    pub fn new(game: &'a dyn Game, request: &'a Request, budget: &'a Budget) -> Self {
        Self { game, request, budget, looks: Looks::new(budget), options: None }
    }

    /// Called between slices, with the `work` of the last.
    pub fn after(&mut self, work: u64, prover: &dyn AnyProver, root: &Inquiry) {
        let Self { game, request, budget, .. } = *self;
        if !self.looks.is_due_after(work) || budget.check().is_err() {
            return;
        }
        let Some(observer) = budget.observer_of(game.fingerprint(&root.state)) else { return };
        let (budget, mut root) = (budget.with_threads(1), root.clone());
        let options = self.options.get_or_insert_with(|| Options::new(game, &root.state, request, &budget));
        for class in &mut options.classes {
            let _ = class.after.advance(prover, Goal::Winner, &budget.slice(PROBE_WORK));
        }
        options.reconcile(game, &mut root);
        let modest = budget.slice(ESTIMATE_WORK).with_memory(ESTIMATE_BYTES.min(budget.memory()));
        options.estimate(game, &root.state, request, Focus::BestMove, &modest);
        options.sort();
        let settled = options.classes.iter().filter(|class| class.after.proved.meets(Goal::Winner));
        (observer.hear)(Outlook {
            best: &*game.own_move(options.classes[0].moves[0]),
            settled: settled.map(|class| class.moves.len()).sum(),
            moves: options.classes.iter().map(|class| class.moves.len()).sum(),
        });
    }
}
