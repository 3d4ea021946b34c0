//! Bacteria race to fill half the board before antibodies stop them.

use super::jumps::{Cells, Chain, Jumps};
use crate::error::{Result, require};
use crate::game::{Game, Outcome, Player};
use crate::grid::{Cell, EIGHT_WAYS, EMPTY, Grid, go, stone};
use crate::keys::Keys;

const BACTERIUM: u8 = 1;
const ANTIBODY: u8 = 2;
const DEAD: u8 = 3;

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Infection {
    grid: Grid,
    dead_count: bool,
    mover: Player,
}

impl Infection {
    /// Whether the bacteria, with so many more, fill more than half the board.
    fn fill_half(&self, more: usize) -> bool {
        let dead = if self.dead_count { self.grid.count(DEAD) } else { 0 };
        2 * (self.grid.count(BACTERIUM) + dead + more as i32) > self.grid.width * self.grid.height
    }

    fn growths(&self, own: u8) -> impl Iterator<Item = Chain> {
        let is_beside_own = move |&cell: &Cell| EIGHT_WAYS.iter().any(|&way| self.grid[go(cell, way, 1)] == own);
        let grow = |cell| Chain { landed: Cells::of([self.grid.place(cell)]), ..Chain::along(vec![cell]) };
        self.grid.holding(EMPTY).filter(is_beside_own).map(grow)
    }

    fn can_move(&self, own: u8) -> bool {
        self.growths(own).next().is_some() || self.can_jump(own)
    }
}

impl Jumps for Infection {
    fn grid(&self) -> &Grid {
        &self.grid
    }

    fn allows(&self, _: u8, over: Cell, _: Cell) -> bool {
        [BACTERIUM, ANTIBODY].contains(&self.grid[over])
    }

    fn kills(&self, own: u8, over: Cell) -> bool {
        own == ANTIBODY && self.grid[over] == BACTERIUM
    }

    fn wins_with(&self, landed: Cells) -> bool {
        stone(self.mover) == BACTERIUM && self.fill_half(landed.members().count())
    }
}

impl Game for Infection {
    type Move = Chain;
    const PLAYERS: &[&str] = &["bacteria", "antibodies"];

    fn set_up(keys: &mut Keys) -> Result<Self> {
        let (width, height) = keys.size((6, 10), 2..=16)?;
        require(width <= 10, "the board is more than 10 wide")?;
        let mut grid = Grid::new((width, height)).read(keys.take_set_up("board"), ".OX+")?;
        if !keys.is_set_up {
            require(width % 2 == 0 && height % 2 == 0 && width * height > 4, "the opening needs even sides, not 2x2")?;
            for (dx, dy) in [(0, 0), (0, 1), (1, 0), (1, 1)] {
                grid[(width / 2 - dx, height / 2 - dy)] = BACTERIUM;
            }
            grid[(0, 0)] = ANTIBODY;
        }
        Ok(Infection { grid, dead_count: keys.switch("dead-count")?, mover: keys.mover() })
    }

    fn mover(&self) -> Player {
        self.mover
    }

    fn outcome(&self) -> Option<Outcome> {
        if self.fill_half(0) {
            return Some(Outcome::Win(0));
        }
        (!self.can_move(BACTERIUM) && !self.can_move(ANTIBODY)).then_some(Outcome::Win(1))
    }

    fn moves(&self) -> Result<Vec<Chain>> {
        let moves = self.add_chains(stone(self.mover), self.growths(stone(self.mover)).collect())?;
        Ok(if moves.is_empty() { vec![Chain::along(Vec::new())] } else { moves })
    }

    fn play(&self, chain: &Chain) -> Self {
        let mut next = Infection { mover: 1 - self.mover, ..self.clone() };
        chain.landed.members().for_each(|place| next.grid.contents[place] = stone(self.mover));
        chain.killed.members().for_each(|place| next.grid.contents[place] = DEAD);
        next
    }

    fn name(&self, chain: &Chain) -> String {
        chain.name()
    }

    fn play_named(&self, name: &str) -> Result<Option<Self>> {
        let own = stone(self.mover);
        let pass = (name == "pass" && !self.can_move(own)).then(|| Chain::along(Vec::new()));
        let growth = self.growths(own).find(|growth| growth.name() == name);
        Ok(pass.or(growth).or(self.chain_named(own, name)).map(|chain| self.play(&chain)))
    }

    fn key(&self) -> Vec<u8> {
        self.grid.symmetric_key()
    }
}
