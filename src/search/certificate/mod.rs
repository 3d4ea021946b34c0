//! Proofs written out for a checker that shares no code with the solver. `docs/proofs/` defines the format.

mod oracle;
mod strategy;
mod values;
mod writer;

pub use strategy::by_strategy;
pub use values::{Parts, by_values};
pub use writer::{Certificate, Claim, Written};

/// The most positions or parts in one section, which a checker's default memory holds with ease.
const MOST_POSITIONS: usize = 1 << 24;
