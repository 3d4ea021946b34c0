//! A checkpoint's file. Frames are only ever added to its end, so a crash can tear only the last one, and the
//! one that it was to replace is still there.

mod index;
mod writing;

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Read, Seek, SeekFrom};
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use self::index::Index;
use super::frames::{self, Frame, HEADING_BYTES, Kind, MAGIC, VERSION, heading};
use super::messages;
use crate::cli::output::messages::{is_read_only, reason};
use crate::cli::signals::is_interrupted;
use crate::text::Text;

/// Answers are wanted much in the order of the file, so one read fetches many.
const READ_AHEAD: u64 = 1 << 13;

pub struct Journal {
    pub path: PathBuf,
    pub file: Arc<File>,
    pub index: Index,
    /// Where the last whole frame ends, and whether the file is known to end there too.
    end: u64,
    ends_cleanly: bool,
    /// The frames that are still to be written at `end`.
    pending: Vec<u8>,
    /// The bytes that this run has written.
    pub written: u64,
    /// What was last read, and where it starts.
    window: (u64, Vec<u8>),
}

impl Journal {
    pub fn open_file(path: &Path) -> io::Result<File> {
        File::options().read(true).write(true).create(true).truncate(false).open(path)
    }

    /// Reads the file. Nothing is written until [`admit`](Self::admit) has succeeded.
    pub fn read(path: &Path, file: File) -> Result<Self, Text> {
        let reason = |error: io::Error| reason(&error);
        let about = file.metadata().map_err(reason)?;
        if !about.is_file() {
            return Err(messages::not_a_checkpoint());
        }
        if about.permissions().readonly() {
            return Err(is_read_only());
        }
        // Some file systems have no locks, which is no reason to stop.
        if let Err(TryLockError::WouldBlock) = file.try_lock() {
            return Err(messages::in_use());
        }
        let (start, mut index) = (first_bytes(&file, HEADING_BYTES).map_err(reason)?, Index::default());
        let add = |frame: &Frame, start, bytes: &[u8]| {
            index.add(frame, start..start + bytes.len() as u64);
            if is_interrupted() { Err(ErrorKind::Interrupted.into()) } else { Ok(()) }
        };
        let version = start.strip_prefix(MAGIC).and_then(|version| Some(u32::from_le_bytes(version.try_into().ok()?)));
        let end = match version {
            Some(VERSION) => file.metadata().and_then(|now| frames::scan(&file, now.len(), add)).map_err(reason)?,
            Some(version) => return Err(messages::other_version(version, VERSION)),
            None if heading().starts_with(&start) => 0,
            None => return Err(messages::not_a_checkpoint()),
        };
        let (path, file) = (fs::canonicalize(path).map_err(reason)?, Arc::new(file));
        let (pending, window) = Default::default();
        Ok(Self { path, file, index, end, ends_cleanly: false, pending, written: 0, window })
    }

    /// Accepts a run by its first position, if the file is new or was begun for the same. Says whether it was.
    pub fn admit(&mut self, index: u64, position: &str) -> Result<bool, Text> {
        match &self.index.subject {
            Some((first, line)) if (*first, line.as_str()) == (index, position) => return Ok(true),
            Some((first, line)) if line == position => return Err(messages::other_shard(*first, index)),
            Some((_, line)) => return Err(messages::other_position(line, position)),
            None => {}
        }
        let start = [heading(), Frame { kind: Kind::Subject, index, position, name: "" }.with_body(&[])].concat();
        // Only a first write that was torn may be written over.
        if !start.starts_with(&first_bytes(&self.file, start.len() + 1).map_err(|error| reason(&error))?) {
            return Err(messages::damaged());
        }
        (self.index.subject, self.end, self.pending) = (Some((index, position.to_owned())), 0, start);
        Ok(false)
    }

    /// The bytes past the last whole frame, which the next write drops.
    pub fn torn_bytes(&self) -> u64 {
        self.file.metadata().map_or(0, |metadata| metadata.len().saturating_sub(self.end))
    }

    /// The bytes of a table's latest frame.
    pub fn table(&self, index: u64, name: &str) -> Option<Vec<u8>> {
        self.bytes(self.index.tables.get(&(index, name.to_owned()))?.clone()).ok()
    }

    /// The bytes of the latest answer that an earlier run gave.
    pub fn answer(&mut self, index: u64) -> Option<Vec<u8>> {
        let Range { start, end } = *self.index.answers.get(&index)?;
        if start < self.window.0 || end > self.window.0 + self.window.1.len() as u64 {
            self.window = (start, self.bytes(start..(start + READ_AHEAD).clamp(end, self.end)).ok()?);
        }
        let (first, bytes) = &self.window;
        Some(bytes[(start - first) as usize..(end - first) as usize].to_vec())
    }

    fn bytes(&self, place: Range<u64>) -> io::Result<Vec<u8>> {
        let (mut file, mut bytes) = (&*self.file, vec![0; (place.end - place.start) as usize]);
        file.seek(SeekFrom::Start(place.start))?;
        file.read_exact(&mut bytes).map(|()| bytes)
    }
}

fn first_bytes(mut file: &File, most: usize) -> io::Result<Vec<u8>> {
    let mut start = Vec::new();
    file.rewind()?;
    file.take(most as u64).read_to_end(&mut start).map(|_| start)
}

#[cfg(test)]
mod tests;
