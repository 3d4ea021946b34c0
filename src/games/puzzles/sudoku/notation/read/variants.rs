//! Signs that a puzzle is not a classic Sudoku, in words that would otherwise be passed over.

use super::messages;
use crate::notation::{ParseError, Word};

/// Each may have `sudoku` joined to it.
#[rustfmt::skip]
const VARIANTS: &[&str] = &[
    "x", "killer", "jigsaw", "diagonal", "diagonals", "windoku", "hyper", "samurai", "irregular", "squiggly",
    "nonomino", "thermo", "kropki", "sandwich", "arrow", "knight", "antiknight", "antiking", "consecutive", "nonconsecutive",
    "disjoint", "cages", "regions", "str8ts", "kenken", "kendoku", "futoshiki", "assassino", "diagonais", "regioes",
    "regiões",
];
/// Beside one of these, `x` or `diagonal` names a technique or a symmetry.
const OTHER_SENSES: [&str; 5] = ["wing", "chain", "cycle", "symm", "simetr"];
const KEYS: [&str; 6] = ["box", "caixa", "digits", "algarismos", "candidates", "candidatos"];

/// The first word that names a variant, or that is one of the keys that change a puzzle.
pub fn variant_in(text: &str) -> Option<&str> {
    let starts = |word: &str, start: &str| word.get(..start.len()).is_some_and(|own| own.eq_ignore_ascii_case(start));
    let is_gap = |symbol: char| !symbol.is_alphanumeric();
    let mut before = "";
    text.split(is_gap).filter(|word| !word.is_empty()).find(|&word| {
        let before = std::mem::replace(&mut before, word);
        let rest = &text[word.as_ptr() as usize - text.as_ptr() as usize + word.len()..];
        let has_other_sense = || {
            let after = rest.split(is_gap).find(|word| !word.is_empty()).unwrap_or_default();
            // As in `9 x 9`, or the columns `X,y` of a data set.
            let is_symbol =
                after.eq_ignore_ascii_case("y") || [before, after].iter().all(|side| side.parse::<u8>().is_ok());
            word.len() == 1 && is_symbol
                || OTHER_SENSES.iter().any(|sense| starts(before, sense) || starts(after, sense))
        };
        let is_key = || rest.starts_with(':') && KEYS.iter().any(|key| key.eq_ignore_ascii_case(word));
        word.starts_with(char::is_alphabetic) && (is_variant(word) && !has_other_sense() || is_key())
    })
}

fn is_variant(word: &str) -> bool {
    const GAME: &str = "sudoku";
    let is_game = |part: &str| part.eq_ignore_ascii_case(GAME);
    let after = word.split_at_checked(GAME.len()).filter(|(start, _)| is_game(start)).map(|(_, stem)| stem);
    let before = word.split_at_checked(word.len().saturating_sub(GAME.len())).filter(|(_, end)| is_game(end));
    let stem = after.or(before.map(|(stem, _)| stem)).unwrap_or(word);
    VARIANTS.iter().any(|variant| variant.eq_ignore_ascii_case(stem))
}

/// Refuses a title, or the other fields of a puzzle's line, if they name a variant or hold a key.
pub fn check(remarks: Word) -> Result<(), ParseError> {
    let Some(word) = variant_in(remarks.text).map(|word| remarks.part(word)) else { return Ok(()) };
    let cause = if is_variant(word.text) { messages::variant } else { messages::key_in_list };
    Err(word.error(cause(&word.quoted())))
}

/// A map of regions has at least so many cells that repeat the one before. A solution has next to none.
pub fn least_repeats(area: usize) -> usize {
    area / 3
}

/// Whether a field with a symbol for each cell shares them out equally among regions.
pub fn is_region_map(field: &[u8]) -> bool {
    let repeats = field.windows(2).filter(|pair| pair[0] == pair[1]).count();
    let is_region = |name: &u8| field.iter().filter(|&other| other == name).count().pow(2) == field.len();
    repeats >= least_repeats(field.len()) && field.iter().all(is_region)
}
