//! Games as other programs record them: SGF, links to boards, PGN and lists of moves.

mod links;
mod list;
mod sgf;

use super::messages;
use super::notation::LARGEST;
use crate::board::Shape;
use crate::notation::{Keys, Lines, ParseError, pgn};

const SIDES: (usize, usize) = (1, LARGEST);

/// The keys of the next game, if it is in one of these formats.
pub fn read_record(shape: Shape, lines: &mut Lines) -> Option<Result<Keys, ParseError>> {
    links::read(shape, lines).or_else(|| sgf::read(shape, lines)).or_else(|| {
        let game =
            pgn::read(lines, &[(game_name(shape), ""), ("standard", "")]).or_else(|| list::read(lines).map(Ok))?;
        Some(game.map(list::with_swap))
    })
}

fn game_name(shape: Shape) -> &'static str {
    if shape == Shape::Triangle { "y" } else { "hex" }
}
