//! The values of positions: outcomes, bounds on scores and lengths, nimbers and Conway values.

mod bounds;
pub mod conway;
pub mod nimber;
mod outcome;
mod sum;
pub mod written;

pub use bounds::{Bounds, Goal, Measure, Scale, WIN};
pub use outcome::{Outcome, Player, Status};
pub use sum::Value;
