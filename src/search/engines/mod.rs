//! The engines that serve any game: two that prove, and two that estimate.
//!
//! Each is compiled once, and walks the game through a [`cursor::Cursor`].

mod alpha_beta;
mod cursor;
mod deepening;
mod dfpn;
mod mcts;
mod paranoid;
mod typed_cursor;

pub use alpha_beta::AlphaBeta;
pub use deepening::Deepening;
pub use dfpn::Dfpn;
pub use mcts::Mcts;
