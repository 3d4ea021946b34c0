//! Go to the first capture.

use crate::error::{Result, require, unreadable};
use crate::game::{Game, Outcome, Player};
use crate::grid::{Cell, EMPTY, FOUR_WAYS, Grid, cell_name, go, stone};
use crate::keys::Keys;

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct AtariGo {
    grid: Grid,
    mover: Player,
    win: Option<Outcome>,
}

impl Game for AtariGo {
    type Move = Cell;
    const PLAYERS: &[&str] = &["black", "white"];

    fn set_up(keys: &mut Keys) -> Result<Self> {
        let grid = Grid::new(keys.size((7, 7), 1..=19)?).read(keys.take_set_up("board"), ".XO")?;
        let lead = grid.count(stone(0)) - grid.count(stone(1));
        let mover = keys.to_move.unwrap_or(usize::from(lead == 1));
        let mut last = 1 - mover;
        if is_captured(&grid, 0) && is_captured(&grid, 1) {
            // Only a capture by a stone that has no liberty itself leaves both so.
            let was_last = |player| grid.holding(stone(player)).any(|cell| judge(&grid.with(cell, EMPTY), 0).is_none());
            match [0, 1].map(was_last) {
                [true, true] => {
                    require(keys.to_move.is_some() || lead == 0 || lead == 1, "this set-up needs `to-move`")?
                }
                [false, false] => return Err(unreadable("the set-up has two winners")),
                [black, _] => last = usize::from(!black),
            }
        }
        Ok(AtariGo { win: judge(&grid, last), grid, mover })
    }

    fn mover(&self) -> Player {
        self.mover
    }

    fn outcome(&self) -> Option<Outcome> {
        self.win
    }

    fn moves(&self) -> Result<Vec<Cell>> {
        Ok(self.grid.holding(EMPTY).collect())
    }

    fn play(&self, &cell: &Cell) -> Self {
        let grid = self.grid.with(cell, stone(self.mover));
        AtariGo { win: judge(&grid, self.mover), grid, mover: 1 - self.mover }
    }

    /// The files have no `i`.
    fn name(&self, &(x, y): &Cell) -> String {
        cell_name((if x < 8 { x } else { x + 1 }, y))
    }

    fn key(&self) -> Vec<u8> {
        self.grid.symmetric_key()
    }
}

/// Who has won, after a stone of the player `last`.
fn judge(grid: &Grid, last: Player) -> Option<Outcome> {
    [last, 1 - last].into_iter().find(|player| is_captured(grid, 1 - player)).map(Outcome::Win)
}

/// Whether one of a player's groups has no liberty.
fn is_captured(grid: &Grid, player: Player) -> bool {
    let has_liberty = |&cell: &Cell| FOUR_WAYS.iter().any(|&way| grid[go(cell, way, 1)] == EMPTY);
    let free = grid.holding(stone(player)).filter(has_liberty).collect();
    let alive = grid.flood(free, &FOUR_WAYS, |cell| grid[cell] == stone(player));
    (alive.len() as i32) < grid.count(stone(player))
}
