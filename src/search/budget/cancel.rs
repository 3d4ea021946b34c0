//! Stopping a search from outside.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

/// A switch that stops the searches that were given it, from any thread. Its clones share the switch.
#[derive(Clone, Debug, Default)]
pub struct Cancel(Arc<AtomicBool>);

impl Cancel {
    /// A switch that is off.
    pub fn new() -> Self {
        Self::default()
    }

    /// Makes those searches end soon, and later ones at once. Each reports what it has found, as at a time limit.
    pub fn cancel(&self) {
        self.set(true);
    }

    /// Whether [`cancel`](Self::cancel) has been called.
    pub fn is_cancelled(&self) -> bool {
        self.0.load(Relaxed)
    }

    pub(crate) fn set(&self, is_cancelled: bool) {
        self.0.store(is_cancelled, Relaxed);
    }
}
