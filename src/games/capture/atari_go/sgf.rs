//! Go records in SGF. Go's rule sets differ only in what happens after a capture, so `RU` changes nothing here.

use super::notation::BOARD;
use crate::notation::sgf::{Format, MainLine};
use crate::notation::{Keys, Lines, ParseError};

const GO: Format = Format { number: "1", shape: BOARD.shape, sides: (BOARD.least.0, BOARD.most.0), usual_size: "19" };

pub fn read(lines: &mut Lines) -> Option<Result<Keys, ParseError>> {
    Some(MainLine::read(lines)?.and_then(|record| GO.interpret(&record)))
}
