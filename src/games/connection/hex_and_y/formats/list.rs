//! Lists of moves in HexGui's words. They have no colours, so `swap-pieces` is what it says.

use crate::notation::{Keys, Line, Lines, OwnedWord, Word, move_words};

/// Enough for a move a line.
const MOST_LINES: usize = 400;
/// Enough for all the moves on one.
const LONGEST_LINE: usize = 1 << 13;

fn is_swap(word: &Word) -> bool {
    matches!(&*word.folded(), "swap" | "swap-pieces" | "troca")
}

fn is_ending(word: &Word) -> bool {
    matches!(&*word.folded(), "resign" | "forfeit")
}

fn changes_seats(word: &Word) -> bool {
    word.folded() == "swap-sides"
}

/// Reads a list that holds one of those words, unless keys follow it. Any other list needs no reader of its own.
pub fn read(lines: &mut Lines) -> Option<Keys> {
    let is_special = |word: &Word| is_swap(word) || is_ending(word) || changes_seats(word);
    let is_cell = |word: &Word| matches!(word.text.as_bytes(), [_, b'1'..=b'9', ..]);
    let mut rows: Vec<Line> = Vec::new();
    while let Some(line) = lines.peek(rows.len()).filter(|line| !line.is_separator()) {
        let is_moves = || move_words(line.word()).iter().all(|word| is_cell(word) || is_special(word));
        if line.text.len() > LONGEST_LINE || line.text.contains(':') || rows.len() == MOST_LINES || !is_moves() {
            return None;
        }
        rows.push(line.clone());
    }
    let moves: Vec<Word> = rows.iter().flat_map(|row| move_words(row.word())).collect();
    moves.iter().any(is_special).then(|| {
        lines.take(rows.len()).for_each(drop);
        Keys::of("moves", moves.into_iter().map(OwnedWord::from).collect())
    })
}

/// A swap among the moves shows that the rule was on. An exchange of seats and a resignation are not moves.
pub fn with_swap(mut keys: Keys) -> Keys {
    let Some(moves) = keys.fields.iter_mut().find(|field| field.name == "moves").map(|field| &mut field.parts) else {
        return keys;
    };
    moves.pop_if(|last| is_ending(&last.word()));
    match moves.get(1).cloned() {
        Some(second) if changes_seats(&second.word()) => drop(moves.remove(1)),
        Some(second) if is_swap(&second.word()) => keys.add_translated("swap", second.word(), "on"),
        _ => {}
    }
    keys
}
