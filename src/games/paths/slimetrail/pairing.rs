//! Pairing strategies, as certificates give them: each step of the mover's is answered on that cell's partner.

use super::matching;
use super::rules::{Slimetrail, State};
use crate::board::Bits;

impl<const N: usize> Slimetrail<N> {
    /// Pairs of cells by which the player who has just moved always has a reply.
    pub fn pairing(&self, state: &State<N>) -> Option<Vec<[usize; 2]>> {
        let [theirs, own] = self.cells_in_play(state)?;
        let mate = matching::largest(self.partners(own, theirs, Bits::EMPTY), theirs, own - theirs);
        let (mut pairs, mut answered) = (Vec::new(), Bits::EMPTY);
        let mut steps = self.neighbours[state.piece] & theirs;
        // Cells that the matching leaves single do no harm unless the replies lead to them.
        while let Some(step) = steps.first() {
            let reply = mate(step)?;
            pairs.extend((!pairs.contains(&[reply, step])).then_some([step, reply]));
            answered.insert(step);
            steps = (steps | (self.neighbours[reply] & theirs)) - answered;
        }
        Some(pairs)
    }
}
