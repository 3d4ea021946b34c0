//! Which positions some thread is searching now, so that the others can look elsewhere first.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::table::index_hash;

const SLOTS: usize = 1 << 10;

/// Only a hint: a wrong answer changes the order of a search, never its result.
pub struct InProgress {
    slots: Box<[AtomicU64]>,
}

impl Default for InProgress {
    fn default() -> Self {
        Self { slots: (0..SLOTS).map(|_| AtomicU64::new(0)).collect() }
    }
}

impl InProgress {
    #[inline]
    pub fn contains(&self, key: u128) -> bool {
        let (slot, tag) = self.slot(key);
        slot.load(Relaxed) == tag
    }

    /// Marks `key` until the guard is dropped.
    #[inline]
    pub fn enter(&self, key: u128) -> Occupied<'_> {
        let (slot, tag) = self.slot(key);
        slot.store(tag, Relaxed);
        Occupied(slot)
    }

    #[inline]
    fn slot(&self, key: u128) -> (&AtomicU64, u64) {
        let hash = index_hash(key);
        (&self.slots[hash % SLOTS], hash as u64 | 1)
    }
}

pub struct Occupied<'a>(&'a AtomicU64);

impl Drop for Occupied<'_> {
    #[inline]
    fn drop(&mut self) {
        self.0.store(0, Relaxed);
    }
}
