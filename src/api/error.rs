//! What goes wrong.

use std::fmt::{self, Display};

use crate::notation::ParseError;
use crate::text::{Lang, Text};

/// Bad input. It displays as its cause, in English.
///
/// ```
/// let error = "game: tic-tac-toe\nmoves: b2 b2".parse::<ludus::Position>().unwrap_err();
/// assert_eq!(error.place(), Some((2, 11)));
/// assert_eq!(error.to_string(), error.message(ludus::Lang::En));
/// assert!(error.message(ludus::Lang::Pt).contains("jogada"));
/// ```
#[derive(Clone, Debug)]
pub struct Error {
    cause: Text,
    place: Option<(usize, usize)>,
}

impl Error {
    /// The line and the column, from 1, unless the position as a whole is at fault.
    pub fn place(&self) -> Option<(usize, usize)> {
        self.place
    }

    /// The cause, in this language.
    pub fn message(&self, language: Lang) -> &str {
        self.cause.get(language)
    }

    pub(super) fn of(error: impl Into<ParseError>) -> Self {
        let error = error.into();
        Self { place: error.place.as_ref().map(|place| (place.line.number, place.column())), cause: error.cause }
    }
}

impl Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.cause.fmt(f)
    }
}

impl std::error::Error for Error {}
