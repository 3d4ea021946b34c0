//! Judgement without proof: a small learnt evaluation, move ranking, and the search that uses them.

mod network;
mod ranking;
mod search;
#[cfg(test)]
mod training;
mod weights;

pub use network::{Network, POINT, expectation};
pub use ranking::{Aim, BIT, Choice, Choices, sensible_moves};
pub use search::{DECIDED, FIVE, Judge};
