//! The depth-first search: take a place, or ban it.
//!
//! It runs in passes of growing length, each from the root, so that what the guide has learnt can undo a poor
//! first choice. A pass that ends by itself has seen every solution once.

use std::collections::VecDeque;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use parking_lot::Mutex;

use super::branching::Brancher;
use super::lines::Word;
use super::propagate::{Kernel, Workspace};
use super::state::State;
use super::work_queue::WorkQueue;
use crate::games::puzzles::battleship::Battleship;
use crate::games::puzzles::battleship::census::Census;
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
    /// A propagation costs about this much.
    const NODE_WORK: u64 = (W::BITS * W::BITS / 12) as u64;

    pub fn run(&self, mut brancher: Brancher<'a>, budget: &Budget) -> Census {
        let mut census = Census::default();
        let (mut root, mut workspace) = (State::new(self.puzzle), Workspace::new(self.puzzle));
        if (self.kernel)(&mut root, &mut workspace).is_err() {
            return census;
        }
        let mut work = FIRST_PASS_NODES * Self::NODE_WORK;
        loop {
            let threads = if work < WORK_WORTH_SHARING { 1 } else { budget.threads() };
            let pass = Pass::new(self, root.clone(), census);
            brancher = pass.run(&brancher, &workspace, &budget.slice(work).with_threads(threads));
            census = pass.finish();
            if census.stop != Some(Stop::Quota) {
                return census;
            }
            census.stop = budget.check().err();
            if census.stop.is_some() {
                return census;
            }
            // Once solutions are plentiful the job is to count them, and starting again would only lose the count.
            work = if census.count > 1 { u64::MAX } else { work.saturating_mul(2) };
        }
    }
}

/// What the threads of one pass share.
struct Pass<'a, W: Word> {
    search: &'a Search<'a, W>,
    queue: WorkQueue<State<W>>,
    count: AtomicU64,
    /// What earlier passes found, with this one's examples.
    census: Mutex<Census>,
    stop: OnceLock<Stop>,
}

impl<'a, W: Word> Pass<'a, W> {
    fn new(search: &'a Search<'a, W>, root: State<W>, earlier: Census) -> Self {
        Self {
            search,
            queue: WorkQueue::new(root),
            count: AtomicU64::new(0),
            census: Mutex::new(earlier),
            stop: OnceLock::new(),
        }
    }

    /// Gives the first thread's guide, with what it has learnt.
    fn run<'g>(&self, brancher: &Brancher<'g>, workspace: &Workspace<W>, budget: &Budget) -> Brancher<'g> {
        let trained = OnceLock::new();
        budget.on_every_thread(&|thread| {
            let mut worker =
                Worker { pass: self, brancher: brancher.clone(), workspace: workspace.clone(), meter: budget.meter() };
            self.queue.work(|branch| {
                if let Err(stop) = worker.explore(branch) {
                    self.stop.get_or_init(|| stop);
                    self.queue.close();
                }
            });
            if thread == 0 {
                trained.get_or_init(|| worker.brancher);
            }
        });
        trained.into_inner().expect("the first thread has run")
    }

    fn note(&self, solution: &State<W>) {
        let mut count = self.count.fetch_add(1, Relaxed) + 1;
        if count <= Census::EXAMPLES as u64 {
            let mut census = self.census.lock();
            census.keep(solution.layout(self.search.puzzle.size()));
            count = count.max(census.examples.len() as u64);
        }
        if count >= self.search.limit {
            self.queue.close();
        }
    }

    fn finish(self) -> Census {
        let mut census = self.census.into_inner();
        census.count =
            self.count.into_inner().max(census.count).max(census.examples.len() as u64).min(self.search.limit);
        census.stop = self.stop.into_inner().filter(|_| census.count < self.search.limit);
        census
    }
}

/// One thread of a pass.
struct Worker<'a, 'g, W: Word> {
    pass: &'a Pass<'a, W>,
    brancher: Brancher<'g>,
    workspace: Workspace<W>,
    meter: Meter<'a>,
}

impl<W: Word> Worker<'_, '_, W> {
    fn explore(&mut self, branch: State<W>) -> Result<(), Stop> {
        let queue = &self.pass.queue;
        let mut pending = VecDeque::from([branch]);
        while let Some(state) = pending.pop_back().filter(|_| !queue.is_closed()) {
            if state.is_solved() {
                self.pass.note(&state);
                continue;
            }
            // The oldest branch is the largest.
            if let Some(oldest) = pending.pop_front_if(|_| queue.wants_work()) {
                queue.give(oldest);
            }
            let (ship, domain_size) = (self.brancher.choose(&state), state.domain_size());
            let (mut taken, mut banned) = (state.clone(), state);
            taken.place(ship);
            banned.ban(ship);
            let mut size_left = 0;
            for mut child in [banned, taken] {
                self.meter.node()?;
                self.meter.charge(Search::<W>::NODE_WORK)?;
                if (self.pass.search.kernel)(&mut child, &mut self.workspace).is_ok() {
                    size_left += child.domain_size();
                    pending.push_back(child);
                }
            }
            self.brancher.record(ship, size_left as f32 / domain_size as f32);
        }
        Ok(())
    }
}
