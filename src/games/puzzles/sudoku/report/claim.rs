//! The `solution` claim.

use super::diagnosis::obvious_contradiction;
use crate::games::puzzles::sudoku::notation::read::read_cells;
use crate::games::puzzles::sudoku::{Grid, messages};
use crate::notation::{ParseError, Word};
use crate::report::Finding;
use crate::text::Text;

/// Judges whether the digits after `name` solve `puzzle`. Uniqueness is a separate claim, `solutions 1`.
pub fn judge_solution(puzzle: &Grid, name: Word, arguments: &[Word]) -> Result<Finding, ParseError> {
    let shape = puzzle.shape();
    let symbols = arguments.iter().flat_map(|word| word.chars()).filter(|&(symbol, _)| symbol != '/');
    let symbols: Vec<Word> = symbols.map(|(_, word)| word).collect();
    if symbols.len() != shape.area() {
        return Err(name.error(messages::solution_length(symbols.len(), shape.area())));
    }
    let mistake = mistake(puzzle, &read_cells(shape, Some(puzzle.alphabet()), &symbols)?);
    Ok(Finding::new(mistake.is_none(), mistake.unwrap_or_else(messages::is_a_solution)))
}

fn mistake(puzzle: &Grid, claimed: &Grid) -> Option<Text> {
    if let Some(cell) = claimed.shape().cells().find(|&cell| claimed.get(cell).is_none()) {
        return Some(messages::left_blank(&Text::verbatim(cell)));
    }
    let Some(changed) = claimed.clues().find(|clue| !puzzle.allowed(clue.cell).contains(clue.digit.index())) else {
        return obvious_contradiction(claimed);
    };
    let (cell, alphabet) = (Text::verbatim(changed.cell), puzzle.alphabet());
    Some(match puzzle.get(changed.cell) {
        Some(clue) => messages::clue_changed(&cell, alphabet.symbol(clue)),
        None => messages::not_a_candidate(&cell, alphabet.symbol(changed.digit)),
    })
}
