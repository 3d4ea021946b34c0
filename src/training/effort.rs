//! The work that proofs take, by which weights that only order a search are tuned.

use crate::platform::Rng;
use crate::position::GamePosition;
use crate::search::{Budget, Request, Samples};

/// Makes `moves` random moves that do not end the game, and writes the work that solving the position took, up to `work`.
pub fn sample(board: &GamePosition, moves: usize, work: u64, random: &mut Rng, samples: &mut Samples) -> usize {
    let mut position = board.clone();
    for _ in 0..moves {
        let mut names = position.legal_moves(1_000).into_so_far();
        random.shuffle(&mut names);
        let safe = names.iter().filter(|name| !position.loses_at_once(name));
        let Some(next) =
            safe.filter_map(|name| position.after_named(name).ok()).find(|next| next.mover_name().is_some())
        else {
            return 0;
        };
        position = next;
    }
    let budget = Budget::new(None, 1, 64 << 20, 0).slice(work);
    position.solve(&Request { detailed: false, ..Request::new(position.default_goal()) }, &budget);
    samples.array([(work - budget.work_left()) as f32]);
    1
}
