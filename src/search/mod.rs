//! Engines, and the drivers that turn their answers into reports. Nothing here names a game.

mod budget;
mod busy;
pub mod driver;
mod engines;
pub mod exact_cover;
mod listing;
pub mod machine;
mod memory;
mod order;
mod outlook;
mod perft;
mod prover;
mod reduction;
mod saving;
mod strategy;
pub mod sums;
mod table;
pub mod vectors;

pub use budget::{Budget, Meter, Stop, is_interrupted, set_interrupted};
pub use busy::Busy;
pub use engines::{AlphaBeta, Deepening, Dfpn, Mcts};
pub use listing::{PAUSE_WORK, list_at_root, list_candidates, list_up_to, most_moves};
pub use memory::Words;
pub use order::best_first;
pub use outlook::{Look, Looks, Observer, Outlook};
pub use perft::count_sequences;
pub use prover::{Answer, Estimator, Focus, Prover, Question, Rating, Ratings, usual_threshold};
pub use reduction::{Reduced, Reducing, Reduction};
pub(crate) use saving::storable;
pub use saving::{Dearest, Durable, Reader, Saved, Storable, Tables, Vault, save_what_is_due};
pub use strategy::{Book, Engine, Request, Strategy, usual_estimate_time};
pub use table::{Table, TableEntry};
