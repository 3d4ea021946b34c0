//! The transposition table that the threads of a search share.

use std::sync::atomic::{AtomicU64, Ordering, fence};

use super::{Budget, Persist, Reader, TopEntries, storable};
use crate::platform::Words;

/// A bucket is two cache lines: a version, then each entry's low key half, high key half and data.
/// A miss reads the first line only.
const BUCKET_WORDS: usize = 16;
const BUCKET_BYTES: usize = 8 * BUCKET_WORDS;
const ENTRIES: usize = 5;
const LOW: usize = 1;
const HIGH: usize = LOW + ENTRIES;
const DATA: usize = HIGH + ENTRIES;

/// The top byte of an entry's data word is its worth, and is zero in a free entry.
const DATA_BITS: u32 = 56;
const FIRST_BUCKETS: usize = 64;
const BUCKETS_WORTH_HUGE_PAGES: usize = 1 << 13;
/// So many buckets take a tenth of a second to double.
const BUCKETS_SLOW_TO_DOUBLE: usize = 1 << 20;
const BUCKETS_BETWEEN_CHECKS: usize = 1 << 10;

/// Maps 128-bit keys to 56 bits of data. A full bucket forgets the entry that took the least work.
///
/// Readers take no lock: a bucket's version is odd while it is written, and a read that saw it change is
/// done again, so an entry never tears.
pub struct Table {
    words: Words,
    buckets: usize,
}

/// An entry as it is saved.
#[derive(Clone, Copy)]
pub struct TableEntry {
    pub key: u128,
    /// The worth and the data.
    word: u64,
}

storable!(TableEntry { key, word });

impl TableEntry {
    pub fn worth(self) -> u8 {
        (self.word >> DATA_BITS) as u8
    }

    pub fn data(self) -> u64 {
        self.word % (1 << DATA_BITS)
    }
}

impl Table {
    /// A table that starts tiny and can [`grow`](Self::grow) to `memory` bytes.
    pub fn new(memory: usize) -> Self {
        let most_buckets = 1 << (memory / BUCKET_BYTES).max(FIRST_BUCKETS).ilog2();
        let words = Words::reserve(most_buckets * BUCKET_BYTES);
        let buckets = FIRST_BUCKETS.min(words.len() / BUCKET_WORDS);
        Self { words, buckets }
    }

    /// Makes room, as far as memory and `budget` allow, for `entries` more than it holds. Nothing is forgotten.
    pub fn grow(&mut self, entries: u64, budget: &Budget) {
        let wanted = (self.estimated_entries() + entries).saturating_mul(3) / 2;
        while ((self.buckets * ENTRIES) as u64) < wanted && self.words.make_room(2 * self.buckets * BUCKET_WORDS) {
            // Doubling is not begun where it could outlast the clock.
            let needed = std::time::Duration::from_nanos(400 * self.buckets as u64);
            if budget.time_left().is_some_and(|left| left < needed) || budget.check().is_err() {
                return;
            }
            if self.buckets == BUCKETS_WORTH_HUGE_PAGES {
                self.words.use_huge_pages();
            }
            if self.buckets < BUCKETS_SLOW_TO_DOUBLE {
                self.for_each_bucket(budget, &|| false, |index| self.split(index));
            } else if !self.split_unless(budget, &|| budget.is_late()) {
                return;
            }
            self.buckets *= 2;
        }
    }

    #[inline]
    pub fn prefetch(&self, key: u128) {
        self.words.prefetch((index_hash(key) & (self.buckets - 1)) * BUCKET_WORDS);
    }

    #[inline]
    pub fn probe(&self, key: u128) -> Option<u64> {
        let bucket = self.bucket_of(key);
        read_whole(bucket, || find(bucket, key).map(|entry| read(&bucket[DATA + entry]) % (1 << DATA_BITS)))
    }

    /// Stores `merge(the data now under key)`, which took `work` to find.
    #[inline]
    pub fn store(&self, key: u128, work: u64, merge: impl FnOnce(Option<u64>) -> u64) {
        let bucket = self.bucket_of(key);
        let version = lock(&bucket[0]);
        let found = find(bucket, key);
        let entry = found.unwrap_or_else(|| cheapest(bucket));
        let old = found.map(|entry| read(&bucket[DATA + entry]));
        let worth = u64::from(work.max(1).ilog2() + 1).max(old.unwrap_or(0) >> DATA_BITS);
        let data = merge(old.map(|data| data % (1 << DATA_BITS)));
        debug_assert!(data >> DATA_BITS == 0);
        write(bucket, entry, key, worth << DATA_BITS | data);
        bucket[0].store(version + 2, Ordering::Release);
    }

