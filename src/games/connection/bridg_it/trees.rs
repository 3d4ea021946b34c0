//! The two spanning trees of Lehman's theorem, which a certificate shows.
//!
//! The free segments are packed into two forests by Edmonds's matroid partition, with the joiner's own segments
//! contracted. The packing is then as large as can be, so where two such trees exist, the forests hold them.

use std::collections::VecDeque;

use super::rules::{BridgIt, Crossings, State};
use crate::value::Player;

impl BridgIt {
    /// For a position that `joiner` wins moving second.
    pub fn spanning_trees(&self, state: &State, joiner: Player) -> [Crossings; 2] {
        let mut packing = Packing { game: self, joiner, own: state.segments[joiner], forests: [Crossings::EMPTY; 2] };
        self.free(state).iter().for_each(|segment| packing.add(segment));
        while packing.trim() {}
        packing.forests
    }
}

struct Packing<'a> {
    game: &'a BridgIt,
    joiner: Player,
    own: Crossings,
    forests: [Crossings; 2],
}

impl Packing<'_> {
    /// Adds a segment if it fits, by the shortest chain of segments that push each other into the other forest.
    fn add(&mut self, new: usize) {
        let (mut queue, mut pushed_by) = (VecDeque::from([new]), vec![None; self.game.grid.span()]);
        while let Some(segment) = queue.pop_front() {
            for forest in (0..2).filter(|&forest| !self.forests[forest].contains(segment)) {
                let [one, other] = self.game.ends[self.joiner][segment];
                let Some(cycle) = self.paths_from(one, forest)[other] else {
                    return self.shift(segment, forest, &pushed_by);
                };
                for next in cycle & self.forests[forest] {
                    if pushed_by[next].is_none() {
                        pushed_by[next] = Some(segment);
                        queue.push_back(next);
                    }
                }
            }
        }
    }

    fn shift(&mut self, last: usize, mut forest: usize, pushed_by: &[Option<usize>]) {
        for segment in std::iter::successors(Some(last), |&segment| pushed_by[segment]) {
            self.forests[forest].insert(segment);
            forest = 1 - forest;
            self.forests[forest] = self.forests[forest].without(segment);
        }
    }

    /// Drops the segments at dots that only one forest joins to the first side. Says whether there were any.
    fn trim(&mut self) -> bool {
        let (before, [first, second]) = (self.forests, [0, 1].map(|forest| self.paths_from(0, forest)));
        for dot in (0..first.len()).filter(|&dot| first[dot].is_none() || second[dot].is_none()) {
            self.forests = self.forests.map(|forest| forest - self.game.around[self.joiner][dot]);
        }
        self.forests != before
    }

    /// For each dot, the segments of a path to it from `start`, in one forest and the joiner's own.
    fn paths_from(&self, start: usize, forest: usize) -> Vec<Option<Crossings>> {
        let (around, ends) = (&self.game.around[self.joiner], &self.game.ends[self.joiner]);
        let (mut paths, mut stack) = (vec![None; around.len()], vec![(start, Crossings::EMPTY)]);
        while let Some((dot, path)) = stack.pop() {
            if paths[dot].is_none() {
                paths[dot] = Some(path);
                let segments = (around[dot] & (self.forests[forest] | self.own)).iter();
                stack.extend(segments.flat_map(|segment| ends[segment].map(|next| (next, path.with(segment)))));
            }
        }
        paths
    }
}
