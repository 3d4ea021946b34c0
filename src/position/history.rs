//! The moves of a game, in a list that is cheap to clone however long it is.

use std::sync::Arc;

use crate::search::AnyMove;

/// A clone copies so many moves at most, and shares the rest.
const CHUNK: usize = 64;

#[derive(Clone, Default)]
pub struct History {
    earlier: Option<Arc<History>>,
    latest: Vec<AnyMove>,
    len: usize,
}

impl History {
    pub fn len(&self) -> usize {
        self.len
    }

    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    /// Lets later clones share all the moves so far.
    pub fn share(&mut self) {
        *self = Self { len: self.len, earlier: Some(Arc::new(std::mem::take(self))), latest: Vec::new() };
    }

    pub fn push(&mut self, mv: AnyMove) {
        if self.latest.len() == CHUNK {
            self.share();
        }
        // Most lists hold one move, as in a tree of positions, or else a whole game.
        self.latest.reserve_exact(if self.latest.is_empty() { 1 } else { CHUNK - self.latest.len() });
        self.latest.push(mv);
        self.len += 1;
    }

    pub fn iter(&self) -> impl Iterator<Item = AnyMove> {
        let chunks: Vec<&Self> = std::iter::successors(Some(self), |chunk| chunk.earlier.as_deref()).collect();
        chunks.into_iter().rev().flat_map(|chunk| &chunk.latest).copied()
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
        }
    }
}
