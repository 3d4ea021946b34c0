//! An open checkpoint, which all threads share. It decides when to write and sync, and what to tell the user.

use std::io::{self, ErrorKind};
use std::iter::repeat;
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::time::{Duration, Instant};

use parking_lot::Mutex;

use super::frames::Frame;
use super::journal::Journal;
use super::messages;
use crate::cli::console::Console;
use crate::cli::output::{self, messages::reason};
use crate::cli::waiting::at_intervals;
use crate::search::save_what_is_due;
use crate::text::Text;

/// How often saves that are due are made, and waiting answers written.
const ROUND: Duration = Duration::from_millis(100);
/// A write costs about what an easy answer does, so a run may make this many, and one more each millisecond.
const FIRST_WRITES: u64 = 200;
/// How long, and how much, data may wait in the system's cache, where only a power cut would lose it.
const MOST_UNSYNCED_TIME: Duration = Duration::from_secs(1);
const MOST_UNSYNCED_BYTES: u64 = 4 << 20;

pub struct Checkpoint {
    name: String,
    journal: Mutex<Journal>,
    console: Console,
    /// The last place in the input of which earlier runs stored anything.
    last_of_earlier_runs: u64,
    opened: Instant,
    writes: AtomicU64,
    /// The bytes written at the last sync, and when the next is due.
    synced: Mutex<(u64, Instant)>,
    /// Whether the last save failed, and whether any has.
    is_failing: AtomicBool,
    has_failed: AtomicBool,
}

impl Checkpoint {
    /// Gives `None` if the disk has no room even for an empty file.
    pub fn open(path: &Path, console: &Console) -> Result<Option<Arc<Self>>, Text> {
        let name = path.to_string_lossy().into_owned();
        let journal = match Journal::open_file(path) {
            Err(error) if matches!(error.kind(), ErrorKind::StorageFull | ErrorKind::QuotaExceeded) => {
                console.warn(&messages::cannot_make(&name, &reason(&error)));
                return Ok(None);
            }
            file => file.map_err(|error| reason(&error)).and_then(|file| Journal::read(path, file)),
        };
        let journal = journal.map_err(|cause| messages::refused(&name, &cause))?;
        Ok(Some(Arc::new(Self {
            name,
            last_of_earlier_runs: journal.index.last(),
            journal: Mutex::new(journal),
            console: console.clone(),
            opened: Instant::now(),
            writes: AtomicU64::new(0),
            synced: Mutex::new((0, Instant::now())),
            is_failing: AtomicBool::new(false),
            has_failed: AtomicBool::new(false),
        })))
    }

    /// Checks by a run's first position that the file is new, or was begun for the same run.
    pub fn admit(&self, index: u64, position: &str) -> Result<(), Text> {
        let mut journal = self.journal.lock();
        if journal.admit(index, position).map_err(|cause| messages::refused(&self.name, &cause))? {
            self.console.note(&messages::carrying_on(&self.name));
            if journal.torn_bytes() > 0 {
                self.console.warn(&messages::torn(&self.name, journal.torn_bytes()));
            }
        }
        self.flush(&mut journal);
        Ok(())
    }

    /// Whether earlier runs got as far as this position. It takes no lock.
    pub fn may_hold(&self, index: u64) -> bool {
        index <= self.last_of_earlier_runs
    }

    pub fn table(&self, index: u64, name: &str) -> Option<Vec<u8>> {
        self.journal.lock().table(index, name)
    }

    pub fn answer(&self, index: u64) -> Option<Vec<u8>> {
        self.may_hold(index).then(|| self.journal.lock().answer(index))?
    }

    pub fn add_table(&self, frame: &Frame, words: &[u64]) {
        let saved = self.journal.lock().add_table(frame, words);
        self.report(saved);
    }

    /// `now` is when the answer was found.
    pub fn add_answer(&self, frame: &Frame, body: &[&[u8]], now: Instant) {
        let (bytes, allowed) = (frame.with_body(body), FIRST_WRITES + (now - self.opened).as_millis() as u64);
        let mut journal = self.journal.lock();
        let was_waiting = journal.has_pending();
        journal.add_answer(frame.index, &bytes);
        // A write that has failed is tried again in the next round, not with every answer.
        if self.writes.load(Relaxed) < allowed && !(was_waiting && self.is_failing.load(Relaxed)) {
            self.writes.fetch_add(1, Relaxed);
            self.flush(&mut journal);
        }
    }

    fn flush(&self, journal: &mut Journal) {
        if journal.has_pending() {
            self.report(journal.flush());
        }
    }

    /// A full disk does not end a long proof. It is reported once, until a save succeeds again.
    fn report(&self, saved: io::Result<()>) {
        if let (false, Err(error)) = (self.is_failing.swap(saved.is_err(), Relaxed), saved) {
            self.has_failed.store(true, Relaxed);
            self.console.warn(&messages::cannot_save(&self.name, &reason(&error)));
        }
    }

    /// Does `work` while another thread saves and syncs. All is on the disk when this returns.
    pub fn saving_during<T>(&self, work: impl FnOnce() -> T) -> T {
        let result = at_intervals(repeat(ROUND), || self.save_and_sync(false), work);
        self.save_and_sync(true);
        if self.has_failed.load(Relaxed) {
            self.console.warn(&messages::incomplete(&self.name));
        }
        result
    }

    fn save_and_sync(&self, is_last: bool) {
        save_what_is_due();
        let mut journal = self.journal.lock();
        self.flush(&mut journal);
        let (file, path, written) = (Arc::clone(&journal.file), journal.path.clone(), journal.written);
        // The searches need not wait for the disk.
        drop(journal);
        let (synced, due) = &mut *self.synced.lock();
        if written > *synced && (is_last || Instant::now() >= *due || written - *synced > MOST_UNSYNCED_BYTES) {
            file.sync_data().unwrap_or_else(|error| self.report(Err(error)));
            if *synced == 0 {
                output::sync_name(&path);
            }
            (*synced, *due) = (written, Instant::now() + MOST_UNSYNCED_TIME);
        }
    }
}
