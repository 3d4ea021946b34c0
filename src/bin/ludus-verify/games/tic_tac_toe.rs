//! Three in a row, or any m,n,k game.

use super::{range_of_lines, sole_winner};
use crate::error::Result;
use crate::game::{Game, Outcome, Player};
use crate::grid::{Cell, EMPTY, Grid, cell_name, stone};
use crate::keys::Keys;

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct TicTacToe {
    grid: Grid,
    connect: i32,
    mover: Player,
    win: Option<Outcome>,
}

impl Game for TicTacToe {
    type Move = Cell;
    const PLAYERS: &[&str] = &["x", "o"];

    fn set_up(keys: &mut Keys) -> Result<Self> {
        let grid = Grid::new(keys.size((3, 3), 1..=20)?).read(keys.take_set_up("board"), ".XO")?;
        let connect = keys.number("connect", 3, 1..=20)?;
        let win = sole_winner(2, |player| grid.holding(stone(player)).any(|cell| wins(&grid, cell, connect)))?;
        Ok(TicTacToe { grid, connect, mover: keys.mover(), win })
    }

    fn mover(&self) -> Player {
        self.mover
    }

    fn outcome(&self) -> Option<Outcome> {
        self.win.or((!self.grid.contents.contains(&EMPTY)).then_some(Outcome::Draw))
    }

    fn moves(&self) -> Result<Vec<Cell>> {
        Ok(self.grid.holding(EMPTY).collect())
    }

    fn play(&self, &cell: &Cell) -> Self {
        let grid = self.grid.with(cell, stone(self.mover));
        let win = wins(&grid, cell, self.connect).then_some(Outcome::Win(self.mover));
        TicTacToe { grid, connect: self.connect, mover: 1 - self.mover, win }
    }

    fn name(&self, &cell: &Cell) -> String {
        cell_name(cell)
    }

    fn key(&self) -> Vec<u8> {
        self.grid.symmetric_key()
    }

    fn range(&self, player: Player) -> (i32, i32) {
        range_of_lines(&self.grid, self.connect, self.mover, player)
    }
}

fn wins(grid: &Grid, cell: Cell, connect: i32) -> bool {
    grid.lines(cell).any(|length| length >= connect)
}
