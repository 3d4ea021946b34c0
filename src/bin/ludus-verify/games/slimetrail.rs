//! Move one shared piece to your corner, never over its trail.

use crate::error::{Result, unreadable};
use crate::game::{Game, Lemma, Outcome, Player};
use crate::grid::{Cell, EIGHT_WAYS, EMPTY, Grid, cell_name, go};
use crate::keys::Keys;
use crate::lemmas::pairings::Pairs;

const TRAIL: u8 = 1;
const PIECE: u8 = 2;

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Slimetrail {
    pub grid: Grid,
    pub piece: Cell,
    mover: Player,
}

impl Slimetrail {
    pub fn goal(&self, player: Player) -> Cell {
        [(0, 0), (self.grid.width - 1, self.grid.height - 1)][player]
    }

    pub fn empty_beside(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        EIGHT_WAYS.iter().map(move |&way| go(cell, way, 1)).filter(|&next| self.grid[next] == EMPTY)
    }
}

impl Game for Slimetrail {
    type Move = Cell;
    const PLAYERS: &[&str] = &["first", "second"];

    fn set_up(keys: &mut Keys) -> Result<Self> {
        let (width, height) = keys.size((7, 7), 2..=11)?;
        let opening = Grid::new((width, height)).with(((width + 3) / 2 - 1, (height + 3) / 2 - 1), PIECE);
        let grid = opening.read(keys.take_set_up("board"), ".XO")?;
        let [piece] = grid.holding(PIECE).collect::<Vec<_>>()[..] else {
            return Err(unreadable("a set-up has exactly one piece"));
        };
        Ok(Slimetrail { piece, mover: keys.to_move.unwrap_or(grid.count(TRAIL) as usize % 2), grid })
    }

    fn mover(&self) -> Player {
        self.mover
    }

    fn outcome(&self) -> Option<Outcome> {
        let home = (0..2).find(|&player| self.piece == self.goal(player));
        home.or(self.empty_beside(self.piece).next().is_none().then_some(1 - self.mover)).map(Outcome::Win)
    }

    fn moves(&self) -> Result<Vec<Cell>> {
        Ok(self.empty_beside(self.piece).collect())
    }

    fn play(&self, &piece: &Cell) -> Self {
        let mut grid = self.grid.with(self.piece, TRAIL);
        grid[piece] = PIECE;
        Slimetrail { grid, piece, mover: 1 - self.mover }
    }

    fn name(&self, &cell: &Cell) -> String {
        cell_name(cell)
    }

    /// The board, with every cell that the piece cannot reach added to the trail.
    fn key(&self) -> Vec<u8> {
        let mut reached = Grid { contents: vec![TRAIL; self.grid.contents.len()], ..self.grid };
        reached[self.piece] = PIECE;
        let (mut waiting, goals) = (Vec::with_capacity(reached.contents.len()), [self.goal(0), self.goal(1)]);
        waiting.push(self.piece);
        while let Some(cell) = waiting.pop() {
            for next in self.empty_beside(cell) {
                if reached[next] == TRAIL && !goals.contains(&next) {
                    waiting.push(next);
                }
                reached[next] = EMPTY;
            }
        }
        reached.key()
    }

    fn lemma(&self, player: Player) -> Box<dyn Lemma<Self>> {
        Box::new(Pairs(player))
    }
}
