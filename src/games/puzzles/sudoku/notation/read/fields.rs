//! The puzzle among the other fields of its line, or in a table with a column for each cell.

use super::cells::is_plain_cell;
use super::{link, messages, solo, variants};
use crate::games::puzzles::sudoku::Shape;
use crate::notation::cleanup::DELIMITERS;
use crate::notation::{ParseError, Word};

/// The field of a line that is a whole puzzle, or is long enough to be meant as one.
pub fn puzzle_in(line: Word) -> Option<Word> {
    let is_plain = Shape::NINE.area() == line.text.len() && line.text.bytes().all(is_plain_cell);
    if is_plain || solo::is_id(line.text.trim()) || link::is_link(line.text.trim()) {
        return Some(line);
    }
    let grids = grids_in(line);
    // A malformed field is preferred to a full one, or the solution beside it would be taken for the puzzle.
    grids.iter().find(|&&grid| !is_full(grid)).or(grids.first()).copied()
}

/// The board of a puzzle on one line, if its other fields change nothing.
pub fn board_in(line: Word) -> Result<Word, ParseError> {
    let Some(puzzle) = puzzle_in(line).filter(|puzzle| puzzle.text.len() < line.text.len()) else { return Ok(line) };
    let (grids, line) = (grids_in(line), uncommented(line));
    let start = puzzle.text.as_ptr() as usize - line.text.as_ptr() as usize;
    let [before, after] = [0..start, start + puzzle.text.len()..line.text.len()].map(|bytes| line.slice(bytes));
    [before, after].into_iter().try_for_each(variants::check)?;
    // HoDoKu's library lines go on to list the candidates that are gone.
    let eliminated = after.split(|symbol| symbol == ':').nth(1).filter(|field| !field.text.is_empty());
    if let Some(eliminated) = eliminated.filter(|_| before.text.starts_with(':')) {
        return Err(eliminated.error(messages::unknown_part(&eliminated.quoted())));
    }
    let is_map = |grid: &&Word| is_whole(**grid) && variants::is_region_map(grid.text.as_bytes());
    if let Some(map) = grids.iter().filter(|_| grids.len() > 1).find(is_map) {
        return Err(map.error(messages::region_map()));
    }
    if let Some(second) = grids.iter().filter(|&&grid| !is_full(grid)).nth(1).filter(|_| before.text.contains('[')) {
        return Err(second.error(messages::one_a_line()));
    }
    let is_in_table = line.text.contains(DELIMITERS) || line.text.contains('|');
    if is_in_table && grids.len() == 1 && is_full(puzzle) {
        return Err(puzzle.error(messages::puzzle_missing()));
    }
    Ok(puzzle)
}

/// The line up to any `#`.
pub fn uncommented(line: Word) -> Word {
    line.split_once('#').map_or(line, |(before, _)| before)
}

/// The fields that look like grids. One of 16 cells counts only at the start: further on, it may be a large grid's row
/// after its label.
fn grids_in(line: Word) -> Vec<Word> {
    let ends_field = |symbol: char| symbol.is_whitespace() || ",;:|\"'[]".contains(symbol);
    let fields = || uncommented(line).split(ends_field).filter(|field| !field.text.is_empty());
    let is_long = |field: &Word| {
        let is_mostly_cells = 2 * plain_cells(*field) > field.text.len()
            && field.text.contains(|symbol: char| symbol.is_ascii_digit() || symbol == '.');
        field.text.len() > 40 && is_mostly_cells || field.text.len() > 16 && is_whole(*field)
    };
    let long: Vec<Word> = fields().filter(is_long).collect();
    let is_small = long.is_empty() && fields().next().is_some_and(is_whole);
    if is_small { fields().filter(|&field| is_whole(field)).collect() } else { long }
}

fn plain_cells(field: Word) -> usize {
    field.text.bytes().filter(|&byte| is_plain_cell(byte)).count()
}

fn is_whole(field: Word) -> bool {
    Shape::with_area(field.text.len()).is_some() && plain_cells(field) == field.text.len()
}

fn is_full(field: Word) -> bool {
    is_whole(field) && !field.text.contains(['.', '0'])
}

/// The cells of `row`, without the other columns that `heading` shows, such as an index.
pub fn cells_under<'a>(heading: Word, row: Word<'a>) -> Option<Result<Word<'a>, ParseError>> {
    let is_delimiter = |symbol| DELIMITERS.contains(&symbol);
    let places: Vec<Option<u64>> = heading.split(is_delimiter).map(place).collect();
    let fields: Vec<Word> = row.split(is_delimiter).collect();
    let first = places.iter().position(Option::is_some).filter(|_| fields.len() == places.len())?;
    let end = first + Shape::with_area(places.iter().flatten().count())?.area();
    // Either of a letter and a number may name the row.
    let by_number = places[first..end].iter().map(|place| place.map(|place| place as u16));
    if !places[first..end].is_sorted() && !by_number.is_sorted() {
        return Some(Err(heading.error(messages::columns_out_of_order())));
    }
    let (cells, mut others) = (fields[first].through(fields[end - 1])?, fields[..first].iter().chain(&fields[end..]));
    Some(others.try_for_each(|&other| variants::check(other)).map(|()| cells))
}

/// A sort key that rises in reading order, for a column's name such as `c12`, `r2c3` or `B3`.
fn place(name: Word) -> Option<u64> {
    let name = name.text.trim_matches([' ', '"']);
    let letter = name.bytes().next().filter(u8::is_ascii_alphabetic).map_or(0, u64::from);
    let numbers = name.split(|symbol: char| !symbol.is_ascii_digit()).filter_map(|number| number.parse::<u16>().ok());
    name.ends_with(char::is_numeric).then(|| numbers.fold(letter, |place, number| place << 16 | u64::from(number)))
}
