//! Aborting a search when another thread has settled one of its ancestors.

use super::Peers;
use crate::search::Stop;

/// The questions `Q` that one thread is working on, from the root down. A thread without peers records none.
pub struct Ancestors<Q> {
    line: Vec<Q>,
    is_shared: bool,
    interval: u32,
    calls: u32,
    /// During an abort, the index in `line` of the settled question.
    settled: Option<usize>,
}

impl<Q> Ancestors<Q> {
    /// One call of [`Self::check`] in every `interval` looks at the line.
    pub fn new(peers: Peers, interval: u32) -> Self {
        Self { line: Vec::new(), is_shared: peers.any(), interval, calls: 0, settled: None }
    }

    #[inline]
    pub fn push(&mut self, question: Q) {
        if self.is_shared {
            self.line.push(question);
        }
    }

    /// Ends the question pushed last, whose search gave `result`. It returns `None` if the search was aborted because
    /// this question is settled, and the caller then probes the table again.
    #[inline]
    pub fn pop<T>(&mut self, result: Result<T, Stop>) -> Result<Option<T>, Stop> {
        if self.line.pop().is_some() && self.settled.take_if(|index| *index == self.line.len()).is_some() {
            return Ok(None);
        }
        result.map(Some)
    }

    /// Fails if an ancestor `is_settled`. Passing the error up unwinds the search to the highest such ancestor.
    #[inline]
    pub fn check(&mut self, is_settled: impl Fn(&Q) -> bool) -> Result<(), Stop> {
        if self.line.is_empty() {
            return Ok(());
        }
        self.calls += 1;
        if self.calls == self.interval {
            (self.calls, self.settled) = (0, self.line.iter().position(is_settled));
        }
        self.settled.map_or(Ok(()), |_| Err(Stop::Quota))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::search::InProgress;

    #[test]
    fn an_abort_unwinds_to_the_highest_settled_ancestor() {
        let mut ancestors = Ancestors::new(InProgress::default().peers_if(true), 2);
        (0..4).for_each(|depth| ancestors.push(depth));
        assert_eq!([(); 2].map(|()| ancestors.check(|&depth| depth >= 2)), [Ok(()), Err(Stop::Quota)]);
        assert_eq!(ancestors.pop::<u8>(Err(Stop::Quota)), Err(Stop::Quota));
        assert_eq!(ancestors.pop::<u8>(Err(Stop::Quota)), Ok(None));
        assert_eq!(ancestors.pop(Ok(7)), Ok(Some(7)));
        assert_eq!(ancestors.pop::<u8>(Err(Stop::Time)), Err(Stop::Time));
    }
}
