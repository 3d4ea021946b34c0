//! What a command has to say about one position.

use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;

use super::session::{Format, Session};
use crate::notation::{Line, ParseError};
use crate::position::{Entry, GamePosition, Position};
use crate::render::Page;
use crate::render::json::{self, Object};
use crate::search::{Budget, Outlook};

/// Exit statuses, from the least to the most pressing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Exit {
    #[default]
    Success,
    Unfinished,
    /// A claim is false, or a puzzle has no solution.
    Refuted,
    BadInput,
    Interrupted,
}

impl Exit {
    pub fn code(self) -> u8 {
        [0, 3, 1, 2, 130][self as usize]
    }
}

#[derive(Default)]
pub struct Reply {
    pub output: Vec<u8>,
    pub errors: String,
    pub exit: Exit,
}

impl Reply {
    /// The bytes that it takes up.
    pub fn size(&self) -> usize {
        size_of::<Self>() + self.output.capacity() + self.errors.capacity()
    }
}

/// Where a position stood in the input.
#[derive(Clone)]
pub struct Origin {
    /// Its place in the whole input, from 1.
    pub index: usize,
    pub file: Arc<str>,
    pub first_line: Line,
}

impl Origin {
    pub fn source(&self) -> String {
        format!("{}:{}", self.file, self.first_line.number.max(1))
    }
}

/// Where a long search leaves word of its moves.
pub type LatestOutlook = Arc<Mutex<Option<Outlook<String>>>>;

/// One position's turn in a batch.
pub struct Turn<'a> {
    pub session: &'a Session,
    pub origin: Origin,
    pub budget: Budget,
    /// Whether other positions are printed before this one.
    pub follows_another: bool,
    pub outlook: &'a LatestOutlook,
}

impl Turn<'_> {
    pub fn source(&self) -> String {
        self.origin.source()
    }

    /// The budget for a search of `game` whose best move so far is to be shown.
    pub fn observed(&self, game: &GamePosition) -> Budget {
        let latest = Arc::clone(self.outlook);
        self.budget.with_observer(game.observer(Box::new(move |outlook| *latest.lock() = Some(outlook))))
    }

    /// Makes just the form that was asked for: JSON fields, a brief line, or a page.
    pub fn reply(
        &self,
        position: &Position,
        exit: Exit,
        fields: impl FnOnce() -> Object,
        brief: impl FnOnce() -> String,
        for_people: impl FnOnce(&mut Page),
    ) -> Reply {
        let output = match self.session.format {
            Format::Json => {
                let remarks =
                    ["id", "title"].into_iter().filter_map(|key| Some((key.to_owned(), position.remark(key)?.into())));
                let mut names = Object::default();
                names.extend(remarks);
                self.json_line(Some(position.entry), names.and(fields()))
            }
            Format::Brief => brief() + "\n",
            Format::ForPeople => {
                let mut page = Page::new(self.session.console.output);
                for_people(&mut page);
                page.finish()
            }
        };
        Reply { output: output.into_bytes(), errors: String::new(), exit }
    }

    /// The start of a report for people.
    pub fn heading(&self, page: &mut Page, position: &Position) {
        if self.follows_another {
            page.end_line();
        }
        page.heading(position, (self.origin.first_line.number > 0).then(|| self.source()).as_deref());
    }

    /// The end of a report for people.
    pub fn stats(&self, page: &mut Page, engine: &str, time: Duration) {
        page.stats(engine, self.budget.nodes(), time, self.budget.threads());
    }

    /// `fields`, and `stats` after them.
    pub fn with_stats(&self, fields: Object, engine: &str, time: Duration) -> Object {
        fields.and(json::stats(engine, self.budget.nodes(), time, self.budget.threads()))
    }

    /// A bad position, reported in its place. `fields` and `brief` stand where its result would.
    pub fn refusal(&self, entry: Option<&Entry>, error: &ParseError, fields: Object, brief: String) -> Reply {
        let mut page = Page::new(self.session.console.errors);
        let output = match self.session.format {
            Format::Json => self.json_line(entry, fields.and(json::error(error, &self.origin.first_line))),
            Format::Brief => brief + "\n",
            Format::ForPeople => String::new(),
        };
        page.parse_error(error, &self.origin.file, &self.origin.first_line);
        Reply { output: output.into_bytes(), errors: page.finish(), exit: Exit::BadInput }
    }

    fn json_line(&self, entry: Option<&Entry>, fields: Object) -> String {
        let object = Object::default()
            .with("format", json::FORMAT)
            .with("game", entry.map(|entry| entry.name))
            .with("index", self.origin.index)
            .with("source", self.source());
        object.and(fields).line() + "\n"
    }
}
