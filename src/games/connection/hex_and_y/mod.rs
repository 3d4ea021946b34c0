//! What Hex and Y share: one set of rules on two shapes of board, and the engines that solve and play it.
//!
//! `analysis` proves what it can of one position, `guide` guesses the rest, `proof` searches for a proof,
//! `estimate` plays when none comes, and `game` joins them to the rest of ludus.

mod analysis;
mod board;
mod estimate;
mod game;
mod guide;
mod proof;
mod ring;
#[cfg(test)]
mod tests;
#[cfg(test)]
mod training;

pub use game::{PLAYERS, messages, read, read_record};
