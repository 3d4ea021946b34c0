//! Win the most lines in two of three directions.

use super::hexagon::hexagon;
use super::{OWNERS, place_in_cycle};
use crate::error::{Result, require};
use crate::game::{Game, Outcome, Player};
use crate::grid::{Cell, EMPTY, Grid, OFF, cell_name, stone};
use crate::keys::Keys;

/// The cells b2, c3, d3 and c4, rank by rank.
const LEFT_OUT: [Cell; 4] = [(1, 1), (2, 2), (3, 2), (2, 3)];
const GREY: u8 = 3;

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Elections {
    grid: Grid,
    /// In the cycle of turns. From one set-up, the number of stones tells it.
    place: usize,
}

impl Elections {
    fn has_won(&self, player: Player) -> bool {
        let mut stones = [[0; 5]; 3];
        for (x, y) in self.grid.holding(stone(player)) {
            for (direction, line) in [x, y, x - y + 2].into_iter().enumerate() {
                stones[direction][line as usize] += 1;
            }
        }
        stones.iter().filter(|lines| lines.iter().filter(|&&count| count >= 2).count() >= 3).count() >= 2
    }
}

impl Game for Elections {
    type Move = Cell;
    const PLAYERS: &[&str] = &["black", "white"];

    fn set_up(keys: &mut Keys) -> Result<Self> {
        let mut grid = hexagon(3).read(keys.take_set_up("board"), ".XO#")?;
        require(!keys.is_set_up || grid.holding(GREY).eq(LEFT_OUT), "a `#` is misplaced")?;
        LEFT_OUT.iter().for_each(|&cell| grid[cell] = OFF);
        Ok(Elections { place: place_in_cycle(&grid, keys), grid })
    }

    fn mover(&self) -> Player {
        OWNERS[self.place % 8]
    }

    fn outcome(&self) -> Option<Outcome> {
        (0..2).find(|&player| self.has_won(player)).map(Outcome::Win)
    }

    fn moves(&self) -> Result<Vec<Cell>> {
        Ok(self.grid.holding(EMPTY).collect())
    }

    fn play(&self, &cell: &Cell) -> Self {
        Elections { grid: self.grid.with(cell, stone(self.mover())), place: self.place + 1 }
    }

    fn name(&self, &cell: &Cell) -> String {
        cell_name(cell)
    }

    fn key(&self) -> Vec<u8> {
        self.grid.key()
    }
}
