//! Adding to a checkpoint's file, and compacting it.

use std::io::{self, BufWriter, Seek, SeekFrom, Write};
use std::sync::Arc;

use super::Journal;
use super::index::Index;
use crate::cli::checkpoint::frames::{self, Frame, Kind, heading};
use crate::cli::output;

/// The file is compacted once outdated tables take more than this, and more than the rest.
pub const MOST_WASTE: u64 = 32 << 20;
/// This many bytes of answers wait for a disk that is full. Later ones are not kept.
const MOST_PENDING: usize = 8 << 20;

impl Journal {
    /// The frame waits for the next [`flush`](Self::flush).
    pub fn add_answer(&mut self, index: u64, frame: &[u8]) {
        if self.pending.len() < MOST_PENDING {
            self.pending.extend_from_slice(frame);
            self.index.drop_tables(index);
        }
    }

    pub fn has_pending(&self) -> bool {
        !self.pending.is_empty()
    }

    pub fn flush(&mut self) -> io::Result<()> {
        if self.has_pending() {
            self.seek_end()?;
            (&*self.file).write_all(&self.pending)?;
            self.grown_to(self.end + self.pending.len() as u64);
            self.pending.clear();
        }
        Ok(())
    }

    pub fn add_table(&mut self, frame: &Frame, words: &[u64]) -> io::Result<()> {
        self.flush()?;
        if self.index.waste > MOST_WASTE.max(self.end / 2) {
            self.compact()?;
        }
        self.seek_end()?;
        let mut file = &*self.file;
        frame.write_table(&mut file, words)?;
        let end = file.stream_position()?;
        self.index.add(frame, self.end..end);
        self.grown_to(end);
        Ok(())
    }

    /// Drops what a failed write has left. The next write counts as failed until [`grown_to`](Self::grown_to).
    fn seek_end(&mut self) -> io::Result<()> {
        if !std::mem::take(&mut self.ends_cleanly) {
            self.file.set_len(self.end)?;
        }
        (&*self.file).seek(SeekFrom::Start(self.end)).map(drop)
    }

    fn grown_to(&mut self, end: u64) {
        (self.written, self.end, self.ends_cleanly) = (self.written + end - self.end, end, true);
    }

    /// Copies the frames that still count to a new file, which takes this one's place once it is complete.
    fn compact(&mut self) -> io::Result<()> {
        let (mut index, mut end) = (Index::default(), frames::HEADING_BYTES as u64);
        let file = output::replace(&self.path, Some(&self.file.metadata()?), |draft| {
            let _ = draft.try_lock();
            let mut out = BufWriter::new(draft);
            out.write_all(&heading())?;
            frames::scan(&self.file, self.end, |frame, start, bytes| {
                let latest = || self.index.tables.get(&(frame.index, frame.name.to_owned())).map(|bytes| bytes.start);
                if frame.kind == Kind::Table && latest() != Some(start) {
                    return Ok(());
                }
                index.add(frame, end..end + bytes.len() as u64);
                end += bytes.len() as u64;
                out.write_all(bytes)
            })?;
            out.flush()
        })?;
        output::sync_name(&self.path);
        (self.file, self.index, self.end, self.window) = (Arc::new(file), index, end, (0, Vec::new()));
        Ok(())
    }
}
