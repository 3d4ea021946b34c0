//! The sum engine: split a position into parts, value each, and add.
//!
//! A game supplies an [`Evaluator`], which values one part and keeps what it learns in a [`Cache`]. The drivers
//! here do the adding, share out the time and the threads, and explain the result.

mod analyze;
mod cache;
mod inquiry;
mod messages;
mod plain;
mod solve;
mod summand;
mod working;

pub use cache::{Cache, Footprint};
use plain::ByDefinition;
pub use summand::Summand;
pub use working::Working;

use super::{Budget, Engine, EngineChoice, Focus, Request, Stop, Tables, driver};
use crate::report::GameReport;
use crate::rules::{Notation, Plain, sum::Sum};
use crate::text::Text;
use crate::value::conway::Conway;
use crate::value::nimber::Nimber;
use crate::value::{Goal, Measure, Player};

pub fn answer<G: Sum>(
    game: &G,
    evaluator: impl Evaluator<G>,
    state: &G::State,
    goal: Goal,
    focus: Focus,
    budget: &Budget,
) -> GameReport<G::Move> {
    match focus {
        Focus::BestMove => solve::solve(game, evaluator, state, goal, budget),
        Focus::EveryMove => analyze::analyze(game, evaluator, state, goal, budget),
    }
}

/// The answer of an engine that is not the game's own. The plain one finds values too, by their definition.
pub fn answer_by_shared_engine<G: EngineChoice + Notation>(
    game: &G,
    state: &G::State,
    request: &Request,
    focus: Focus,
    budget: &Budget,
) -> GameReport<G::Move> {
    let (plain, goal) = (&Plain(game), request.goal);
    match (request.engine, game.measure()) {
        (Some(Engine::Plain), Measure::Nimber) => {
            answer(plain, ByDefinition::<_, Nimber>::new(game, budget), state, goal, focus, budget)
        }
        (Some(Engine::Plain), Measure::Conway) => {
            answer(plain, ByDefinition::<_, Conway>::new(game, budget), state, goal, focus, budget)
        }
        _ => driver::answer(game, state, request, focus, budget),
    }
}

/// An engine that values the parts of a game, on all the threads of the budget that it is given.
///
/// Drivers run it in slices of growing work, so what it has learnt must live in its cache. Several threads may
/// ask about different parts at once.
pub trait Evaluator<G: Sum>: Sync {
    type Value: Summand;

    const ENGINE: &'static str;

    /// Called before each slice, while nothing is searching: make room for what `work` more could store.
    fn grow(&mut self, _work: u64, _budget: &Budget) {}

    /// The tables that a checkpoint saves.
    fn tables(&self) -> Tables<'_>;

    fn value(&self, part: &G::Part, budget: &Budget) -> Result<Self::Value, Stop>;

    /// Whether `mover` wins `part + beside`, moving first. That can be far easier to find than the value.
    fn wins(&self, part: &G::Part, beside: Self::Value, mover: Player, budget: &Budget) -> Result<bool, Stop> {
        Ok(self.value(part, budget)?.plus(beside)?.wins_moving_first(mover))
    }

    /// The value of a whole position, where a theorem gives it without its parts.
    fn at_a_glance(&self, _state: &G::State) -> Option<Self::Value> {
        None
    }

    /// Puts the moves that are likeliest to win first.
    fn order(&self, _state: &G::State, _moves: &mut [G::Move]) {}

    /// The mover's chance of winning, for when a limit comes before the proof, if there is a basis for one.
    fn guess(&self, _state: &G::State) -> Option<f32> {
        None
    }

    /// What the report should say about this position, or about how its search went.
    fn remark(&self, _state: &G::State) -> Option<Text> {
        None
    }
}
