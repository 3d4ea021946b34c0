//! Branches that busy threads hand to idle ones.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use parking_lot::{Condvar, Mutex};

pub struct WorkQueue<T> {
    state: Mutex<State<T>>,
    changed: Condvar,
    /// Whether a thread is waiting with no branch to take.
    wants_work: AtomicBool,
    closed: AtomicBool,
}

struct State<T> {
    branches: Vec<T>,
    busy: usize,
    waiting: usize,
}

impl<T> WorkQueue<T> {
    pub fn new(root: T) -> Self {
        let state = Mutex::new(State { branches: vec![root], busy: 0, waiting: 0 });
        Self { state, changed: Condvar::new(), wants_work: AtomicBool::new(false), closed: AtomicBool::new(false) }
    }

    /// Runs `explore` on branch after branch, until no thread has any left or the queue is closed.
    pub fn work(&self, mut explore: impl FnMut(T)) {
        let mut state = self.state.lock();
        while !self.is_closed() {
            if let Some(branch) = state.branches.pop() {
                state.busy += 1;
                drop(state);
                explore(branch);
                state = self.state.lock();
                state.busy -= 1;
            } else if state.busy == 0 {
                break;
            } else {
                state.waiting += 1;
                self.wants_work.store(true, Relaxed);
                self.changed.wait(&mut state);
                state.waiting -= 1;
            }
        }
        if state.waiting > 0 {
            self.changed.notify_all();
        }
    }

    pub fn wants_work(&self) -> bool {
        self.wants_work.load(Relaxed)
    }

    pub fn give(&self, branch: T) {
        let mut state = self.state.lock();
        state.branches.push(branch);
        self.wants_work.store(state.waiting > state.branches.len(), Relaxed);
        self.changed.notify_one();
    }

    /// Tells every thread to give up. Only `explore` may call it.
    pub fn close(&self) {
        self.closed.store(true, Relaxed);
    }

    pub fn is_closed(&self) -> bool {
        self.closed.load(Relaxed)
    }
}
