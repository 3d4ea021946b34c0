//! Squaring up rows: their likeliest size, and the labels and spare fields around them.

use super::cells::value;
use super::messages;
use super::row::{Layout, Row};
use crate::games::puzzles::sudoku::Shape;
use crate::notation::{self, Keys, ParseError, Word};

/// The shape that these rows show, allowing for a column of labels and for a typo in some row.
pub fn likeliest_shape(rows: &[Row]) -> Shape {
    let widths = || rows.iter().map(|row| row.cells.len());
    let width = match rows[0].layout {
        Layout::Fields('\t') => widths().max(),
        _ => widths().max_by_key(|&width| widths().filter(|&other| other == width).count()),
    };
    let width = width.unwrap_or(0);
    Shape::with_side(width).unwrap_or_else(|| nearest(|shape| shape.side().abs_diff(width)))
}

pub fn nearest(distance: impl Fn(&Shape) -> usize) -> Shape {
    Shape::USUAL.into_iter().min_by_key(distance).unwrap_or(Shape::NINE)
}

/// Takes off labels, and the spare empty rows of a spreadsheet or the empty heading of a table.
pub fn drop_margins(rows: &mut Vec<Row>, side: usize) {
    if rows.len() > side && is_run_of_labels(rows[0].cells.iter().filter(|cell| !cell.text.is_empty()), side) {
        rows.remove(0);
    }
    while rows.len() > side && rows[0].layout != Layout::Table && rows.pop_if(|row| row.is_empty()).is_some() {}
    while rows.len() > side && rows[0].is_empty() {
        rows.remove(0);
    }
    if rows.iter().all(|row| row.cells.len() > side) && is_run_of_labels(rows.iter().map(|row| &row.cells[0]), side) {
        rows.iter_mut().for_each(|row| _ = row.cells.remove(0));
    }
}

/// Whether these are `1 2 3…`, `0 1 2…` or `a b c…`, as many as `side`. Players often leave out `i`.
fn is_run_of_labels<'a>(cells: impl Iterator<Item = &'a Word<'a>> + Clone, side: usize) -> bool {
    let numbers = cells.map(|cell| value(cell.text).map(|digit| digit.map_or(0, |digit| digit.index() + 1)));
    const I: usize = 18;
    let without_i = (10..).filter(|&letter| letter != I).take(side).map(Some);
    numbers.clone().eq(without_i)
        || [0, 1, 10].into_iter().any(|first| numbers.clone().eq((first..first + side).map(Some)))
}

/// Makes a row `side` cells long, where only empty fields at its end are spare or missing.
pub fn fit(row: &mut Row, side: usize, keys: &Keys) -> Result<(), ParseError> {
    while row.cells.len() > side && row.cells.pop_if(|cell| cell.text.is_empty()).is_some() {}
    if row.cells.len() < side && row.layout == Layout::Fields('\t') {
        // Editors strip the tabs that end a line.
        keys.warn(messages::short_row_filled(row.cells.len(), side));
        row.cells.resize(side, row.text.slice(0..0));
    }
    match row.cells.len() {
        length if length == side => Ok(()),
        length => Err(row.cells[side.min(length - 1)].error(notation::messages::row_length(length, side))),
    }
}
