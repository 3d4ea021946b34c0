//! From a grid to the keys that give it back.

use super::diagram::{diagram, shows_marks};
use crate::games::puzzles::sudoku::{Alphabet, Grid, Shape};
use crate::notation::Settings;
use crate::position::Drawing;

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
