//! The Sukaku layout, with a place for every candidate of every cell: 729 characters for 9x9, such as `1.3....8.`.

use super::cells::is_blank;
use super::frame::is_frame;
use super::row::Row;
use crate::games::puzzles::sudoku::{Grid, Set, Shape};
use crate::notation::Word;

/// The cells of a line, if each digit in it stands in its own place.
pub fn cells_in(line: Word, side: usize) -> Option<Vec<Set>> {
    let (mut cells, mut cell, mut place) = (Vec::new(), Set::EMPTY, 0);
    for (symbol, word) in line.chars().filter(|&(symbol, _)| !is_frame(symbol)).take(Row::LONGEST) {
        if symbol == char::from(b'1' + place as u8) {
            cell.insert(place);
        } else if !is_blank(word.text) {
            return None;
        }
        place = (place + 1) % side;
        if place == 0 {
            cells.push(std::mem::replace(&mut cell, Set::EMPTY));
        }
    }
    (place == 0).then_some(cells)
}

pub fn read(rows: &[Row]) -> Option<Grid> {
    Shape::USUAL.into_iter().take_while(|shape| shape.side() <= 9).find_map(|shape| {
        let cells = rows.iter().map(|row| cells_in(row.text, shape.side())).collect::<Option<Vec<_>>>()?.concat();
        (cells.len() == shape.area() && cells.iter().any(|digits| !digits.is_empty())).then(|| {
            let mut grid = Grid::empty(shape);
            shape.cells().zip(cells).for_each(|(cell, digits)| grid.restrict(cell, digits));
            grid
        })
    })
}
