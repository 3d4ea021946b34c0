//! Endgame tables that are too large to build for every search, and so are kept on disk if the user asks.

use std::ops::Range;

use super::{Budget, Stop};

/// An array of words, which may be in a file.
pub trait StoredTable: Send + Sync {
    /// `None` if some of them are damaged or missing.
    fn words(&self, range: Range<usize>) -> Option<&[u64]>;
}

impl StoredTable for Vec<u64> {
    #[inline]
    fn words(&self, range: Range<usize>) -> Option<&[u64]> {
        self.get(range)
    }
}

/// Where tables are kept. A name stands for the meaning of every word, so a change to that needs a new name.
pub trait TableStore: Send + Sync {
    /// The table of this name, if it is there and has so many words.
    fn open(&self, name: &str, words: usize) -> Option<Box<dyn StoredTable>>;
}

/// Some tables that are built together.
pub struct TableGroup {
    /// Each one's name, and its size in words.
    pub tables: Vec<(String, usize)>,
    /// What building them takes, in the units of a budget and in bytes of memory.
    pub work: u64,
    pub memory: usize,
}

/// The tables of one game with its settings.
pub trait EndgameTables {
    /// Each group needs only those before it.
    fn groups(&self) -> Vec<TableGroup>;

    /// The words of each table of a group, given a `store` with the earlier groups. It tells `progress` of the work
    /// that it does.
    fn build(
        &self,
        group: usize,
        store: &dyn TableStore,
        budget: &Budget,
        progress: &dyn Fn(u64),
    ) -> Result<Vec<Vec<u64>>, Stop>;
}
