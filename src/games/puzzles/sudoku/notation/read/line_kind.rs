//! What a line of a file is, taken alone.

use super::fields::puzzle_in;
use super::row::Row;
use super::{json, link, opensudoku, pzpr};
use crate::notation::cleanup::DELIMITERS;
use crate::notation::{Line, Word};

/// A longer line cannot be a title, a frame or a row, so it is reported as a puzzle without further study.
const LONGEST_STUDIED: usize = 1 << 14;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum LineKind {
    /// A key, or the `---` that ends a position.
    Keyed,
    OpenSudoku,
    Pzpr,
    Json,
    Blank,
    Frame,
    Words,
    Row,
    Puzzle,
}

pub fn classify(line: &Line) -> LineKind {
    let text = line.text.trim();
    // An empty row of a spreadsheet may belong to a grid, but is not a puzzle without clues.
    let is_row_of_grid = || (3..=Row::WIDEST).contains(&line.text.matches(DELIMITERS).count());
    match text {
        _ if has_key(line) || line.is_separator() => LineKind::Keyed,
        _ if opensudoku::starts_document(text) => LineKind::OpenSudoku,
        _ if pzpr::starts_file(text) => LineKind::Pzpr,
        _ if json::starts_object(text) => LineKind::Json,
        _ if line.is_error_value() => LineKind::Puzzle,
        _ if text.starts_with('#') => LineKind::Blank,
        _ if text.len() > LONGEST_STUDIED => LineKind::Puzzle,
        _ if line.is_padding() && !is_row_of_grid() => LineKind::Blank,
        _ if puzzle_in(line.word()).is_some() => LineKind::Puzzle,
        _ => match Row::new(line.word()) {
            None => LineKind::Frame,
            Some(row) if !row.is_cells() => LineKind::Words,
            Some(row) if row.cells.len() > Row::WIDEST || line.text.matches('/').count() >= 3 => LineKind::Puzzle,
            Some(_) => LineKind::Row,
        },
    }
}

pub fn has_key(line: &Line) -> bool {
    let in_key = |symbol: char| symbol.is_alphanumeric() || "-_".contains(symbol) || !symbol.is_ascii();
    let is_key = |key: &str| key.len() < 32 && key.starts_with(char::is_alphabetic) && key.chars().all(in_key);
    line.text.split_once(':').is_some_and(|(key, _)| is_key(key.trim())) && !link::is_link(line.text.trim())
}

/// Whether this is a blank line, a comment or the bottom of a frame.
pub fn is_filler(line: &Line) -> bool {
    line.is_comment()
        || !line.is_separator() && !line.text.contains(|symbol: char| symbol.is_alphanumeric() || symbol == '.')
}

/// Whether words above a one-line puzzle are a heading, and not a malformed puzzle.
pub fn is_heading(line: &Line, at_top: bool) -> bool {
    const OPENINGS: [&str; 7] = ["puzzle", "quiz", "sudoku", "grid", "grelha", "level", "id,"];
    let text = line.word().folded();
    at_top || OPENINGS.iter().any(|opening| text.trim_start_matches(['"', '[']).starts_with(opening))
}

/// The words of a line above a grid, unless they are a section's name or the labels of the columns.
pub fn title_of(line: &Line) -> Option<Word<'_>> {
    let title =
        line.word().part(line.text.trim_matches(|symbol: char| symbol.is_whitespace() || ",;\"".contains(symbol)));
    let has_word = title.text.split(|symbol: char| !symbol.is_alphabetic()).any(|word| word.len() > 1);
    (has_word && !title.text.starts_with('[')).then_some(title)
}
