//! Proof-number searches on lands: for nimbers, and for misère play.

mod couples;
mod estimate;
mod misere;
mod options;
mod proof;
mod trees;

pub use couples::{Couples, Heap};
pub use misere::Misere;

use super::land::LandView;

/// A guess at the work of finding a land's nimber.
pub fn difficulty(land: LandView) -> f32 {
    estimate::Size::of(land).numbers().disproof
}
