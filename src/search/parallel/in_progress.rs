//! Which positions some thread is searching now, so that the others can look elsewhere first.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use crate::search::Budget;
use crate::search::table::index_hash;

const SLOTS: usize = 1 << 10;

/// A lossy set of keys. Its memory is allocated on first use, so a search on one thread does not pay for it.
#[derive(Default)]
pub struct InProgress(OnceLock<Box<[AtomicU64; SLOTS]>>);

impl InProgress {
    /// The other threads of `budget`, if it has any.
    pub fn peers(&self, budget: &Budget) -> Peers<'_> {
        self.peers_if(budget.threads() > 1)
    }

    #[inline]
    pub fn peers_if(&self, shared: bool) -> Peers<'_> {
        Peers(shared.then(|| &**self.0.get_or_init(|| Box::new([const { AtomicU64::new(0) }; SLOTS]))))
    }
}

/// One thread's view of the others. If there are none, its methods do nothing.
#[derive(Clone, Copy)]
pub struct Peers<'a>(Option<&'a [AtomicU64; SLOTS]>);

impl<'a> Peers<'a> {
    #[inline]
    pub fn any(self) -> bool {
        self.0.is_some()
    }

    /// Ignores the other threads unless `condition` holds, as in a subtree too small to be worth dividing.
    #[inline]
    pub fn only_if(self, condition: bool) -> Self {
        Self(self.0.filter(|_| condition))
    }

    #[inline]
    pub fn are_searching(self, key: u128) -> bool {
        self.slot(key).is_some_and(|(slot, tag)| slot.load(Relaxed) == tag)
    }

    /// Shows the others that this thread is searching `key`, until the mark is dropped.
    #[inline]
    pub fn mark(self, key: u128) -> Option<Mark<'a>> {
        let (slot, tag) = self.slot(key)?;
        slot.store(tag, Relaxed);
        Some(Mark(slot))
    }

    #[inline]
    fn slot(self, key: u128) -> Option<(&'a AtomicU64, u64)> {
        let (slots, hash) = (self.0?, index_hash(key));
        Some((&slots[hash % SLOTS], hash as u64 | 1))
    }
}

pub struct Mark<'a>(&'a AtomicU64);

impl Drop for Mark<'_> {
    #[inline]
    fn drop(&mut self) {
        self.0.store(0, Relaxed);
    }
}
