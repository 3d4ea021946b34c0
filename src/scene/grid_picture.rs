//! The picture of a board with lettered files and numbered rows.

use super::{Colour, Diagram, Glyph, Ink, Paint, Picture, Point, at};
use crate::board::{Grid, HEXAGON_SIX, RHOMBUS_SIX, Shape};

/// The distance between rows of hexagons that are one unit wide.
const ROW_PITCH: f32 = 0.866_025_4;
const CORNER_DISTANCE: f32 = 0.5 / ROW_PITCH;

/// The centre of the cell (x, y), which may lie off the board.
pub fn centre_of(grid: Grid, x: f32, y: f32) -> Point {
    match grid.shape {
        Shape::Rhombus | Shape::Triangle => at(x + y / 2.0, y * ROW_PITCH),
        Shape::Hexagon => at(x - y / 2.0, -y * ROW_PITCH),
        _ => at(x, -y),
    }
}

pub fn cell_centre(grid: Grid, cell: usize) -> Point {
    let (x, y) = grid.coordinates(cell);
    centre_of(grid, x as f32, y as f32)
}

impl Picture {
    /// The board with its pieces. A diagram that shows no grid is copied character by character.
    pub fn of_diagram(diagram: &Diagram) -> Self {
        let Some(grid) = diagram.grid else { return Self::of_characters(diagram) };
        let mut picture = Self::of_grid(grid);
        for cell in grid.cells() {
            let glyph =
                diagram.spot(&grid.name(cell)).map_or(Glyph::EMPTY_CELL, |(row, column)| diagram.rows()[row][column]);
            picture.piece(grid, cell, glyph);
        }
        picture
    }

    /// The empty board, with its coordinates, and a spot on every cell.
    pub fn of_grid(grid: Grid) -> Self {
        let mut picture = Self::default();
        match grid.shape {
            Shape::Go => picture.go_lines(grid),
            Shape::Chequered => {}
            _ => grid.cells().for_each(|cell| picture.fill_cell(grid, cell, Colour::CREAM)),
        }
        grid.cells().for_each(|cell| picture.add_spot(grid.name(cell), cell_centre(grid, cell), Self::STONE_RADIUS));
        let margin = match grid.shape {
            Shape::Square | Shape::Go => 0.9,
            Shape::Chequered => 1.7,
            _ => 1.1,
        };
        let first =
            |line: usize| if grid.shape == Shape::Hexagon { line.saturating_sub(grid.width / 2) as f32 } else { 0.0 };
        (0..grid.width).for_each(|x| picture.coordinate(centre_of(grid, x as f32, first(x) - margin), grid.letter(x)));
        (0..grid.height).for_each(|y| picture.coordinate(centre_of(grid, first(y) - margin, y as f32), y + 1));
        picture
    }

    pub fn fill_cell(&mut self, grid: Grid, cell: usize, colour: Colour) {
        let (centre, paint) = (cell_centre(grid, cell), Paint::fill(colour).outlined(Colour::SLATE, Paint::THIN));
        match grid.shape {
            Shape::Rhombus | Shape::Triangle | Shape::Hexagon => {
                let corner = |corner: u8| centre + Point::round(f32::from(corner) / 6.0, CORNER_DISTANCE);
                self.polygon((0..6).map(corner), paint);
            }
            _ => self.square(centre, 0.5, paint),
        }
    }

    /// Colours a side of a board of hexagons: its edges toward the missing cells (x, y) that are `beyond` it.
    pub fn side(&mut self, grid: Grid, colour: Colour, beyond: &dyn Fn(i32, i32) -> bool) {
        let directions = if grid.shape == Shape::Hexagon { HEXAGON_SIX } else { RHOMBUS_SIX };
        let mut edges = Vec::new();
        for (cell, (dx, dy)) in grid.cells().flat_map(|cell| directions.map(|direction| (cell, direction))) {
            let (x, y) = grid.coordinates(cell);
            if grid.step(cell, (dx, dy)).is_none() && beyond(x as i32 + dx, y as i32 + dy) {
                let outward = centre_of(grid, dx as f32, dy as f32);
                let (middle, along) =
                    (cell_centre(grid, cell) + outward * 0.5, at(-outward.y, outward.x) * (CORNER_DISTANCE / 2.0));
                edges.push([middle - along, middle + along]);
            }
        }
        // The black line beneath lets a white side show.
        for (colour, width) in [(Colour::BLACK, 0.17), (colour, Paint::THICK)] {
            edges.iter().for_each(|&edge| self.line(edge, colour, width));
        }
    }

    /// A coloured piece carries its symbol, for print in black and white.
    fn piece(&mut self, grid: Grid, cell: usize, glyph: Glyph) {
        let centre = cell_centre(grid, cell);
        let colour = match glyph.ink {
            _ if glyph == Glyph::EMPTY_CELL => return,
            Ink::Plain | Ink::Faint => return self.fill_cell(grid, cell, Colour::GREY),
            Ink::Black => return self.stone(centre, Self::STONE_RADIUS, Colour::BLACK),
            Ink::White => return self.stone(centre, Self::STONE_RADIUS, Colour::WHITE),
            Ink::Grey => return self.stone(centre, Self::STONE_RADIUS, Colour::GREY),
            Ink::Red => Colour::RED,
            Ink::Green => Colour::GREEN,
            Ink::Yellow => Colour::YELLOW,
            Ink::Blue => Colour::BLUE,
        };
        self.stone(centre, Self::STONE_RADIUS, colour);
        if glyph.symbol != 'O' {
            self.label(centre, glyph.symbol, 0.45, colour.contrast());
        }
    }

    fn go_lines(&mut self, grid: Grid) {
        let (right, top) = ((grid.width - 1) as f32, 1.0 - grid.height as f32);
        self.rectangle(at(-0.5, 0.5), at(right + 0.5, top - 0.5), Paint::fill(Colour::CREAM));
        (0..grid.width).for_each(|x| self.line([at(x as f32, 0.0), at(x as f32, top)], Colour::SLATE, Paint::THIN));
        (0..grid.height)
            .for_each(|y| self.line([at(0.0, -(y as f32)), at(right, -(y as f32))], Colour::SLATE, Paint::THIN));
        self.rectangle(at(0.0, 0.0), at(right, top), Paint::line(Colour::SLATE, Paint::MEDIUM));
    }

    fn of_characters(diagram: &Diagram) -> Self {
        let mut picture = Self::default();
        for (row, glyphs) in diagram.rows().iter().enumerate() {
            for (column, glyph) in glyphs.iter().enumerate().filter(|(_, glyph)| glyph.symbol != ' ') {
                picture.label(at(column as f32 * 0.4, row as f32 * 0.8), glyph.symbol, 0.6, Colour::BLACK);
            }
        }
        picture
    }
}
