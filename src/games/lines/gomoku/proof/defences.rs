//! The defender's moves that are left to answer. One relevance zone rules out many at a time.

use super::{Proof, Zone};
use crate::games::lines::gomoku::patterns::{Board, Cell, Cells, Makes};

/// The defences that no proof has answered yet, in a position where the attacker has no four.
pub struct Defences {
    pub open: Cells,
    proof: Proof,
    /// Whether some proof has answered moves other than its own, and so would answer a pass.
    general: bool,
}

impl Defences {
    /// Every move of the defender, less those that ignore an open three and lose to it.
    pub fn new(board: &Board) -> Self {
        let (attacker, counterplay) = (board.waiter(), Zone::of_counterplay(board, board.mover()));
        let proof = Proof { zone: counterplay, plies: 0, first: 0, complete: true };
        let mut defences = Self { open: board.empty(), proof, general: false };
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
