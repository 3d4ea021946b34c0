//! The diagram of a board with lettered files and numbered rows.

use super::{Diagram, Glyph, Ink};
use crate::board::{Grid, Shape};

impl Diagram {
    /// Every cell becomes a spot, under its name.
    pub fn of_grid(grid: Grid, glyph_at: &dyn Fn(usize) -> Glyph) -> Self {
        let mut diagram = Self::default();
        diagram.grid = Some(grid);
        let digits = grid.height.to_string().len();
        // Each row of hexagons is shifted by half a cell. A hexagonal board counts its rows upward, so it shifts back.
        let column_of = |x: usize, y: usize| match grid.shape {
            Shape::Rhombus | Shape::Triangle => digits + 1 + 2 * x + y,
            Shape::Hexagon => digits + 1 + 2 * x + grid.width / 2 - y,
            _ => digits + 1 + 2 * x,
        };
        let letters_on_top = matches!(grid.shape, Shape::Rhombus | Shape::Triangle);
        for (y, row) in grid.rows_from_top().zip(usize::from(letters_on_top)..) {
            let first_x = if grid.shape == Shape::Hexagon { y.saturating_sub(grid.width / 2) } else { 0 };
            diagram.write(row, column_of(first_x, y) - digits - 1, &format!("{:>digits$}", y + 1), Ink::Faint);
            for cell in grid.row(y) {
                diagram.put_spot(grid.name(cell), row, column_of(grid.coordinates(cell).0, y), glyph_at(cell));
            }
        }
        for x in 0..grid.width {
            let (row, column) = match grid.shape {
                Shape::Rhombus | Shape::Triangle => (0, column_of(x, 0) - 1),
                Shape::Hexagon => {
                    let lowest = x.saturating_sub(grid.width / 2);
                    (grid.height - lowest, column_of(x, lowest) + 1)
                }
                _ => (grid.height, column_of(x, 0)),
            };
            diagram.put(row, column, Glyph::new(grid.letter(x), Ink::Faint));
        }
        diagram
    }
}
