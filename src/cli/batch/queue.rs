//! Jobs on their way to the workers. From files, each worker reads its own. A pipe has a thread to itself, so that
//! a position is answered even if the next is never written.

use std::collections::VecDeque;
use std::time::Duration;

use parking_lot::{Condvar, Mutex};
use scopeguard::defer;

use super::jobs::{Job, Jobs};

/// A pipe's reader pauses when it is so far ahead, and goes on at half of it.
const BYTES_AHEAD: usize = 1 << 20;
/// How long the first position from a pipe waits for others to share the threads with.
const FIRST_WAIT: Duration = Duration::from_millis(20);

pub struct Queue {
    threads: usize,
    state: Mutex<State>,
    has_work: Condvar,
    has_room: Condvar,
}

#[derive(Default)]
struct State {
    /// Input that never keeps a reader waiting.
    stored: Option<Jobs>,
    /// Each with its size.
    jobs: VecDeque<(Job, usize)>,
    bytes: usize,
    taken: usize,
    /// The workers that are doing a job.
    busy: usize,
    /// Whether a worker has found that every job so far is answered. The others then end the round too.
    round_is_over: bool,
    is_closed: bool,
}

impl State {
    fn read_stored(&mut self, wanted: usize) {
        while let Some(stored) = self.stored.as_mut().filter(|_| self.jobs.len() < wanted && !self.is_closed) {
            match stored.next() {
                Some(job) => self.jobs.push_back((job, 0)),
                None => self.is_closed = true,
            }
        }
    }
}

impl Queue {
    /// Without `stored` jobs, it waits for [`Self::fill`].
    pub fn new(threads: usize, stored: Option<Jobs>) -> Self {
        let state = Mutex::new(State { stored, ..State::default() });
        Self { threads, state, has_work: Condvar::new(), has_room: Condvar::new() }
    }

    /// Reads `jobs` until the queue is closed, or they end and so close it.
    pub fn fill(&self, jobs: Jobs) {
        defer!(self.close());
        for job in jobs {
            let (size, mut state) = (job.size(), self.state.lock());
            state.jobs.push_back((job, size));
            state.bytes += size;
            self.has_work.notify_one();
            if self.is_past(&state, BYTES_AHEAD) {
                self.has_room.wait_while(&mut state, |state| self.is_past(state, BYTES_AHEAD / 2));
            }
            if state.is_closed {
                break;
            }
        }
    }

    pub fn close(&self) {
        self.state.lock().is_closed = true;
        self.has_work.notify_all();
        self.has_room.notify_all();
    }

    /// Whether all that was read has been answered.
    pub fn is_idle(&self) -> bool {
        let state = self.state.lock();
        state.busy == 0 && state.jobs.is_empty()
    }

    fn is_past(&self, state: &State, bytes: usize) -> bool {
        !state.is_closed && state.jobs.len() >= self.threads && state.bytes > bytes
    }

    /// Waits for jobs, and says how many workers they call for: with fewer jobs than threads, each is searched
    /// in parallel. `None` at the end.
    pub fn start_round(&self) -> Option<usize> {
        let mut state = self.state.lock();
        state.read_stored(self.threads);
        let fewer_than = |count| move |state: &mut State| state.jobs.len() < count && !state.is_closed;
        self.has_work.wait_while(&mut state, fewer_than(1));
        if state.taken == 0 {
            self.has_work.wait_while_for(&mut state, fewer_than(self.threads), FIRST_WAIT);
        }
        state.round_is_over = false;
        Some(state.jobs.len().min(self.threads)).filter(|&workers| workers > 0)
    }

    /// The next job and its place in the order of printing, for a worker that `has_finished` one or has just begun.
    /// `None` when every job so far is taken, and no other worker is still busy.
    pub fn take(&self, has_finished: bool) -> Option<(usize, Job)> {
        let mut state = self.state.lock();
        state.busy -= usize::from(has_finished);
        state.read_stored(1);
        let waits = |state: &mut State| state.jobs.is_empty() && state.busy > 0 && !state.is_closed;
        self.has_work.wait_while(&mut state, |state| !state.round_is_over && waits(state));
        let is_on = !state.round_is_over;
        let Some((job, size)) = state.jobs.pop_front_if(|_| is_on) else {
            state.round_is_over = true;
            self.has_work.notify_all();
            return None;
        };
        (state.taken, state.busy, state.bytes) = (state.taken + 1, state.busy + 1, state.bytes - size);
        if !self.is_past(&state, BYTES_AHEAD / 2) {
            self.has_room.notify_one();
        }
        Some((state.taken - 1, job))
    }

    /// For a worker that has finished a job and takes no other.
    pub fn leave(&self) {
        self.state.lock().busy -= 1;
        self.has_work.notify_all();
    }
}
