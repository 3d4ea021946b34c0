//! Reading, writing and drawing grids.

pub mod read;
pub mod write;
