//! What the guide and the edge templates are learnt from: ludus's own searches of its own games.

mod games;
mod mining;
mod proved;

pub use mining::mine_templates;
pub use proved::sample;
