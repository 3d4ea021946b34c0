//! What searches find, as plain data for the renderers.

mod claim;
mod game;
mod listed;
pub mod messages;
mod puzzle;
mod review;

pub use claim::{CheckReport, Finding, Refutation, Ruling};
pub use game::{GameReport, MoveReport, Spelled, Verdict};
pub use listed::Listed;
pub use puzzle::{Hint, Level, PuzzleReport, Solution};
pub use review::{Mistake, Review, ReviewedMove};

/// Further JSON fields of a game's own.
pub type Extra = serde_json::Map<String, serde_json::Value>;

/// In JSON, an integer that a reader with doubles would round is a string.
pub fn integer(number: impl Into<u128>) -> serde_json::Value {
    match number.into() {
        small if small <= 1 << 53 => (small as u64).into(),
        large => large.to_string().into(),
    }
}
