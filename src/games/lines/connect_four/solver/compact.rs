//! The transposition table for keys of up to 64 bits, and so for scores of at most 30 either way.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Duration;

use super::table::{Packed, TranspositionTable};
use crate::platform::Words;
use crate::search::{Budget, Persist, Reader, TopEntries};
use crate::value::Bounds;

/// An entry is one word, which cannot tear: 48 bits of the key's hash, 4 of priority and 12 of bounds. The hash is
/// one-to-one, and the bits that the entry lacks are the top bits of its bucket's number. Replacement is two-tier:
/// a bucket's first entry is the costlier and its second the newer.
#[derive(Default)]
pub struct CompactTable {
    /// A small table lives on the heap, since mapping memory takes longer than a short search.
    small: Vec<AtomicU64>,
    large: Option<Words>,
    memory: usize,
    /// Odd, and shifted so that the product of a key fills the top of the word.
    factor: u64,
    implied_bits: u32,
    bucket_bits: u32,
    /// While it grows: how many of the first buckets have yet to move, and the bits that number those.
    unmoved: usize,
    old_bits: u32,
}

const HASH_BITS: usize = 48;
const DATA_BITS: u32 = 16;
const PRIORITY: u64 = 0xF000;
const BUCKET_BYTES: usize = 16;
const FIRST_BUCKET_BITS: u32 = 9;
const MOST_SMALL_BYTES: usize = 64 << 10;
const HUGE_PAGE_BUCKET_BITS: u32 = 16;
const BUCKETS_BETWEEN_CHECKS: usize = 1 << 15;

impl CompactTable {
    /// The memory below which buckets are too few to imply the missing bits.
    pub fn least_memory(key_bits: usize) -> usize {
        BUCKET_BYTES << key_bits.saturating_sub(HASH_BITS)
    }

    /// The number of `key`'s bucket, and the part of its hash that an entry keeps.
    #[inline(always)]
    fn place(&self, key: u64) -> (usize, u64) {
        self.place_of_hash(key.wrapping_mul(self.factor))
    }

    #[inline(always)]
    fn place_of_hash(&self, hash: u64) -> (usize, u64) {
        ((hash >> (64 - self.bucket_bits)) as usize, hash << self.implied_bits)
    }

    #[inline(always)]
    fn store_at(&self, (index, hash): (usize, u64), bounds: Bounds, priority: u64) {
        let bucket = &self.buckets()[index];
        let [first, second] = bucket.each_ref().map(|word| word.load(Relaxed));
        let old = if_keyed(first, hash).max(if_keyed(second, hash));
        let priority = priority.max(old & PRIORITY);
        let entry = hash | priority | Packed::<6>(old).and(bounds);
        let displaced = if if_keyed(first, hash) == 0 { first } else { second };
        let (first, second) = if priority >= first & PRIORITY { (entry, displaced) } else { (first, entry) };
        bucket[0].store(first, Relaxed);
        bucket[1].store(second, Relaxed);
    }

    #[inline(always)]
    fn buckets(&self) -> &[[AtomicU64; 2]] {
        self.large.as_deref().unwrap_or(&self.small).as_chunks().0
    }

    /// Gets the memory for 2^`bits` buckets, or as many bits as the system grants.
    fn reserve(&mut self, bits: u32) -> u32 {
        if BUCKET_BYTES << bits <= MOST_SMALL_BYTES {
            self.small.resize_with(2 << bits, AtomicU64::default);
            return bits;
        }
        let large = self.large.get_or_insert_with(|| Words::reserve(self.memory));
        large.make_room(2 << bits);
        if bits >= HUGE_PAGE_BUCKET_BITS {
            large.use_huge_pages();
        }
        for (old, new) in std::mem::take(&mut self.small).into_iter().zip(&**large) {
            new.store(old.into_inner(), Relaxed);
        }
        bits.min(self.buckets().len().ilog2())
    }

    /// Moves the buckets to their new places, from the last, so that none is overwritten unread.
    fn rehash(&mut self, budget: &Budget) {
        while self.is_half_grown() {
            let (added, known) = (self.bucket_bits - self.old_bits, self.old_bits - self.implied_bits);
            let (buckets, first) = (self.buckets(), self.unmoved.saturating_sub(BUCKETS_BETWEEN_CHECKS));
            for old in (first..self.unmoved).rev() {
                for (slot, word) in buckets[old].iter().enumerate() {
                    let entry = word.load(Relaxed);
                    word.store(0, Relaxed);
                    let new = old << added | (entry << known >> (64 - added)) as usize;
                    buckets[new][slot].store(entry, Relaxed);
                }
            }
            self.unmoved = first;
            if budget.is_late() {
                return;
            }
        }
    }
}

/// A record is the whole hash, and the priority with the bounds.
impl Persist for CompactTable {
    fn save(&self, most_words: usize) -> Vec<u64> {
        let mut top_entries = TopEntries::new(most_words);
        for (index, bucket) in self.buckets().iter().take(1 << self.bucket_bits).enumerate() {
            for entry in bucket.iter().map(|word| word.load(Relaxed)).filter(|&entry| entry != 0) {
                let data = entry % (1 << DATA_BITS);
                let bits = if index < self.unmoved { self.old_bits } else { self.bucket_bits };
                let hash = (index as u64) << (64 - bits) | (entry - data) >> self.implied_bits;
                top_entries.offer((data >> PRIORITY.trailing_zeros()) as u8, &[hash, data]);
            }
        }
        top_entries.into_words()
    }

