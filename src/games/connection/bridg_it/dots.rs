//! A board typed as it is drawn: rows of Black's dots and Red's in turn, with `-` and `|` between them.

use crate::notation::{Field, OwnedWord, ParseError, Word};
use crate::text::messages;

/// Black's, and Red's.
const DOTS: [&str; 2] = ["Xx●•*BPN", "Oo○RV"];

fn is_dot(symbol: char) -> bool {
    DOTS.iter().any(|dots| dots.contains(symbol))
}

/// The same board as a diagram of its crossing points, if it is drawn with dots. Then its top row is the shorter.
pub fn as_crossings(field: &Field) -> Result<Option<Field>, ParseError> {
    const MOST_LINES: usize = 100;
    let is_letters = |line: &Word| line.text.trim_start().starts_with(['a', 'A']);
    let (letters, rows): (Vec<Word>, Vec<Word>) = field.rows().take(MOST_LINES).partition(is_letters);
    let count = |row: &Word| row.text.matches(is_dot).count();
    let [size, next, ..] = rows.iter().map(count).filter(|&count| count > 0).collect::<Vec<_>>()[..] else {
        return Ok(None);
    };
    if next != size + 1 || rows.iter().any(|row| row.text.contains(['.', '·'])) || rows.len() < 2 * size + 1 {
        return Ok(None);
    }
    let mut parts = Vec::new();
    for (index, &row) in rows.iter().enumerate() {
        let own = index % 2;
        let gaps: Vec<Word> = row.split(is_dot).collect();
        if gaps.len() != size + own + 1 || row.text.contains(|symbol| DOTS[1 - own].contains(symbol)) {
            return Err(row.trim().error(dots_expected()));
        }
        let is_edge = index == 0 || index == rows.len() - 1;
        let crossing = |gap: &Word| match gap.text.trim() {
            "" => Ok('.'),
            "|" | "│" if !is_edge => Ok(['O', 'X'][own]),
            dashes if dashes.chars().all(|symbol| "-─=".contains(symbol)) => Ok(['X', 'O'][own]),
            _ => Err(gap.trim().error(dots_expected())),
        };
        let crossings: String = gaps[1..gaps.len() - 1].iter().map(crossing).collect::<Result<_, _>>()?;
        // A segment along a player's own edge joins nothing.
        if !is_edge {
            parts.push(OwnedWord::translating(
                row,
                format!("{} {crossings} {}", gaps[0].text, gaps[gaps.len() - 1].text),
            ));
        }
    }
    parts.extend(letters.into_iter().take(1).map(OwnedWord::from));
    Ok(Some(Field { parts, ..field.clone() }))
}

messages! {
    dots_expected() {
        en: "a board of dots has rows of Black's (`X`) and Red's (`O`) in turn, Black's at the top, with `-` or `|` between two dots of a row",
        pt: "um tabuleiro de pontos alterna linhas de negros (`X`) e de vermelhos (`O`), com os negros em cima, e `-` ou `|` entre dois pontos de uma linha",
    }
}
