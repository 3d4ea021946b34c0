//! Join your dots from side to side without crossing.

use super::sole_winner;
use crate::error::Result;
use crate::game::{Game, Lemma, Outcome, Player};
use crate::grid::{Cell, EMPTY, FOUR_WAYS, Grid, cell_name, stone};
use crate::keys::Keys;
use crate::lemmas::pairings::Trees;

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct BridgIt {
    /// The crossing points. The cell a1 is the point (1, 1) of the rules.
    pub grid: Grid,
    swap: bool,
    mover: Player,
    win: Option<Outcome>,
}

impl BridgIt {
    /// The player's dots that are joined to the first side, in order, if the player also had the segments `more`.
    /// `None` unless the other side is among them. Red's dots are given mirrored, as if they were Black's.
    pub fn joined_dots(&self, player: Player, more: &[Cell]) -> Option<Vec<Cell>> {
        let last = self.grid.width + 1;
        let is_dot = |(x, y): Cell| x % 2 == 1 && y % 2 == 0;
        let crossing = |(x, y): Cell| if player == 0 { (x - 1, y - 1) } else { (y - 1, x - 1) };
        let passes = |at| is_dot(at) || self.grid[crossing(at)] == stone(player) || more.contains(&crossing(at));
        let side = |y| (1..last).step_by(2).map(move |x| (x, y));
        let points = Grid::new((last + 1, last + 1));
        points.flood(side(0).collect(), &FOUR_WAYS, passes).iter().find(|&&(_, y)| y == last)?;
        // The dots of the other side count as one, so all that is joined to any of them is joined too.
        let mut dots = points.flood(side(0).chain(side(last)).collect(), &FOUR_WAYS, passes);
        dots.retain(|&point| is_dot(point));
        dots.sort();
        Some(dots)
    }

    fn segments(&self) -> i32 {
        self.grid.count(stone(0)) + self.grid.count(stone(1))
    }

    /// Whether the fourth move is still to come, is Red's, and may be a swap.
    pub fn swap_is_ahead(&self) -> bool {
        self.swap && self.segments() <= 3 && self.segments() % 2 == self.mover as i32
    }
}

impl Game for BridgIt {
    /// A crossing point, or `None` for the swap.
    type Move = Option<Cell>;
    const PLAYERS: &[&str] = &["black", "red"];

    fn set_up(keys: &mut Keys) -> Result<Self> {
        let across = 2 * keys.number("size", 5, 1..=10)? - 1;
        let grid = Grid::shaped((across, across), |(x, y)| x % 2 == y % 2).read(keys.take_set_up("board"), ".XO")?;
        let start = BridgIt { grid, swap: keys.switch("swap")?, mover: keys.mover(), win: None };
        Ok(BridgIt { win: sole_winner(2, |player| start.joined_dots(player, &[]).is_some())?, ..start })
    }

    fn mover(&self) -> Player {
        self.mover
    }

    fn outcome(&self) -> Option<Outcome> {
        self.win
    }

    fn moves(&self) -> Result<Vec<Option<Cell>>> {
        let swap = (self.swap_is_ahead() && self.segments() == 3).then_some(None);
        Ok(self.grid.holding(EMPTY).map(Some).chain(swap).collect())
    }

    fn play(&self, step: &Option<Cell>) -> Self {
        let mut next = BridgIt { mover: 1 - self.mover, ..self.clone() };
        let exchange = |content| if content == EMPTY { content } else { 3 - content };
        match *step {
            Some(point) => next.grid[point] = stone(self.mover),
            None => self.grid.cells().for_each(|(x, y)| next.grid[(y, x)] = exchange(self.grid[(x, y)])),
        }
        BridgIt { win: next.joined_dots(self.mover, &[]).map(|_| Outcome::Win(self.mover)), ..next }
    }

    fn name(&self, step: &Option<Cell>) -> String {
        step.map_or("swap".to_string(), cell_name)
    }

    fn key(&self) -> Vec<u8> {
        self.grid.key()
    }

    fn lemma(&self, player: Player) -> Box<dyn Lemma<Self>> {
        Box::new(Trees(player))
    }
}
