//! The wins that a search has proved for one colour, as patterns that may fit other positions. Patterns are kept in
//! blocks with a bit set for each cell, so that a position is matched against a whole block at once.

use std::collections::VecDeque;

use parking_lot::RwLock;

use super::super::analysis::{Pattern, Win};
use crate::board::{Bits, PerCell};
use crate::platform::vectors::with_vectors;

/// A bit for each pattern of a block.
type Column = Bits<8>;
const BLOCK: usize = Column::CAPACITY;
/// Every new position is matched against every block, so more would cost more than they save.
const MOST_BLOCKS: usize = 48;

#[derive(Default)]
struct Block<const N: usize> {
    patterns: Vec<Pattern<N>>,
    /// The patterns that have each cell in their zone.
    zones: PerCell<Column, N>,
    /// The patterns that need a stone on it.
    stones: PerCell<Column, N>,
}

/// Patterns are numbered in order of insertion. A full database drops its oldest block.
pub struct PatternDatabase<const N: usize> {
    most_blocks: usize,
    /// How many patterns have ever been inserted, and the blocks.
    contents: RwLock<(usize, VecDeque<Box<Block<N>>>)>,
}

impl<const N: usize> PatternDatabase<N> {
    pub fn new(memory: usize) -> Self {
        let block_bytes = size_of::<Block<N>>() + BLOCK * size_of::<Pattern<N>>();
        Self { most_blocks: (memory / block_bytes).clamp(1, MOST_BLOCKS), contents: RwLock::default() }
    }

    pub fn insert(&self, pattern: Pattern<N>) {
        let (count, blocks) = &mut *self.contents.write();
        let place = *count % BLOCK;
        if place == 0 {
            blocks.drain(..(blocks.len() + 1).saturating_sub(self.most_blocks));
            blocks.push_back(Box::default());
        }
        let block = blocks.back_mut().expect("a block was added for the first pattern");
        pattern.zone().iter().for_each(|cell| block.zones[cell].insert(place));
        pattern.stones.iter().for_each(|cell| block.stones[cell].insert(place));
        block.patterns.push(pattern);
        *count += 1;
    }

    /// The oldest first.
    pub fn patterns(&self) -> Vec<Pattern<N>> {
        let (_, blocks) = &*self.contents.read();
        blocks.iter().flat_map(|block| &block.patterns).copied().collect()
    }

    /// Calls `found` on each pattern past the first `seen` that avoids the `blocked` cells, and lacks at most one
    /// stone, which is then its key. Afterwards all have been seen.
    pub fn search(&self, seen: &mut usize, blocked: Bits<N>, empty: Bits<N>, mut found: impl FnMut(Win<N>)) {
        let (count, blocks) = &*self.contents.read();
        let since = std::mem::replace(seen, *count);
        if since == *count {
            return;
        }
        let firsts = (0..count.div_ceil(BLOCK)).rev().map(|block| block * BLOCK);
        with_vectors(
            #[inline(always)]
            || {
                for (block, first) in blocks.iter().rev().zip(firsts).take_while(|&(_, first)| first + BLOCK > since) {
                    let unseen = Column::below(block.patterns.len()) - Column::below(since.saturating_sub(first));
                    for place in block.fitting(unseen, blocked, empty) {
                        let pattern = &block.patterns[place];
                        found(Win { carrier: pattern.zone() & empty, key: (pattern.stones & empty).first() });
                    }
                }
            },
        );
    }
}

impl<const N: usize> Block<N> {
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
