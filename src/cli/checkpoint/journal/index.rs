//! Where a checkpoint's frames lie in its file.

use std::collections::BTreeMap;
use std::ops::Range;

use crate::cli::checkpoint::frames::{Frame, Kind};

#[derive(Default)]
pub struct Index {
    /// The place in the input and the position that the file was begun for.
    pub subject: Option<(u64, String)>,
    /// By place and name, the latest frame of each table.
    pub tables: BTreeMap<(u64, String), Range<u64>>,
    /// By place, the latest answer of earlier runs.
    pub answers: BTreeMap<u64, Range<u64>>,
    /// The bytes of tables that no longer count.
    pub waste: u64,
}

impl Index {
    /// Takes note of a frame that follows all the others.
    pub fn add(&mut self, frame: &Frame, bytes: Range<u64>) {
        match frame.kind {
            Kind::Subject => self.subject = Some((frame.index, frame.position.to_owned())),
            Kind::Table => {
                let old = self.tables.insert((frame.index, frame.name.to_owned()), bytes);
                self.waste += old.map_or(0, |old| old.end - old.start);
            }
            Kind::Answer => {
                self.answers.insert(frame.index, bytes);
                self.drop_tables(frame.index);
            }
        }
    }

    /// Forgets the tables of a position that has its answer. The first keeps them, since they may serve another
    /// question about it.
    pub fn drop_tables(&mut self, index: u64) {
        if !self.tables.is_empty() && self.subject.as_ref().is_some_and(|&(first, _)| first != index) {
            let dropped = self.tables.extract_if((index, String::new())..(index + 1, String::new()), |_, _| true);
            self.waste += dropped.map(|(_, old)| old.end - old.start).sum::<u64>();
        }
    }

    /// No frame is of a position past this one.
    pub fn last(&self) -> u64 {
        let of_table = self.tables.last_key_value().map(|(&(index, _), _)| index);
        of_table.max(self.answers.last_key_value().map(|(&index, _)| index)).unwrap_or(0)
    }
}
