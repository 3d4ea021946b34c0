//! The `regions:` notation of Glop and SPOTS.

mod find;
mod read;
mod write;

pub use find::line_to;
pub use read::read;
pub use write::write;

use super::drawing::Drawing;
use super::land::Land;

/// The same string for all drawings of one position.
pub fn of_drawing(drawing: &Drawing) -> String {
    write(drawing.canonical().iter().map(Land::view))
}

/// For spots met twice in one boundary.
const INNER_LETTERS: Alphabet = Alphabet { first: 'a', letters: 12, escape: 'm' };
/// For spots on two regions.
const OUTER_LETTERS: Alphabet = Alphabet { first: 'A', letters: 25, escape: 'n' };

/// A run of letters, and past its end `escape(13)`, counting from 1.
struct Alphabet {
    first: char,
    letters: usize,
    escape: char,
}

impl Alphabet {
    fn index_of(&self, letter: char) -> Option<usize> {
        (self.first..).take(self.letters).position(|other| other == letter)
    }

    fn spell(&self, index: usize) -> String {
        match (self.first..).take(self.letters).nth(index) {
            Some(letter) => letter.to_string(),
            None => format!("{}({})", self.escape, index + 1),
        }
    }
}
