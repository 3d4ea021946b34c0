//! What WebAssembly gives: one thread, and a heap of at most 4 GiB. `native.rs` has the same for other systems.

use std::sync::atomic::AtomicU64;

use super::allotment::Machine;

/// A page cannot learn how much memory there is, so it counts on half of what it can address.
pub(super) fn machine() -> Machine {
    Machine { cores: 1, most_threads: 1, memory: 2 << 30, address_space: usize::MAX }
}

/// Zeroed memory.
pub(super) struct Pages(Vec<AtomicU64>);

impl Pages {
    pub const ARE_FREE_UNTIL_TOUCHED: bool = false;

    pub fn new(bytes: usize) -> Option<Self> {
        let mut words = Vec::new();
        words.try_reserve_exact(bytes / 8).ok()?;
        words.resize_with(bytes / 8, AtomicU64::default);
        Some(Self(words))
    }

    #[inline]
    pub fn words(&self) -> &[AtomicU64] {
        &self.0
    }

    /// WebAssembly has none.
    pub fn use_huge_pages(&self) {}
}
