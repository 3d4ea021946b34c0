//! What the driver asks of an engine.

use super::{AnyMove, Budget, Stop, Tables};
use crate::report::GameReport;
use crate::rules::Rules;
use crate::value::{Bounds, Goal, Outcome, Player, Scale, Value, WIN};

/// "Is the value for `side` at least `threshold`?"
#[derive(Clone, Copy, Debug)]
pub struct Question {
    /// Of two players, always the mover. Of three, any: it plays against both others.
    pub side: Player,
    pub threshold: i32,
    /// [`Goal::Winner`] just when the threshold is 0 or 1.
    pub goal: Goal,
}

impl Question {
    pub fn new(side: Player, threshold: i32) -> Self {
        Self { side, threshold, goal: if matches!(threshold, 0 | 1) { Goal::Winner } else { Goal::Exact } }
    }
}

/// A proved answer to a [`Question`].
#[derive(Clone, Copy, Debug)]
pub struct Answer<M> {
    /// For the question's side. They settle the question, and may say more.
    pub bounds: Bounds,
    /// Where the answer favours the mover, a move that secures the mover's end of `bounds`. Without it the
    /// driver finds one by asking about each move.
    pub best: Option<M>,
}

impl<M> Answer<M> {
    /// Whether the question's side wins, with no length and no move.
    pub fn of_winner(wins: bool) -> Self {
        Self { bounds: if wins { Bounds::WON } else { Bounds::LOST }, best: None }
    }
}

/// An engine that proves things.
///
/// The driver runs it in slices of growing work, so what it has learnt must live in its tables. Several threads
/// may ask about different positions at once, each with a budget of one thread.
pub trait Prover<G: Rules>: Sync {
    fn name(&self) -> &'static str;

    /// Called before each slice, while nothing is searching: make room for what `work` more could store.
    fn grow(&mut self, _work: u64, _budget: &Budget) {}

    /// The tables that a checkpoint saves.
    fn tables(&self) -> Tables<'_>;

    /// Answers a question about a game that is not over, on all the budget's threads.
    fn ask(&self, state: &G::State, question: Question, budget: &Budget) -> Result<Answer<G::Move>, Stop>;

    /// The nimber or Conway value. Only the provers of games that have such values are asked for it.
    fn value(&self, _state: &G::State, _budget: &Budget) -> Result<Value, Stop> {
        Err(Stop::Memory)
    }

    /// Called once the search has ended, with the position's `value` if that is proved. Adds to the report what the
    /// prover has to say, and returns the value if a little more work finds it.
    fn explain(
        &mut self,
        _state: &G::State,
        _value: Option<Value>,
        _budget: &Budget,
        _report: &mut GameReport<AnyMove>,
    ) -> Option<Value> {
        None
    }

    /// Play to the end of a game that `winner` is proved to win, if the prover can read that off its proof.
    fn winning_line(&self, _state: &G::State, _winner: Player, _budget: &Budget) -> Option<Vec<G::Move>> {
        None
    }

    /// The threshold to ask about next, above `known.low` and at most `known.high`.
    fn next_threshold(&self, _state: &G::State, known: Bounds, _goal: Goal) -> i32 {
        usual_threshold(G::SCALE, known)
    }
}

/// The winner first. Then margins from the middle outward, and lengths from the shortest up, since a short
/// win is quick to refute.
pub fn usual_threshold(scale: Scale, known: Bounds) -> i32 {
    let upward = |won: Bounds| match scale {
        Scale::Margin => won.low + 1,
        Scale::Length => (won.high - 1 - (WIN - won.high) / 8).max(won.low + 1),
    };
    match known.sign() {
        Some(1) => upward(known),
        Some(_) => 1 - upward(-known),
        None => known.high.min(1),
    }
}

/// What an [`Estimator`] makes of a move, for the player who makes it.
#[derive(Clone)]
pub struct Rating {
    /// The expected result, from 0 to 1.
    pub expected: f32,
    /// The result of the move under best play, if it was proved on the way.
    pub proved: Option<Outcome>,
    /// The play that is expected after the move, as far as the search saw it.
    pub replies: Vec<AnyMove>,
}

/// The ratings of the moves asked about, in their order, and which of them to play.
#[derive(Clone)]
pub struct Ratings {
    pub of_moves: Vec<Rating>,
    pub best: usize,
}

/// Whether a search is for choosing a move, as in `solve`, or for showing what each is worth, as in `analyze`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Focus {
    BestMove,
    EveryMove,
}

/// An engine that judges moves when no proof comes in time.
pub trait Estimator<G: Rules> {
    fn name(&self) -> &'static str;

    /// Rates `moves`, of which there is at least one, until the budget ends or nothing is left to learn.
    fn rate(&self, state: &G::State, moves: &[G::Move], focus: Focus, budget: &Budget) -> Ratings;
}