    /// Offers `record` of each entry. A bucket that is written meanwhile is read again.
    pub fn offer_entries<R: super::Storable>(&self, top_entries: &mut TopEntries, record: impl Fn(TableEntry) -> R) {
        for bucket in (0..self.buckets).map(|index| self.bucket(index)) {
            let is_wanted = |word: u64| word != 0 && top_entries.wants((word >> DATA_BITS) as u8);
            if !bucket[DATA..].iter().map(read).any(is_wanted) {
                continue;
            }
            let entries: [TableEntry; ENTRIES] = read_whole(bucket, || std::array::from_fn(|at| entry_at(bucket, at)));
            for entry in entries.into_iter().filter(|entry| entry.word != 0) {
                top_entries.offer(entry.worth(), &record(entry));
            }
        }
    }

    /// Stores `data` with the key and the worth of a saved entry.
    pub fn put_back(&self, entry: TableEntry, data: u64) {
        self.store(entry.key, 1 << (entry.worth().clamp(1, 64) - 1), |_| data);
    }

    #[inline]
    fn bucket(&self, index: usize) -> &[AtomicU64; BUCKET_WORDS] {
        &self.words.as_chunks().0[index]
    }

    #[inline]
    fn bucket_of(&self, key: u128) -> &[AtomicU64; BUCKET_WORDS] {
        self.bucket(index_hash(key) & (self.buckets - 1))
    }

    fn estimated_entries(&self) -> u64 {
        let sample = self.buckets.min(256);
        let used = (0..sample).flat_map(|index| &self.bucket(index)[DATA..]).filter(|data| read(data) != 0);
        (used.count() * (self.buckets / sample)) as u64
    }

    /// Splits each bucket in place, so that growing never needs a second table.
    fn for_each_bucket(&self, budget: &Budget, stop: &(impl Fn() -> bool + Sync), job: impl Fn(usize) + Sync) {
        let share = self.buckets.div_ceil(budget.threads());
        let goes_on = |index: &usize| !index.is_multiple_of(BUCKETS_BETWEEN_CHECKS) || !stop();
        let do_share = |thread: usize| (thread * share..self.buckets).take(share).take_while(goes_on).for_each(&job);
        if self.buckets < BUCKETS_WORTH_HUGE_PAGES {
            (0..budget.threads()).for_each(do_share);
        } else {
            budget.on_every_thread(&do_share);
        }
    }

    /// Splits every bucket, and says whether it did. Entries are all copied before any is cleared, so a stop loses none.
    fn split_unless(&self, budget: &Budget, stop: &(impl Fn() -> bool + Sync)) -> bool {
        let moves = |TableEntry { key, word }| word != 0 && index_hash(key) & self.buckets != 0;
        self.for_each_bucket(budget, stop, |index| {
            for entry in 0..ENTRIES {
                let old = entry_at(self.bucket(index), entry);
                write(self.bucket(index + self.buckets), entry, old.key, if moves(old) { old.word } else { 0 });
            }
        });
        if stop() {
            return false;
        }
        self.for_each_bucket(budget, stop, |index| {
            let bucket = self.bucket(index);
            (0..ENTRIES).filter(|&entry| moves(entry_at(bucket, entry))).for_each(|entry| write(bucket, entry, 0, 0));
        });
        true
    }

    fn split(&self, index: usize) {
        let (old, new) = (self.bucket(index), self.bucket(index + self.buckets));
        for entry in 0..ENTRIES {
            let TableEntry { key, word } = entry_at(old, entry);
            if word != 0 && index_hash(key) & self.buckets != 0 {
                write(new, entry, key, word);
                write(old, entry, 0, 0);
            }
        }
    }
}

impl Persist for Table {
    fn save(&self, most_words: usize) -> Vec<u64> {
        let mut top_entries = TopEntries::new(most_words);
        self.offer_entries(&mut top_entries, |entry| entry);
        top_entries.into_words()
    }

    fn restore(&mut self, saved: Reader, budget: &Budget) {
        // Room for twice the entries, so that few buckets overflow.
        self.grow(saved.words_left() as u64 * 2 / 3, budget);
        saved.records().for_each(|entry| self.put_back(entry, entry.data()));
    }
}

/// Keys may be whole positions, not hashes, so they are mixed before they choose a bucket.
#[inline]
pub fn index_hash(key: u128) -> usize {
    let folded = (key as u64) ^ ((key >> 64) as u64).wrapping_mul(0xD6E8_FEB8_6659_FD93).rotate_left(29);
    let product = u128::from(folded ^ 0x2545_F491_4F6C_DD1D) * 0x9E37_79B9_7F4A_7C15;
    (product as u64 ^ (product >> 64) as u64) as usize
}

#[inline]
fn read(word: &AtomicU64) -> u64 {
    word.load(Ordering::Relaxed)
}

