//! Another program's record of a game of black and white stones, followed step by step.

use super::messages::{cell_taken, one_number_expected, swap_needs_square, swap_out_of_turn};
use super::{Keys, OwnedWord, ParseError, Word};
use crate::board::{Grid, Shape};
use crate::text::Text;
use crate::value::Player;

pub(super) const BLACK: Player = Player::FIRST;
pub(super) const WHITE: Player = Player::SECOND;
const COLOURS: [&str; 2] = ["black", "white"];

#[derive(Clone)]
struct Stage {
    stones: Vec<Option<Player>>,
    /// Unknown until the record says.
    mover: Option<Player>,
}

/// A record being replayed. It ends as a set-up and the moves that follow it. Anything that our moves cannot express,
/// such as a pass or a stone out of turn, turns all before it into the set-up.
pub struct Replay {
    grid: Grid,
    size: OwnedWord,
    start: Stage,
    moves: Vec<OwnedWord>,
    /// Who is to move after `moves`, unless a stone has been set since.
    in_turn: Option<Player>,
    now: Stage,
    /// The first of `moves` that is illegal. The game will refuse it unless `ply:` stops short, but a set-up would
    /// hide it.
    illegal: Option<ParseError>,
    has_swapped: bool,
}

impl Replay {
    /// `size` is a number, or a width and a height with `x` or `:` between.
    pub fn new(shape: Shape, size: Word, (least, most): (usize, usize)) -> Result<Self, ParseError> {
        let size = OwnedWord::translating(size, size.text.replace(':', "x"));
        let keys = Keys::of("size", vec![size.clone()]);
        let (width, height) = keys.size((least, least), (most, most))?.unwrap_or_default();
        if shape == Shape::Triangle && width != height {
            return Err(size.word().error(one_number_expected()));
        }
        let grid = Grid::new(shape, width, height);
        let now = Stage { stones: vec![None; grid.span()], mover: None };
        let start = now.clone();
        Ok(Self { grid, size, start, moves: Vec::new(), in_turn: None, now, illegal: None, has_swapped: false })
    }

    pub fn grid(&self) -> Grid {
        self.grid
    }

    pub fn mover(&self) -> Player {
        self.now.mover.unwrap_or(BLACK)
    }

    pub fn has_moves(&self) -> bool {
        !self.moves.is_empty()
    }

    pub fn is_taken(&self, cell: usize) -> bool {
        self.now.stones[cell].is_some()
    }

    pub fn give_turn(&mut self, colour: Player) {
        self.now.mover = Some(colour);
    }

    /// Puts a stone on a cell, or clears it, without a move.
    pub fn set(&mut self, cell: usize, stone: Option<Player>) {
        if std::mem::replace(&mut self.now.stones[cell], stone) != stone {
            self.in_turn = None;
        }
    }

    pub fn play(&mut self, colour: Player, cell: usize, source: Word) -> Result<(), ParseError> {
        self.add_move(colour, OwnedWord::translating(source, self.grid.name(cell)))?;
        if self.now.stones[cell].replace(colour).is_some() {
            self.illegal.get_or_insert_with(|| source.error(cell_taken(source.text)));
        }
        Ok(())
    }

    /// Adds a move that the game does not have, after which `next` moves.
    pub(super) fn add_illegal(&mut self, source: Word, name: &str, cause: Text, next: Player) {
        self.moves.push(OwnedWord::translating(source, name));
        self.illegal.get_or_insert_with(|| source.error(cause));
        self.in_turn = self.in_turn.and(Some(next));
    }

    /// `colour` takes over the one stone, which on a rhombus is mirrored.
    pub fn swap_pieces(&mut self, colour: Player, source: Word) -> Result<(), ParseError> {
        let taken: Vec<usize> = self.grid.cells().filter(|&cell| self.is_taken(cell)).collect();
        let cell = match taken[..] {
            [cell] if !self.has_swapped && self.now.stones[cell] != Some(colour) => cell,
            _ => return Err(source.error(swap_out_of_turn())),
        };
        if self.grid.width != self.grid.height {
            return Err(source.error(swap_needs_square()));
        }
        self.add_move(colour, OwnedWord::translating(source, "swap"))?;
        let (column, row) = self.grid.coordinates(cell);
        let image = if self.grid.shape == Shape::Rhombus { column * self.grid.width + row } else { cell };
        self.now.stones[cell] = None;
        (self.now.stones[image], self.has_swapped) = (Some(colour), true);
        // Our `swap` is White's.
        self.in_turn = self.in_turn.filter(|_| colour == WHITE);
        Ok(())
    }

    fn add_move(&mut self, colour: Player, name: OwnedWord) -> Result<(), ParseError> {
        self.give_turn(colour);
        self.catch_up()?;
        self.moves.push(name);
        self.give_turn(colour.opponent());
        self.in_turn = self.now.mover;
        Ok(())
    }

    /// Makes the present board the set-up, unless the moves so far lead to it.
    fn catch_up(&mut self) -> Result<(), ParseError> {
        if self.in_turn.is_some() && self.in_turn == self.now.mover {
            return Ok(());
        }
        (self.start, self.moves) = (self.now.clone(), Vec::new());
        self.illegal.take().map_or(Ok(()), Err)
    }

    /// The keys of the record. They have `to-move:` only if the record says who moves.
    pub fn keys(mut self) -> Result<Keys, ParseError> {
        self.catch_up()?;
        let (source, Stage { stones, mover }) = (self.size.word(), &self.start);
        let mut keys = Keys::of("size", vec![self.size.clone()]);
        if self.moves.iter().any(|mv| mv.word().text == "swap") {
            keys.add_translated("swap", source, "on");
        }
        let is_set_up = stones.iter().any(Option::is_some);
        for colour in [BLACK, WHITE].into_iter().filter(|_| is_set_up) {
            let cells = self.grid.cells().filter(|&cell| stones[cell] == Some(colour));
            keys.add_translated(COLOURS[colour], source, self.grid.names(cells));
        }
        if let Some(mover) = mover.filter(|&mover| is_set_up || mover != BLACK) {
            keys.add_translated("to-move", source, COLOURS[mover]);
        }
        keys.add("moves", self.moves);
        Ok(keys)
    }
}
