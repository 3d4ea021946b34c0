//! Geometry: sets of cells, boards and their cell names, neighbours and symmetries.

mod bits;
mod grid;
mod per_cell;
mod steps;
mod symmetry;

pub use bits::Bits;
pub use grid::{Grid, Shape};
pub use per_cell::PerCell;
pub use steps::{ALL_EIGHT, HEXAGON_SIX, ORTHOGONAL, RHOMBUS_SIX, Steps};
pub use symmetry::Symmetries;
