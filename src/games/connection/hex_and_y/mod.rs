//! What Hex and Y share: one set of rules on two shapes of board, and the engines that solve and play it.
//!
//! `analysis` proves what it can of one position, and `eval` ranks the moves that remain. `proof` searches for a
//! proof, `estimate` plays when none comes, and `engines` offers both to the driver.

mod analysis;
mod board;
mod engines;
mod estimate;
mod eval;
mod explain;
mod formats;
mod knowledge;
pub mod messages;
mod notation;
mod proof;
mod ring;
mod rules;
#[cfg(test)]
mod tests;
#[cfg(test)]
mod training;

pub use formats::read_record;
pub use notation::{PLAYERS, read};
