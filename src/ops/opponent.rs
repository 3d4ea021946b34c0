//! The engine as an opponent, from careless to its best.

use std::time::Duration;

use super::options::Options;
use crate::platform::Rng;
use crate::position::GamePosition;
use crate::report::Level;
use crate::search::{Budget, Request};

/// `None` once the game is over.
pub fn choose_move(
    game: &GamePosition,
    level: Level,
    options: &Options,
    budget: &Budget,
    random: &mut Rng,
) -> Option<String> {
    // How long a level thinks, and how often it plays at random instead.
    let (time, carelessness) = match level {
        Level::Easy => (Duration::from_millis(50), 0.6),
        Level::Medium => (Duration::from_millis(200), 0.2),
        Level::Hard => (Duration::from_secs(1), 0.0),
        Level::Expert => (Duration::from_secs(4), 0.0),
        Level::Beyond => (Duration::from_secs(15), 0.0),
    };
    let careless = (random.f32() < carelessness).then(|| careless_move(game, random)).flatten();
    careless.or_else(|| {
        let request = Request { detailed: false, playing: true, ..options.request(game.default_goal()) };
        game.solve(&request, &budget.within(time)).line.into_iter().next().map(|mv| mv.name)
    })
}

/// A win in one, or else a random move that does not lose in one, if a few tries find it.
pub(super) fn careless_move(game: &GamePosition, random: &mut Rng) -> Option<String> {
    const TRIES: usize = 12;
    let mut moves = game.legal_moves(1_000).into_so_far();
    random.shuffle(&mut moves);
    let win = game.wins_at_once().into_so_far().pop();
    win.or_else(|| moves.into_iter().take(TRIES).find(|name| !game.loses_at_once(name)))
}
