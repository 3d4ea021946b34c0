//! The rule `join`, which is the AND rule. It takes as few stones as will do, since the fact then fits more positions.

use super::fact::{Ends, FactId, Rule};
use super::store::Facts;
use crate::board::Bits;

/// What is left of `cells` after dropping, one at a time, each that the others are `enough` without.
pub fn fewest<const N: usize>(cells: Bits<N>, enough: impl Fn(Bits<N>) -> bool) -> Bits<N> {
    if enough(Bits::EMPTY) {
        return Bits::EMPTY;
    }
    assert!(enough(cells), "a rule is applied where it does not hold");
    cells.iter().fold(cells, |kept, cell| if enough(kept.without(cell)) { kept.without(cell) } else { kept })
}

impl<const N: usize> Facts<'_, N> {
    /// Joins `ends` through `parts` and some of the stones that are `held`. The parts may share only such stones.
    pub fn join(&mut self, ends: Ends<N>, held: Bits<N>, parts: &[FactId]) -> FactId {
        let (mut stones, mut carrier) = (ends.cells, Bits::EMPTY);
        for &part in parts {
            stones |= self[part].stones | carrier & self[part].carrier;
            carrier |= self[part].carrier;
        }
        assert!(stones.is_subset(held), "the parts of a join overlap");
        stones |= fewest(held - stones, |more| self.links(ends, stones | more, parts));
        match *parts {
            [only] if self[only].ends == ends => only,
            _ => self.add(ends, stones, carrier, Rule::Join(parts.into())),
        }
    }

    /// Whether one linked set of `stones` reaches all the `ends`.
    fn links(&self, ends: Ends<N>, stones: Bits<N>, parts: &[FactId]) -> bool {
        let mut seeds = if ends.cells.is_empty() { stones } else { ends.cells };
        while let Some(seed) = seeds.first() {
            let reached = self.linked(seed, stones, parts);
            if reached | ends == reached {
                return true;
            }
            seeds -= reached.cells;
        }
        false
    }

    /// The stones and sides that `seed` is linked to. Only in Hex does a link go on through a side.
    fn linked(&self, seed: usize, stones: Bits<N>, parts: &[FactId]) -> Ends<N> {
        let (conducts, mut reached) = (self.board.is_hex(), Ends::cell(seed));
        loop {
            let before = reached;
            reached.cells = self.board.flood(reached.cells, stones);
            for (index, side) in self.sides().iter().enumerate() {
                if side.cells.intersects(reached.cells) {
                    reached.sides.insert(index);
                }
                if conducts && reached.sides.contains(index) {
                    reached.cells |= side.cells & stones;
                }
            }
            for ends in parts.iter().map(|&part| self[part].ends) {
                if ends.cells.intersects(reached.cells) || conducts && ends.sides.intersects(reached.sides) {
                    reached = reached | ends;
                }
            }
            if reached == before {
                return reached;
            }
        }
    }
}
