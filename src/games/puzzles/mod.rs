//! Puzzles for one player. Sudoku and Battleship share a layout: `notation` reads and writes a puzzle, `solver`
//! counts its solutions, `techniques` solves it as a person would, and `report` puts the results into words.

pub mod battleship;
mod conflict;
mod count;
pub mod pie;
pub mod sudoku;
