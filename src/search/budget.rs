//! What a search may spend, and the meter that tells it when to stop.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicI64, AtomicU64, Ordering::Relaxed};
use std::time::Duration;

use parking_lot::Mutex;

use super::Observer;
use super::saving::{CheckpointStore, Saver};
use crate::platform::Instant;

/// Why a search gave up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stop {
    Time,
    /// The job does not fit in memory, or in a stated limit of the engine.
    Memory,
    Interrupted,
    /// The slice of work is used up, or another thread has the answer.
    Quota,
}

/// A switch that stops the searches that were given it, from any thread. Its clones share the switch.
#[derive(Clone, Debug, Default)]
pub struct Cancel(Arc<AtomicBool>);

impl Cancel {
    /// A switch that is off.
    pub fn new() -> Self {
        Self::default()
    }

    /// Makes those searches end soon, and later ones at once. Each reports what it has found, as at a time limit.
    pub fn cancel(&self) {
        self.set(true);
    }

    /// Whether [`cancel`](Self::cancel) has been called.
    pub fn is_cancelled(&self) -> bool {
        self.0.load(Relaxed)
    }

    pub(crate) fn set(&self, is_cancelled: bool) {
        self.0.store(is_cancelled, Relaxed);
    }
}

/// Is told the nodes so far, very often, on the threads that search.
type NodeListener = dyn Fn(u64) + Send + Sync;

/// The limits of one search. Clones, and budgets cut from this one, share its node count.
///
/// Slices are counted in *work*, a unit being about one cheap node or 50 ns. They are not counted in time, so
/// that a run on one thread repeats exactly.
#[derive(Clone)]
pub struct Budget {
    deadline: Option<Instant>,
    threads: usize,
    memory: usize,
    seed: u64,
    cancel: Option<Cancel>,
    nodes: Arc<AtomicU64>,
    quota: Option<Arc<Quota>>,
    saver: Option<Arc<Saver>>,
    observer: Option<Arc<Observer>>,
    node_listener: Option<Arc<NodeListener>>,
}

/// Work spent in a slice is also spent in the slices around it.
struct Quota {
    left: AtomicI64,
    outer: Option<Arc<Quota>>,
}

impl Budget {
    /// The clock starts now.
    pub fn new(time: Option<Duration>, threads: usize, memory: usize, seed: u64) -> Self {
        let deadline = time.and_then(|time| Instant::now().checked_add(time));
        Self {
            deadline,
            threads: threads.max(1),
            memory,
            seed,
            cancel: None,
            nodes: Arc::default(),
            quota: None,
            saver: None,
            observer: None,
            node_listener: None,
        }
    }

    /// For a job that is known to be short, and that nothing may stop.
    pub fn for_small_jobs() -> Self {
        Self::new(None, 1, 1 << 20, 0)
    }

    /// One thread, 64 MiB and no time limit.
    #[cfg(test)]
    pub fn for_tests() -> Self {
        Self::new(None, 1, 64 << 20, 0)
    }

    pub fn threads(&self) -> usize {
        self.threads
    }

    /// The bytes that all tables together may take.
    pub fn memory(&self) -> usize {
        self.memory
    }

    pub fn seed(&self) -> u64 {
        self.seed
    }

    pub fn nodes(&self) -> u64 {
        self.nodes.load(Relaxed)
    }

    pub fn time_left(&self) -> Option<Duration> {
        self.deadline.map(|deadline| deadline.saturating_duration_since(Instant::now()))
    }

    /// What is left of the smallest slice that this budget lies in.
    pub fn work_left(&self) -> u64 {
        self.quotas().map(|quota| quota.left.load(Relaxed).max(0) as u64).min().unwrap_or(u64::MAX)
    }

    pub fn with_threads(&self, threads: usize) -> Self {
        Self { threads: threads.max(1), ..self.clone() }
    }

    pub fn with_memory(&self, memory: usize) -> Self {
        Self { memory, ..self.clone() }
    }

    pub fn with_seed(&self, seed: u64) -> Self {
        Self { seed, ..self.clone() }
    }

    /// Ends with [`Stop::Interrupted`] once `cancel` is set.
    pub fn with_cancel(self, cancel: Cancel) -> Self {
        Self { cancel: Some(cancel), ..self }
    }

    pub fn with_node_listener(self, listener: Arc<NodeListener>) -> Self {
        Self { node_listener: Some(listener), ..self }
    }

    /// Searches take up the proofs in `store`, and save theirs there as they go.
    pub fn with_store(&self, store: Box<dyn CheckpointStore>) -> Self {
        Self { saver: Some(Arc::new(Saver::new(store))), ..self.clone() }
    }

    pub(super) fn saver(&self) -> Option<&Saver> {
        self.saver.as_deref()
    }

    pub fn with_observer(&self, observer: Observer) -> Self {
        Self { observer: Some(Arc::new(observer)), ..self.clone() }
    }

    /// Who follows the search of the position with this fingerprint.
    pub(super) fn observer_of(&self, root: u128) -> Option<&Observer> {
        self.observer.as_deref().filter(|observer| observer.root == root)
    }

    /// Ends after `time`, or with this budget if that is sooner.
    pub fn within(&self, time: Duration) -> Self {
        let deadline = Instant::now().checked_add(time).into_iter().chain(self.deadline).min();
        Self { deadline, ..self.clone() }
    }

    /// With its clock started afresh.
    pub fn renewed(&self, time: Option<Duration>) -> Self {
        Self { deadline: time.and_then(|time| Instant::now().checked_add(time)), ..self.clone() }
    }

    /// A moment more, even past the deadline or Ctrl-C, to put together what is known.
    pub fn grace(&self, time: Duration) -> Self {
        Self { deadline: Some(Instant::now() + time), cancel: None, quota: None, ..self.clone() }
    }

