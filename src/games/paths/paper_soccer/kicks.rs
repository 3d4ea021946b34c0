//! Kicks as people write them: digits, points of the compass in either language, or arrows.

use crate::notation::Word;

/// By the digit of each kick.
const DIRECTIONS: [&str; 8] = [
    "0 n north norte ↑",
    "1 ne northeast north-east nordeste ↗",
    "2 e l east este leste →",
    "3 se southeast south-east sudeste sueste ↘",
    "4 s south sul ↓",
    "5 sw so southwest south-west sudoeste ↙",
    "6 w o west oeste ←",
    "7 nw no northwest north-west noroeste ↖",
];

pub fn read(word: Word) -> Option<usize> {
    let name = word.folded();
    DIRECTIONS.iter().position(|names| names.split(' ').any(|known| known == name))
}

/// Digits and arrows may run together, and dashes may join the kicks of a turn. `N-E` could be one kick or two, and
/// letters that run together could be cut in several ways, so those stay whole, to be refused.
pub fn split(word: Word) -> Vec<Word> {
    let parts: Vec<Word> = word.split(|symbol| matches!(symbol, '-' | '–')).collect();
    let is_one_diagonal =
        matches!(parts[..], [one, other] if matches!((read(one), read(other)), (Some(0 | 4), Some(2 | 6))));
    if word.text.contains(char::is_alphabetic) && is_one_diagonal || parts.iter().any(|part| part.text.is_empty()) {
        return vec![word];
    }
    let kicks_of = |part| match Word::chars(part).any(|(symbol, _)| symbol.is_alphabetic()) {
        true => vec![part],
        false => part.chars().map(|(_, kick)| kick).collect(),
    };
    parts.into_iter().flat_map(kicks_of).collect()
}
