//! A bucket of the table: five entries behind a seqlock, in two cache lines.
//!
//! Its words are a version, then the low half of each key, the high halves, and the data. A miss reads only the
//! first line. The version is odd during a write, and a reader that saw it change reads again, so no entry tears.

use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};
use std::sync::atomic::{AtomicU64, fence};

use crate::search::storable;

pub const WORDS: usize = 16;
pub const SLOTS: usize = 5;
const VERSION: usize = 0;
const LOW: usize = 1;
const HIGH: usize = LOW + SLOTS;
const DATA: usize = HIGH + SLOTS;
const DATA_BITS: u32 = 56;

/// A key with its data and its priority, which grows with the logarithm of the work that it took.
#[derive(Clone, Copy)]
pub struct TableEntry {
    pub key: u128,
    /// The priority is the top byte. The word is zero in a free slot.
    word: u64,
}

storable!(TableEntry { key, word });

impl TableEntry {
    pub(super) const FREE: Self = Self { key: 0, word: 0 };

    #[inline]
    pub(super) fn new(key: u128, priority: u8, data: u64) -> Self {
        debug_assert!(priority > 0 && data >> DATA_BITS == 0);
        Self { key, word: u64::from(priority) << DATA_BITS | data }
    }

    #[inline]
    pub fn priority(self) -> u8 {
        (self.word >> DATA_BITS) as u8
    }

    #[inline]
    pub fn data(self) -> u64 {
        self.word % (1 << DATA_BITS)
    }
}

#[derive(Clone, Copy)]
pub struct Bucket<'a>(pub &'a [AtomicU64; WORDS]);

impl Bucket<'_> {
    /// What `look` sees at a moment when nobody writes.
    #[inline(always)]
    pub fn read<T>(self, look: impl Fn() -> T) -> T {
        loop {
            let version = self.0[VERSION].load(Acquire);
            let seen = look();
            fence(Acquire);
            if version.is_multiple_of(2) && self.word(VERSION) == version {
                return seen;
            }
            std::thread::yield_now();
        }
    }

    /// Does `change` while no other thread writes.
    #[inline(always)]
    pub fn write(self, change: impl FnOnce()) {
        let even = loop {
            let even = self.word(VERSION) & !1;
            if self.0[VERSION].compare_exchange_weak(even, even + 1, Acquire, Relaxed).is_ok() {
                break even;
            }
            std::thread::yield_now();
        };
        fence(Release);
        change();
        self.0[VERSION].store(even + 2, Release);
    }

    /// The slot that holds `key`.
    #[inline]
    pub fn find(self, key: u128) -> Option<usize> {
        (0..SLOTS).find(|slot| {
            self.word(LOW + slot) == key as u64
                && self.word(HIGH + slot) == (key >> 64) as u64
                && self.word(DATA + slot) != 0
        })
    }

    /// It is zero for a free slot.
    #[inline]
    pub fn priority(self, slot: usize) -> u8 {
        (self.word(DATA + slot) >> DATA_BITS) as u8
    }

    #[inline]
    pub fn data(self, slot: usize) -> u64 {
        self.word(DATA + slot) % (1 << DATA_BITS)
    }

    #[inline]
    pub fn entry(self, slot: usize) -> TableEntry {
        let key = u128::from(self.word(HIGH + slot)) << 64 | u128::from(self.word(LOW + slot));
        TableEntry { key, word: self.word(DATA + slot) }
    }

    #[inline]
    pub fn set(self, slot: usize, TableEntry { key, word }: TableEntry) {
        self.0[LOW + slot].store(key as u64, Relaxed);
        self.0[HIGH + slot].store((key >> 64) as u64, Relaxed);
        self.0[DATA + slot].store(word, Relaxed);
    }

    #[inline]
    fn word(self, index: usize) -> u64 {
        self.0[index].load(Relaxed)
    }
}