    /// For a job on one thread beside the search, whose nodes and work are not counted.
    pub(super) fn aside(&self) -> Self {
        Self { threads: 1, nodes: Arc::default(), quota: None, node_listener: None, ..self.clone() }
    }

    /// For a short job that must not be left half done.
    pub fn unlimited(&self) -> Self {
        Self { deadline: None, cancel: None, quota: None, ..self.clone() }
    }

    /// Ends with [`Stop::Quota`] once its threads together have done `work`.
    pub fn slice(&self, work: u64) -> Self {
        let left = AtomicI64::new(i64::try_from(work).unwrap_or(i64::MAX));
        Self { quota: Some(Arc::new(Quota { left, outer: self.quota.clone() })), ..self.clone() }
    }

    pub fn check(&self) -> Result<(), Stop> {
        if self.cancel.as_ref().is_some_and(Cancel::is_cancelled) {
            Err(Stop::Interrupted)
        } else if self.deadline.is_some_and(|deadline| Instant::now() >= deadline) {
            Err(Stop::Time)
        } else if self.quotas().any(|quota| quota.left.load(Relaxed) < 0) {
            Err(Stop::Quota)
        } else {
            Ok(())
        }
    }

    /// Whether the clock or Ctrl-C has ended it, which is all that can end a job that counts no work.
    pub fn is_late(&self) -> bool {
        matches!(self.check(), Err(Stop::Time | Stop::Interrupted))
    }

    /// Each thread of a search takes its own meter.
    pub fn meter(&self) -> Meter<'_> {
        Meter { budget: self, nodes: 0, work: 0 }
    }

    /// Runs `search` on every thread, given the thread's number. The first to end stops the others.
    pub fn race<T: Send>(&self, search: impl Fn(usize, &Budget) -> Result<T, Stop> + Sync) -> Result<T, Stop> {
        let first = Mutex::new(None);
        self.run_heat(&|thread, heat| search(thread, heat).map(|found| _ = first.lock().get_or_insert(found)))?;
        first.lock().take().ok_or(Stop::Quota)
    }

    /// Apart from `race`, so that it is compiled once.
    fn run_heat(&self, search: &(dyn Fn(usize, &Budget) -> Result<(), Stop> + Sync)) -> Result<(), Stop> {
        if self.threads == 1 {
            return search(0, self);
        }
        let heat = self.slice(u64::MAX);
        let outcome = Mutex::new(Err(Stop::Quota));
        heat.on_every_thread(&|thread| {
            let result = heat.check().and_then(|()| search(thread, &heat));
            heat.quotas().take(1).for_each(|quota| quota.left.store(-1, Relaxed));
            let mut outcome = outcome.lock();
            if *outcome == Err(Stop::Quota) || result.is_ok() {
                *outcome = result;
            }
        });
        *outcome.lock()
    }

    /// Runs `job` once per thread, given the thread's number, and waits for all.
    pub fn on_every_thread(&self, job: &(dyn Fn(usize) + Sync)) {
        if self.threads == 1 {
            return job(0);
        }
        rayon::in_place_scope(|scope| {
            (1..self.threads).for_each(|thread| scope.spawn(move |_| job(thread)));
            job(0);
        });
    }

    fn quotas(&self) -> impl Iterator<Item = &Quota> {
        std::iter::successors(self.quota.as_deref(), |quota| quota.outer.as_deref())
    }
}

/// One thread's running count of nodes and work. It looks at the budget only now and then.
pub struct Meter<'a> {
    budget: &'a Budget,
    nodes: u64,
    work: u64,
}

impl Meter<'_> {
    const WORK_BETWEEN_CHECKS: u64 = 1024;

    /// Counts a node, and one unit of work.
    #[inline]
    pub fn node(&mut self) -> Result<(), Stop> {
        self.nodes += 1;
        self.charge(1)
    }

    /// Counts work that is not a node, or the extra work of a heavy one.
    #[inline]
    pub fn charge(&mut self, work: u64) -> Result<(), Stop> {
        self.work += work;
        if self.work < Self::WORK_BETWEEN_CHECKS { Ok(()) } else { self.settle_and_check() }
    }

    #[cold]
    fn settle_and_check(&mut self) -> Result<(), Stop> {
        self.settle();
        if let Some(listener) = &self.budget.node_listener {
            listener(self.budget.nodes());
        }
        self.budget.check()
    }

    fn settle(&mut self) {
        self.budget.nodes.fetch_add(std::mem::take(&mut self.nodes), Relaxed);
        let work = std::mem::take(&mut self.work) as i64;
        for quota in self.budget.quotas() {
            quota.left.fetch_sub(work, Relaxed);
        }
    }
}

impl Drop for Meter<'_> {
    fn drop(&mut self) {
        self.settle();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn run_out(budget: &Budget) -> Result<(), Stop> {
        let mut meter = budget.meter();
        loop {
            meter.node()?;
        }
    }

    #[test]
    fn work_in_an_inner_slice_ends_the_outer_one() {
        let outer = Budget::for_tests().slice(5_000);
        assert_eq!(run_out(&outer.slice(1 << 40)), Err(Stop::Quota));
        assert_eq!(outer.check(), Err(Stop::Quota));
        assert!((5_000..7_000).contains(&outer.nodes()));
    }

    #[test]
    fn the_first_thread_to_finish_stops_the_others() {
        let budget = Budget::for_tests().with_threads(3);
        assert_eq!(budget.race(|thread, heat| if thread == 0 { Ok(()) } else { run_out(heat) }), Ok(()));
        assert_eq!(budget.check(), Ok(()));
    }
}
