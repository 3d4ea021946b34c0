//! The root of the tree. Where its position is symmetric, one defence is proved for all its mirror images. Such a
//! citation has no useful zone, so only the root, whose zone nothing needs, makes them.

use super::certifier::Certifier;
use super::tree::Tree;
use super::zone::{Stones, Zone};
use crate::games::lines::gomoku::patterns::{Cell, Makes};
use crate::games::lines::gomoku::rules::State;
use crate::search::Stop;

impl Certifier<'_> {
    /// The whole tree, for the `state` that is on the board.
    pub fn build(mut self, state: &State) -> Result<Tree, Stop> {
        let attacker = self.attacker;
        let mut stones = Stones { attacking: state.stones[attacker], defending: state.stones[attacker.opponent()] };
        let first = match self.game.forced_opening(state) {
            _ if self.board.mover != attacker => None,
            None => Some(self.reply(&stones)?.cell),
            centre => centre,
        };
        self.tree.push(0, None, first)?;
        if let Some(cell) = first {
            if self.board.makes(cell, attacker, Makes::Five) {
                return Ok(self.tree);
            }
            self.board.play(cell);
            stones.attacking.insert(cell);
        }
        let (bare, mirrors) = (Zone::bare(stones, &self.through), self.board.mirrors());
        // After a four or an open three, a zone answers more defences than the images do.
        let threatens = [Makes::Five, Makes::DoubleFour].into_iter().any(|makes| self.board.count(attacker, makes) > 0);
        if threatens || mirrors.is_empty() {
            self.branch(&bare, 0)?;
        } else {
            self.branch_by_images(&bare, &mirrors)?;
        }
        Ok(self.tree)
    }

    fn branch_by_images(&mut self, bare: &Zone, mirrors: &[&[Cell]]) -> Result<(), Stop> {
        let mut open = self.board.empty;
        while let Some(cell) = open.first() {
            let defence = self.representative(cell, &bare.stones, mirrors);
            let mut defended = bare.clone();
            defended.add_defending(defence, &self.through);
            self.board.play(defence);
            // A citation cannot be cited, so this node branches even where a zone fits it.
            let reply = self.reply(&defended.stones)?.cell;
            let (node, _) = self.expand(defended, Some(defence), reply, 1)?;
            self.board.undo();
            open.remove(defence);
            for image in mirrors {
                if open.contains(image[defence]) {
                    open.remove(image[defence]);
                    self.tree.push_citation(1, Some(image[defence]), image[reply], node)?;
                }
            }
        }
        Ok(())
    }

    /// The image of `defence` whose reply in the book is least, since defences with the same reply share subtrees.
    fn representative(&self, defence: Cell, stones: &Stones, mirrors: &[&[Cell]]) -> Cell {
        let hint = |cell| {
            let defended = Stones { defending: stones.defending.with(cell), ..*stones };
            self.oracle.hints.winning_move(&self.state(&defended))
        };
        let images = mirrors.iter().map(|image| image[defence]);
        images.fold(defence, |best, cell| if hint(cell) < hint(best) { cell } else { best })
    }
}
