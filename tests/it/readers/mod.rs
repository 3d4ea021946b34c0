//! A reader honours all that could change the position, or refuses it by name.

mod puzzles;
mod records;
mod typed;
