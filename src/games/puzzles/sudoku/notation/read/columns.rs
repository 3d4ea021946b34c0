//! Tables with a puzzle in each row, and a column for each cell.

use super::{messages, variants};
use crate::games::puzzles::sudoku::Shape;
use crate::notation::cleanup::DELIMITERS;
use crate::notation::{ParseError, Word};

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
