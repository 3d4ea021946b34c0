//! The parts of a long file, which are made in any order and wait on the disk for their turn.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};

use parking_lot::Mutex;

use crate::cli::signals::is_interrupted;

/// After a failure it holds only that.
pub struct Spool<K>(Mutex<io::Result<Parts<K>>>);

struct Parts<K> {
    file: File,
    /// Each part's key, start and length.
    places: Vec<(K, u64, usize)>,
}

impl<K: Ord> Spool<K> {
    pub(super) fn new(file: File) -> Self {
        Self(Mutex::new(Ok(Parts { file, places: Vec::new() })))
    }

    pub fn add(&self, key: K, bytes: &[u8]) {
        let mut state = self.0.lock();
        let Ok(Parts { file, places }) = &mut *state else { return };
        let start = places.last().map_or(0, |&(_, start, length)| start + length as u64);
        places.push((key, start, bytes.len()));
        if let Err(error) = file.write_all(bytes) {
            *state = Err(error);
        }
    }

    pub fn has_failed(&self) -> bool {
        self.0.lock().is_err()
    }

    /// The parts, in the order of their keys. Ctrl-C makes the next one fail.
    pub fn into_parts(self) -> io::Result<impl Iterator<Item = io::Result<Vec<u8>>>> {
        let Parts { mut file, mut places } = self.0.into_inner()?;
        places.sort_unstable();
        Ok(places.into_iter().map(move |(_, start, length)| {
            if is_interrupted() {
                return Err(io::ErrorKind::Interrupted.into());
            }
            let mut bytes = vec![0; length];
            file.seek(SeekFrom::Start(start))?;
            file.read_exact(&mut bytes).map(|()| bytes)
        }))
    }
}
