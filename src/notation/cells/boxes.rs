//! Tables, in which a blank box is an empty cell.

use super::frames::{CROSSINGS, DASHES, any_holds, is_drawn, is_frame};
use crate::notation::Word;

type Table<'a> = Vec<Vec<Word<'a>>>;

/// Whether the grid has no frame at its sides, as `---+---+---` shows.
pub fn is_open(lines: &[Word]) -> bool {
    let is_dash = |symbol| DASHES.contains(symbol);
    let mut rules = lines.iter().filter(|line| is_drawn(line)).map(|line| line.text.trim());
    rules.any(|rule| {
        rule.starts_with(is_dash) && rule.ends_with(is_dash) && rule.contains(|symbol| CROSSINGS.contains(symbol))
    })
}

/// The rows cut into boxes, if they form a table. Boxes matter only where no symbol stands for an empty cell.
pub fn boxes<'a>(rows: &[Word<'a>], is_open: bool) -> Option<Table<'a>> {
    // Underscores may be the boxes' floors.
    let has_floors = any_holds(rows, "_");
    let separators: &[char] = if has_floors { &['|', '│'] } else { &[',', ';', '\t', '|', '│', ']'] };
    let has_one_symbol = |word: &Word| {
        word.text.split(is_frame).filter(|part| !part.is_empty()).count() < 2
            && word.text.chars().filter(|&symbol| !is_frame(symbol) && symbol != '_').count() < 2
    };
    let tables =
        separators.iter().filter(|_| !any_holds(rows, ".·+-")).filter_map(|&separator| cut(rows, separator, is_open));
    tables.filter(|table| table[0].len() > 1 || !has_floors).find(|table| table.iter().flatten().all(has_one_symbol))
}

/// The rows cut at `separator`, if each has as many. Bars at both ends of every row are a frame, unless there are
/// just two, as in noughts and crosses.
fn cut<'a>(rows: &[Word<'a>], separator: char, is_open: bool) -> Option<Table<'a>> {
    let table: Table = rows.iter().map(|row| row.split(|symbol| symbol == separator).collect()).collect();
    let width = table.first()?.len();
    let is_margin = |column: usize| table.iter().all(|row| row[column].text.trim().is_empty());
    let may_be_framed = width > 3 && !is_open || width == 3 && (rows.len() != 3 || any_holds(rows, "_"));
    let inside = match separator {
        _ if width < 2 || table.iter().any(|row| row.len() != width) => return None,
        ']' => is_margin(width - 1).then_some(0..width - 1)?,
        '|' | '│' if may_be_framed && is_margin(0) && is_margin(width - 1) => 1..width - 1,
        _ => 0..width,
    };
    Some(table.iter().map(|row| row[inside.clone()].to_vec()).collect())
}
