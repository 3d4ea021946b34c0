//! The positions of a proof that would take too long to prove again in a game.

use ahash::AHashSet;

use super::Search;
use crate::games::lines::gomoku::patterns::{Cell, Makes};

/// A position that took this many nodes goes into the book. Alone, it may take twenty times as many.
const BOOK_NODES: u64 = 1 << 16;

/// The moves that lead to a position, and the move that wins it.
pub type BookLine = (Vec<Cell>, Cell);

impl Search<'_> {
    /// For a position that is proved.
    pub fn book(&mut self) -> Vec<BookLine> {
        let mut lines = Vec::new();
        self.add_lines(&mut Vec::new(), &mut AHashSet::new(), &mut lines);
        lines
    }

    fn add_lines(&mut self, path: &mut Vec<Cell>, seen: &mut AHashSet<u128>, lines: &mut Vec<BookLine>) {
        let hard_proof = self.known_proof().filter(|_| self.table.nodes_of_win(self.key()) >= BOOK_NODES);
        let cells = match (self.board.first(self.board.waiter(), Makes::Five), hard_proof) {
            _ if self.board.count(self.board.mover, Makes::Five) > 0 || !seen.insert(self.key()) => return,
            (Some(block), _) => vec![block],
            (None, Some(proof)) if self.attacks() => {
                lines.push((path.clone(), proof.first));
                vec![proof.first]
            }
            (None, Some(_)) => self.board.empty.iter().collect(),
            (None, None) => return,
        };
        for cell in cells {
            self.board.play(cell);
            path.push(cell);
            self.add_lines(path, seen, lines);
            path.pop();
            self.board.undo();
        }
    }
}
