//! Raise a light, and make three of a colour.

use crate::error::Result;
use crate::game::{Game, Outcome, Player};
use crate::grid::{Cell, EMPTY, Grid, cell_name};
use crate::keys::Keys;

const RED: u8 = 3;

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct TrafficLights {
    grid: Grid,
    mover: Player,
    has_three: bool,
}

impl Game for TrafficLights {
    type Move = Cell;
    const PLAYERS: &[&str] = &["first", "second"];

    fn set_up(keys: &mut Keys) -> Result<Self> {
        let grid = Grid::new(keys.size((4, 3), 1..=8)?).read(keys.take_set_up("board"), ".GYR")?;
        let steps: usize = grid.contents.iter().map(|&light| usize::from(light)).sum();
        let has_three = grid.cells().any(|cell| in_three(&grid, cell));
        Ok(TrafficLights { grid, mover: keys.to_move.unwrap_or(steps % 2), has_three })
    }

    fn mover(&self) -> Player {
        self.mover
    }

    fn outcome(&self) -> Option<Outcome> {
        if self.has_three {
            return Some(Outcome::Win(1 - self.mover));
        }
        // Only a board too small for a line can turn all red.
        self.grid.contents.iter().all(|&light| light == RED).then_some(Outcome::Draw)
    }

    fn moves(&self) -> Result<Vec<Cell>> {
        Ok(self.grid.cells().filter(|&cell| self.grid[cell] != RED).collect())
    }

    fn play(&self, &cell: &Cell) -> Self {
        let grid = self.grid.with(cell, self.grid[cell] + 1);
        TrafficLights { has_three: in_three(&grid, cell), grid, mover: 1 - self.mover }
    }

    fn name(&self, &cell: &Cell) -> String {
        cell_name(cell)
    }

    fn key(&self) -> Vec<u8> {
        self.grid.symmetric_key()
    }
}

fn in_three(grid: &Grid, cell: Cell) -> bool {
    grid[cell] != EMPTY && grid.lines(cell).any(|length| length >= 3)
}
