//! Saving the proofs that took a search the most work, so that a later process can carry on from them.
//!
//! An engine wraps each table that holds proofs in a [`Saved`], which fills it from the budget's
//! [`CheckpointStore`], if there is one. While the engine searches, the store's owner calls [`save_what_is_due`] now
//! and then from another thread, which copies the tables' best entries there.

mod storable;
mod top_entries;
mod watch;

pub(crate) use storable::storable;
pub use storable::{Reader, Storable};
pub use top_entries::TopEntries;
pub use watch::save_what_is_due;

use std::ops::{Deref, DerefMut};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::Duration;

use parking_lot::Mutex;

use super::{Budget, Stop};
use crate::platform::Instant;

/// Saves come sooner at first, when they are small, and then this far apart.
const SAVE_EVERY: Duration = Duration::from_secs(20);
const FIRST_SAVE: Duration = Duration::from_secs(1);
/// A shorter search is quicker to repeat than to save.
const WORTH_SAVING: Duration = Duration::from_millis(10);
/// Ctrl-C does not wait for a save that may take longer.
const QUICK_SAVE: Duration = Duration::from_millis(400);

/// A table may save more the longer it was searched, up to 24 MiB, so that saving stays a small share of the time.
const WORDS_A_SECOND: f64 = 200_000.0;
const LEAST_WORDS: usize = 1 << 15;
const MOST_WORDS: usize = 3 << 20;

/// A table whose proofs can outlive the process.
pub trait Persist: Sync {
    /// The entries that took the most work, in about `most_words`. Other threads may be searching meanwhile.
    fn save(&self, most_words: usize) -> Vec<u64>;

    /// Fills a new table from what `save` gave.
    fn restore(&mut self, saved: Reader, budget: &Budget);
}

/// Where the tables of one position are kept.
pub trait CheckpointStore: Send + Sync {
    /// The words of the table with this name, or none if it was never stored.
    fn load(&self, table: &str) -> Vec<u64>;

    fn store(&self, table: &str, words: &[u64]);
}

/// A table with the name that it is saved under. The name stands for the meaning of its keys and entries, so a
/// change to either needs a new name, and a migration from the old one.
pub struct Saved<T: ?Sized> {
    name: &'static str,
    table: T,
}

pub type Tables<'a> = Vec<&'a Saved<dyn Persist + 'a>>;

impl<T: Persist> Saved<T> {
    pub fn new(name: &'static str, mut table: T, budget: &Budget) -> Self {
        if let Some(saver) = budget.saver()
            && let words = saver.store.load(name)
            && !words.is_empty()
        {
            saver.most_restored.fetch_max(words.len(), Relaxed);
            // If a limit cut this short, the next save would overwrite the proofs that were left out.
            table.restore(Reader::new(&words), &budget.unlimited());
        }
        Self { name, table }
    }
}

impl<T: ?Sized> Deref for Saved<T> {
    type Target = T;

    #[inline(always)]
    fn deref(&self) -> &T {
        &self.table
    }
}

impl<T: ?Sized> DerefMut for Saved<T> {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut T {
        &mut self.table
    }
}

/// Decides when a search saves, and how much.
pub struct Saver {
    store: Box<dyn CheckpointStore>,
    started: Instant,
    /// The words of the largest table that was loaded. A save may be at least as large.
    most_restored: AtomicUsize,
    /// When the last save ended, and how long it took.
    last: Mutex<(Instant, Duration)>,
}

impl Saver {
    pub fn new(store: Box<dyn CheckpointStore>) -> Self {
        let started = Instant::now();
        Self { store, started, most_restored: AtomicUsize::new(0), last: Mutex::new((started, Duration::ZERO)) }
    }

    fn until_due(&self) -> Duration {
        let (last, _) = *self.last.lock();
        (last - self.started).clamp(FIRST_SAVE, SAVE_EVERY).saturating_sub(last.elapsed())
    }

    fn is_due(&self) -> bool {
        self.until_due().is_zero()
    }

    fn save(&self, tables: &Tables) {
        // However many positions are being searched, one is copied at a time, which bounds the memory for copies.
        static COPYING: Mutex<()> = Mutex::new(());
        let (_alone, begun) = (COPYING.lock(), Instant::now());
        let earned = (self.started.elapsed().as_secs_f64() * WORDS_A_SECOND) as usize;
        let most_words = (self.most_restored.load(Relaxed) + earned).clamp(LEAST_WORDS, MOST_WORDS);
        tables.iter().for_each(|saved| self.store.store(saved.name, &saved.save(most_words)));
        *self.last.lock() = (Instant::now(), begun.elapsed());
    }
}

impl Budget {
    /// Does `search`, and saves the tables whenever that falls due meanwhile.
    pub fn saving<'a, T>(&self, tables: impl FnOnce() -> Tables<'a>, search: impl FnOnce() -> T) -> T {
        let (mut search, mut result) = (Some(search), None);
        let mut run = || result = search.take().map(|search| search());
        match self.saver() {
            Some(saver) => watch::watched(saver, &tables(), &mut run),
            None => run(),
        }
        result.expect("the search has run")
    }

    /// A budget that also ends when the next save is due.
    pub fn until_save(&self) -> Self {
        self.saver().map_or_else(|| self.clone(), |saver| self.within(saver.until_due()))
    }

    /// Saves the tables of a search that has ended, unless it was short or Ctrl-C would have to wait.
    pub fn save_at_end<'a>(&self, tables: impl FnOnce() -> Tables<'a>) {
        let Some(saver) = self.saver() else { return };
        let (last, took) = *saver.last.lock();
        let is_worthwhile = match self.check() {
            Err(Stop::Interrupted) if took > QUICK_SAVE => false,
            Err(_) => last.elapsed() > WORTH_SAVING + took,
            Ok(()) => last.elapsed() > FIRST_SAVE,
        };
        if is_worthwhile {
            saver.save(&tables());
        }
    }
}
