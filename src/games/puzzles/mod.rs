//! Puzzles for one.

pub mod battleship;
mod conflict;
pub mod pie;
pub mod sudoku;

use crate::notation::{Field, Keys, Word};

/// The lines above a bare diagram. They may say more about the puzzle than a title does, which `title:` never means to.
fn unkeyed_title(keys: &Keys) -> impl Iterator<Item = Word<'_>> {
    let is_unkeyed =
        |field: &&Field| field.pieces.first().is_some_and(|first| first.word().text == field.label.word().text);
    keys.all("title").filter(is_unkeyed).flat_map(Field::rows)
}
