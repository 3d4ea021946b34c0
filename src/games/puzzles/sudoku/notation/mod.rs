//! Reading, writing and drawing grids.

pub mod names;
pub mod picture;
pub mod read;
pub mod write;
