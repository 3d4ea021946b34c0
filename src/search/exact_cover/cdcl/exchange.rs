//! Passes learnt clauses from each thread to the others.

use parking_lot::Mutex;

use super::Literal;
use super::clauses::{Glue, IRREDUNDANT};

type Inbox = Vec<(Vec<Literal>, Glue)>;

/// An inbox for each thread.
pub(super) struct Exchange(Vec<Mutex<Inbox>>);

impl Exchange {
    /// Only clauses this good are worth another thread's time.
    const WORST_GLUE: Glue = 8;
    /// A thread that has fallen this far behind is sent no more.
    const BACKLOG: usize = 1024;

    pub fn new(threads: usize) -> Self {
        Self((0..threads).map(|_| Mutex::default()).collect())
    }

    /// Adds a clause to the problem, for every thread.
    pub fn require(&self, clause: &[Literal]) {
        self.0.iter().for_each(|inbox| inbox.lock().push((clause.to_vec(), IRREDUNDANT)));
    }

    /// Passes a clause that `author` has learnt to the other threads, if it is good enough.
    pub fn offer(&self, author: usize, clause: &[Literal], glue: Glue) {
        for thread in (0..self.0.len()).filter(|&thread| thread != author && glue <= Self::WORST_GLUE) {
            let mut inbox = self.0[thread].lock();
            if inbox.len() < Self::BACKLOG {
                inbox.push((clause.to_vec(), glue));
            }
        }
    }

    pub fn collect(&self, thread: usize) -> Inbox {
        std::mem::take(&mut self.0[thread].lock())
    }
}
