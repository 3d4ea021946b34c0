//! The learned evaluation: a graph neural network that values a position and ranks its moves, and the search that it
//! guides. A game takes part by describing its positions as graphs. No proof rests on anything here but the encoders'
//! own results.

mod estimator;
mod graph;
mod layer;
mod network;
mod puct;
mod time;
mod tree;

pub use estimator::LearnedEstimator;
pub use graph::{Graph, Inputs, MoveCode, NodeId};
pub use network::{Activations, Network};
pub use puct::{Puct, Worker};
pub use time::estimate_time;
pub use tree::{Edge, Tree, TreeId};

use super::{AnyGame, AnyMove, AnyState, Budget};
use crate::value::{Bounds, Outcome, Player};

/// A game for two that has a network.
pub trait Learned: AnyGame {
    fn network(&self) -> &'static Network;

    /// One thread's encoder, which may keep tables within the budget's memory.
    fn encoder<'a>(&'a self, budget: &Budget) -> Box<dyn Encoder + 'a>;

    /// Whether so much is left to play that a close game is far beyond a proof of seconds.
    fn is_large(&self, state: &AnyState) -> bool;

    fn move_of(&self, code: MoveCode) -> AnyMove;

    fn code_of(&self, mv: AnyMove) -> MoveCode;
}

/// Turns positions into the network's input, using what the game's prover knows.
pub trait Encoder {
    /// Fills an empty `graph` for a game that is not over, or returns the result if that is quickly proved.
    ///
    /// The graph's moves must include one that keeps the best result. A lone move is played unseen, so it needs no
    /// nodes. With a proved win, the one move is the winning one, if that is known.
    fn encode(&mut self, state: &AnyState, graph: &mut Graph) -> Option<Outcome>;
}

/// The result that `bounds` on the value for `mover` prove, if any.
pub fn outcome_of(bounds: Bounds, mover: Player) -> Option<Outcome> {
    bounds.sign().map(|sign| Outcome::of_lead(if mover == Player::FIRST { sign } else { -sign }))
}

pub fn logistic(log_odds: f32) -> f32 {
    1.0 / (1.0 + (-log_odds).exp())
}

/// The log odds of a chance, kept finite.
pub fn logit(chance: f32) -> f32 {
    let chance = chance.clamp(0.002, 0.998);
    (chance / (1.0 - chance)).ln()
}

/// Turns log odds into chances that add up to 1.
#[inline(always)]
pub fn softmax(scores: &mut [f32]) {
    let top = scores.iter().copied().fold(f32::MIN, f32::max);
    scores.iter_mut().for_each(|score| *score = (*score - top).exp());
    let total: f32 = scores.iter().sum();
    scores.iter_mut().for_each(|score| *score /= total);
}
