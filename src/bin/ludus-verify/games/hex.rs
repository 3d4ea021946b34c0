//! Hex and Y: join your sides with a chain of stones.

use super::sole_winner;
use crate::error::{Result, require};
use crate::game::{Game, Lemma, Outcome, Player};
use crate::grid::{Cell, EMPTY, Grid, cell_name, stone};
use crate::keys::Keys;
use crate::lemmas::connections::Connections;

pub const WAYS: [Cell; 6] = [(1, 0), (-1, 0), (0, 1), (0, -1), (1, -1), (-1, 1)];

pub type Hex = Chains<false>;
pub type Y = Chains<true>;

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Chains<const IS_Y: bool> {
    pub grid: Grid,
    swap: bool,
    mover: Player,
    win: Option<Outcome>,
}

impl<const IS_Y: bool> Chains<IS_Y> {
    pub fn sides(player: Player) -> &'static [&'static str] {
        if IS_Y { &["top", "left", "diagonal"] } else { [&["top", "bottom"], &["left", "right"]][player] }
    }

    pub fn lies_on(&self, (x, y): Cell, side: &str) -> bool {
        match side {
            "top" => y == 0,
            "bottom" => y == self.grid.height - 1,
            "left" => x == 0,
            "right" => x == self.grid.width - 1,
            _ => x + y == self.grid.width - 1,
        }
    }

    /// Whether the group of a player's stone touches all that player's sides.
    fn wins(&self, cell: Cell, player: Player) -> bool {
        let group = self.grid.flood(vec![cell], &WAYS, |next| self.grid[next] == stone(player));
        Self::sides(player).iter().all(|side| group.iter().any(|&cell| self.lies_on(cell, side)))
    }

    /// Whether White can swap, now or after Black's first stone.
    pub fn swap_is_ahead(&self) -> bool {
        self.swap && self.grid.count(stone(1)) == 0 && self.grid.count(stone(0)) == self.mover as i32
    }
}

impl<const IS_Y: bool> Game for Chains<IS_Y> {
    /// A cell. Naming the one that holds Black's stone is the swap.
    type Move = Cell;
    const PLAYERS: &[&str] = &["black", "white"];

    fn set_up(keys: &mut Keys) -> Result<Self> {
        let (width, height) = keys.size((11, 11), 1..=19)?;
        let swap = keys.switch("swap")?;
        require(width == height || !(swap || IS_Y), "Y, and the swap rule, need a board of equal sides")?;
        let grid = Grid::shaped((width, height), |(x, y)| !IS_Y || x + y < width);
        let grid = grid.read_upwards(keys.take_set_up("board"), ".XO")?;
        let start = Chains { grid, swap, mover: keys.mover(), win: None };
        let win = sole_winner(2, |player| start.grid.holding(stone(player)).any(|cell| start.wins(cell, player)))?;
        Ok(Chains { win, ..start })
    }

    fn mover(&self) -> Player {
        self.mover
    }

    fn outcome(&self) -> Option<Outcome> {
        self.win
    }

    fn moves(&self) -> Result<Vec<Cell>> {
        let may_swap = self.swap_is_ahead();
        Ok(self.grid.cells().filter(|&cell| self.grid[cell] == EMPTY || may_swap).collect())
    }

    fn play(&self, &(x, y): &Cell) -> Self {
        let cell = if self.grid[(x, y)] == EMPTY || IS_Y { (x, y) } else { (y, x) };
        let mut next = Chains { grid: self.grid.with((x, y), EMPTY), mover: 1 - self.mover, ..*self };
        next.grid[cell] = stone(self.mover);
        next.win = next.wins(cell, self.mover).then_some(Outcome::Win(self.mover));
        next
    }

    fn name(&self, &cell: &Cell) -> String {
        if self.grid[cell] == EMPTY { cell_name(cell) } else { "swap".to_string() }
    }

    fn key(&self) -> Vec<u8> {
        self.grid.key()
    }

    fn lemma(&self, player: Player) -> Box<dyn Lemma<Self>> {
        Box::new(Connections::new(self, player))
    }
}
