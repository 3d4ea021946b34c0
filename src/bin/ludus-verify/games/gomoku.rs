//! Exactly five in a row.

use super::{range_of_lines, sole_winner};
use crate::claims::Goal;
use crate::error::Result;
use crate::game::{Game, Outcome, Player};
use crate::grid::{Cell, EMPTY, Grid, cell_name, stone};
use crate::keys::Keys;
use crate::lemmas::zones;
use crate::reader::Reader;

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Gomoku {
    pub grid: Grid,
    freestyle: bool,
    /// The only cell where the next stone may go, if it is the first and the opening is not free.
    centre: Option<Cell>,
    mover: Player,
    win: Option<Outcome>,
}

impl Gomoku {
    pub fn is_standard(&self) -> bool {
        !self.freestyle
    }

    pub fn is_legal(&self, cell: Cell) -> bool {
        self.grid[cell] == EMPTY && self.centre.is_none_or(|centre| centre == cell)
    }

    /// Whether the stone on this cell is part of a winning line.
    fn wins(&self, cell: Cell) -> bool {
        self.grid.lines(cell).any(|length| length == 5 || self.freestyle && length > 5)
    }

    /// Puts a stone of either player, in turn or not.
    pub fn put(&mut self, cell: Cell, player: Player) {
        self.grid[cell] = stone(player);
        self.centre = None;
        self.mover = 1 - player;
        self.win = self.wins(cell).then_some(Outcome::Win(player));
    }

    /// Passes, as only a zone's defender may. The centre is then no longer forced: really a stone was put.
    pub fn pass(&mut self) {
        self.centre = None;
    }
}

impl Game for Gomoku {
    type Move = Cell;
    const PLAYERS: &[&str] = &["black", "white"];

    fn set_up(keys: &mut Keys) -> Result<Self> {
        let grid = Grid::new(keys.size((15, 15), 5..=22)?).read(keys.take_set_up("board"), ".XO")?;
        let freestyle = keys.choice("variant", &["standard", "freestyle"])? == "freestyle";
        let openings = if keys.is_set_up { ["free", "centre"] } else { ["centre", "free"] };
        let forced = keys.choice("opening", &openings)? == "centre" && grid.contents.iter().all(|&c| c == EMPTY);
        let centre = forced.then_some((grid.width / 2, grid.height / 2));
        let start = Gomoku { grid, freestyle, centre, mover: keys.mover(), win: None };
        let win = sole_winner(2, |player| start.grid.holding(stone(player)).any(|cell| start.wins(cell)))?;
        Ok(Gomoku { win, ..start })
    }

    fn mover(&self) -> Player {
        self.mover
    }

    fn outcome(&self) -> Option<Outcome> {
        self.win.or((!self.grid.contents.contains(&EMPTY)).then_some(Outcome::Draw))
    }

    fn moves(&self) -> Result<Vec<Cell>> {
        Ok(self.grid.cells().filter(|&cell| self.is_legal(cell)).collect())
    }

    fn play(&self, &cell: &Cell) -> Self {
        let mut next = self.clone();
        next.put(cell, self.mover);
        next
    }

    fn name(&self, &cell: &Cell) -> String {
        cell_name(cell)
    }

    fn key(&self) -> Vec<u8> {
        self.grid.symmetric_key()
    }

    fn range(&self, player: Player) -> (i32, i32) {
        range_of_lines(&self.grid, 5, self.mover, player)
    }

    fn zones(&self, goal: Goal, reader: &mut Reader) -> Result<()> {
        zones::check(self, goal, reader)
    }
}
