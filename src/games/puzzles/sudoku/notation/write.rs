//! From a grid to keys and diagrams.

use crate::games::puzzles::sudoku::{Alphabet, Cell, Grid, Shape};
use crate::notation::Settings;
use crate::position::Drawing;
use crate::scene::{Diagram, Glyph, Ink};

pub fn keys(grid: &Grid) -> Settings {
    conventions(grid).chain([("board", grid.to_string())]).chain(candidates(grid)).collect()
}

pub fn drawing(grid: &Grid) -> Drawing {
    let keys = conventions(grid).chain(candidates(grid).filter(|_| !shows_marks(grid))).collect();
    Drawing { keys, diagram: diagram(grid, grid, &[]), is_board: true }
}

/// The boxes and the digits, where they are not the usual ones.
fn conventions(grid: &Grid) -> impl Iterator<Item = (&'static str, String)> {
    let (shape, alphabet) = (grid.shape(), grid.alphabet());
    let boxes = (!Shape::USUAL.contains(&shape)).then(|| ("box", shape.to_string()));
    boxes.into_iter().chain((alphabet != Alphabet::USUAL).then(|| ("digits", alphabet.name(shape.side()))))
}

fn candidates(grid: &Grid) -> Option<(&'static str, String)> {
    let marks: Vec<String> =
        grid.marks().map(|(cell, digits)| format!("{cell}={}", grid.alphabet().spell(digits))).collect();
    (!marks.is_empty()).then(|| ("candidates", marks.join(" ")))
}

/// Whether the grid has pencil marks that a diagram can show so that they read back. In a large grid `12` is twelve,
/// and a cell with no candidate has nothing to show.
fn shows_marks(grid: &Grid) -> bool {
    grid.marks().next().is_some() && grid.shape().side() <= 9 && grid.marks().all(|(_, digits)| !digits.is_empty())
}

/// Draws `grid`, with the digits that are not clues of `puzzle` in colour, and those in `marked` in another.
pub fn diagram(puzzle: &Grid, grid: &Grid, marked: &[Cell]) -> Diagram {
    let (shape, alphabet, is_pencilled) = (grid.shape(), grid.alphabet(), shows_marks(grid));
    let content = |cell| match grid.get(cell) {
        Some(digit) if marked.contains(&cell) => (alphabet.symbol(digit).into(), Ink::Red),
        Some(digit) if puzzle.get(cell).is_none() => (alphabet.symbol(digit).into(), Ink::Blue),
        Some(digit) => (alphabet.symbol(digit).into(), Ink::Plain),
        None if is_pencilled => (alphabet.spell(grid.allowed(cell)), Ink::Faint),
        None => (Glyph::EMPTY_CELL.symbol.into(), Glyph::EMPTY_CELL.ink),
    };
    let contents: Vec<(String, Ink)> = shape.cells().map(content).collect();
    let (mut rule, mut starts) = ("+".to_owned(), Vec::new());
    for column in 0..shape.side() {
        let widest = contents.iter().skip(column).step_by(shape.side()).map(|(text, _)| text.len()).max();
        starts.push(rule.len() + 1);
        rule += &"-".repeat(1 + widest.unwrap_or(1));
        rule += if (column + 1).is_multiple_of(shape.box_width()) { "-+" } else { "" };
    }
    let (bars, height, mut diagram) =
        (rule.replace('-', " ").replace('+', "|"), shape.box_height(), Diagram::default());
    for line in 0..=shape.side() + shape.box_width() {
        diagram.write(line, 0, if line % (height + 1) == 0 { &rule } else { &bars }, Ink::Faint);
    }
    for (cell, (text, ink)) in shape.cells().zip(contents) {
        let (row, start) = (usize::from(cell.row), starts[usize::from(cell.column)]);
        let line = 1 + row + row / height;
        diagram.write(line, start, &text, ink);
        diagram.put_spot(cell.to_string(), line, start, diagram.rows()[line][start]);
    }
    diagram
}
