//! What is known about parts, shared between threads and kept under a cap.

use std::borrow::Borrow;
use std::hash::Hash;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use dashmap::DashMap;
use parking_lot::Mutex;

use crate::platform::threads;
use crate::search::{Budget, Persist, Reader, Storable, TopEntries};

/// Many small shards, so that one of them growing never takes much memory twice over.
const SHARDS: usize = 64;

/// So much is forgotten or freed on a thread of its own, so that no answer waits for that.
const SLOW_BYTES: usize = 16 << 20;

/// The memory that a key or a value holds besides its own size.
pub trait Footprint: Send + Sync + 'static {
    fn heap_bytes(&self) -> usize {
        0
    }
}

impl Footprint for u8 {}
impl Footprint for u32 {}
impl Footprint for u64 {}
impl Footprint for u128 {}
impl Footprint for [u64; 2] {}

impl<T: Send + Sync + 'static> Footprint for Box<[T]> {
    /// With the allocator's header and rounding.
    fn heap_bytes(&self) -> usize {
        (size_of_val::<[T]>(self) + 8).next_multiple_of(16).max(32)
    }
}

impl<T: Footprint> Footprint for Arc<T> {
    fn heap_bytes(&self) -> usize {
        size_of::<T>() + 32 + T::heap_bytes(self)
    }
}

/// A map that forgets its lighter entries when it is full. An entry's weight says how dear it is to find again.
pub struct Cache<K, V> {
    contents: Arc<Contents<K, V>>,
    free_elsewhere: fn(&mut Arc<Contents<K, V>>),
    /// The entries that fit, if none holds memory of its own.
    most_entries: usize,
    budget: Budget,
    forgetting: Mutex<()>,
}

struct Contents<K, V> {
    entries: DashMap<K, (V, u8), ahash::RandomState>,
    /// Counted on insertion only, and counted afresh after forgetting.
    load: Load,
}

impl<K, V> Drop for Cache<K, V> {
    fn drop(&mut self) {
        if self.contents.load.heap_bytes.load(Relaxed) > SLOW_BYTES {
            (self.free_elsewhere)(&mut self.contents);
        }
    }
}

#[derive(Default)]
#[repr(align(128))]
struct Load {
    entries: AtomicUsize,
    heap_bytes: AtomicUsize,
}

impl<K: Hash + Eq + Footprint, V: Footprint> Cache<K, V> {
    const SLOT_BYTES: usize = size_of::<(K, (V, u8))>() + 1;

    /// It takes up to all the memory of `budget`.
    pub fn new(budget: &Budget) -> Self {
        let slots = 1 << (budget.memory() / 16 * 15 / Self::SLOT_BYTES).max(1024).ilog2();
        Self {
            contents: Contents::new(),
            free_elsewhere: |contents| threads::drop_in_background(std::mem::replace(contents, Contents::new())),
            // A shard doubles when seven eighths full; this leaves room for some shards being fuller than others.
            most_entries: slots / 4 * 3,
            budget: budget.with_memory(budget.memory().max(1 << 16)),
            forgetting: Mutex::new(()),
        }
    }

    #[inline]
    pub fn get<Q: Hash + Eq + ?Sized>(&self, key: &Q) -> Option<V>
    where
        K: Borrow<Q>,
        V: Clone,
    {
        self.contents.entries.get(key).map(|entry| entry.0.clone())
    }

    pub fn insert(&self, key: K, weight: u8, value: V) {
        let bytes = key.heap_bytes() + value.heap_bytes();
        if self.contents.entries.insert(key, (value, weight)).is_none() {
            self.added(bytes);
        }
    }

    /// Changes the entry for `key`, which starts as the default. It keeps the greatest weight it was given.
    #[inline]
    pub fn update(&self, key: K, weight: u8, change: impl FnOnce(&mut V))
    where
        V: Default,
    {
        let (key_bytes, mut is_new) = (key.heap_bytes(), false);
        let mut entry = self.contents.entries.entry(key).or_insert_with(|| {
            is_new = true;
            (V::default(), weight)
        });
        let bytes_before = entry.0.heap_bytes();
        change(&mut entry.0);
        entry.1 = entry.1.max(weight);
        let growth = entry.0.heap_bytes().saturating_sub(bytes_before);
        drop(entry);
        if is_new {
            self.added(key_bytes + bytes_before + growth);
        } else if growth > 0 {
            self.contents.load.heap_bytes.fetch_add(growth, Relaxed);
        }
    }

    fn added(&self, heap_bytes: usize) {
        self.contents.load.entries.fetch_add(1, Relaxed);
        if heap_bytes > 0 {
            self.contents.load.heap_bytes.fetch_add(heap_bytes, Relaxed);
        }
        if self.is_full() {
            self.make_room();
        }
    }

