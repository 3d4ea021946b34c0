//! The tables of one position, in a checkpoint.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use super::frames::{Frame, Kind};
use super::shared::Checkpoint;
use crate::search::CheckpointStore;

pub struct PositionStore<F> {
    checkpoint: Arc<Checkpoint>,
    index: u64,
    /// Gives the position on one line, which can take longer than an easy search.
    position: F,
    /// While this is false, loading need not take the checkpoint's lock.
    may_be_stored: AtomicBool,
}

impl<F: Fn() -> String + Send + Sync + 'static> PositionStore<F> {
    pub fn boxed(checkpoint: &Arc<Checkpoint>, index: u64, position: F) -> Box<dyn CheckpointStore> {
        let may_be_stored = AtomicBool::new(checkpoint.may_hold(index));
        Box::new(Self { checkpoint: Arc::clone(checkpoint), index, position, may_be_stored })
    }
}

impl<F: Fn() -> String + Send + Sync> CheckpointStore for PositionStore<F> {
    fn load(&self, table: &str) -> Vec<u64> {
        let bytes = self.may_be_stored.load(Relaxed).then(|| self.checkpoint.table(self.index, table)).flatten();
        let stored = bytes.as_deref().and_then(Frame::parse).filter(|(frame, _)| frame.position == (self.position)());
        stored.iter().flat_map(|(_, body)| body.as_chunks().0).map(|&word| u64::from_le_bytes(word)).collect()
    }

    fn store(&self, table: &str, words: &[u64]) {
        self.may_be_stored.store(true, Relaxed);
        let position = &(self.position)();
        self.checkpoint.add_table(&Frame { kind: Kind::Table, index: self.index, position, name: table }, words);
    }
}
