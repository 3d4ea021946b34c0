//! Play without proof: a small learnt evaluation, a policy that ranks moves, and the search that uses them.

mod network;
mod policy;
mod search;
#[cfg(feature = "training")]
pub mod training;
mod weights;

pub use network::{Network, POINT, expectation};
pub use policy::{Aim, BIT, MovePicker, RankedMove, sensible_moves};
pub use search::{DECIDED, FIVE, Pvs, expected_move};
