//! Relevance zones (Wu and Lin, "Relevance-Zone-Oriented Proof Search for Connect6", 2010): the cells that a proof
//! depends on, so that one proof answers every defence outside them.

use crate::board::Bits;
use crate::games::lines::gomoku::patterns::{Board, Cell, Cells, Makes};
use crate::value::Player;

const LEVELS: usize = 3;

/// Nested sets of cells. The attacker's moves still win, as quickly, with extra defending stones anywhere, as long
/// as none is in the first set, at most one in the second, at most two in the third, and they are at most three.
/// They also win without any defending stone that is outside the first set.
#[derive(Clone, Copy, Debug)]
pub struct Zone(pub [Cells; LEVELS]);

const EVERYWHERE: Cells = Bits([u64::MAX; 8]);

impl Zone {
    /// Says nothing about any other position.
    pub const ALL: Self = Self([EVERYWHERE; LEVELS]);

    /// Where `defender`'s extra stones would make a four, which wins on the defender's turn. A window that holds three
    /// needs one stone, a window that holds two needs two, and so on.
    pub fn of_counterplay(board: &Board, defender: Player) -> Self {
        let fill = [Makes::FourInWindow, Makes::ThreeInWindow, Makes::TwoInWindow];
        let mut zone = Self(fill.map(|makes| board.cells(defender, makes)));
        if board.count(defender, Makes::Overline) > 0 {
            // With one of its stones gone, an overline could be a five.
            board.cells(defender, Makes::Overline).iter().for_each(|cell| zone.need(board.geometry.sites[cell].star));
        }
        zone
    }

    /// The cells where one stone more or less could matter.
    pub fn core(&self) -> Cells {
        self.0[0]
    }

    pub fn need(&mut self, cells: Cells) {
        self.0.iter_mut().for_each(|level| *level |= cells);
    }

    pub fn need_cell(&mut self, cell: Cell) {
        self.0.iter_mut().for_each(|level| level.insert(cell));
    }

    pub fn include(&mut self, other: &Self) {
        self.0.iter_mut().zip(&other.0).for_each(|(level, other)| *level |= *other);
    }

    /// Includes a zone that already allows for one extra stone, and so has room for one fewer.
    pub fn include_after_stone(&mut self, other: &Self) {
        self.include(&Self([other.0[1], other.0[2], EVERYWHERE]));
    }
}

/// A win for the attacker.
#[derive(Clone, Copy, Debug)]
pub struct Proof {
    pub zone: Zone,
    /// The game lasts no more moves than this.
    pub plies: u16,
    /// The winning move or, where the defender is to move, the reply that holds out longest.
    pub first: Cell,
    /// Whether every defence was answered. If not, this is only a sketch, and proves nothing.
    pub complete: bool,
}

impl Proof {
    pub fn five(cell: Cell) -> Self {
        Self { zone: Zone([Cells::single(cell); LEVELS]), plies: 1, first: cell, complete: true }
    }

    /// `attacker` moves to `cell` and has two ways to make five. The defender has no five to make.
    pub fn double_four(board: &Board, cell: Cell, attacker: Player, counterplay: Zone) -> Self {
        let mut zone = counterplay;
        zone.need(board.completions(cell, attacker).with(cell));
        Self { zone, plies: 3, first: cell, complete: true }
    }

    pub fn is_within(&self, plies: i32) -> bool {
        self.complete && i32::from(self.plies) <= plies
    }

    /// The proof for a mirror image of the position, given the `image` of each cell.
    pub fn mirrored(&self, image: &[Cell]) -> Self {
        let level = |cells: Cells| (cells & Cells::below(image.len())).iter().map(|cell| image[cell]).collect();
        Self { zone: Zone(self.zone.0.map(level)), first: image[self.first], ..*self }
    }

    /// The proof for the position before the attacker played `cell`.
    pub fn after_attack(mut self, cell: Cell) -> Self {
        self.zone.need_cell(cell);
        Self { plies: self.plies + 1, first: cell, ..self }
    }

    /// The proof for `board`, where the defender has to block a four at `cell`: any other move loses at once.
    pub fn after_block(mut self, board: &Board, cell: Cell) -> Self {
        self.zone.include(&Zone::of_counterplay(board, board.mover));
        self.after_attack(cell)
    }
}

/// The defences that no proof has answered yet, in a position where the attacker has no four.
#[derive(Clone)]
pub struct Defences {
    pub open: Cells,
    proof: Proof,
    /// Whether some proof has answered moves other than its own, and so would answer a pass.
    general: bool,
}

impl Defences {
    /// Every move of the defender, less those that ignore an open three and lose to it.
    pub fn new(board: &Board) -> Self {
        let (attacker, counterplay) = (board.waiter(), Zone::of_counterplay(board, board.mover));
        let proof = Proof { zone: counterplay, plies: 0, first: 0, complete: true };
        let mut defences = Self { open: board.empty, proof, general: false };
        if board.count(attacker, Makes::DoubleFour) > 0 {
            for cell in board.cells(attacker, Makes::DoubleFour) {
                defences.answer(None, &Proof::double_four(board, cell, attacker, counterplay));
            }
        }
        defences
    }

    /// Records the win that follows `reply`, or a pass. It also answers every other reply outside its zone, since
    /// it would win with that stone added, and then with the stone of `reply` taken away.
    pub fn answer(&mut self, reply: Option<Cell>, proof: &Proof) {
        let core = proof.zone.core();
        reply.inspect(|&cell| self.open.remove(cell));
        let answers_others = !self.open.is_subset(core) && reply.is_none_or(|cell| !core.contains(cell));
        if answers_others {
            self.open &= core;
            self.proof.zone.include_after_stone(&proof.zone);
            self.general = true;
        } else if reply.is_none() {
            return;
        }
        self.proof.zone.include(&proof.zone);
        self.proof.complete &= proof.complete;
        if proof.plies >= self.proof.plies {
            (self.proof.plies, self.proof.first) = (proof.plies + 1, reply.unwrap_or(proof.first));
        }
    }

    /// The proof, which is complete only if no defence is open.
    pub fn finish(mut self) -> Proof {
        self.proof.complete &= self.open.is_empty();
        if self.general { self.proof } else { Proof { zone: Zone::ALL, ..self.proof } }
    }
}
