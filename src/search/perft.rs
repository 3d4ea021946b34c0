//! [Perft](https://www.chessprogramming.org/Perft): counting sequences of moves.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use parking_lot::Mutex;

use super::{Budget, Meter, PAUSE_WORK, Stop};
use crate::rules::{Knowledge, MOST_MOVES};

/// The memory that a game may hold for each move that it has listed, in order not to list it again.
const BYTES_PER_MOVE: usize = 1 << 10;

/// The number of sequences of exactly `depth` legal moves.
pub fn count_sequences<G: Knowledge>(game: &G, state: &G::State, depth: u32, budget: &Budget) -> Result<u128, Stop> {
    let is_large = depth > 2 && game.status(state).mover().is_some();
    add_up(is_large, budget, &|counter, taken| counter.count(game, state, depth, taken))
}

/// One thread's count.
type Share<'a> = dyn Fn(&mut Counter, Option<&AtomicUsize>) -> Result<u128, Stop> + Sync + 'a;

/// Runs `share` on every thread if the job is large, and otherwise once.
fn add_up(is_large: bool, budget: &Budget, share: &Share) -> Result<u128, Stop> {
    let most_moves = (budget.memory() / budget.threads() / BYTES_PER_MOVE).max(MOST_MOVES);
    let count = |taken| share(&mut Counter { most_moves, meter: budget.meter() }, taken);
    if !is_large {
        return count(None);
    }
    let (taken, total) = (AtomicUsize::new(0), Mutex::new(Ok(0)));
    budget.on_every_thread(&|_| {
        let found = count(Some(&taken)).inspect_err(|_| taken.store(usize::MAX, Relaxed));
        let mut total = total.lock();
        *total = total.and_then(|total| Ok(total + found?));
    });
    total.into_inner()
}

struct Counter<'a> {
    most_moves: usize,
    meter: Meter<'a>,
}

impl Counter<'_> {
    /// Where threads share the moves of `state`, `taken` is how many of them some thread has begun on.
    #[inline]
    fn count<G: Knowledge>(
        &mut self,
        game: &G,
        state: &G::State,
        depth: u32,
        taken: Option<&AtomicUsize>,
    ) -> Result<u128, Stop> {
        if depth == 0 || game.status(state).mover().is_none() {
            return Ok(u128::from(depth == 0));
        }
        if let Some(moves) = (depth == 1).then(|| game.count_moves(state)).flatten() {
            return self.meter.node().map(|()| moves);
        }
        self.count_by_moves(game, state, depth, taken)
    }

    /// This is apart from `count`, so that the last ply takes no call.
    #[inline(never)]
    fn count_by_moves<G: Knowledge>(
        &mut self,
        game: &G,
        state: &G::State,
        depth: u32,
        taken: Option<&AtomicUsize>,
    ) -> Result<u128, Stop> {
        let work = game.move_work(state);
        game.moves_with_pauses(state).enumerate().try_fold(0, |total, (index, mv)| {
            let Some(mv) = mv else { return self.meter.charge(PAUSE_WORK).map(|()| total) };
            if index > self.most_moves {
                return Err(Stop::Memory);
            }
            self.meter.charge(work)?;
            if taken.is_some_and(|taken| taken.fetch_max(index + 1, Relaxed) > index) {
                return Ok(total);
            }
            self.meter.node()?;
            Ok(total + if depth == 1 { 1 } else { self.count(game, &game.after(state, mv), depth - 1, None)? })
        })
    }
}
