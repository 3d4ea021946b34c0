//! The depth-first search, which either takes a placement or bans it.
//!
//! It runs in *passes* of doubling length, each of which restarts from the root, so that the impacts learnt so far can
//! undo a poor first choice. A pass that is not cut short has seen every solution once.

use std::collections::VecDeque;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use parking_lot::Mutex;

use super::ENGINE;
use super::branching::Brancher;
use super::lines::Word;
use super::propagate::{Kernel, Workspace};
use super::state::State;
use super::work_queue::WorkQueue;
use crate::games::puzzles::battleship::{Battleship, Count};
use crate::games::puzzles::count::MOST_EXAMPLES;
use crate::search::{Budget, Meter, Stop};

const FIRST_PASS_NODES: u64 = 600;
/// A pass with less work than this is over before other threads could wake.
const WORK_WORTH_SHARING: u64 = 20_000;

pub struct Search<'a, W: Word> {
    pub puzzle: &'a Battleship,
    pub kernel: Kernel<W>,
    /// The number of solutions at which to stop.
    pub limit: u64,
}

impl<'a, W: Word> Search<'a, W> {
    /// The work of one propagation, roughly.
    const NODE_WORK: u64 = (W::BITS * W::BITS / 12) as u64;

    pub fn run(&self, mut brancher: Brancher<'a>, budget: &Budget) -> Count {
        let mut count = Count::new(ENGINE);
        let (mut root, mut workspace) = (State::new(self.puzzle), Workspace::new(self.puzzle));
        if (self.kernel)(&mut root, &mut workspace).is_err() {
            return count;
        }
        let mut work = FIRST_PASS_NODES * Self::NODE_WORK;
        loop {
            let threads = if work < WORK_WORTH_SHARING { 1 } else { budget.threads() };
            let (queue, solutions) = (WorkQueue::new(root.clone()), AtomicU64::new(0));
            let pass = Pass { search: self, queue, solutions, count: Mutex::new(count), stop: OnceLock::new() };
            brancher = pass.run(&brancher, &workspace, &budget.slice(work).with_threads(threads));
            count = pass.finish();
            if count.outcome != Err(Stop::Quota) {
                return count;
            }
            count.outcome = budget.check();
            if count.outcome.is_err() {
                return count;
            }
            // Once solutions are plentiful the job is to count them, and a restart would only lose the count.
            work = if count.solutions > 1 { u64::MAX } else { work.saturating_mul(2) };
        }
    }
}

/// What the threads of one pass share.
struct Pass<'a, W: Word> {
    search: &'a Search<'a, W>,
    queue: WorkQueue<State<W>>,
    solutions: AtomicU64,
    /// What earlier passes found, with this one's examples.
    count: Mutex<Count>,
    stop: OnceLock<Stop>,
}

impl<W: Word> Pass<'_, W> {
    /// Returns the first thread's brancher, with the impacts that it has learnt.
    fn run<'b>(&self, brancher: &Brancher<'b>, workspace: &Workspace<W>, budget: &Budget) -> Brancher<'b> {
        let trained = OnceLock::new();
        budget.on_every_thread(&|thread| {
            let (mut brancher, mut workspace, mut meter) = (brancher.clone(), workspace.clone(), budget.meter());
            self.queue.work(|branch| {
                if let Err(stop) = self.explore(branch, &mut brancher, &mut workspace, &mut meter) {
                    self.stop.get_or_init(|| stop);
                    self.queue.close();
                }
            });
            if thread == 0 {
                trained.get_or_init(|| brancher);
            }
        });
        trained.into_inner().expect("the first thread has run")
    }

    fn explore(
        &self,
        branch: State<W>,
        brancher: &mut Brancher,
        workspace: &mut Workspace<W>,
        meter: &mut Meter,
    ) -> Result<(), Stop> {
        let mut pending = VecDeque::from([branch]);
        while let Some(state) = pending.pop_back().filter(|_| !self.queue.is_closed()) {
            if state.is_solved() {
                self.record(&state);
                continue;
            }
            // An idle thread gets the oldest branch, which is the largest.
            if let Some(oldest) = pending.pop_front_if(|_| self.queue.wants_work()) {
                self.queue.give(oldest);
            }
            let (ship, size) = (brancher.choose(&state), state.domain_size());
            let (mut taken, mut banned) = (state.clone(), state);
            taken.place(ship);
            banned.ban(ship);
            let mut size_left = 0;
            for mut child in [banned, taken] {
                meter.node()?;
                meter.charge(Search::<W>::NODE_WORK)?;
                if (self.search.kernel)(&mut child, workspace).is_ok() {
                    size_left += child.domain_size();
                    pending.push_back(child);
                }
            }
            brancher.record(ship, size_left as f32 / size as f32);
        }
        Ok(())
    }

    fn record(&self, solution: &State<W>) {
        let mut found = self.solutions.fetch_add(1, Relaxed) + 1;
        if found <= MOST_EXAMPLES as u64 {
            // An earlier pass may have found this solution, or others that count towards the limit.
            let (examples, layout) = (&mut self.count.lock().examples, solution.layout(self.search.puzzle.size));
            if examples.len() < MOST_EXAMPLES && !examples.contains(&layout) {
                examples.push(layout);
            }
            found = found.max(examples.len() as u64);
        }
        if found >= self.search.limit {
            self.queue.close();
        }
    }

    fn finish(self) -> Count {
        let (count, limit) = (self.count.into_inner(), self.search.limit);
        let solutions = self.solutions.into_inner().max(count.solutions).max(count.examples.len() as u64).min(limit);
        Count { solutions, outcome: self.stop.into_inner().filter(|_| solutions < limit).map_or(Ok(()), Err), ..count }
    }
}
