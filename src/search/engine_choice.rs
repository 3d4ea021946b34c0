//! Which engines a game uses.

use std::time::Duration;

use super::{AlphaBeta, Budget, Dfpn, Estimator, Focus, Mcts, Prover, driver};
use crate::report::GameReport;
use crate::rules::Knowledge;
use crate::value::{Goal, Measure, Scale};

/// An engine that can be forced.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Engine {
    AlphaBeta,
    Dfpn,
    Mcts,
    Dlx,
    /// The rules alone, with none of the game's knowledge.
    Plain,
}

impl Engine {
    pub const ALL: [Self; 5] = [Self::AlphaBeta, Self::Dfpn, Self::Mcts, Self::Dlx, Self::Plain];
    pub const FOR_GAMES: [Self; 4] = [Self::AlphaBeta, Self::Dfpn, Self::Mcts, Self::Plain];

    pub fn name(self) -> &'static str {
        ["alpha-beta", "dfpn", "mcts", "dlx", "plain"][self as usize]
    }
}

/// What is asked of `solve` or `analyze`.
#[derive(Clone, Copy, Debug)]
pub struct Request {
    pub goal: Goal,
    /// `None` leaves the choice to the game.
    pub engine: Option<Engine>,
    /// Whether best play beyond the mover's turn, and notes, are wanted.
    pub detailed: bool,
    /// A move is all that is wanted, as in a match, so a proof gets little of the time.
    pub playing: bool,
}

impl Request {
    pub fn new(goal: Goal) -> Self {
        Self { goal, engine: None, detailed: true, playing: false }
    }

    pub fn engine_gives_values(&self) -> bool {
        matches!(self.engine, None | Some(Engine::Plain))
    }
}

/// Results that ludus computed beforehand.
pub struct Book {
    pub name: &'static str,
    /// Lines of `--json` output.
    pub results: &'static str,
}

/// How much of a time limit most games keep for the estimate.
pub fn usual_estimate_time(request: &Request, limit: Duration) -> Duration {
    if request.playing { limit * 2 / 3 } else { (limit / 2).min(Duration::from_secs(1) + limit / 10) }
}

/// Df-pn if that is asked for, and otherwise alpha-beta.
pub fn shared_engine<'a, G: Knowledge>(game: &'a G, engine: Engine, budget: &Budget) -> Box<dyn Prover<G> + 'a> {
    if engine == Engine::Dfpn { Box::new(Dfpn::new(game, budget)) } else { Box::new(AlphaBeta::new(game, budget)) }
}

pub trait EngineChoice: Knowledge + 'static {
    const DEFAULT_GOAL: Goal = Goal::Winner;
    /// A shared engine that finds the winner sooner than [`Self::prover`], which then serves only for exact values.
    const WINNER_ENGINE: Option<Engine> = None;

    fn prover(&self, budget: &Budget) -> Box<dyn Prover<Self> + '_> {
        Box::new(AlphaBeta::new(self, budget))
    }

    /// The prover of `--engine alpha-beta` or `--engine dfpn`.
    fn forced_prover(&self, engine: Engine, budget: &Budget) -> Box<dyn Prover<Self> + '_> {
        shared_engine(self, engine, budget)
    }

    fn estimator(&self) -> Box<dyn Estimator<Self> + '_> {
        Box::new(Mcts::new(self))
    }

    /// How much of a time limit is kept for the estimate, in case no proof comes.
    fn estimate_time(&self, _state: &Self::State, request: &Request, limit: Duration) -> Duration {
        usual_estimate_time(request, limit)
    }

    fn measure(&self) -> Measure {
        if Self::SCALE == Scale::Margin { Measure::Margin } else { Measure::Length }
    }

    /// The opening book that may hold this position.
    fn book(&self, _state: &Self::State) -> Option<&'static Book> {
        None
    }

    /// `solve`, or with [`Focus::EveryMove`] `analyze`. A game overrides this to add notes to the driver's report,
    /// or to answer without the driver.
    fn answer(&self, state: &Self::State, request: &Request, focus: Focus, budget: &Budget) -> GameReport<Self::Move> {
        driver::answer(self, state, request, focus, budget)
    }

    #[cfg(test)]
    fn solve(&self, state: &Self::State, request: &Request, budget: &Budget) -> GameReport<Self::Move> {
        self.answer(state, request, Focus::BestMove, budget)
    }

    #[cfg(test)]
    fn analyze(&self, state: &Self::State, request: &Request, budget: &Budget) -> GameReport<Self::Move> {
        self.answer(state, request, Focus::EveryMove, budget)
    }
}
