//! Reading a Sudoku, in any of the layouts that people and programs write.
//!
//! There are two stages. [`files`] finds where each puzzle of a file begins and ends, and turns it into keys. [`keys`]
//! then makes a grid of those: [`board`] cuts the text into rows and cells, and [`cells`] reads each cell.

mod board;
mod cells;
mod extent;
mod fields;
mod files;
mod frame;
mod json;
mod keys;
mod line_kind;
mod link;
mod messages;
mod opensudoku;
mod pzpr;
mod row;
mod solo;
mod sukaku;
#[cfg(test)]
mod tests;
mod variants;

pub use cells::read_cells;
pub use files::next_puzzle;
pub use keys::{read_blank, read_grid};
pub use variants::{least_repeats, variant_in};
