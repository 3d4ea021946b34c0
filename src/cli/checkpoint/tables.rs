//! The tables of one position, in a checkpoint.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use super::frames::{Frame, Kind};
use super::keeper::Keeper;
use crate::search::CheckpointStore;

pub struct Tables<F> {
    keeper: Arc<Keeper>,
    index: u64,
    /// Gives the position on one line, which can take longer than an easy search.
    position: F,
    may_be_stored: AtomicBool,
}

impl<F: Fn() -> String + Send + Sync + 'static> Tables<F> {
    pub fn boxed(keeper: &Arc<Keeper>, index: u64, position: F) -> Box<dyn CheckpointStore> {
        let may_be_stored = AtomicBool::new(keeper.may_hold(index));
        Box::new(Self { keeper: Arc::clone(keeper), index, position, may_be_stored })
    }
}

impl<F: Fn() -> String + Send + Sync> CheckpointStore for Tables<F> {
    fn load(&self, table: &str) -> Vec<u64> {
        let bytes = self.may_be_stored.load(Relaxed).then(|| self.keeper.table(self.index, table)).flatten();
        let stored = bytes.as_deref().and_then(Frame::parse).filter(|(frame, _)| frame.position == (self.position)());
        stored.iter().flat_map(|(_, body)| body.as_chunks().0).map(|&word| u64::from_le_bytes(word)).collect()
    }

    fn store(&self, table: &str, words: &[u64]) {
        self.may_be_stored.store(true, Relaxed);
        let position = &(self.position)();
        self.keeper.add_table(&Frame { kind: Kind::Table, index: self.index, position, name: table }, words);
    }
}
