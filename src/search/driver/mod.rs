//! `solve` and `analyze` for any game: they share out the time, put questions to a prover, fall back on an
//! estimator, and report only what was proved as proved.

mod analyze;
mod face;
mod line;
mod lookout;
mod options;
mod slices;
mod solve;
mod tactics;
mod task;
mod value_bounds;

pub use slices::{slice_sizes, threads_worth};
pub use tactics::{loses_at_once, wins_at_once};
pub use value_bounds::ValueBounds;

use std::sync::Arc;
use std::time::Duration;

use self::face::{Face, Game, State};
use super::{Budget, Engine, EngineChoice, Focus, Request, Stop};
use crate::report::{GameReport, Listed};
use crate::rules::Rules;
use crate::value::Player;

/// The time allowed past a limit or Ctrl-C for each last step, such as making sure of a move.
const GRACE: Duration = Duration::from_millis(20);
/// The work, about a millisecond, allowed for an estimate when the work that was given is used up.
const LAST_WORK: u64 = 20_000;

pub fn answer<G: EngineChoice>(
    game: &G,
    state: &G::State,
    request: &Request,
    focus: Focus,
    budget: &Budget,
) -> GameReport<G::Move> {
    if game.status(state).mover().is_none() {
        return finished(game, state, focus);
    }
    let (face, state): (_, State) = (Face::new(game), Arc::new(state.clone()));
    let drive = if focus == Focus::BestMove { solve::solve } else { analyze::analyze };
    drive(&face, &state, request, budget).map_moves(|mv| face.revealed(mv))
}

/// The report on a game that is over.
pub fn finished<G: Rules>(game: &G, state: &G::State, focus: Focus) -> GameReport<G::Move> {
    let verdict = ValueBounds::at_a_glance(game, state).verdict(game, state, Player::FIRST, 0);
    GameReport {
        moves: (focus == Focus::EveryMove).then(|| Listed::all(Vec::new())),
        ..GameReport::new(verdict, "rules")
    }
}

/// Every move that reaches the exact score or length.
pub fn best_moves<G: EngineChoice>(
    game: &G,
    state: &G::State,
    request: &Request,
    budget: &Budget,
) -> Result<Vec<G::Move>, Stop> {
    let (face, state): (_, State) = (Face::new(game), Arc::new(state.clone()));
    Ok(line::best_moves(&face, &state, request, budget)?.iter().map(|&mv| face.revealed(mv)).collect())
}

/// The budget less the time kept for an estimate.
fn proof_budget(game: &dyn Game, state: &State, request: &Request, budget: &Budget) -> Budget {
    let before_estimate =
        |limit: Duration| budget.within(limit.saturating_sub(game.estimate_time(state, request, limit)));
    budget.time_left().map_or_else(|| budget.clone(), before_estimate)
}

/// What is left for an estimate. Ctrl-C leaves a moment, and a prover that gave up with no time limit a second.
fn estimate_budget(request: &Request, budget: &Budget) -> Budget {
    match budget.time_left() {
        _ if budget.check() == Err(Stop::Quota) => budget.grace(GRACE).slice(LAST_WORK),
        _ if budget.check().is_err() => budget.grace(GRACE),
        None if request.engine != Some(Engine::Mcts) => budget.within(Duration::from_secs(1)),
        _ => budget.clone(),
    }
}
