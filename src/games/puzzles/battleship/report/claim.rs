//! The claim `solution`.

use super::messages;
use crate::games::puzzles::battleship::{Battleship, Clue, Piece, solver};
use crate::notation::{ParseError, Word};
use crate::report::Finding;
use crate::search::{Budget, Stop};

/// Judges whether the cells written, row by row, solve the puzzle. Here `.` is water too.
pub fn solution(puzzle: &Battleship, claim: Word, arguments: &[Word], budget: &Budget) -> Result<Finding, ParseError> {
    let read = |(symbol, word): (char, Word)| {
        let piece = if symbol == '.' { Some(Piece::Water) } else { Piece::from_symbol(symbol) };
        piece.ok_or_else(|| word.error(messages::not_a_solution_symbol(&word.quoted())))
    };
    let symbols = arguments.iter().flat_map(|word| word.chars()).filter(|&(symbol, _)| symbol != '/');
    let pieces = symbols.map(read).collect::<Result<Vec<Piece>, ParseError>>()?;
    let cells = puzzle.size().cells().count();
    if pieces.len() != cells {
        return Err(claim.error(messages::solution_length(pieces.len(), cells)));
    }
    Ok(judge(puzzle, &pieces, budget).unwrap_or_else(|_| Finding::undecided()))
}

fn judge(puzzle: &Battleship, pieces: &[Piece], budget: &Budget) -> Result<Finding, Stop> {
    let size = puzzle.size();
    let written = size.cells().zip(pieces).map(|(cell, &piece)| Clue::Hint(cell, piece));
    let layout = solver::count(&puzzle.with_clues(puzzle.clues().chain(written)), 1, budget).first()?;
    if layout.is_some_and(|layout| puzzle.hints().all(|(cell, hint)| hint.admits(layout.piece(cell)))) {
        return Ok(Finding::new(true, messages::is_a_solution()));
    }
    let found = match solver::count(puzzle, 1, budget).first() {
        Ok(Some(layout)) => messages::a_solution_is(&layout.rows().join("/")),
        Ok(None) => messages::has_no_solution(),
        Err(_) => messages::is_no_solution(),
    };
    Ok(Finding::new(false, found))
}
