//! The wins that a search has proved for one colour, as patterns that may fit other positions.

use std::collections::VecDeque;

use parking_lot::RwLock;

use super::super::analysis::{Pattern, Win};
use crate::board::{Bits, PerCell};
use crate::platform::vectors::with_vectors;

/// A bit for each pattern of a shelf.
type Column = Bits<8>;
const SHELF: usize = Column::CAPACITY;
/// Every new position is held against all the shelves, so more would cost more than they save.
const MOST_SHELVES: usize = 48;

#[derive(Default)]
struct Shelf<const N: usize> {
    patterns: Vec<Pattern<N>>,
    /// The patterns that have each cell in their zone.
    zones: PerCell<Column, N>,
    /// The patterns that need a stone on it.
    stones: PerCell<Column, N>,
}

/// Patterns are numbered as they come. When the library is full, its oldest shelf goes.
pub struct Library<const N: usize> {
    most_shelves: usize,
    /// How many patterns have ever come, and the shelves.
    contents: RwLock<(usize, VecDeque<Box<Shelf<N>>>)>,
}

impl<const N: usize> Library<N> {
    pub fn new(memory: usize) -> Self {
        let shelf_bytes = size_of::<Shelf<N>>() + SHELF * size_of::<Pattern<N>>();
        Self { most_shelves: (memory / shelf_bytes).clamp(1, MOST_SHELVES), contents: RwLock::default() }
    }

    pub fn insert(&self, pattern: Pattern<N>) {
        let (count, shelves) = &mut *self.contents.write();
        let place = *count % SHELF;
        if place == 0 {
            shelves.drain(..(shelves.len() + 1).saturating_sub(self.most_shelves));
            shelves.push_back(Box::default());
        }
        let shelf = shelves.back_mut().expect("a shelf was added for the first pattern");
        pattern.zone().iter().for_each(|cell| shelf.zones[cell].insert(place));
        pattern.stones.iter().for_each(|cell| shelf.stones[cell].insert(place));
        shelf.patterns.push(pattern);
        *count += 1;
    }

    /// The oldest first.
    pub fn patterns(&self) -> Vec<Pattern<N>> {
        let (_, shelves) = &*self.contents.read();
        shelves.iter().flat_map(|shelf| &shelf.patterns).copied().collect()
    }

    /// Shows `found` each pattern past the first `seen` that avoids the `blocked` cells, and lacks at most one
    /// stone, which is then its key. Afterwards all have been seen.
    pub fn search(&self, seen: &mut usize, blocked: Bits<N>, empty: Bits<N>, mut found: impl FnMut(Win<N>)) {
        let (count, shelves) = &*self.contents.read();
        let since = std::mem::replace(seen, *count);
        if since == *count {
            return;
        }
        let firsts = (0..count.div_ceil(SHELF)).rev().map(|shelf| shelf * SHELF);
        with_vectors(
            #[inline(always)]
            || {
                for (shelf, first) in shelves.iter().rev().zip(firsts).take_while(|&(_, first)| first + SHELF > since) {
                    let unseen = Column::below(shelf.patterns.len()) - Column::below(since.saturating_sub(first));
                    for place in shelf.fitting(unseen, blocked, empty) {
                        let pattern = &shelf.patterns[place];
                        found(Win { carrier: pattern.zone() & empty, key: (pattern.stones & empty).first() });
                    }
                }
            },
        );
    }
}

impl<const N: usize> Shelf<N> {
    #[inline(always)]
    fn fitting(&self, mut patterns: Column, blocked: Bits<N>, empty: Bits<N>) -> Column {
        for cell in blocked {
            patterns -= self.zones[cell];
        }
        if !patterns.is_empty() {
            let mut lacking = Column::EMPTY;
            for cell in empty {
                patterns -= lacking & self.stones[cell];
                lacking |= self.stones[cell];
            }
        }
        patterns
    }
}
