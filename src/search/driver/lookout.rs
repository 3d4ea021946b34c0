//! Telling an observer which moves a long search has settled, and which looks best.

use std::time::Duration;

use super::face::{AnyProver, Game};
use super::options::Options;
use super::task::ProofTask;
use crate::search::{Budget, Focus, Look, Looks, Observer, Outlook, Request};
use crate::value::Goal;

/// The work for each move: enough to find its result in the prover's tables.
const PROBE_WORK: u64 = 1;
/// The estimator's work, about 25 ms, and its memory.
const ESTIMATE_WORK: u64 = 1 << 19;
const ESTIMATE_BYTES: usize = 4 << 20;
const LONG_ESTIMATE: Duration = Duration::from_secs(4);

/// It works on copies of the list of moves, so that looking changes no report.
pub struct Lookout<'a> {
    game: &'a dyn Game,
    request: &'a Request,
    budget: &'a Budget,
    looks: Looks,
    probed: Option<Options>,
}

impl<'a> Lookout<'a> {
    pub fn new(game: &'a dyn Game, request: &'a Request, budget: &'a Budget) -> Self {
        Self { game, request, budget, looks: Looks::new(budget), probed: None }
    }

    /// Called between slices of a search of the root alone, with the `work` of the last.
    pub fn after_slice(&mut self, work: u64, prover: &dyn AnyProver, root: &ProofTask) {
        let Self { game, request, budget, .. } = *self;
        let Some(look) = self.looks.due_after(work).filter(|_| self.observer(root).is_some()) else { return };
        let mut options =
            self.probed.take().unwrap_or_else(|| Options::new(game, &root.state, request, &budget.aside()));
        if look == Look::Probe {
            for class in &mut options.classes {
                let _ = class.after.advance(prover, Goal::Winner, &budget.with_threads(1).slice(PROBE_WORK));
            }
        }
        self.tell(root, &options);
        self.probed = Some(options);
    }

    /// Called between rounds of a search of all the `options`, with the `work` of the last.
    pub fn after_round(&mut self, work: u64, root: &ProofTask, options: &Options) {
        if self.looks.due_after(work).is_some() {
            self.tell(root, options);
        }
    }

    /// An estimator says nothing until it ends, so one that may run long is preceded by a quick one.
    pub fn before_estimate(&self, root: &ProofTask, options: &Options) {
        if self.budget.time_left().is_none_or(|left| left > LONG_ESTIMATE) {
            self.tell(root, options);
        }
    }

    fn observer(&self, root: &ProofTask) -> Option<&'a Observer> {
        self.budget.observer_of(self.game.fingerprint(&root.state)).filter(|_| self.budget.check().is_ok())
    }

    fn tell(&self, root: &ProofTask, options: &Options) {
        let Self { game, request, budget, .. } = *self;
        let Some(observer) = self.observer(root) else { return };
        let (mut root, mut options) = (root.clone(), options.clone());
        options.reconcile(game, &mut root);
        let modest = budget.aside().slice(ESTIMATE_WORK).with_memory(ESTIMATE_BYTES.min(budget.memory()));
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
