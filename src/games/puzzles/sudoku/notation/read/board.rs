//! The lines of one puzzle as a grid.

use super::cells::{is_plain_cell, read_cells};
use super::frame::{Border, Frame, drop_margins, fit, likeliest_shape, nearest};
use super::keys::{read_box_of, read_digits};
use super::row::Row;
use super::{link, messages, solo, sukaku, variants};
use crate::games::puzzles::sudoku::{Grid, Shape};
use crate::notation::{self, Field, Keys, OwnedWord, ParseError, Word};

pub fn read_board(field: &Field, keys: &Keys) -> Result<Grid, ParseError> {
    if let Ok(line) = field.value() {
        if solo::is_id(line.text) {
            return solo::read(line);
        }
        if link::is_link(line.text) {
            return link::read(line, keys);
        }
        if let Some(shape) = Shape::with_area(line.text.len()).filter(|_| line.text.bytes().all(is_plain_cell)) {
            return read_symbols(shape, line, keys);
        }
    }
    let mut rows = rows_of(field, Row::new);
    if let Some(grid) = sukaku::read(&rows) {
        return Ok(grid);
    }
    let titles = rows.iter().position(Row::is_cells).filter(|_| !is_square(&rows)).unwrap_or(0);
    rows.drain(..titles).try_for_each(|title| variants::check(title.text))?;
    match &rows[..] {
        [] => return Err(field.error(notation::messages::diagram_empty())),
        [line] => return read_square(&cut_into_rows(line)?, keys),
        _ => {}
    }
    if rows.iter().all(|row| row.cells.len() == Shape::NINE.area()) {
        return Err(rows[0].text.error(messages::slots_expected()));
    }
    let side = likeliest_shape(&rows).side();
    if rows.len() < side && rows.iter().flat_map(|row| &row.cells).any(|cell| cell.text.starts_with('-')) {
        let mut with_dashes = rows_of(field, |line| Row::new(line).or_else(|| Row::of_dashes(line, side)));
        with_dashes.retain(Row::is_cells);
        rows = if with_dashes.len() == side { with_dashes } else { rows };
    }
    drop_margins(&mut rows, side);
    rows.iter_mut().try_for_each(|row| fit(row, side, keys))?;
    if rows.len() != side {
        return Err(rows[side.min(rows.len() - 1)].text.error(messages::row_count(rows.len(), side)));
    }
    read_square(&rows, keys)
}

/// Reads a line that has a symbol for each cell, and nothing else.
pub fn read_symbols(usual: Shape, line: Word, keys: &Keys) -> Result<Grid, ParseError> {
    let cells: Vec<Word> = line.chars().map(|(_, cell)| cell).collect();
    read_cells(read_box_of(keys, usual.side())?.unwrap_or(usual), read_digits(keys, usual.side())?, &cells)
}

fn rows_of<'a>(field: &'a Field, read: impl Fn(Word<'a>) -> Option<Row<'a>>) -> Vec<Row<'a>> {
    /// More than a grid has, even with a line for each cell of a 9x9.
    const MOST_ROWS: usize = 96;
    let lines = field.parts.iter().map(OwnedWord::word).flat_map(|line| line.split(|symbol| symbol == '/'));
    let mut above = Border::default();
    let rows = lines.filter_map(|line| {
        let row = read(line).map(|row| Row { above: std::mem::take(&mut above), ..row });
        if row.is_none() {
            above.add(line.text);
        }
        row
    });
    rows.take(MOST_ROWS).collect()
}

fn is_square(rows: &[Row]) -> bool {
    Shape::with_side(rows.len()).is_some() && rows.iter().all(|row| row.cells.len() == rows.len())
}

fn read_square(rows: &[Row], keys: &Keys) -> Result<Grid, ParseError> {
    let (frame, side) = (Frame::new(rows), rows.len());
    let shape = frame.drawn()?.or(read_box_of(keys, side)?).or_else(|| frame.spaced());
    let cells: Vec<Word> = rows.iter().flat_map(|row| row.cells.iter().copied()).collect();
    read_cells(shape.unwrap_or_else(|| likeliest_shape(rows)), read_digits(keys, side)?, &cells)
}

/// The rows of a puzzle that is written on one line, perhaps with a last delimiter.
fn cut_into_rows<'a>(line: &Row<'a>) -> Result<Vec<Row<'a>>, ParseError> {
    let (text, count) = (line.text.trim(), line.cells.len());
    let ends_in_delimiter = line.cells[count - 1].text.is_empty();
    if let Some(shape) = Shape::with_area(count).or(Shape::with_area(count - usize::from(ends_in_delimiter))) {
        return Ok(line.cells.chunks_exact(shape.side()).map(|cells| Row { cells: cells.to_vec(), ..*line }).collect());
    }
    Err(match count {
        _ if !line.is_cells() => text.error(messages::not_a_puzzle(&text.quoted())),
        Row::LONGEST => text.error(notation::messages::diagram_too_big()),
        700.. => text.error(messages::slots_expected()),
        _ if Shape::with_side(count).is_some() => text.error(messages::row_count(1, count)),
        _ => {
            let shape = nearest(|shape| shape.area().abs_diff(count) * 1000 / (shape.area() + count));
            line.cells[shape.area().min(count - 1)].error(messages::cell_count(count, shape.side(), shape.area()))
        }
    })
}
