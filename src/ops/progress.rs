//! Following a long search from outside.

use std::sync::Arc;

use parking_lot::Mutex;

use crate::position::Position;
use crate::search::{Budget, Outlook};

/// Where a search leaves its best move so far. Clones share it.
#[derive(Clone, Default)]
pub struct LatestOutlook(Arc<Mutex<Option<Outlook>>>);

impl LatestOutlook {
    /// The budget with which a search of `position` reports here.
    pub fn follow(&self, position: &Position, budget: &Budget) -> Budget {
        let Ok(game) = position.game() else { return budget.clone() };
        let latest = Arc::clone(&self.0);
        budget.with_observer(game.observer(Box::new(move |outlook| *latest.lock() = Some(outlook))))
    }

    pub fn get(&self) -> Option<Outlook> {
        self.0.lock().clone()
    }

    pub fn clear(&self) {
        *self.0.lock() = None;
    }
}
