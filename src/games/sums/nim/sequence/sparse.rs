//! The sparse-space method.
//!
//! A value is *common* if it has an odd number of bits under a mask, and *rare* otherwise. The XOR of two common
//! values is rare, so a split can have a common value only if one of its parts is rare. That holds for any mask;
//! a good one leaves few rare heaps. Some rules need the parity of the heap as one more bit.

use super::BLOCK;
use super::marks::Marks;
use super::splits::RareSplits;
use crate::games::sums::nim::takes::Takes;

/// Marking through a rare heap costs about as much as scanning this many splits.
const SPLITS_PER_RARE_HEAP: usize = 8;

/// A split of the values into rare and common. By default none is common, which turns the method off.
#[derive(Default)]
pub struct SparseSpace {
    /// The lowest bit is for the heap's parity, and the rest for its value. 0 turns the method off.
    mask: usize,
    /// The parity of the takes that split, where they all have the same.
    take_parity: usize,
    /// For an even heap and an odd one, a byte per value: 1 where it is rare. Every value so far has one.
    rare_values: [Vec<u8>; 2],
    /// Those of [`BLOCK`] counters or more, with their values, in order.
    rare_heaps: Vec<(u32, u16)>,
}

impl SparseSpace {
    /// Takes the mask that leaves the fewest rare heaps, found by a Walsh-Hadamard transform of their counts.
    pub fn best_for(values: &[u16], ceiling: usize, takes: &Takes) -> Self {
        let Some(first_take) = takes.splitting().next() else { return Self::default() };
        // A block is marked through the splits of its first heap, so that heap must allow every take.
        if takes.largest() >= values.len() as u64 {
            return Self::default();
        }
        let mut space = Self { take_parity: first_take as usize % 2, ..Self::default() };
        let mut excess = vec![0; 2 * ceiling];
        values.iter().enumerate().for_each(|(heap, &value)| excess[space.extended(heap, value.into())] += 1);
        walsh_hadamard(&mut excess);

        let parity_allowed = takes.is_octal() && takes.splitting().all(|take| take % 2 == first_take % 2);
        let masks = (0..excess.len()).step_by(if parity_allowed { 1 } else { 2 });
        let mask = masks.min_by_key(|&mask| excess[mask]).unwrap_or(0);
        let rare_count = (values.len() as i64 + excess[mask]) as usize / 2;
        if rare_count * SPLITS_PER_RARE_HEAP > values.len() / 2 {
            return Self::default();
        }
        space.mask = mask;
        values.iter().enumerate().for_each(|(heap, &value)| space.note(heap, value));
        space
    }

    /// Takes note of a new heap.
    #[inline]
    pub fn note(&mut self, heap: usize, value: u16) {
        if self.mask == 0 {
            return;
        }
        if usize::from(value) >= self.rare_values[0].len() {
            let values = 0..(usize::from(value) + 1).next_multiple_of(16);
            let is_rare = |heap, value| (self.extended(heap, value) & self.mask).count_ones().is_multiple_of(2);
            self.rare_values = [0, 1].map(|heap| values.clone().map(|value| u8::from(is_rare(heap, value))).collect());
        }
        if heap >= BLOCK && self.rare_values[heap % 2][usize::from(value)] == 1 {
            self.rare_heaps.push((heap as u32, value));
        }
    }

    /// The splits of `total`, and of the rest of its block, that have a rare part and no part below [`BLOCK`].
    pub fn rare_splits<'a>(&'a self, values: &'a [u16], total: usize) -> RareSplits<'a> {
        let count = self.rare_heaps.partition_point(|&(heap, _)| (heap as usize) < total);
        RareSplits { rare_heaps: &self.rare_heaps[..count], values, total, bound: self.rare_values[0].len() }
    }

    /// The least common value that is unmarked. Once the splits with a rare part are marked, no option has it.
    #[inline]
    pub fn least_common_gap(&self, heap: usize, marks: &Marks) -> Option<usize> {
        const LOW_BITS: u128 = u128::MAX / 255;
        let (rare, _) = self.rare_values[heap % 2].as_chunks();
        let (marked, _) = marks.bytes().as_chunks();
        rare.iter().zip(marked).enumerate().find_map(|(index, (&rare, &marked))| {
            let gaps = !(u128::from_le_bytes(rare) | u128::from_le_bytes(marked)) & LOW_BITS;
            (gaps != 0).then(|| 16 * index + gaps.trailing_zeros() as usize / 8)
        })
    }

    pub fn mark_common_values(&self, heap: usize, marks: &mut Marks) {
        marks.bytes_mut().iter_mut().zip(&self.rare_values[heap % 2]).for_each(|(mark, rare)| *mark = 1 - rare);
    }

    /// `None` while the method is off.
    pub fn last_rare_heap(&self) -> Option<usize> {
        (self.mask != 0).then(|| self.rare_heaps.last().map_or(0, |&(heap, _)| heap as usize))
    }

    /// Roughly the work of a heap with so many splits of one total.
    pub fn work(&self, splits: usize) -> usize {
        if self.mask == 0 { splits / 512 } else { self.rare_heaps.len() / 256 + 2 }
    }

    fn extended(&self, heap: usize, value: usize) -> usize {
        2 * value + (heap + self.take_parity) % 2
    }
}

/// Turns counts of values into, for each mask, the rare heaps less the common ones.
fn walsh_hadamard(counts: &mut [i64]) {
    for half in (0..counts.len().ilog2()).map(|bit| 1 << bit) {
        for pair in counts.chunks_exact_mut(2 * half) {
            let (low, high) = pair.split_at_mut(half);
            for (low, high) in low.iter_mut().zip(high) {
                (*low, *high) = (*low + *high, *low - *high);
            }
        }
    }
}
