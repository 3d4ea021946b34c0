//! What is wrong with an input, and where.

use std::ops::Range;

use super::Line;
use crate::text::Text;

#[derive(Clone, Debug)]
pub struct ParseError {
    pub cause: Text,
    /// `None` if the position as a whole is wrong. The error is then shown at its first line.
    pub place: Option<Box<Place>>,
}

#[derive(Clone, Debug)]
pub struct Place {
    pub line: Line,
    pub bytes: Range<usize>,
}

impl Place {
    /// The column in characters, counted from 1.
    pub fn column(&self) -> usize {
        self.line.text[..self.bytes.start].chars().count() + 1
    }
}

impl ParseError {
    pub fn at(line: &Line, bytes: Range<usize>, cause: Text) -> Self {
        Self { cause, place: Some(Box::new(Place { line: line.clone(), bytes })) }
    }
}

impl From<Text> for ParseError {
    fn from(cause: Text) -> Self {
        Self { cause, place: None }
    }
}