/// What `look` sees of the bucket at a moment when nobody writes to it.
#[inline(always)]
fn read_whole<T>(bucket: &[AtomicU64; BUCKET_WORDS], look: impl Fn() -> T) -> T {
    loop {
        let version = bucket[0].load(Ordering::Acquire);
        let seen = look();
        fence(Ordering::Acquire);
        if version.is_multiple_of(2) && read(&bucket[0]) == version {
            return seen;
        }
        std::thread::yield_now();
    }
}

#[inline]
fn entry_at(bucket: &[AtomicU64; BUCKET_WORDS], entry: usize) -> TableEntry {
    let key = u128::from(read(&bucket[HIGH + entry])) << 64 | u128::from(read(&bucket[LOW + entry]));
    TableEntry { key, word: read(&bucket[DATA + entry]) }
}

#[inline]
fn find(bucket: &[AtomicU64; BUCKET_WORDS], key: u128) -> Option<usize> {
    (0..ENTRIES).find(|entry| {
        read(&bucket[LOW + entry]) == key as u64
            && read(&bucket[HIGH + entry]) == (key >> 64) as u64
            && read(&bucket[DATA + entry]) != 0
    })
}

#[inline]
fn cheapest(bucket: &[AtomicU64; BUCKET_WORDS]) -> usize {
    (0..ENTRIES).min_by_key(|entry| read(&bucket[DATA + entry]) >> DATA_BITS).unwrap_or(0)
}

#[inline]
fn write(bucket: &[AtomicU64; BUCKET_WORDS], entry: usize, key: u128, data: u64) {
    bucket[LOW + entry].store(key as u64, Ordering::Relaxed);
    bucket[HIGH + entry].store((key >> 64) as u64, Ordering::Relaxed);
    bucket[DATA + entry].store(data, Ordering::Relaxed);
}

/// Makes the version odd, and returns the even one that it had.
#[inline]
fn lock(version: &AtomicU64) -> u64 {
    loop {
        let even = read(version) & !1;
        if version.compare_exchange_weak(even, even + 1, Ordering::Acquire, Ordering::Relaxed).is_ok() {
            fence(Ordering::Release);
            return even;
        }
        std::thread::yield_now();
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::platform::Rng;

    #[test]
    fn a_doubling_that_is_stopped_anywhere_loses_nothing() {
        for steps in [0, 2, 6, 1_000] {
            let (mut table, calls) = (Table::new(1 << 20), AtomicU64::new(0));
            table.grow(10_000, &Budget::for_tests());
            assert!(table.words.make_room(8 * BUCKETS_BETWEEN_CHECKS * BUCKET_WORDS));
            (1..40).for_each(|key| table.store(key, 1, |_| key as u64));
            if table.split_unless(&Budget::for_tests(), &|| calls.fetch_add(1, Ordering::Relaxed) >= steps) {
                table.buckets *= 2;
            }
            assert_eq!(table.buckets / BUCKETS_BETWEEN_CHECKS, if steps > 4 { 8 } else { 4 });
            assert!((1..40).all(|key| table.probe(key) == Some(key as u64)));
        }
    }

    fn data_for(key: u128) -> u64 {
        (key as u64 ^ (key >> 64) as u64).wrapping_mul(977) >> 8
    }

    #[test]
    fn growing_keeps_every_entry() {
        let mut table = Table::new(8 << 20);
        (0..40).for_each(|key| table.store(key, 1, |_| data_for(key)));
        table.grow(100_000, &Budget::for_tests().with_threads(2));
        assert!(table.buckets > BUCKETS_WORTH_HUGE_PAGES);
        assert!((0..40).all(|key| table.probe(key) == Some(data_for(key))));
        assert_eq!(table.probe(1 << 64), None);
    }

    #[test]
    fn a_full_table_keeps_the_costly_entry() {
        let table = Table::new(0);
        table.store(7, 1_000_000, |_| 42);
        (100..10_000).for_each(|key| table.store(key, 1, |_| 1));
        assert_eq!(table.probe(7), Some(42));
    }

    #[test]
    fn a_saved_table_gives_back_its_costly_entries() {
        let (mut table, mut copy, budget) = (Table::new(8 << 20), Table::new(8 << 20), Budget::for_tests());
        table.grow(100_000, &budget);
        (0..10_000).for_each(|key| table.store(key, if key < 100 { 1 << 20 } else { 5 }, |_| data_for(key)));
        copy.restore(Reader::new(&table.save(3 * 100)), &budget);
        assert!((0..10_000).all(|key| copy.probe(key) == (key < 100).then(|| data_for(key))));
    }

    #[test]
    fn entries_do_not_tear_under_contention() {
        let table = Table::new(0);
        Budget::for_tests().with_threads(4).on_every_thread(&|thread| {
            let mut random = Rng::with_seed(thread as u64);
            for _ in 0..200_000 {
                let key = random.u128(..40) << 64 | random.u128(..40);
                assert!(table.probe(key).is_none_or(|data| data == data_for(key)));
                table.store(key, 1, |_| data_for(key));
            }
        });
    }
}
