//! The facts derived so far. A fact holds wherever it fits, so they are indexed by their ends, to be found again in other
//! positions. None is ever dropped.

use std::ops::Index;

use ahash::AHashMap;

use super::super::analysis::Pattern;
use super::super::board::{Board, Side};
use super::super::proof::Block;
use super::fact::{Branch, Ends, Fact, FactId, Rule};
use crate::board::Bits;
use crate::platform::vectors::with_vectors;
use crate::search::{Budget, Stop};
use crate::value::Player;

/// The facts that have the same ends, in order. Most shelves hold few, so patterns go into a block only once they fill it.
#[derive(Default)]
struct Shelf<const N: usize> {
    ids: Vec<FactId>,
    blocks: Vec<Box<Block<N>>>,
}

pub struct Facts<'a, const N: usize> {
    pub board: &'a Board<N>,
    pub player: Player,
    all: Vec<Fact<N>>,
    shelves: AHashMap<Ends<N>, Shelf<N>>,
    bytes: usize,
    /// Its memory is for the facts alone.
    pub budget: &'a Budget,
}

impl<'a, const N: usize> Facts<'a, N> {
    pub fn new(board: &'a Board<N>, player: Player, budget: &'a Budget) -> Self {
        Self { board, player, all: Vec::new(), shelves: AHashMap::new(), bytes: 0, budget }
    }

    pub fn sides(&self) -> &'a [Side<N>] {
        &self.board.sides[self.player]
    }

    pub fn count(&self) -> usize {
        self.all.len()
    }

    pub fn check_budget(&self) -> Result<(), Stop> {
        if self.bytes <= self.budget.memory() { self.budget.check() } else { Err(Stop::Memory) }
    }

    pub fn add(&mut self, ends: Ends<N>, stones: Bits<N>, carrier: Bits<N>, rule: Rule<N>) -> FactId {
        let (id, shelf) = (self.all.len(), self.shelves.entry(ends).or_default());
        // A list may have room for twice what it holds.
        self.bytes += 2 * size_of::<(Fact<N>, FactId)>() + (rule.cited().len() + 1) * size_of::<Branch>();
        self.all.push(Fact { ends, stones, carrier: carrier - stones, rule });
        shelf.ids.push(id);
        let loose = &shelf.ids[shelf.blocks.len() * Block::<N>::CAPACITY..];
        if loose.len() == Block::<N>::CAPACITY {
            let facts = loose.iter().map(|&id| &self.all[id]);
            shelf.blocks.push(facts.map(|fact| Pattern { stones: fact.stones, carrier: fact.carrier }).collect());
            self.bytes += Block::<N>::BYTES;
        }
        id
    }

    /// The facts from `first` on that lie within `position`, and lack at most one of their stones there.
    pub fn fitting(&self, ends: Ends<N>, position: Pattern<N>, first: FactId) -> Vec<FactId> {
        let Some(shelf) = self.shelves.get(&ends) else { return Vec::new() };
        let (blocked, skipped) = (self.board.cells - position.zone(), shelf.ids.partition_point(|&id| id < first));
        let (size, mut found) = (Block::<N>::CAPACITY, Vec::new());
        with_vectors(
            #[inline(always)]
            || {
                for (index, block) in shelf.blocks.iter().enumerate().skip(skipped / size) {
                    let places = block.fitting(skipped.saturating_sub(index * size), blocked, position.carrier);
                    found.extend(places.iter().map(|place| shelf.ids[index * size + place]));
                }
            },
        );
        let fits = |fact: &Fact<N>| !fact.zone().intersects(blocked) && (fact.stones & position.carrier).len() <= 1;
        found.extend(shelf.ids[skipped.max(shelf.blocks.len() * size)..].iter().filter(|&&id| fits(&self[id])));
        found
    }

    /// The smallest fact that holds in `position`.
    pub fn find(&self, ends: Ends<N>, position: Pattern<N>) -> Option<FactId> {
        let holding =
            self.fitting(ends, position, 0).into_iter().filter(|&id| self[id].stones.is_subset(position.stones));
        holding.min_by_key(|&id| (self[id].carrier - position.stones).len())
    }
}

impl<const N: usize> Index<FactId> for Facts<'_, N> {
    type Output = Fact<N>;

    fn index(&self, id: FactId) -> &Fact<N> {
        &self.all[id]
    }
}
