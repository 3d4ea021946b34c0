//! The attacker's choice of a move: a forced one, else one that can cite a finished node, else the solver's. Each
//! keeps the win, since a zone that fits a position proves it.

use super::certifier::Certifier;
use super::tree::Node;
use super::zone::{Stones, Zone};
use crate::games::lines::gomoku::patterns::{Cell, Cells, Makes};
use crate::games::lines::gomoku::proof::immediate_win;
use crate::games::lines::gomoku::rules::State;
use crate::search::Stop;
use crate::value::Status;

pub(super) struct Reply {
    pub cell: Cell,
    /// A node that the position after it may cite, and the zone that this gives.
    pub citation: Option<(Node, Zone)>,
}

impl Certifier<'_> {
    /// For the position on the board, which has these `stones` and is known to be won.
    pub(super) fn reply(&mut self, stones: &Stones) -> Result<Reply, Stop> {
        if let Some(reply) = self.quick_reply(stones)? {
            return Ok(reply);
        }
        let cell = self.oracle.winning_move(&self.state(stones))?;
        Ok(self.reply_on(cell, stones))
    }

    /// A reply that takes little search. The position need not be won, unless the defender has a four.
    pub(super) fn quick_reply(&mut self, stones: &Stones) -> Result<Option<Reply>, Stop> {
        if let Some(proof) = immediate_win(&self.board) {
            return Ok(Some(self.reply_on(proof.first, stones)));
        } else if let Some(block) = self.block() {
            self.blocks.push(block);
            let reply = self.reply_on(block, stones);
            self.blocks.pop();
            return Ok(Some(reply));
        }
        let (unforced, empty) = (self.unforced(stones), self.board.empty);
        for cell in self.library.replies(unforced).filter(|&cell| empty.contains(cell)) {
            let reply = self.reply_on(cell, stones);
            if reply.citation.is_some() {
                self.library.add_reply(unforced, cell);
                return Ok(Some(reply));
            }
        }
        let state = self.state(stones);
        let cell = self.oracle.quick_move(&mut self.board, &state, self.threats.last().copied())?;
        Ok(cell.map(|cell| self.reply_on(cell, stones)))
    }

    fn reply_on(&mut self, cell: Cell, stones: &Stones) -> Reply {
        let after = Stones { attacking: stones.attacking.with(cell), ..*stones };
        Reply { cell, citation: self.library.find(&after, &self.blocks, &self.through) }
    }

    /// Where the defender would make five.
    pub(super) fn block(&self) -> Option<Cell> {
        self.board.first(self.attacker.opponent(), Makes::Five)
    }

    /// The attacking stones that were not blocks.
    pub(super) fn unforced(&self, stones: &Stones) -> Cells {
        stones.attacking - self.blocks.iter().copied().collect()
    }

    /// With the attacker to move.
    pub(super) fn state(&self, stones: &Stones) -> State {
        let mut state = State { stones: [stones.defending; 2], status: Status::Turn(self.attacker) };
        state.stones[self.attacker] = stones.attacking;
        state
    }
}
