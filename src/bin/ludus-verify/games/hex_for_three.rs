//! Three players, each joining two sides of a hexagon.

use super::hexagon::{WAYS, hexagon, sides, sides_of};
use crate::error::{Result, require};
use crate::game::{Game, Outcome, Player};
use crate::grid::{Cell, EMPTY, Grid, cell_name, stone};
use crate::keys::Keys;

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct HexForThree {
    grid: Grid,
    mover: Player,
    /// The players who are not out.
    survivors: Vec<Player>,
}

impl Game for HexForThree {
    type Move = Cell;
    const PLAYERS: &[&str] = &["grey", "white", "black"];

    fn set_up(keys: &mut Keys) -> Result<Self> {
        let grid = hexagon(keys.number("size", 6, 2..=9)?).read(keys.take_set_up("board"), ".GOX")?;
        let survivors = survivors(&grid);
        require(!survivors.is_empty(), "every player of the set-up is out")?;
        let mover = next_in(&survivors, keys.mover());
        Ok(HexForThree { grid, mover, survivors })
    }

    fn mover(&self) -> Player {
        self.mover
    }

    /// A chain between a player's sides parts the sides of both others, so its owner is a sole survivor too.
    fn outcome(&self) -> Option<Outcome> {
        if let [winner] = self.survivors[..] { Some(Outcome::Win(winner)) } else { None }
    }

    fn moves(&self) -> Result<Vec<Cell>> {
        Ok(self.grid.holding(EMPTY).collect())
    }

    fn play(&self, &cell: &Cell) -> Self {
        let grid = self.grid.with(cell, stone(self.mover));
        let survivors = survivors(&grid);
        HexForThree { grid, mover: next_in(&survivors, self.mover + 1), survivors }
    }

    fn name(&self, &cell: &Cell) -> String {
        cell_name(cell)
    }

    fn key(&self) -> Vec<u8> {
        self.grid.key()
    }

    fn range(&self, player: Player) -> (i32, i32) {
        (-1, if self.survivors.contains(&player) { 1 } else { -1 })
    }
}

/// The players who have a path of own or empty cells between their sides.
fn survivors(grid: &Grid) -> Vec<Player> {
    let has_path = |&player: &Player| {
        let [first, second] = sides_of(HexForThree::PLAYERS[player]);
        let is_open = |cell| grid[cell] == EMPTY || grid[cell] == stone(player);
        let starts = grid.cells().filter(|&cell| sides(grid, cell)[first] && is_open(cell)).collect();
        grid.flood(starts, &WAYS, is_open).iter().any(|&cell| sides(grid, cell)[second])
    };
    (0..3).filter(has_path).collect()
}

/// The first survivor in order of play, from this player on.
fn next_in(survivors: &[Player], player: Player) -> Player {
    (player..player + 3).map(|next| next % 3).find(|next| survivors.contains(next)).unwrap_or_default()
}
