//! Printing replies in the order of the input, each as soon as all before it are out.

use std::collections::BTreeMap;

use parking_lot::{Condvar, Mutex};

use crate::cli::console::Console;
use crate::cli::exit::Exit;
use crate::cli::reply::Reply;

/// How much output may wait for an earlier, slower position.
const MOST_WAITING_BYTES: usize = 16 << 20;
/// Quick replies are written together, up to this much.
const BUFFER_BYTES: usize = 1 << 15;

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

pub struct Printer<'a> {
    console: &'a Console,
    state: Mutex<State>,
    has_room: Condvar,
}

#[derive(Default)]
struct State {
    waiting: BTreeMap<usize, Reply>,
    waiting_bytes: usize,
    next: usize,
    buffer: Vec<u8>,
    totals: Totals,
}

impl State {
    fn take_next(&mut self) -> Option<Reply> {
        self.waiting.remove(&self.next).inspect(|reply| self.waiting_bytes -= reply.size())
    }
}

impl<'a> Printer<'a> {
    pub fn new(console: &'a Console) -> Self {
        Self { console, state: Mutex::default(), has_room: Condvar::new() }
    }

    /// Takes the reply that covers so many `positions`. A worker far ahead of the others then waits for them.
    pub fn add(&self, place: usize, reply: Reply, positions: usize) {
        let mut state = self.state.lock();
        *state.totals.0.entry(reply.exit).or_default() += positions;
        if place > state.next {
            state.waiting_bytes += reply.size();
            state.waiting.insert(place, reply);
            return self.has_room.wait_while(&mut state, |state| state.waiting_bytes > MOST_WAITING_BYTES);
        }
        self.put_next(&mut state, reply);
        while let Some(reply) = state.take_next() {
            self.put_next(&mut state, reply);
        }
        self.has_room.notify_all();
    }

    fn put_next(&self, state: &mut State, Reply { output, errors, .. }: Reply) {
        state.next += 1;
        if state.buffer.len() + output.len() < BUFFER_BYTES && errors.is_empty() {
            return state.buffer.extend(output);
        }
        self.write_buffer(state);
        self.console.print(&output);
        if !errors.is_empty() {
            self.console.print_error(&errors);
        }
    }

    pub fn flush(&self) {
        self.write_buffer(&mut self.state.lock());
    }

    fn write_buffer(&self, state: &mut State) {
        if !state.buffer.is_empty() {
            self.console.print(&state.buffer);
            state.buffer.clear();
        }
    }

    pub fn positions_done(&self) -> usize {
        self.state.lock().totals.0.values().sum()
    }

    pub fn into_totals(self) -> Totals {
        self.state.into_inner().totals
    }
}
