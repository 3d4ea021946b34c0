//! An open checkpoint: when it is written and synced, and what the user is told of it.

use std::io::{self, ErrorKind};
use std::path::Path;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, mpsc};
use std::time::{Duration, Instant};

use parking_lot::Mutex;

use super::frames::Frame;
use super::journal::Journal;
use super::messages;
use crate::cli::console::Console;
use crate::cli::output::{self, messages::reason};
use crate::cli::session::Session;
use crate::search::save_what_is_due;
use crate::text::Text;

/// How often saves that are due are made, and waiting answers written.
const ROUND: Duration = Duration::from_millis(100);
/// A write costs about what an easy answer does, so a run has so many, and earns another each millisecond.
const FIRST_WRITES: u64 = 200;
/// How long, or how much, may wait in the system's cache, where only a power cut would lose it.
const MOST_UNSYNCED: (Duration, u64) = (Duration::from_secs(1), 4 << 20);

pub struct Keeper {
    name: String,
    journal: Mutex<Journal>,
    console: Console,
    last_of_earlier_runs: u64,
    opened: Instant,
    writes: AtomicU64,
    /// Whether the last save failed, and whether any has.
    is_failing: AtomicBool,
    has_failed: AtomicBool,
}

impl Keeper {
    pub fn open(session: &Session) -> Result<Option<Arc<Self>>, Text> {
        session.options.checkpoint.as_ref().map_or(Ok(None), |path| Self::at(path, &session.console))
    }

    /// `None` if the disk has no room even for an empty file.
    pub fn at(path: &Path, console: &Console) -> Result<Option<Arc<Self>>, Text> {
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
            last_of_earlier_runs: journal.last_index(),
            journal: Mutex::new(journal),
            console: console.clone(),
            opened: Instant::now(),
            writes: AtomicU64::new(0),
            is_failing: AtomicBool::new(false),
            has_failed: AtomicBool::new(false),
        })))
    }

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
        let (bytes, earned) = (frame.with_body(body), FIRST_WRITES + (now - self.opened).as_millis() as u64);
        let mut journal = self.journal.lock();
        let was_waiting = journal.has_pending();
        journal.add_answer(frame.index, &bytes);
        // A write that has failed is tried again in the next round, not with every answer.
        if self.writes.load(Relaxed) < earned && !(was_waiting && self.is_failing.load(Relaxed)) {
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
    pub fn tend_during<T>(&self, work: impl FnOnce() -> T) -> Result<T, Text> {
        let (working, ended) = mpsc::channel::<()>();
        let result = std::thread::scope(|scope| {
            std::thread::Builder::new().spawn_scoped(scope, move || self.tend(&ended))?;
            let _working = working;
            Ok(work())
        });
        if self.has_failed.load(Relaxed) {
            self.console.warn(&messages::incomplete(&self.name));
        }
        result.map_err(|error| messages::refused(&self.name, &reason(&error)))
    }

    fn tend(&self, ended: &mpsc::Receiver<()>) {
        let (mut synced, mut due, mut is_last) = (0, Instant::now(), false);
        while !is_last {
            is_last = ended.recv_timeout(ROUND) != Err(mpsc::RecvTimeoutError::Timeout);
            save_what_is_due();
            let mut journal = self.journal.lock();
            self.flush(&mut journal);
            let (file, path, written) = (Arc::clone(&journal.file), journal.path.clone(), journal.written);
            // The searches need not wait for the disk.
            drop(journal);
            if written > synced && (is_last || Instant::now() >= due || written - synced > MOST_UNSYNCED.1) {
                file.sync_data().unwrap_or_else(|error| self.report(Err(error)));
                if synced == 0 {
                    output::sync_name(&path);
                }
                (synced, due) = (written, Instant::now() + MOST_UNSYNCED.0);
            }
        }
    }
}
