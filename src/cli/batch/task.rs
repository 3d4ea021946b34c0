//! What a command does with each position of a batch.

use std::time::Duration;

use crate::cli::exit::Exit;
use crate::cli::reply::{Item, Reply};
use crate::cli::session::Session;
use crate::notation::{Keys, ParseError};
use crate::ops::record::BadPosition;
use crate::position::{Bulk, Entry, Position};
use crate::render::brief;
use crate::search::Budget;

pub trait Task: Sync {
    fn answer(&self, item: &Item, position: &Position) -> Result<Reply, ParseError>;

    fn default_time(&self) -> Option<Duration> {
        None
    }

    /// How keys become a position.
    fn read(&self, _turn: &Item, entry: &'static Entry, keys: Keys) -> Result<Position, ParseError> {
        entry.position(keys)
    }

    fn answer_keys(&self, item: &Item, entry: &'static Entry, keys: Keys) -> Result<Reply, ParseError> {
        let position = self.read(item, entry, keys)?;
        position.check_engine(item.session.options.engine)?;
        self.answer(item, &position)
    }

    fn refuse(&self, item: &Item, bad: &BadPosition) -> Reply {
        item.refusal(bad, (), brief::error(&item.source(), bad.entry))
    }

    /// Whether a game's fast path for long lists gives just what `answer` would.
    fn allows_bulk(&self, _session: &Session) -> bool {
        false
    }

    fn answer_list(&self, list: &List) -> Reply {
        let mut output = Vec::new();
        let exit = match (list.bulk.solve)(list.text, &mut output, &list.budget) {
            outcome if outcome.unsolvable => Exit::Refuted,
            outcome if outcome.undecided => Exit::Unfinished,
            _ => Exit::Success,
        };
        Reply { output, exit, ..Reply::default() }
    }
}

/// One or more lines that take a game's fast path together.
pub struct List<'a> {
    pub entry: &'static Entry,
    pub bulk: Bulk,
    pub text: &'a [u8],
    /// The place of the first line in the whole input.
    pub index: usize,
    pub budget: Budget,
    pub follows_another: bool,
}

pub type Answer<'a> = dyn Fn(&Item, &Position) -> Result<Reply, ParseError> + Sync + 'a;

/// A task that reads and refuses positions in the usual way.
pub struct Simple<'a> {
    pub default_time: Option<Duration>,
    pub answer: &'a Answer<'a>,
}

impl Task for Simple<'_> {
    fn answer(&self, item: &Item, position: &Position) -> Result<Reply, ParseError> {
        (self.answer)(item, position)
    }

    fn default_time(&self) -> Option<Duration> {
        self.default_time
    }
}
