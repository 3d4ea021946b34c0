//! What a command has to say about one position.

use std::sync::Arc;

use serde::Serialize;

use super::exit::Exit;
use super::session::{Format, Session};
use crate::notation::Line;
use crate::ops::record::{BadPosition, Heading, Place};
use crate::position::Position;
use crate::render::{Page, json};
use crate::search::Budget;

#[derive(Default)]
pub struct Reply {
    pub output: Vec<u8>,
    pub errors: String,
    pub exit: Exit,
}

impl Reply {
    pub fn append(&mut self, other: Self) {
        self.output.extend(other.output);
        self.errors += &other.errors;
        self.exit = self.exit.max(other.exit);
    }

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

/// One position of a batch: where it stood, and what it may spend.
pub struct Item<'a> {
    pub session: &'a Session,
    pub origin: Origin,
    pub budget: Budget,
    /// Whether other positions are printed before this one.
    pub follows_another: bool,
}

impl Item<'_> {
    pub fn source(&self) -> String {
        self.origin.source()
    }

    /// Makes just the form that was asked for: a record, a brief line, or a page.
    pub fn reply<R: Serialize>(
        &self,
        position: &Position,
        exit: Exit,
        record: impl FnOnce() -> R,
        brief: impl FnOnce() -> String,
        for_people: impl FnOnce(&mut Page),
    ) -> Reply {
        let output = match self.session.format {
            Format::Json => self.json_line(Heading::of(position), record()),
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

    /// Reports a bad position in its place. `record` and `brief` stand where its result would.
    pub fn refusal(&self, bad: &BadPosition, record: impl Serialize, brief: String) -> Reply {
        let output = match self.session.format {
            Format::Json => self.json_line(bad.heading(), bad.record(record, &self.origin.first_line)),
            Format::Brief => brief + "\n",
            Format::ForPeople => String::new(),
        };
        let mut page = Page::new(self.session.console.errors);
        page.parse_error(&bad.error, &self.origin.file, &self.origin.first_line);
        Reply { output: output.into_bytes(), errors: page.finish(), exit: Exit::BadInput }
    }

    fn json_line(&self, heading: Heading, record: impl Serialize) -> String {
        let place = Some(Place { index: self.origin.index, source: self.source() });
        json::line(Heading { place, ..heading }.with(record)) + "\n"
    }
}
