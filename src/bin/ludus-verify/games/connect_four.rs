//! Drop discs to make four in a row.

use super::sole_winner;
use crate::error::{Result, require};
use crate::game::{Game, Outcome, Player};
use crate::grid::{Cell, EMPTY, Grid, pack, stone};
use crate::keys::Keys;

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct ConnectFour {
    grid: Grid,
    mover: Player,
    win: Option<Outcome>,
}

impl Game for ConnectFour {
    type Move = Cell;
    const PLAYERS: &[&str] = &["black", "white"];
    const SCORED: bool = true;

    fn set_up(keys: &mut Keys) -> Result<Self> {
        let (width, height) = keys.size((7, 6), 1..=16)?;
        require(height <= 15 && width * (height + 1) <= 128, "the board is past the limits of Connect Four")?;
        let grid = Grid::new((width, height)).read(keys.take_set_up("board"), ".XO")?;
        require(grid.cells().all(|(x, y)| grid[(x, y)] == EMPTY || grid[(x, y - 1)] != EMPTY), "a disc floats")?;
        let win = sole_winner(2, |player| grid.holding(stone(player)).any(|cell| wins(&grid, cell)))?;
        Ok(ConnectFour { grid, mover: keys.mover(), win })
    }

    fn mover(&self) -> Player {
        self.mover
    }

    fn outcome(&self) -> Option<Outcome> {
        let empty = self.grid.count(EMPTY);
        match self.win {
            // The winner would have filled every second cell that is still empty.
            Some(win) => Some(Outcome::Score(win.result(0) * (empty / 2 + 1))),
            None => (empty == 0).then_some(Outcome::Score(0)),
        }
    }

    fn moves(&self) -> Result<Vec<Cell>> {
        Ok(self.grid.holding(EMPTY).filter(|&(x, y)| self.grid[(x, y - 1)] != EMPTY).collect())
    }

    fn play(&self, &cell: &Cell) -> Self {
        let grid = self.grid.with(cell, stone(self.mover));
        let win = wins(&grid, cell).then_some(Outcome::Win(self.mover));
        ConnectFour { grid, mover: 1 - self.mover, win }
    }

    fn name(&self, (x, _): &Cell) -> String {
        (x + 1).to_string()
    }

    fn key(&self) -> Vec<u8> {
        let mut flipped = self.grid.contents.clone();
        flipped.chunks_mut(self.grid.width as usize).for_each(<[u8]>::reverse);
        pack((&flipped).min(&self.grid.contents))
    }

    /// The discs left are counted from the empty cells, which also holds where play cannot reach the set-up.
    fn range(&self, player: Player) -> (i32, i32) {
        let left = |player| (self.grid.count(EMPTY) + i32::from(player == self.mover)) / 2;
        (-left(1 - player), left(player))
    }
}

fn wins(grid: &Grid, cell: Cell) -> bool {
    grid.lines(cell).any(|length| length >= 4)
}
