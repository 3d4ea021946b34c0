//! From keys to a grid.

use super::board::read_board;
use super::{messages, variants};
use crate::games::puzzles::sudoku::{Alphabet, Cell, Grid, Set, Shape};
use crate::notation::{self, Field, Keys, ParseError, Word};

/// With no board, the grid has no clues.
pub fn read_grid(keys: &Keys) -> Result<Grid, ParseError> {
    keys.unkeyed_title().try_for_each(variants::check)?;
    let mut grid = match keys.get("board") {
        Some(field) => checked(read_board(field, keys)?, field, keys)?,
        None => check_nothing_strays(keys).and_then(|()| read_blank(keys))?,
    };
    for word in keys.all("candidates").flat_map(Field::words) {
        restrict(&mut grid, word)?;
    }
    Ok(grid)
}

/// The empty grid that `size:`, `box:` and `digits:` describe.
pub fn read_blank(keys: &Keys) -> Result<Grid, ParseError> {
    let size = read_size(keys)?;
    let suited = Shape::all().filter(|shape| size.is_none_or(|size| size.side() == shape.side()));
    let shape = choose(keys, "box", suited.map(|shape| (shape.to_string(), shape)))?.or(size).unwrap_or(Shape::NINE);
    Ok(Grid::empty(shape).written_in(read_digits(keys, shape.side())?.unwrap_or(Alphabet::USUAL)))
}

/// Keys that follow a puzzle in a list form a position of their own. This refuses it, or it would be an empty grid.
fn check_nothing_strays(keys: &Keys) -> Result<(), ParseError> {
    let stray = ["expect", "box", "digits", "candidates"].into_iter().find_map(|key| keys.get(key));
    let stray = stray.filter(|_| keys.get("size").is_none() && keys.get("game").is_none());
    stray.map_or(Ok(()), |field| Err(field.error(messages::key_without_board(&field.label.word().quoted()))))
}

/// The grid that `field` shows, if the other keys agree with it.
fn checked(grid: Grid, field: &Field, keys: &Keys) -> Result<Grid, ParseError> {
    let (shape, side) = (grid.shape, grid.shape.side());
    if let Some(size) = read_size(keys)?.filter(|size| size.side() != side) {
        return Err(field.error(notation::messages::size_differs(&side.to_string(), &size.side().to_string())));
    }
    if let Some(boxes) = read_box_of(keys, side)?.filter(|&boxes| boxes != shape) {
        return Err(field.error(messages::boxes_differ(&shape.to_string(), &boxes.to_string())));
    }
    let alphabet = read_digits(keys, side)?.unwrap_or(grid.alphabet);
    Ok(grid.written_in(alphabet))
}

fn read_size(keys: &Keys) -> Result<Option<Shape>, ParseError> {
    let Some(((width, height), word)) = keys.size((4, 4), (25, 25))?.zip(keys.value("size")?) else { return Ok(None) };
    let shape = Shape::with_side(width).filter(|_| width == height);
    shape.map(Some).ok_or_else(|| word.error(messages::no_such_size(&word.quoted())))
}

/// `box:`, which must suit a grid of this side.
pub fn read_box_of(keys: &Keys, side: usize) -> Result<Option<Shape>, ParseError> {
    choose(keys, "box", Shape::all().filter(|shape| shape.side() == side).map(|shape| (shape.to_string(), shape)))
}

pub fn read_digits(keys: &Keys, side: usize) -> Result<Option<Alphabet>, ParseError> {
    choose(keys, "digits", Alphabet::ALL.into_iter().map(|alphabet| (alphabet.name(side), alphabet)))
}

/// The option that `key` names.
fn choose<T>(keys: &Keys, key: &str, options: impl Iterator<Item = (String, T)>) -> Result<Option<T>, ParseError> {
    let Some(word) = keys.value(key)? else { return Ok(None) };
    let wanted = word.folded().replace(' ', "").replace('×', "x");
    let (names, mut options): (Vec<String>, Vec<T>) = options.unzip();
    match names.iter().position(|name| name.eq_ignore_ascii_case(&wanted)) {
        Some(index) => Ok(Some(options.swap_remove(index))),
        None => Err(word.error(notation::messages::choice_expected(&word.quoted(), &names.join(", ")))),
    }
}

/// Applies one `r1c2=358` of `candidates:`.
fn restrict(grid: &mut Grid, word: Word) -> Result<(), ParseError> {
    let (side, alphabet, text) = (grid.shape.side(), grid.alphabet, word.folded());
    let read = || {
        let (name, digits) = text.split_once('=')?;
        let (row, column) = name.strip_prefix('r')?.split_once('c')?;
        let [row, column] = [row, column].map(|number| Alphabet::USUAL.numbered(number.parse().ok()?, side));
        let digits: Option<Set> = digits.chars().map(|symbol| Some(alphabet.digit(symbol, side)?.index())).collect();
        Some((Cell { row: row?.0, column: column?.0 }, digits?))
    };
    let (cell, digits) = read().ok_or_else(|| word.error(messages::not_candidates(&word.quoted())))?;
    if grid.allowed(cell).len() < side {
        return Err(word.error(notation::messages::cell_given_twice(&cell.to_string())));
    }
    grid.restrict(cell, digits);
    Ok(())
}
