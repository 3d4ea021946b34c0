//! Fill-in for the player: dead cells and captured pairs count as stones while a fact is sought, and are then released
//! in the opposite order. Each step relies only on those before it.

use super::super::analysis::Pattern;
use super::fact::FactId;
use super::store::Facts;
use crate::board::Bits;

pub struct Fill<const N: usize> {
    /// With all the steps made.
    pub position: Pattern<N>,
    /// Each a dead cell or a captured pair.
    steps: Vec<Bits<N>>,
}

impl<const N: usize> Fill<N> {
    /// Fills what it can of the cells `within`.
    pub fn new(facts: &Facts<N>, mut position: Pattern<N>, within: Bits<N>) -> Self {
        let (mut steps, mut untried) = (Vec::new(), within);
        while let Some(cell) = (untried & position.carrier).first() {
            untried.remove(cell);
            let partners = facts.board.neighbours(cell) & within & position.carrier;
            // A cell that is its own partner is dead.
            let mut choices = [cell].into_iter().chain(partners).map(|partner| Bits::single(cell).with(partner));
            let is_free = |&step: &Bits<N>| step.iter().all(|cell| facts.is_dead(cell, position.with_stones(step)));
            if let Some(step) = choices.find(is_free) {
                position = position.with_stones(step);
                untried |= facts.board.spread(step) & within;
                steps.push(step);
            }
        }
        Self { position, steps }
    }

    /// Turns a fact of the filled position into one of the position as it was.
    pub fn undo(self, facts: &mut Facts<N>, mut fact: FactId) -> FactId {
        let mut held = self.position.stones;
        for step in self.steps.into_iter().rev() {
            held -= step;
            fact = facts.release(fact, step, held);
        }
        fact
    }
}
