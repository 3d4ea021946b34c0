//! The engines that serve any game: two that prove, and two that estimate.

mod alpha_beta;
mod deepening;
mod dfpn;
mod mcts;
mod paranoid;

pub use alpha_beta::AlphaBeta;
pub use deepening::Deepening;
pub use dfpn::Dfpn;
pub use mcts::Mcts;
pub use paranoid::final_value;

/// No line is followed further, so that no game can overflow the stack.
const DEEPEST: usize = 1_500;
