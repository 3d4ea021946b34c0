//! What the text of each cell stands for: a blank, a digit of some alphabet, or pencil marks.

use super::messages;
use crate::games::puzzles::sudoku::{Alphabet, Digit, Grid, Set, Shape};
use crate::notation::{ParseError, Word};

const BLANKS: [char; 11] = ['.', '0', '_', '-', '*', '?', 'x', 'X', '·', '•', '–'];
const LARGEST_SIDE: usize = 25;

/// Whether this is a digit or a blank, as lists of puzzles write them.
pub fn is_plain_cell(byte: u8) -> bool {
    matches!(byte, b'.' | b'0'..=b'9' | b'A'..=b'P' | b'a'..=b'p')
}

/// Whether this is a blank, which may be doubled to line up with numbers of two figures.
pub fn is_blank(cell: &str) -> bool {
    let mut symbols = cell.chars();
    match [symbols.next(), symbols.next(), symbols.next()] {
        [None, ..] => true,
        [Some(symbol), next, None] if next.is_none_or(|next| next == symbol) => BLANKS.contains(&symbol),
        _ => ["0.0", "-1", "null", "None", "NaN", "nan"].contains(&cell),
    }
}

/// Reads a number: large grids are often in decimal, and spreadsheets write 7 as 7.0.
fn number(cell: &str) -> Option<u8> {
    let figures = cell.strip_suffix(".0").unwrap_or(cell);
    figures.parse().ok().filter(|_| figures.len() <= 2 && !figures.starts_with('+'))
}

/// What a cell's text stands for, if anything: a digit, or a blank.
pub fn read_cell(cell: &str, alphabet: Alphabet, side: usize) -> Option<Option<Digit>> {
    let digit = match *cell.as_bytes() {
        [symbol] => alphabet.digit(symbol.into(), side),
        _ => number(cell).and_then(|number| alphabet.numbered(number, side)).filter(|_| alphabet != Alphabet::LETTERS),
    };
    digit.map(Some).or_else(|| is_blank(cell).then_some(None))
}

/// Reads a cell in the usual digits, before the grid's size is known.
pub fn value(cell: &str) -> Option<Option<Digit>> {
    read_cell(cell, Alphabet::USUAL, LARGEST_SIDE)
}

/// Reads a cell's candidates, which must be listed in rising order.
pub fn marks(cell: &str, alphabet: Alphabet, side: usize) -> Option<Set> {
    let digits = cell.chars().map(|symbol| alphabet.digit(symbol, side));
    let rises = !cell.is_empty() && digits.clone().is_sorted_by(|earlier, later| earlier < later);
    rises.then(|| digits.map(|digit| Some(digit?.index())).collect())?
}

/// Reads every cell of a grid, in the alphabet that is `given`, or else in the one that they show.
pub fn read_cells(shape: Shape, given: Option<Alphabet>, cells: &[Word]) -> Result<Grid, ParseError> {
    let (side, alphabet) = (shape.side(), given.unwrap_or_else(|| alphabet_of(cells, shape.side())));
    let not_a_digit = |cell: &Word| {
        let [first, last] = alphabet.ends(side);
        let blanks = if alphabet == Alphabet::FROM_ZERO { messages::dot() } else { messages::dot_or_zero() };
        cell.error(messages::not_a_digit(&cell.quoted(), &blanks, first, last))
    };
    let crowded = match cells.iter().map(|cell| read_cell(cell.text, alphabet, side).ok_or(cell)).collect() {
        Ok(digits) => return Ok(Grid::new(shape, digits).written_in(alphabet)),
        Err(cell) if marks(cell.text, alphabet, side).is_some() => cell,
        Err(cell) => return Err(not_a_digit(cell)),
    };
    let mut grid = Grid::empty(shape).written_in(alphabet);
    for (cell, text) in shape.cells().zip(cells) {
        match marks(text.text, alphabet, side) {
            Some(digits) => grid.restrict(cell, digits),
            // A grid of pencil marks has no blanks, so the cell with several digits is probably a typo.
            None if is_blank(text.text) => return Err(crowded.error(messages::marks_among_blanks(&crowded.quoted()))),
            None => return Err(not_a_digit(text)),
        }
    }
    Ok(grid)
}

fn alphabet_of(cells: &[Word], side: usize) -> Alphabet {
    let count = |test: &dyn Fn(&str) -> bool| cells.iter().filter(|cell| test(cell.text)).count();
    let fits = |alphabet| cells.iter().all(|cell| read_cell(cell.text, alphabet, side).is_some());
    let is_zero = |cell: &str| matches!(cell, "0" | "00" | "0.0");
    let zeros = count(&is_zero);
    // Up to 9x9, people mix `0` and `.` as blanks, so there the other digits must show that the last one is missing.
    // A proper puzzle may lack one digit.
    let has = |number| count(&|cell| self::number(cell) == Some(number)) > 0;
    let ends_early =
        || side > 9 || fits(Alphabet::FROM_ZERO) && (1..side as u8).filter(|&number| !has(number)).count() <= 1;
    if (1..=side).contains(&zeros) && count(&is_blank) > zeros && ends_early() {
        return Alphabet::FROM_ZERO;
    }
    let digits = |is_kind: fn(char) -> bool| count(&|cell| cell.starts_with(is_kind) && !is_blank(cell));
    let has_letter = cells.iter().any(|cell| cell.text.starts_with(char::is_alphabetic));
    let is_lettered =
        has_letter && !fits(Alphabet::USUAL) && digits(char::is_alphabetic) > 4 * digits(char::is_numeric);
    if is_lettered { Alphabet::LETTERS } else { Alphabet::USUAL }
}
