//! Cells, digits and units as people name them.

use crate::games::puzzles::sudoku::{Alphabet, Cell, Digit, Kind, Set, Unit, messages};
use crate::text::Text;

pub fn unit_name(unit: Unit) -> Text {
    let number = unit.number + 1;
    match unit.kind {
        Kind::Box => messages::box_number(number),
        Kind::Row => messages::row_number(number),
        Kind::Column => messages::column_number(number),
    }
}

pub fn unit_list(units: &[Unit]) -> Text {
    Text::list(units.iter().copied().map(unit_name))
}

pub fn cell_list(cells: &[Cell]) -> Text {
    Text::list(cells.iter().map(Text::verbatim))
}

pub fn digit_list(digits: Set, alphabet: Alphabet) -> Text {
    Text::list(digits.iter().map(|digit| Text::verbatim(alphabet.symbol(Digit::new(digit)))))
}

/// The cells' names as JSON and the diagram's spots have them.
pub fn cell_names(cells: &[Cell]) -> Vec<String> {
    cells.iter().map(Cell::to_string).collect()
}
