//! Majorities of majorities in nested triangles.

use super::{OWNERS, place_in_cycle};
use crate::error::Result;
use crate::game::{Game, Outcome, Player};
use crate::grid::{Cell, EMPTY, Grid, pack, stone};
use crate::keys::Keys;

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Sierpinski {
    /// A rank for each big triangle, so the cells are in order of name.
    grid: Grid,
    /// In the cycle of turns. From one set-up, the number of stones tells it.
    place: usize,
}

impl Game for Sierpinski {
    type Move = Cell;
    const PLAYERS: &[&str] = &["black", "white"];

    fn set_up(keys: &mut Keys) -> Result<Self> {
        let grid = Grid::new((9, 3)).read_upwards(keys.take_set_up("board"), ".XO")?;
        Ok(Sierpinski { place: place_in_cycle(&grid, keys), grid })
    }

    fn mover(&self) -> Player {
        OWNERS[self.place % 8]
    }

    fn outcome(&self) -> Option<Outcome> {
        (0..2).find(|&player| holds(&self.grid.contents, player)).map(Outcome::Win)
    }

    fn moves(&self) -> Result<Vec<Cell>> {
        Ok(self.grid.holding(EMPTY).collect())
    }

    fn play(&self, &cell: &Cell) -> Self {
        Sierpinski { grid: self.grid.with(cell, stone(self.mover())), place: self.place + 1 }
    }

    fn name(&self, (x, y): &Cell) -> String {
        format!("{}{}{}", y + 1, x / 3 + 1, x % 3 + 1)
    }

    fn key(&self) -> Vec<u8> {
        let mut cells = self.grid.contents.clone();
        cells.chunks_mut(3).for_each(<[u8]>::sort);
        cells.as_chunks_mut::<3>().0.chunks_mut(3).for_each(<[[u8; 3]]>::sort);
        cells.as_chunks_mut::<9>().0.sort();
        pack(&cells)
    }
}

/// Whether a player holds a cell, or a triangle of 3, 9 or 27.
fn holds(cells: &[u8], player: Player) -> bool {
    match cells {
        [cell] => *cell == stone(player),
        _ => cells.chunks(cells.len() / 3).filter(|third| holds(third, player)).count() >= 2,
    }
}
