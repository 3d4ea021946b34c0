//! One face for the positions of every game. Above this layer nothing is generic; below it, nothing is dynamic
//! but the choice of an engine.

mod bare;
mod claims;
pub mod coach;
mod entry;
mod game;
pub mod known;
mod messages;
mod played;
mod puzzle;
mod read;
mod setup;
mod subject;
mod title;

pub use entry::{Bulk, Entry, Guide, Key, Tally};
pub use game::GamePosition;
pub use played::played;
pub use puzzle::{Puzzle, PuzzleRequest};
pub use read::{choose_entry, find_entry};
pub use subject::{Drawing, Position, Subject};
