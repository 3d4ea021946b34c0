//! How the threads of one search divide the work. They all start at the root and share a transposition table.
//! [`InProgress`] tells them where the others are, [`Abdada`] sends them to different moves, and [`Ancestors`] ends a
//! search that another thread has made needless. None of this can change a result, only the time that it takes.

mod abdada;
mod ancestors;
mod in_progress;

pub use abdada::Abdada;
pub use ancestors::Ancestors;
pub use in_progress::{InProgress, Peers};
