//! The moves of a game, in a list that is cheap to clone however long it is.

use std::sync::Arc;

use crate::search::AnyMove;

/// So many moves are copied at most. Clones share the rest.
const CHUNK: usize = 64;

#[derive(Clone, Default)]
pub struct History {
    earlier: Arc<Vec<Arc<[AnyMove]>>>,
    latest: Vec<AnyMove>,
}

impl History {
    pub fn len(&self) -> usize {
        CHUNK * self.earlier.len() + self.latest.len()
    }

    pub fn push(&mut self, mv: AnyMove) {
        if self.latest.len() == CHUNK {
            Arc::make_mut(&mut self.earlier).push(std::mem::take(&mut self.latest).into());
        }
        self.latest.push(mv);
    }

    pub fn last(&self) -> Option<AnyMove> {
        self.latest.last().copied()
    }

    pub fn iter(&self) -> impl Iterator<Item = AnyMove> {
        self.earlier.iter().flat_map(|chunk| chunk.iter()).chain(&self.latest).copied()
    }

    /// The memory that it takes, besides what it shares.
    pub fn bytes(&self) -> usize {
        self.latest.capacity() * size_of::<AnyMove>()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_clone_goes_its_own_way_at_any_length() {
        let mut history = History::default();
        for length in 0..3 * CHUNK {
            history.clone().push(AnyMove::new(usize::MAX));
            assert!(history.len() == length && history.iter().map(|mv| mv.get::<usize>()).eq(0..length));
            history.push(AnyMove::new(length));
            assert!(history.last() == Some(AnyMove::new(length)));
        }
    }
}
