//! The board of hex-for-three, triskelion and elections.

use crate::grid::{Cell, Grid};

pub const WAYS: [Cell; 6] = [(1, 0), (-1, 0), (0, 1), (0, -1), (1, 1), (-1, -1)];

pub fn hexagon(side: i32) -> Grid {
    Grid::shaped((2 * side - 1, 2 * side - 1), |(x, y)| (x - y).abs() < side)
}

/// Which of the six sides a cell lies on, going round from the first file.
pub fn sides(grid: &Grid, (x, y): Cell) -> [bool; 6] {
    let last = grid.width - 1;
    [x == 0, y == 0, x - y == last / 2, x == last, y == last, y - x == last / 2]
}

/// The two sides of the player with this name.
pub fn sides_of(player: &str) -> [usize; 2] {
    match player {
        "black" => [0, 3],
        "white" => [1, 4],
        _ => [2, 5],
    }
}
