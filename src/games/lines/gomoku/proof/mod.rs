//! Searches whose wins are proofs. The *attacker* is the player whose win is sought.

mod defences;
mod exhaustive;
mod fours;
mod hints;
mod store;
mod threats;
mod walk;
mod zone;

pub use defences::Defences;
pub use fours::{MOVE_WORK, immediate_win, win_by_fours};
pub use store::Store;
pub use walk::{Found, Shared, Walk};
pub use zone::{Proof, Zone};
