//! Listing moves with an eye on the clock, for positions where that alone could outlast it.

use super::{Budget, Meter, Stop};
use crate::report::Listed;
use crate::rules::{Knowledge, MOST_MOVES, Ranked};
use crate::value::Goal;

/// The work, about 5 ms, that a list gets even after a limit, so that there is a move to give.
const LEAST_WORK: u64 = 1 << 17;
/// The work, about half a second, that bounds both the memory of a list and the time to print it after Ctrl-C.
const MOST_WORK: u64 = 1 << 23;

/// The most moves that are listed with their positions, where each takes `work`.
pub fn most_moves(work: u64) -> usize {
    MOST_WORK.checked_div(work).map_or(MOST_MOVES, |moves| moves as usize).clamp(1, MOST_MOVES)
}

/// Up to `most` of the moves, for as long as the clock allows. Each takes `work`; where that is 0, the clock does
/// not count.
pub fn list_up_to<M>(most: usize, moves: impl Iterator<Item = M>, work: u64, clock: &Budget) -> Listed<M> {
    let sure = LEAST_WORK.checked_div(work).map_or(usize::MAX, |moves| moves.max(1) as usize);
    let mut listed = Vec::new();
    for mv in moves {
        if listed.len() == most || listed.len() >= sure && matches!(clock.check(), Err(Stop::Time | Stop::Interrupted))
        {
            return Listed::new(listed, false);
        }
        listed.push(mv);
    }
    Listed::all(listed)
}

/// For the root of a search, which keeps most of the time for itself.
pub fn list_at_root<M>(moves: impl Iterator<Item = M>, work: u64, budget: &Budget) -> Listed<M> {
    let clock = budget.within(budget.time_left().map_or(std::time::Duration::MAX, |left| left / 4));
    list_up_to(most_moves(work), moves, work, &clock)
}

/// Replaces `moves` by the game's candidates, or where moves are slow to make, by all of them, each paid for.
#[inline]
pub fn list_candidates<G: Knowledge>(
    game: &G,
    state: &G::State,
    goal: Goal,
    moves: &mut Vec<Ranked<G::Move>>,
    meter: &mut Meter,
) -> Result<(), Stop> {
    moves.clear();
    match game.move_work(state) {
        0 => game.candidates(state, goal, moves),
        work => {
            for mv in game.moves(state).take(MOST_MOVES) {
                meter.charge(work)?;
                moves.push((mv, game.priority(state, mv)));
            }
        }
    }
    Ok(())
}
