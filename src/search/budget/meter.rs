//! Counting the nodes and the work of one thread.

use std::sync::atomic::Ordering::Relaxed;

use super::{Budget, Stop};

/// One thread's running count of nodes and work. It looks at the budget only now and then.
pub struct Meter<'a> {
    budget: &'a Budget,
    nodes: u64,
    work: u64,
}

impl Budget {
    /// Each thread of a search takes its own meter.
    pub fn meter(&self) -> Meter<'_> {
        Meter { budget: self, nodes: 0, work: 0 }
    }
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
        if self.work < Self::WORK_BETWEEN_CHECKS { Ok(()) } else { self.flush_and_check() }
    }

    #[cold]
    fn flush_and_check(&mut self) -> Result<(), Stop> {
        self.flush();
        if let Some(listener) = self.budget.progress.listener.get() {
            listener(self.budget);
        }
        self.budget.check()
    }

    /// Moves the counts to the budget, which all threads share.
    fn flush(&mut self) {
        self.budget.progress.nodes.fetch_add(std::mem::take(&mut self.nodes), Relaxed);
        let work = std::mem::take(&mut self.work) as i64;
        for quota in self.budget.quotas() {
            quota.left.fetch_sub(work, Relaxed);
        }
    }
}

impl Drop for Meter<'_> {
    fn drop(&mut self) {
        self.flush();
    }
}
