//! Puzzles for one.

pub mod battleship;
mod conflict;
pub mod pie;
pub mod sudoku;
