//! Three players share two colours of stones.

use super::hexagon::{WAYS, hexagon, sides, sides_of};
use super::sole_winner;
use crate::error::{Result, require};
use crate::game::{Game, Outcome, Player};
use crate::grid::{Cell, EMPTY, Grid, cell_name, stone};
use crate::keys::Keys;

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Triskelion {
    grid: Grid,
    mover: Player,
    win: Option<Outcome>,
}

impl Game for Triskelion {
    type Move = Cell;
    const PLAYERS: &[&str] = &["black", "grey", "white"];

    fn set_up(keys: &mut Keys) -> Result<Self> {
        let grid = hexagon(keys.number("size", 5, 2..=8)?).read(keys.take_set_up("board"), ".XO")?;
        let lead = grid.count(stone(0)) - grid.count(stone(1));
        require(keys.to_move.is_some() || lead == 0 || lead == 1, "this set-up needs `to-move`")?;
        // A finished set-up is judged as if the player before the mover had placed its last stone.
        let mover = keys.to_move.unwrap_or(stones(&grid) % 3);
        let wins = |player, cell| grid[cell] != EMPTY && winner(&grid, cell, (mover + 2) % 3) == Some(player);
        let win = sole_winner(3, |player| grid.cells().any(|cell| wins(player, cell)))?;
        Ok(Triskelion { grid, mover, win })
    }

    fn mover(&self) -> Player {
        self.mover
    }

    fn outcome(&self) -> Option<Outcome> {
        self.win.or((self.grid.count(EMPTY) == 0).then_some(Outcome::Draw))
    }

    fn moves(&self) -> Result<Vec<Cell>> {
        Ok(self.grid.holding(EMPTY).collect())
    }

    fn play(&self, &cell: &Cell) -> Self {
        let grid = self.grid.with(cell, stone(stones(&self.grid) % 2));
        Triskelion { win: winner(&grid, cell, self.mover).map(Outcome::Win), grid, mover: (self.mover + 1) % 3 }
    }

    fn name(&self, &cell: &Cell) -> String {
        cell_name(cell)
    }

    fn key(&self) -> Vec<u8> {
        self.grid.key()
    }
}

fn stones(grid: &Grid) -> usize {
    (grid.count(stone(0)) + grid.count(stone(1))) as usize
}

/// Who wins by the group of a stone that the mover has just placed.
fn winner(grid: &Grid, cell: Cell, mover: Player) -> Option<Player> {
    let group = grid.flood(vec![cell], &WAYS, |next| grid[next] == grid[cell]);
    let touches = |wanted: &[usize]| wanted.iter().all(|&side| group.iter().any(|&cell| sides(grid, cell)[side]));
    let joined = (mover..mover + 3).map(|player| player % 3).find(|&p| touches(&sides_of(Triskelion::PLAYERS[p])));
    joined.or((touches(&[0, 2, 4]) || touches(&[1, 3, 5])).then_some(mover))
}
