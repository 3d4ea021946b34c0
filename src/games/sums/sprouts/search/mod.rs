//! Proof-number searches on lands: for nimbers, and for misère play.

mod couples;
mod estimate;
mod misere;
mod options;
mod proof;
mod trees;

pub use couples::{Couples, Heap};
pub use estimate::Size;
pub use misere::Misere;
