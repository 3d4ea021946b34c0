//! [Perft](https://www.chessprogramming.org/Perft): counting sequences of moves.

use rayon::prelude::*;

use super::{Budget, Meter, PAUSE_WORK, Stop, list_at_root};
use crate::rules::{Knowledge, MOST_MOVES};

/// The memory that a game may hold for each move that it has listed, in order not to list it again.
const BYTES_PER_MOVE: usize = 1 << 10;

/// The number of sequences of exactly `depth` legal moves.
pub fn count_sequences<G: Knowledge>(game: &G, state: &G::State, depth: u32, budget: &Budget) -> Result<u128, Stop> {
    let most_moves = (budget.memory() / budget.threads() / BYTES_PER_MOVE).max(MOST_MOVES);
    let counter = || Counter { game, most_moves, meter: budget.meter() };
    if budget.threads() > 1
        && depth > 2
        && game.status(state).mover().is_some()
        && let Some(moves) = list_at_root(game.moves_with_pauses(state), game.move_work(state), budget).into_whole()
    {
        return sum_in_parallel(moves.len(), &|index| counter().count(&game.after(state, moves[index]), depth - 1));
    }
    counter().count(state, depth)
}

/// This is not generic, so it is compiled once.
fn sum_in_parallel(terms: usize, term: &(dyn Fn(usize) -> Result<u128, Stop> + Sync)) -> Result<u128, Stop> {
    (0..terms).into_par_iter().map(term).sum()
}

struct Counter<'a, G> {
    game: &'a G,
    most_moves: usize,
    meter: Meter<'a>,
}

impl<G: Knowledge> Counter<'_, G> {
    fn count(&mut self, state: &G::State, depth: u32) -> Result<u128, Stop> {
        let game = self.game;
        if depth == 0 || game.status(state).mover().is_none() {
            return Ok(u128::from(depth == 0));
        }
        if let Some(moves) = (depth == 1).then(|| game.count_moves(state)).flatten() {
            return self.meter.node().map(|()| moves);
        }
        let work = game.move_work(state);
        game.moves_with_pauses(state).enumerate().try_fold(0, |total, (index, mv)| {
            let Some(mv) = mv else { return self.meter.charge(PAUSE_WORK).map(|()| total) };
            if index > self.most_moves {
                return Err(Stop::Memory);
            }
            self.meter.node()?;
            self.meter.charge(work)?;
            Ok(total + if depth == 1 { 1 } else { self.count(&game.after(state, mv), depth - 1)? })
        })
    }
}
