//! The game IDs of Simon Tatham's Solo, such as `3x3:1d7a9b3…`: numbers are clues, and letters are runs of blanks.

use super::messages;
use crate::games::puzzles::sudoku::{Digit, Grid, Shape};
use crate::notation::{ParseError, Word};

pub fn is_id(text: &str) -> bool {
    text.split_once(':').is_some_and(|(size, cells)| {
        size.starts_with(|symbol: char| symbol.is_ascii_digit())
            && size.contains(['x', 'X', 'j'])
            && size.len() < 16
            && size.chars().all(|symbol| symbol.is_ascii_alphanumeric())
            && !cells.is_empty()
    })
}

pub fn read(id: Word) -> Result<Grid, ParseError> {
    let (size, mut rest) = id.split_once(':').unwrap_or((id, id));
    let is_named = |shape: &Shape| size.folded() == format!("{}x{}", shape.box_height(), shape.box_width());
    let shape = Shape::all().find(is_named).ok_or_else(|| size.error(messages::solo_variant(&size.quoted())))?;
    let mut digits = Vec::new();
    while let Some((symbol, word)) = rest.chars().next().filter(|_| digits.len() <= shape.area()) {
        let mut length = word.text.len();
        match symbol.to_ascii_lowercase() {
            '_' => {}
            run @ 'a'..='z' => digits.extend(('a'..=run).map(|_| None)),
            _ => {
                length = length.max(rest.text.bytes().take_while(u8::is_ascii_digit).count());
                digits.push(Some(Digit(rest.slice(0..length).number(1..=shape.side() as u8)? - 1)));
            }
        }
        rest = rest.slice(length..rest.text.len());
    }
    if digits.len() != shape.area() {
        return Err(id.error(messages::cell_count(digits.len(), shape.side(), shape.area())));
    }
    Ok(Grid::new(shape, digits))
}
