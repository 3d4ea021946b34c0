//! The positions of a proof that would take too long to prove again in a game.

use ahash::AHashSet;

use super::Search;
use crate::games::lines::gomoku::patterns::{Cell, Makes};

/// A position that took more nodes than this, about a quarter of a second, goes into the book.
const BOOK_NODES: u64 = 300_000;

/// The moves that lead to a position, and the move that wins it.
pub type BookLine = (Vec<Cell>, Cell);

impl Search<'_> {
    /// For a position that the best-first search has proved.
    pub fn book(&mut self) -> Vec<BookLine> {
        let mut lines = Vec::new();
        self.add_lines(&mut Vec::new(), &mut AHashSet::new(), &mut lines);
        lines
    }

    fn add_lines(&mut self, path: &mut Vec<Cell>, seen: &mut AHashSet<u128>, lines: &mut Vec<BookLine>) {
        let (key, tree) = (self.key(), &self.shared.tree);
        let cells = match self.board.first(self.board.waiter(), Makes::Five) {
            _ if self.board.count(self.board.mover, Makes::Five) > 0 || !seen.insert(key) => return,
            Some(block) => vec![block],
            None if self.attacks() => {
                let is_hard = tree.attacks.lock().get(&key).is_some_and(|node| node.nodes() > BOOK_NODES);
                let Some(proof) = self.known_proof().filter(|_| is_hard) else { return };
                lines.push((path.clone(), proof.first));
                vec![proof.first]
            }
            None if tree.defences.lock().contains_key(&key) => self.board.empty.iter().collect(),
            None => return,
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
