//! Proofs written out for a checker that shares no code with the solver. `docs/proofs/` defines the format.

mod strategy;
mod writer;

pub use strategy::by_strategy;
pub use writer::{Certificate, Claim};