    fn is_full(&self) -> bool {
        let (entries, heap_bytes) =
            (self.contents.load.entries.load(Relaxed), self.contents.load.heap_bytes.load(Relaxed));
        let slots = || (entries / 3 * 4).next_power_of_two();
        entries > self.most_entries
            || (heap_bytes > 0 && heap_bytes + slots() * Self::SLOT_BYTES > self.budget.memory())
    }

    /// Forgetting takes seconds in a large cache, so a thread of its own does it. Past a limit little more is
    /// stored, and nobody waits for that thread.
    #[cold]
    fn make_room(&self) {
        let _alone = self.forgetting.lock();
        if !self.is_full() || self.budget.is_late() {
            return;
        }
        let contents = Arc::clone(&self.contents);
        let forget = move || contents.forget_lighter_half();
        if self.budget.memory() > SLOW_BYTES {
            threads::run_and_wait(forget, || self.budget.is_late())
        } else {
            forget()
        }
    }
}

impl<K: Hash + Eq + Footprint, V: Footprint> Contents<K, V> {
    fn new() -> Arc<Self> {
        // Fixed seeds, so that a run repeats exactly even when the cache fills.
        let hasher = ahash::RandomState::with_seeds(1, 2, 3, 4);
        Arc::new(Self { entries: DashMap::with_hasher_and_shard_amount(hasher, SHARDS), load: Load::default() })
    }

    fn forget_lighter_half(&self) {
        let mut to_forget = [0; 256];
        self.entries.iter().for_each(|entry| to_forget[usize::from(entry.1)] += 1);
        let counts = to_forget;
        let mut left = counts.iter().sum::<usize>() / 2;
        for count in &mut to_forget {
            *count = left.min(*count);
            left -= *count;
        }
        // Of the weight that is cut in two, an even share goes from every shard.
        let mut owed = [0; 256];
        let (mut entries, mut heap_bytes) = (0, 0);
        self.entries.retain(|key, (value, weight)| {
            let weight = usize::from(*weight);
            owed[weight] += to_forget[weight];
            if owed[weight] >= counts[weight].max(1) {
                owed[weight] -= counts[weight];
                return false;
            }
            entries += 1;
            heap_bytes += key.heap_bytes() + value.heap_bytes();
            true
        });
        // Removal leaves tombstones, which would make a shard double instead of reusing their slots.
        self.entries.shrink_to_fit();
        self.load.entries.store(entries, Relaxed);
        self.load.heap_bytes.store(heap_bytes, Relaxed);
    }
}

impl<K, V> Persist for Cache<K, V>
where
    K: Hash + Eq + Footprint + Storable + Copy,
    V: Footprint + Storable + Copy,
{
    fn save(&self, most_words: usize) -> Vec<u64> {
        let mut top_entries = TopEntries::new(most_words);
        for entry in &self.contents.entries {
            let (&key, &(value, weight)) = entry.pair();
            top_entries.offer(weight, &(key, (value, u16::from(weight))));
        }
        top_entries.into_words()
    }

    fn restore(&mut self, saved: Reader, _: &Budget) {
        saved.records().for_each(|(key, (value, weight)): (K, (V, u16))| self.insert(key, weight as u8, value));
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;

    #[test]
    fn a_full_cache_keeps_its_heavy_entries_and_its_cap() {
        let cache = Cache::<u64, u64>::new(&Budget::for_tests().with_memory(1 << 20));
        (0..300_000).for_each(|key| cache.insert(key, if key < 1_000 { 9 } else { 1 }, key));
        assert!((0..1_000).all(|key| cache.get(&key) == Some(key)));
        assert!(cache.contents.entries.len() > 10_000);
        assert!(cache.contents.entries.capacity() / 7 * 8 * Cache::<u64, u64>::SLOT_BYTES <= 1 << 20);
    }

    #[test]
    fn a_large_cache_forgets_too_but_not_past_a_limit() {
        for (time, kept) in [(Duration::MAX, 10..33), (Duration::ZERO, 40..41)] {
            let cache = Cache::<u32, Box<[u8]>>::new(&Budget::for_tests().with_memory(32 << 20).within(time));
            (0..40).for_each(|key| cache.insert(key, 1, vec![0; 1 << 20].into()));
            assert!(kept.contains(&cache.contents.entries.len()));
        }
    }

    #[test]
    fn long_keys_count_towards_the_cap() {
        let cache = Cache::<Box<[u8]>, u32>::new(&Budget::for_tests().with_memory(1 << 20));
        for number in 0..20_000u32 {
            cache.update(number.to_le_bytes().repeat(250).into(), 0, |count| *count += 1);
        }
        assert!((400..1_050).contains(&cache.contents.entries.len()));
    }
}
