//! The facts derived so far. Each has just the stones and carrier that the checker will work out for it, and cites only
//! earlier ones. A fact holds wherever it fits, so they are indexed by their ends, to be found again in other positions.

use std::ops::{BitOr, Index};

use ahash::AHashMap;

use super::super::analysis::Pattern;
use super::super::board::{Board, Side};
use super::super::proof::Block;
use crate::board::Bits;
use crate::platform::vectors::with_vectors;
use crate::search::{Budget, Stop};
use crate::value::Player;

pub type FactId = usize;

/// What a fact joins.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Ends<const N: usize> {
    pub cells: Bits<N>,
    /// Places in the list of the player's sides.
    pub sides: Bits<1>,
}

impl<const N: usize> Ends<N> {
    pub fn cell(cell: usize) -> Self {
        Self { cells: Bits::single(cell), sides: Bits::EMPTY }
    }

    pub fn side(side: usize) -> Self {
        Self { cells: Bits::EMPTY, sides: Bits::single(side) }
    }
}

impl<const N: usize> BitOr for Ends<N> {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self { cells: self.cells | other.cells, sides: self.sides | other.sides }
    }
}

/// A semi-connection: a fact that holds once the player has taken the reply.
#[derive(Clone, Copy)]
pub struct Branch {
    pub reply: usize,
    pub fact: FactId,
}

#[derive(Clone)]
pub enum Rule<const N: usize> {
    Join(Box<[FactId]>),
    Split(Box<[Branch]>),
    /// With one cell this is `dead`, and with two `pair`.
    Release(Bits<N>, FactId),
}

impl<const N: usize> Rule<N> {
    pub fn cited(&self) -> Vec<FactId> {
        match self {
            Self::Join(parts) => parts.to_vec(),
            Self::Split(branches) => branches.iter().map(|branch| branch.fact).collect(),
            Self::Release(_, fact) => vec![*fact],
        }
    }
}

#[derive(Clone)]
pub struct Fact<const N: usize> {
    pub ends: Ends<N>,
    pub stones: Bits<N>,
    pub carrier: Bits<N>,
    pub rule: Rule<N>,
}

impl<const N: usize> Fact<N> {
    pub fn zone(&self) -> Bits<N> {
        self.stones | self.carrier
    }
}

/// The facts that have the same ends, in order, and their patterns.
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
        let (id, carrier, shelf) = (self.all.len(), carrier - stones, self.shelves.entry(ends).or_default());
        if shelf.ids.len().is_multiple_of(Block::<N>::CAPACITY) {
            shelf.blocks.push(Box::default());
            self.bytes += Block::<N>::BYTES;
        }
        shelf.blocks[shelf.ids.len() / Block::<N>::CAPACITY].push(Pattern { stones, carrier });
        shelf.ids.push(id);
        // A list may have room for twice what it holds.
        self.bytes += 2 * size_of::<(Fact<N>, FactId)>() + (rule.cited().len() + 1) * size_of::<Branch>();
        self.all.push(Fact { ends, stones, carrier, rule });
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
