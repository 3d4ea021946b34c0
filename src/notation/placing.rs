//! Which cell of a grid each symbol of a diagram shows, whichever way up the diagram is.

use std::cmp::Ordering;

use super::cells::{Cell, Drawn, Run};
use super::{Field, Keys, OwnedWord, ParseError, Word, messages};
use crate::board::{Grid, Shape};
use crate::text::Text;

/// What it means for a game if the rows of a square board are numbered from the top.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Numbering {
    /// The rules are the same upside down, so each cell takes the name that its labels give it.
    Followed,
    /// The picture says which way is down.
    Ignored,
    /// The rules tell the corners apart, so the picture and the labels give different positions.
    Refused,
}

/// Each piece's kind and cell, and where it was written.
pub type Pieces = Vec<(usize, usize, OwnedWord)>;

pub fn place(keys: &Keys, field: &Field, drawn: Drawn, grid: Grid, numbering: Numbering) -> Result<Pieces, ParseError> {
    let ours = if matches!(grid.shape, Shape::Rhombus | Shape::Triangle) { Run::FromOne } else { Run::DownToOne };
    let numbers = drawn.row_labels.filter(|run| matches!(run, Run::DownToOne | Run::FromOne) && grid.height > 1);
    let by_numbers = numbers.map(|run| run != ours);
    if by_numbers == Some(true) && (numbering == Numbering::Refused || grid.shape == Shape::Hexagon) {
        return Err(field.error(messages::numbered_from_the_top()));
    }
    let follows = numbering == Numbering::Followed;
    let is_upside_down = by_shape(field, &drawn, grid)?.or(by_numbers.filter(|_| follows)).unwrap_or(false);
    let is_transposed = follows
        && drawn.row_labels == Some(Run::Letters)
        && drawn.columns.first().is_some_and(|columns| columns.run == Run::FromOne)
        && grid == Grid::new(Shape::Square, grid.height, grid.height);
    let mut ranks: Vec<usize> = grid.rows_from_top().collect();
    if is_upside_down {
        ranks.reverse();
    }
    let mut pieces = Vec::new();
    for (index, (y, row)) in ranks.into_iter().zip(&drawn.rows).enumerate() {
        let expected = grid.row(y).count();
        if row.len() != expected {
            let cause = with_layout(messages::row_length(row.len(), expected), grid.shape);
            return Err(row[expected.min(row.len() - 1)].word.error(cause));
        }
        let cell_at = |(column, cell)| if is_transposed { column * grid.width + index } else { cell };
        let cells = grid.row(y).enumerate().map(cell_at);
        pieces.extend(cells.zip(row).filter_map(|(cell, read)| Some((read.kind?, cell, read.word.into()))));
    }
    let rows_agree = by_numbers.unwrap_or(false) == is_upside_down && drawn.row_labels != Some(Run::FromZero);
    let letters = if grid.shape == Shape::Go && grid.width > 8 { Run::LettersWithoutI } else { Run::Letters };
    let columns_agree = drawn.columns.iter().all(|columns| columns.run == letters || columns.run == Run::FromOne);
    if !(is_transposed || rows_agree && columns_agree && drawn.row_labels != Some(Run::Letters)) {
        keys.check_no_cell_is_named(numbering != Numbering::Ignored)?;
    }
    Ok(pieces)
}

/// Whether the diagram is upside down, where its outline tells: a triangle by its apex, a rhombus by its lean.
fn by_shape(field: &Field, drawn: &Drawn, grid: Grid) -> Result<Option<bool>, ParseError> {
    if grid.shape == Shape::Triangle {
        return Ok(Some(drawn.rows[0].len() < drawn.rows[drawn.rows.len() - 1].len()));
    }
    // What follows the key on its line, as all of a diagram on one line does, has no indentation.
    let first_part = field.parts[0].word();
    let after_key = first_part.column() > 0 || field.rows().nth(1).is_none();
    let in_boxes = drawn.rows.iter().flatten().any(Cell::is_blank);
    let is_indented = |row: &&Vec<Cell>| !in_boxes && (!after_key || first_part.through(row[0].word).is_none());
    let columns = |row: &Vec<Cell>| [&row[0], &row[row.len() - 1]].map(|cell| cell.word.column());
    let rows: Vec<[usize; 2]> = drawn.rows.iter().filter(is_indented).map(columns).collect();
    let steps: Vec<Ordering> = rows.windows(2).map(|pair| pair[1][0].cmp(&pair[0][0])).collect();
    let is_full = drawn.rows.iter().flatten().all(|cell| cell.kind.is_some_and(|_| cell.word.text.is_ascii()));
    let zigzags = steps.windows(2).all(|pair| pair[0] == pair[1].reverse());
    match (grid.shape, &steps[..]) {
        (Shape::Square | Shape::Go, _) if is_full && rows.windows(2).any(|pair| pair[0] != pair[1]) => {
            Err(field.error(messages::spaces_for_cells()))
        }
        (Shape::Rhombus, [first, _, ..]) if first.is_ne() && zigzags => Err(field.error(messages::rows_zigzag())),
        (Shape::Rhombus, [first, rest @ ..]) if first.is_ne() && rest.iter().all(|step| step == first) => {
            Ok(Some(first.is_lt()))
        }
        _ => Ok(None),
    }
}

/// The cause, with a small board of this shape as an example.
pub fn with_layout(cause: Text, shape: Shape) -> Text {
    let grid = Grid::of_size(shape, (3, 3));
    let rows: Vec<String> = grid.rows_from_top().map(|y| ".".repeat(grid.row(y).count())).collect();
    messages::layout_is(&cause, &rows.join("/"))
}

/// Takes off the letters that run along a hexagon's bottom and up its lower right side, if all are there.
pub fn without_hexagon_letters(field: &Field) -> Option<Field> {
    let mut rows: Vec<Word> = field.rows().map(Word::trim).collect();
    let side = rows.len() / 2;
    let letter = |index: usize| char::from(b'a' + (index % 26) as u8);
    let bottom: String = (0..side).map(letter).collect();
    let ends_in = |row: Word, letter: char| row.text.ends_with([letter, letter.to_ascii_uppercase()]);
    let lettered = side > 0
        && rows[rows.len() - 1].folded().split_whitespace().collect::<String>() == bottom
        && (1..side).all(|up| ends_in(rows[rows.len() - 1 - up], letter(side + up - 1)));
    if !lettered {
        return None;
    }
    rows.pop();
    rows.iter_mut().rev().take(side - 1).for_each(|row| *row = row.slice(0..row.text.len() - 1));
    Some(Field { parts: rows.into_iter().map(OwnedWord::from).collect(), ..field.clone() })
}
