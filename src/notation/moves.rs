//! Cutting a list of moves into words.

use super::Word;

/// The moves in one line of a list. Move numbers, and commas and semicolons outside brackets, are skipped.
pub fn move_words(row: Word) -> Vec<Word> {
    let mut words = Vec::new();
    let (mut start, mut depth) = (0, 0usize);
    for (at, symbol) in row.text.char_indices().chain([(row.text.len(), ' ')]) {
        match symbol {
            '[' | '(' => depth += 1,
            ']' | ')' => depth = depth.saturating_sub(1),
            _ if (symbol.is_whitespace() || matches!(symbol, ',' | ';')) && (depth == 0 || at == row.text.len()) => {
                words.push(without_number(row.slice(start..at)));
                start = at + symbol.len_utf8();
            }
            _ => {}
        }
    }
    words.retain(|word| !word.text.is_empty());
    words.into_iter().fold(Vec::new(), with_dashes_joined)
}

/// Cuts up cells that run together, as in `b4h10g8`.
pub fn split_cells(word: Word) -> Vec<Word> {
    let runs = word.text.as_bytes().chunk_by(|left, right| !(left.is_ascii_digit() && right.is_ascii_alphabetic()));
    let ends = runs.scan(0, |end, run| Some(std::mem::replace(end, *end + run.len())..*end));
    ends.map(|bytes| word.slice(bytes)).collect()
}

/// Adds a word to a list, in which `e5 - d4` is one move.
fn with_dashes_joined<'a>(mut words: Vec<Word<'a>>, word: Word<'a>) -> Vec<Word<'a>> {
    let is_cell =
        |text: &str| text.starts_with(char::is_alphabetic) && text.ends_with(|symbol: char| symbol.is_ascii_digit());
    match words[..] {
        [.., from, dash]
            if matches!(dash.text, "-" | "–")
                && is_cell(from.text)
                && is_cell(word.text)
                && let Some(whole) = from.through(word) =>
        {
            words.truncate(words.len() - 2);
            words.push(whole);
        }
        _ => words.push(word),
    }
    words
}

/// Drops `12.`, alone or before a letter. Sprouts has moves such as `0.1a1a` and `1.AB|AB`, which stay whole.
fn without_number(word: Word) -> Word {
    let after_digits = word.text.trim_start_matches(|symbol: char| symbol.is_ascii_digit());
    let after_dots = after_digits.trim_start_matches('.');
    let numbered =
        after_digits.len() < word.text.len() && after_dots.len() < after_digits.len() && !word.text.starts_with('0');
    let starts_a_move = after_dots.starts_with(char::is_alphabetic) && !after_dots.contains(['.', '|', '+']);
    if numbered && (after_dots.is_empty() || starts_a_move) { word.part(after_dots) } else { word }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::notation::Line;

    #[test]
    fn numbers_and_commas_are_skipped() {
        let line = Line::new(1, "1. d4, e5 2.C3 3... 1(3)1[2, 4] 0.1a1a 0.AB|AB 44");
        let words: Vec<&str> = move_words(line.word()).iter().map(|word| word.text).collect();
        assert_eq!(words, ["d4", "e5", "C3", "1(3)1[2, 4]", "0.1a1a", "0.AB|AB", "44"]);
    }
}
