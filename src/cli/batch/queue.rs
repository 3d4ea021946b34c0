//! Jobs on their way from the thread that reads them to the workers. Only the reader ever waits for input, so a
//! position is answered even if the next is never written.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use parking_lot::{Condvar, Mutex};
use scopeguard::defer;

use super::jobs::Job;

/// The reader pauses when it is so far ahead, and goes on at half of it.
const BYTES_AHEAD: usize = 256 << 10;
/// How long the first position from a pipe waits for others to share the threads with.
const GATHERING: Duration = Duration::from_millis(20);

pub struct Queue {
    threads: usize,
    /// Whether more input may come only once the answers so far are out.
    is_dialogue: bool,
    state: Mutex<State>,
    has_work: Condvar,
    has_room: Condvar,
}

#[derive(Default)]
struct State {
    jobs: VecDeque<(Job, usize)>,
    bytes: usize,
    taken: usize,
    /// The workers that have a job in hand.
    busy: usize,
    /// Whether a worker has found a dialogue answered in full. The others then leave too.
    round_is_over: bool,
    is_closed: bool,
}

impl Queue {
    pub fn new(threads: usize, is_dialogue: bool) -> Self {
        Self { threads, is_dialogue, state: Mutex::default(), has_work: Condvar::new(), has_room: Condvar::new() }
    }

    /// Reads `jobs` until the queue is closed, or they end and so close it.
    pub fn fill(&self, jobs: impl Iterator<Item = Job>) {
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
        let fewer_than = |count| move |state: &mut State| state.jobs.len() < count && !state.is_closed;
        self.has_work.wait_while(&mut state, fewer_than(if self.is_dialogue { 1 } else { self.threads }));
        if state.taken == 0 {
            self.has_work.wait_while_until(&mut state, fewer_than(self.threads), Instant::now() + GATHERING);
        }
        state.round_is_over = false;
        Some(state.jobs.len().min(self.threads)).filter(|&workers| workers > 0)
    }

    /// Does the next job, given its place in the order of printing. False if there was none: the input has ended,
    /// or a dialogue has been answered in full.
    pub fn do_next(&self, work: impl FnOnce(usize, Job)) -> bool {
        let mut state = self.state.lock();
        let more_may_come = |state: &State| !state.is_closed && (!self.is_dialogue || state.busy > 0);
        self.has_work
            .wait_while(&mut state, |state| !state.round_is_over && state.jobs.is_empty() && more_may_come(state));
        let is_on = !state.round_is_over;
        let Some((job, size)) = state.jobs.pop_front_if(|_| is_on) else {
            state.round_is_over = true;
            self.has_work.notify_all();
            return false;
        };
        let place = state.taken;
        (state.taken, state.busy, state.bytes) = (place + 1, state.busy + 1, state.bytes - size);
        if !self.is_past(&state, BYTES_AHEAD / 2) {
            self.has_room.notify_one();
        }
        drop(state);
        work(place, job);
        self.state.lock().busy -= 1;
        true
    }
}
