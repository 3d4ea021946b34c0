//! A grid as it is printed.

use crate::games::puzzles::sudoku::{Cell, Digit, Grid, Set};
use crate::scene::{Colour, Paint, Picture, Point, at};

/// Draws `grid`, with the digits that are not clues of `puzzle` smaller and lighter.
pub fn picture(puzzle: &Grid, grid: &Grid) -> Picture {
    let (shape, mut picture) = (grid.shape(), Picture::default());
    let side = shape.side() as f32;
    picture.rectangle(at(0.0, 0.0), at(side, side), Paint::fill(Colour::WHITE));
    rule(&mut picture, shape.side(), (1, 1), Colour::GREY, Paint::THIN);
    rule(&mut picture, shape.side(), (shape.box_width(), shape.box_height()), Colour::BLACK, 1.5 * Paint::MEDIUM);
    for number in 1..=shape.side() {
        picture.coordinate(at(number as f32 - 0.5, -0.4), number);
        picture.coordinate(at(-0.45, number as f32 - 0.5), number);
    }
    for cell in shape.cells() {
        let (size, colour) = if puzzle.get(cell).is_some() { (0.72, Colour::BLACK) } else { (0.52, Colour::BLUE) };
        picture.add_spot(cell, centre(cell), Picture::STONE_RADIUS);
        if let Some(digit) = grid.get(cell) {
            picture.label(centre(cell), grid.alphabet().symbol(digit), size, colour);
        }
    }
    grid.marks().for_each(|(cell, digits)| pencil(&mut picture, grid, cell, digits));
    picture
}

/// Each candidate has a place of its own in the cell, as on a keypad. A cell with none is crossed out.
fn pencil(picture: &mut Picture, grid: &Grid, cell: Cell, digits: Set) {
    let across = (grid.shape().side() - 1).isqrt() + 1;
    let pitch = 0.87 / across as f32;
    let offset = |place: usize| (place as f32 - (across - 1) as f32 / 2.0) * pitch;
    for digit in digits.iter() {
        let place = centre(cell) + at(offset(digit % across), offset(digit / across));
        picture.label(place, grid.alphabet().symbol(Digit::new(digit)), pitch.min(0.3), Colour::SLATE);
    }
    if digits.is_empty() {
        for slope in [0.3, -0.3] {
            picture.line([centre(cell) + at(-0.3, -slope), centre(cell) + at(0.3, slope)], Colour::SLATE, Paint::THIN);
        }
    }
}

/// Rules the square into blocks of so many columns and rows.
fn rule(picture: &mut Picture, side: usize, (columns, rows): (usize, usize), colour: Colour, width: f32) {
    let (end, every) = (side as f32, |step| (0..=side).step_by(step).map(|line| line as f32));
    every(columns).for_each(|x| picture.line([at(x, 0.0), at(x, end)], colour, width));
    every(rows).for_each(|y| picture.line([at(0.0, y), at(end, y)], colour, width));
}

fn centre(cell: Cell) -> Point {
    at(f32::from(cell.column) + 0.5, f32::from(cell.row) + 0.5)
}
