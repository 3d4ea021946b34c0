//! Printing replies in the order of the input, each as soon as all before it are out.

use std::collections::BTreeMap;
use std::time::Duration;

use parking_lot::{Condvar, Mutex};

use crate::cli::console::Console;
use crate::cli::reply::{Exit, Reply};

/// How much output may wait for an earlier, slower position, or for its reader.
const MOST_WAITING_BYTES: usize = 16 << 20;
/// A pause after each write lets quick replies share the next.
const PAUSE: Duration = Duration::from_millis(1);

/// How many positions ended with each status.
#[derive(Default)]
pub struct Totals(BTreeMap<Exit, usize>);

impl Totals {
    pub fn of_one(exit: Exit) -> Self {
        Self([(exit, 1)].into())
    }

    pub fn count(&self, exit: Exit) -> usize {
        self.0.get(&exit).copied().unwrap_or(0)
    }

    pub fn exit(&self) -> Exit {
        self.0.keys().max().copied().unwrap_or_default()
    }
}

#[derive(Default)]
pub struct Printer {
    state: Mutex<State>,
    has_next: Condvar,
    has_room: Condvar,
    has_closed: Condvar,
}

#[derive(Default)]
struct State {
    waiting: BTreeMap<usize, Reply>,
    waiting_bytes: usize,
    next: usize,
    totals: Totals,
    is_closed: bool,
}

impl Printer {
    /// Takes the reply that covers so many `positions`. A worker far ahead of the others then waits for them.
    pub fn add(&self, place: usize, reply: Reply, positions: usize) {
        let mut state = self.state.lock();
        *state.totals.0.entry(reply.exit).or_default() += positions;
        state.waiting_bytes += reply.size();
        state.waiting.insert(place, reply);
        if place == state.next {
            self.has_next.notify_one();
        }
        self.has_room.wait_while(&mut state, |state| state.waiting_bytes > MOST_WAITING_BYTES);
    }

    /// Prints until the printer is closed and all is out.
    pub fn run(&self, console: &Console) {
        loop {
            let replies = self.take_those_in_order();
            if replies.is_empty() {
                return;
            }
            let mut output = Vec::new();
            for reply in replies {
                output.extend(reply.output);
                if !reply.errors.is_empty() {
                    console.print(&std::mem::take(&mut output));
                    console.complain(&reply.errors);
                }
            }
            console.print(&output);
            self.has_closed.wait_while_for(&mut self.state.lock(), |state| !state.is_closed, PAUSE);
        }
    }

    fn take_those_in_order(&self) -> Vec<Reply> {
        let mut guard = self.state.lock();
        self.has_next.wait_while(&mut guard, |state| !state.waiting.contains_key(&state.next) && !state.is_closed);
        let (state, mut replies) = (&mut *guard, Vec::new());
        while let Some(reply) = state.waiting.remove(&state.next) {
            (state.next, state.waiting_bytes) = (state.next + 1, state.waiting_bytes - reply.size());
            replies.push(reply);
        }
        self.has_room.notify_all();
        replies
    }

    pub fn close(&self) {
        self.state.lock().is_closed = true;
        self.has_next.notify_one();
        self.has_closed.notify_one();
    }

    pub fn positions_done(&self) -> usize {
        self.state.lock().totals.0.values().sum()
    }

    pub fn into_totals(self) -> Totals {
        self.state.into_inner().totals
    }
}
