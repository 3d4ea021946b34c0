//! Lines that take a game's fast path together.

use std::sync::Arc;

use crate::cli::exit::Exit;
use crate::cli::reply::Reply;
use crate::cli::session::Session;
use crate::position::{Bulk, Entry};
use crate::search::Budget;

/// Where some lines stood in the input.
#[derive(Clone)]
pub struct Places {
    pub file: Arc<str>,
    /// The number of the first line in its file, and its place in the whole input.
    pub line: usize,
    pub index: usize,
    /// From one line to the next, which is more than 1 in a shard.
    pub step: usize,
}

pub struct List<'a> {
    pub session: &'a Session,
    pub entry: &'static Entry,
    pub bulk: Bulk,
    pub text: &'a [u8],
    pub count: usize,
    pub places: Places,
    pub budget: Budget,
    pub follows_another: bool,
}

impl List<'_> {
    pub fn brief(&self) -> Reply {
        let mut output = Vec::new();
        let exit = match (self.bulk.solve)(self.text, &mut output, &self.budget) {
            outcome if outcome.unsolvable => Exit::Refuted,
            outcome if outcome.undecided => Exit::Unfinished,
            _ => Exit::Success,
        };
        Reply { output, exit, ..Reply::default() }
    }
}
