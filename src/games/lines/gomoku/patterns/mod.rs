//! What a stone would make on each empty cell, kept up to date move by move.

mod board;
mod geometry;
mod kind;
mod shape;

pub use board::Board;
pub use geometry::{Cell, Cells, Geometry, MOST_CELLS, MOST_SIDE};
pub use kind::{FeatureSums, Kind, Makes};
pub use shape::{Shape, Variant};
