//! Depth-first proof-number search, df-pn (Nagai, "Df-pn Algorithm for Searching AND/OR Trees and Its Applications",
//! 2002). A node is searched, always through its most-proving child, until its proof or disproof number reaches a
//! threshold. A number is zero only if the node is settled, and the table never replaces settled numbers with others.
//!
//! This file has the loop. A [`ProofTree`] gives it the moves, the first numbers and the formulas that combine them.

mod numbers;

pub use numbers::{Number, ProofNumbers, Selection};

use super::{Meter, Peers, Stop, Table};

/// A game as one thread searches it. All numbers and thresholds are for the mover of the node that they belong to.
pub trait ProofTree {
    type Number: Number;
    type Node;
    /// A node's moves with their numbers, which let the search advance even when a full table forgets them.
    type Children;

    /// A thread with peers goes back to the root after about so many visits, to see what they have found.
    const VISITS_PER_RESTART: u64 = u64::MAX;

    fn key(&self, node: &Self::Node) -> u128;

    fn expand(&mut self, node: &Self::Node, meter: &mut Meter) -> Result<Expansion<Self::Children>, Stop>;

    /// Combines the children's numbers and selects one, counting those that `peers` are searching as harder.
    fn survey(&mut self, node: &Self::Node, children: &mut Self::Children, peers: Peers) -> Result<Survey<Self>, Stop>;

    /// Makes the selected move. Returns the child, and its thresholds given those of `node`.
    fn descend(
        &mut self,
        node: &Self::Node,
        children: &Self::Children,
        survey: Survey<Self>,
        thresholds: Numbers<Self>,
        meter: &mut Meter,
    ) -> Result<(Self::Node, Numbers<Self>), Stop>;

    /// Takes back the move, and records what a search of so many `visits` found for the child at `index`.
    fn update(
        &mut self,
        node: &Self::Node,
        children: &mut Self::Children,
        index: usize,
        found: Numbers<Self>,
        visits: u64,
    );

    /// Called as the search leaves an open node, whose numbers are now stored. The root is left last.
    fn leave(&mut self, node: &Self::Node, children: Self::Children, numbers: Numbers<Self>, visits: u64);
}

type Numbers<T> = ProofNumbers<<T as ProofTree>::Number>;

/// A node's numbers, and the child to search next.
pub type Survey<T> = (Numbers<T>, Selection<<T as ProofTree>::Number>);

pub enum Expansion<C> {
    /// Whether the mover wins, where that takes no search.
    Settled(bool),
    Open(C),
}

/// One thread's search.
pub struct ProofSearch<'a, T> {
    pub tree: T,
    table: &'a Table,
    peers: Peers<'a>,
    meter: Meter<'a>,
    visits: u64,
    restart_at: u64,
}

impl<'a, T: ProofTree> ProofSearch<'a, T> {
    pub fn new(tree: T, table: &'a Table, peers: Peers<'a>, meter: Meter<'a>) -> Self {
        Self { tree, table, peers, meter, visits: 0, restart_at: u64::MAX }
    }

    pub fn mover_wins(&mut self, root: &T::Node) -> Result<bool, Stop> {
        loop {
            if self.peers.any() {
                self.restart_at = T::VISITS_PER_RESTART.saturating_add(self.visits + self.visits / 64);
            }
            if let Some(wins) = self.visit(root, ProofNumbers::UNLIMITED)?.outcome() {
                return Ok(wins);
            }
        }
    }

    /// The numbers are stored even when the budget ends, so that the next slice of work carries on from them.
    fn visit(&mut self, node: &T::Node, thresholds: Numbers<T>) -> Result<Numbers<T>, Stop> {
        let (key, start) = (self.tree.key(node), self.visits);
        let _mark = self.peers.mark(key);
        self.visits += 1;
        let mut children = match self.tree.expand(node, &mut self.meter)? {
            Expansion::Open(children) => children,
            Expansion::Settled(wins) => {
                Numbers::<T>::settled(wins).store(self.table, key, 1);
                return Ok(ProofNumbers::settled(wins));
            }
        };
        let (numbers, result) = loop {
            let survey @ (numbers, selection) = self.tree.survey(node, &mut children, self.peers)?;
            if numbers.reaches(thresholds) || self.visits >= self.restart_at {
                break (numbers, Ok(numbers));
            }
            let before = self.visits;
            let found = match self.tree.descend(node, &children, survey, thresholds, &mut self.meter) {
                Ok((ref child, thresholds)) => self.visit(child, thresholds),
                Err(stop) => Err(stop),
            };
            let Ok(found) = found else { break (numbers, found) };
            self.tree.update(node, &mut children, selection.best, found, self.visits - before);
        };
        numbers.store(self.table, key, self.visits - start);
        self.tree.leave(node, children, numbers, self.visits - start);
        result
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::search::{Budget, InProgress};

    /// A heap from which a move takes one, two or three. The mover loses just when it is a multiple of four.
    struct Subtraction<'a>(&'a Table);

    impl ProofTree for Subtraction<'_> {
        type Number = f32;
        type Node = u128;
        type Children = Vec<ProofNumbers>;

        const VISITS_PER_RESTART: u64 = 10;

        fn key(&self, &heap: &u128) -> u128 {
            heap
        }

        fn expand(&mut self, &heap: &u128, meter: &mut Meter) -> Result<Expansion<Self::Children>, Stop> {
            meter.charge(200)?;
            Ok(Expansion::Open(vec![ProofNumbers::open(1.0, 1.0); heap.min(3) as usize]))
        }

        fn survey(&mut self, heap: &u128, children: &mut Self::Children, _: Peers) -> Result<Survey<Self>, Stop> {
            let (mut numbers, mut selection) = (ProofNumbers::settled(false), Selection::EMPTY);
            for (index, &child) in children.iter().enumerate() {
                let ProofNumbers { proof, disproof } =
                    ProofNumbers::probe(self.0, heap - 1 - index as u128).unwrap_or(child);
                numbers = ProofNumbers { proof: disproof.min(numbers.proof), disproof: proof + numbers.disproof };
                selection.offer(index, disproof);
            }
            Ok((numbers, selection))
        }

        fn descend(
            &mut self,
            heap: &u128,
            _: &Self::Children,
            (_, selection): Survey<Self>,
            thresholds: ProofNumbers,
            _: &mut Meter,
        ) -> Result<(u128, ProofNumbers), Stop> {
            let disproof = thresholds.proof.min(2.0 * selection.runner_up);
            Ok((heap - 1 - selection.best as u128, ProofNumbers { proof: f32::INFINITY, disproof }))
        }

        fn update(&mut self, _: &u128, children: &mut Self::Children, index: usize, found: ProofNumbers, _: u64) {
            children[index] = found;
        }

        fn leave(&mut self, _: &u128, _: Self::Children, _: ProofNumbers, _: u64) {}
    }

    #[test]
    fn stops_and_restarts_change_no_result() {
        for (heap, has_peers) in (0..24).flat_map(|heap| [(heap, false), (heap, true)]) {
            let (table, in_progress) = (Table::new(0), InProgress::default());
            let wins = (0..1_000).find_map(|_| {
                let (slice, peers) = (Budget::for_tests().slice(6_000), in_progress.peers_if(has_peers));
                ProofSearch::new(Subtraction(&table), &table, peers, slice.meter()).mover_wins(&heap).ok()
            });
            assert_eq!(wins, Some(heap % 4 != 0), "{heap}");
        }
    }
}
