//! What a command does with each position of a batch.

use std::time::Duration;

use crate::cli::exit::Exit;
use crate::cli::reply::{Reply, Turn};
use crate::cli::session::Session;
use crate::notation::{Keys, ParseError};
use crate::ops::record::BadPosition;
use crate::position::{Bulk, Entry, Position};
use crate::render::brief;
use crate::search::Budget;

pub trait Task: Sync {
    fn answer(&self, turn: &Turn, position: &Position) -> Result<Reply, ParseError>;

    fn default_time(&self) -> Option<Duration> {
        None
    }

    /// How keys become a position.
    fn read(&self, _turn: &Turn, entry: &'static Entry, keys: Keys) -> Result<Position, ParseError> {
        entry.position(keys)
    }

    fn answer_keys(&self, turn: &Turn, entry: &'static Entry, keys: Keys) -> Result<Reply, ParseError> {
        let position = self.read(turn, entry, keys)?;
        position.check_engine(turn.session.options.engine)?;
        self.answer(turn, &position)
    }

    fn refuse(&self, turn: &Turn, bad: &BadPosition) -> Reply {
        turn.refusal(bad, (), brief::error(&turn.source(), bad.entry))
    }

    /// Whether a game's short cut for long lists gives just what `answer` would.
    fn allows_bulk(&self, _session: &Session) -> bool {
        false
    }

    fn answer_list(&self, list: &List) -> Reply {
        let mut output = Vec::new();
        let exit = match (list.bulk.solve)(list.text, &mut output, &list.budget) {
            tally if tally.unsolvable => Exit::Refuted,
            tally if tally.undecided => Exit::Unfinished,
            _ => Exit::Success,
        };
        Reply { output, exit, ..Reply::default() }
    }
}

/// The turn of one or more lines that take a game's short cut together.
pub struct List<'a> {
    pub entry: &'static Entry,
    pub bulk: Bulk,
    pub text: &'a [u8],
    /// The place of the first line in the whole input.
    pub index: usize,
    pub budget: Budget,
    pub follows_another: bool,
}
