//! A puzzle as it is printed: the grid with its tallies, and the fleet beneath.

use crate::games::puzzles::battleship::{Axis, Battleship, Cell, Piece};
use crate::scene::{Colour, Paint, Picture, Point, at};

/// The ships of `solution`, given as rows of symbols, are grey beside the black of the hints.
pub fn picture(puzzle: &Battleship, solution: &[String]) -> Picture {
    let (size, mut picture) = (puzzle.size(), Picture::default());
    let (width, height) = (size.width as f32, size.height as f32);
    for cell in size.cells() {
        let Cell { row, column } = cell;
        let centre = at(column as f32, row as f32);
        picture.square(centre, 0.5, Paint::line(Colour::SLATE, Paint::THIN));
        picture.add_spot(size.name(cell), centre, 0.6);
        let solved = solution.get(row).and_then(|symbols| Piece::from_symbol(symbols.chars().nth(column)?));
        match (puzzle.given(cell), solved) {
            (Some(hint), _) => piece(&mut picture, hint, centre, 0.38, Colour::BLACK),
            (None, Some(found)) if found != Piece::Water => piece(&mut picture, found, centre, 0.38, Colour::GREY),
            _ => {}
        }
    }
    picture.rectangle(at(-0.5, -0.5), at(width - 0.5, height - 0.5), Paint::line(Colour::BLACK, 0.08));
    for line in size.lines() {
        let place = |across: f32| {
            if line.axis == Axis::Row { at(across, line.index as f32) } else { at(line.index as f32, across) }
        };
        picture.coordinate(place(-0.95), size.label(line));
        let far = if line.axis == Axis::Row { width } else { height };
        puzzle.tally(line).into_iter().for_each(|tally| picture.label(place(far + 0.1), tally, 0.6, Colour::BLACK));
    }
    fleet(&mut picture, puzzle, height + 1.1);
    picture
}

fn fleet(picture: &mut Picture, puzzle: &Battleship, top: f32) {
    const PITCH: f32 = 0.5;
    let mut next = at(-0.25, top);
    for length in puzzle.fleet().lengths() {
        if next.x > 0.0 && next.x + PITCH * length as f32 > puzzle.size().width as f32 {
            next = at(-0.25, next.y + 1.3 * PITCH);
        }
        for part in 0..length {
            let shape = match (part == 0, part + 1 == length) {
                (true, true) => Piece::Single,
                (true, false) => Piece::Head(Axis::Row),
                (false, true) => Piece::Tail(Axis::Row),
                (false, false) => Piece::Middle,
            };
            piece(picture, shape, next + at(PITCH * part as f32, 0.0), 0.43 * PITCH, Colour::BLACK);
        }
        next.x += PITCH * (length as f32 + 0.8);
    }
}

fn piece(picture: &mut Picture, piece: Piece, centre: Point, reach: f32, colour: Colour) {
    let (corner, paint) = (at(reach, reach), Paint::fill(colour));
    let end = |axis| if axis == Axis::Row { at(reach, 0.0) } else { at(0.0, reach) };
    match piece {
        Piece::Water => {
            let wave = |lift: f32| {
                (-8..=8i8).map(move |step| {
                    centre + at(f32::from(step) / 8.0, lift + 0.16 * (f32::from(step) * 0.785).sin()) * reach
                })
            };
            [-0.35, 0.35].into_iter().for_each(|lift| picture.line(wave(lift), Colour::BLUE, Paint::MEDIUM));
        }
        Piece::Any => {
            picture.polygon((0..4u8).map(|point| centre + Point::round(f32::from(point) / 4.0, reach)), paint)
        }
        Piece::Single => {}
        Piece::Middle => picture.square(centre, reach, paint),
        Piece::Head(axis) => picture.rectangle(centre - corner + end(axis), centre + corner, paint),
        Piece::Tail(axis) => picture.rectangle(centre - corner, centre + corner - end(axis), paint),
    }
    if !matches!(piece, Piece::Water | Piece::Any) {
        picture.disc(centre, reach, paint);
    }
}
