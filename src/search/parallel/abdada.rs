//! ABDADA (Weill, "The ABDADA Distributed Minimax-Search Algorithm", 1996): a thread defers a move that another is
//! searching, and returns to it after the others, by when the table usually has its result. Every move is given once.

use std::collections::VecDeque;

use super::in_progress::{Mark, Peers};

/// The moves of one node, in the order in which this thread should search them.
pub struct Abdada<'a, I: Iterator> {
    /// The moves not yet looked at, best first.
    pub fresh: I,
    deferred: VecDeque<I::Item>,
    peers: Peers<'a>,
    /// Of the move given last, and so `None` before the first.
    mark: Option<Mark<'a>>,
}

impl<'a, I: Iterator> Abdada<'a, I> {
    #[inline]
    pub fn new(moves: I, peers: Peers<'a>) -> Self {
        Self { fresh: moves, deferred: VecDeque::new(), peers, mark: None }
    }

    /// The next move, whose `key` is marked as in progress until the next call. The first move is never deferred:
    /// it usually causes a cutoff, which would waste any work on the others.
    #[inline]
    pub fn next(&mut self, key: impl Fn(&I::Item) -> u128) -> Option<I::Item> {
        self.next_deferring_if(self.mark.is_some(), key)
    }

    /// As [`Self::next`], for a search that has its own rule for when threads may take different moves.
    #[inline]
    pub fn next_deferring_if(&mut self, may_defer: bool, key: impl Fn(&I::Item) -> u128) -> Option<I::Item> {
        if !self.peers.any() {
            return self.fresh.next();
        }
        self.mark = None;
        let next = loop {
            match self.fresh.next() {
                Some(mv) if may_defer && self.peers.are_searching(key(&mv)) => self.deferred.push_back(mv),
                fresh => break fresh.or_else(|| self.deferred.pop_front())?,
            }
        };
        self.mark = self.peers.mark(key(&next));
        Some(next)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::search::InProgress;

    #[test]
    fn moves_in_progress_come_last_except_the_first() {
        let in_progress = InProgress::default();
        let peers = in_progress.peers_if(true);
        let _marks = [1, 2, 4].map(|key| peers.mark(key));
        for (peers, order) in [(peers.only_if(false), [1, 2, 3, 4, 5]), (peers, [1, 3, 5, 2, 4])] {
            let mut moves = Abdada::new(1..=5, peers);
            for expected in order {
                assert_eq!(moves.next(|&key| key), Some(expected));
                assert_eq!(peers.are_searching(3), peers.any() && expected == 3);
            }
            assert_eq!(moves.next(|&key| key), None);
        }
    }
}
