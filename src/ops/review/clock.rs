//! Sharing a review's time among its positions.

use std::time::Duration;

use crate::platform::Instant;

const PER_MOVE: Duration = Duration::from_secs(1);
/// A short game gets the time of one with so many moves.
const FEWEST_MOVES: usize = 20;
const SHARES: (Duration, Duration) = (Duration::from_millis(500), Duration::from_secs(10));

pub struct Clock {
    /// The time that the user gave each search.
    fixed: Option<Duration>,
    started: Instant,
    whole: Duration,
}

impl Clock {
    pub fn new(fixed: Option<Duration>, moves: usize) -> Self {
        Self { fixed, started: Instant::now(), whole: PER_MOVE.mul_f64(moves.max(FEWEST_MOVES) as f64) }
    }

    /// For the next of the `positions` that are left. What a quick proof saves goes to the others, and a fifth is kept
    /// for the second looks at mistakes.
    pub fn share(&self, positions: usize) -> Duration {
        let left = self.whole.saturating_sub(self.started.elapsed());
        self.fixed.unwrap_or_else(|| left.mul_f64(0.8 / positions as f64).clamp(SHARES.0, SHARES.1))
    }
}