    fn restore(&mut self, saved: Reader, budget: &Budget) {
        self.grow(4 * saved.words_left() as u64, budget);
        for [hash, data] in saved.records::<[u64; 2]>() {
            self.store_at(self.place_of_hash(hash), Packed::<6>(data).bounds(), data & PRIORITY);
        }
    }
}

impl TranspositionTable for CompactTable {
    const NAME: &str = "compact scores";

    type Key = u64;

    fn new(key_bits: usize, memory: usize) -> Self {
        let implied_bits = key_bits.saturating_sub(HASH_BITS) as u32;
        let bucket_bits = implied_bits.max(FIRST_BUCKET_BITS);
        let (factor, memory) = (0x9E37_79B9_7F4A_7C15 << (64 - key_bits), memory.max(BUCKET_BYTES << bucket_bits));
        let mut table = Self { memory, factor, implied_bits, bucket_bits, ..Self::default() };
        table.reserve(bucket_bits);
        table
    }

    fn grow(&mut self, entries: u64, budget: &Budget) {
        self.rehash(budget);
        if self.is_half_grown() {
            return;
        }
        let wanted = (entries / 2).max(1).ilog2().min((self.memory / BUCKET_BYTES).ilog2());
        // It goes no further than the clock leaves time for.
        let in_time = |bits: &u32| budget.time_left().is_none_or(|left| left > Duration::from_nanos(100 << bits));
        if let Some(bits) = (self.bucket_bits + 1..=wanted).rev().find(in_time) {
            let granted = self.reserve(bits);
            if granted > self.bucket_bits {
                (self.unmoved, self.old_bits, self.bucket_bits) = (1 << self.bucket_bits, self.bucket_bits, granted);
                self.rehash(budget);
            }
        }
    }

    fn is_half_grown(&self) -> bool {
        self.unmoved > 0
    }

    #[inline(always)]
    fn prefetch(&self, key: u64) {
        if let Some(large) = &self.large {
            large.prefetch(2 * self.place(key).0);
        }
    }

    #[inline(always)]
    fn probe(&self, key: u64) -> Bounds {
        let (index, hash) = self.place(key);
        let [first, second] = self.buckets()[index].each_ref().map(|word| word.load(Relaxed));
        Packed::<6>(if_keyed(first, hash).max(if_keyed(second, hash))).bounds()
    }

    #[inline(always)]
    fn store(&self, key: u64, bounds: Bounds, nodes: u64) {
        let priority = u64::from((2 * nodes + 1).ilog2() / 2).min(15) << PRIORITY.trailing_zeros();
        self.store_at(self.place(key), bounds, priority);
    }
}

/// `entry` if it is for `hash`, and otherwise zero.
#[inline(always)]
fn if_keyed(entry: u64, hash: u64) -> u64 {
    std::hint::select_unpredictable((entry ^ hash) >> DATA_BITS == 0, entry, 0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn growing_keeps_every_entry_and_no_key_answers_for_another() {
        for key_bits in [20, 49, 64] {
            let mut table = CompactTable::new(key_bits, 64 << 20);
            let bounds = |bit: usize| Bounds { low: bit as i32 % 31 - 30, high: bit as i32 % 31 };
            (0..key_bits).for_each(|bit| table.store(1 << bit, bounds(bit), 1));
            let kept: Vec<usize> = (0..key_bits).filter(|&bit| table.probe(1 << bit) == bounds(bit)).collect();
            assert!(kept.len() > key_bits * 9 / 10);
            for entries in [1 << 11, 1 << 12, 1 << 16, 1 << 20] {
                table.grow(entries, &Budget::for_tests());
                assert!(kept.iter().all(|&bit| table.probe(1 << bit) == bounds(bit)));
                assert!((1..key_bits).all(|bit| table.probe(1 << bit | 1) == Packed::<6>(0).bounds()));
            }
            assert_eq!(table.bucket_bits, 19);
            let mut copy = CompactTable::new(key_bits, 64 << 20);
            copy.restore(Reader::new(&table.save(1_000)), &Budget::for_tests());
            assert!(kept.iter().all(|&bit| copy.probe(1 << bit) == bounds(bit)));
        }
    }

    #[test]
    fn growing_stops_at_a_limit_and_loses_nothing() {
        let (mut table, bounds) = (CompactTable::new(49, 64 << 20), Bounds { low: -2, high: 3 });
        table.grow(1 << 18, &Budget::for_tests());
        (1..500).for_each(|key| table.store(key, bounds, 1));
        (table.unmoved, table.old_bits, table.bucket_bits) = (1 << 17, 17, table.reserve(19));
        table.grow(1 << 22, &Budget::for_tests().within(Duration::ZERO));
        assert_eq!((table.unmoved, table.bucket_bits), ((1 << 17) - BUCKETS_BETWEEN_CHECKS, 19));
        let mut copy = CompactTable::new(49, 64 << 20);
        copy.grow(1 << 18, &Budget::for_tests());
        copy.restore(Reader::new(&table.save(10_000)), &Budget::for_tests());
        table.grow(0, &Budget::for_tests());
        assert!((1..500).all(|key| table.probe(key) == bounds && copy.probe(key) == bounds));
    }

    #[test]
    fn a_full_table_keeps_the_costly_entry_and_joins_its_bounds() {
        let table = CompactTable::new(49, 0);
        table.store(7, Bounds::at_least(-2), 1_000_000);
        table.store(7, Bounds::at_most(3), 1);
        (100..10_000).for_each(|key| table.store(key, Bounds::DRAWN, 1));
        assert_eq!(table.probe(7), Bounds { low: -2, high: 3 });
    }
}
