//! What a teacher does with any game: hints, reviews, problems, and an opponent. All of it stands on `solve`
//! and `analyze`.

mod answer;
mod hint;
mod messages;
mod opponent;
mod problems;
mod review;

pub use answer::model_answer;
pub use hint::hint;
pub use opponent::choose_move;
pub use problems::{Problem, compose_problem};
pub use review::review;
