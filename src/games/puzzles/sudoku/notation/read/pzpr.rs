//! The links and files of the pzpr editor, which runs puzz.link and pzv.jp.

use super::messages;
use crate::games::puzzles::sudoku::{Digit, Grid, Shape};
use crate::notation::{self, Keys, Line, Lines, ParseError, Word};
use crate::text::Text;

/// Reads `sudoku/9/9/g1k23…`, in which hexadecimal numbers are clues, and the letters from `g` are runs of blanks.
pub fn read_query(query: Word) -> Result<Grid, ParseError> {
    let query = query.split(|symbol| symbol == '&').find(|part| part.text.contains('/')).unwrap_or(query);
    let mut parts = query.split(|symbol| symbol == '/').chain(std::iter::repeat(query.slice(0..0)));
    let [kind, width, height, body, extra] = std::array::from_fn(|_| parts.next().unwrap_or(query));
    let shape = read_header(kind, width)?;
    if height.text != width.text {
        return Err(height.error(messages::no_such_size(&format!("`{}x{:.9}`", width.text, height.text))));
    }
    if !extra.text.is_empty() {
        return Err(extra.error(messages::unknown_part(&extra.quoted())));
    }
    let (mut rest, mut digits) = (body, Vec::new());
    while let Some((symbol, word)) = rest.chars().next().filter(|_| digits.len() <= shape.area()) {
        let clue = if symbol == '-' { rest.text.get(..3).map_or(word, |long| rest.part(long)) } else { word };
        match symbol {
            'g'..='z' => digits.extend(('g'..=symbol).map(|_| None)),
            // A clue whose digit is hidden says nothing.
            '.' => digits.push(None),
            _ => {
                let number = u8::from_str_radix(clue.text.trim_start_matches('-'), 16).ok();
                let number = number.filter(|number| (1..=shape.side() as u8).contains(number));
                digits.push(Some(Digit(number.ok_or_else(|| clue.error(messages::unknown_part(&clue.quoted())))? - 1)));
            }
        }
        rest = rest.slice(clue.text.len()..rest.text.len());
    }
    match digits.len() {
        count if count == shape.area() => Ok(Grid::new(shape, digits)),
        count => Err(query.error(messages::cell_count(count, shape.side(), shape.area()))),
    }
}

/// Where the side should be, `v:` marks a puzzle with rules of its own.
fn read_header(kind: Word, side: Word) -> Result<Shape, ParseError> {
    if !["sudoku", "sudoku_edit", "sudoku_play"].contains(&kind.text) {
        return Err(kind.error(messages::other_puzzle(&kind.quoted())));
    }
    let Ok(number) = side.text.parse() else { return Err(side.error(messages::unknown_part(&side.quoted()))) };
    Shape::with_side(number).ok_or_else(|| side.error(messages::no_such_size(&side.quoted())))
}

pub fn starts_file(line: &str) -> bool {
    line.starts_with("pzprv3")
}

/// A file has the kind, the side, the rows of clues, the rows of the player's entries, and then the editor's history.
pub fn next_file(lines: &mut Lines, first: Line) -> Result<Keys, ParseError> {
    const MOST_KEPT: usize = 64;
    const MOST_LINES: usize = 1 << 20;
    let mut kept = vec![first];
    for _ in 0..MOST_LINES {
        if lines.peek(0).is_none_or(|line| line.is_separator() || starts_file(&line.text)) {
            break;
        }
        kept.extend(lines.next().filter(|line| kept.len() < MOST_KEPT && !line.is_blank()));
    }
    let parts = kept.iter().flat_map(|line| line.word().split(|symbol| symbol == '/')).map(Word::trim);
    let parts: Vec<Word> = parts.filter(|part| !part.text.is_empty()).take(MOST_KEPT).collect();
    let [version, kind, side, rest @ ..] = &parts[..] else {
        return Err(parts[0].error(messages::no_puzzle_in(&Text::verbatim("pzprv3"))));
    };
    let shape = read_header(*kind, *side)?;
    let is_history =
        |line: &&Word| ["info:", "history:", "TrialData", "http"].iter().any(|start| line.text.starts_with(start));
    let rows: Vec<Word> = rest.iter().take_while(|line| !is_history(line)).copied().collect();
    if let Some(extra) = rows.get(2 * shape.side()) {
        return Err(extra.error(messages::unknown_part(&extra.quoted())));
    }
    if rows.is_empty() || !rows.len().is_multiple_of(shape.side()) {
        return Err(side.error(messages::row_count(rows.len(), 2 * shape.side())));
    }
    let (clues, entries) = rows.split_at(shape.side());
    let (clues, entered) = (read_rows(shape, clues)?, read_rows(shape, entries)?);
    let mut keys = Keys::default();
    keys.add_translated("board", *version, entered.with(clues.clues()).to_string());
    if entered.clues().next().is_some() {
        keys.warn(messages::entries_are_clues());
    }
    if entries.iter().any(|row| row.text.contains('[')) {
        keys.warn(messages::notes_left_out());
    }
    Ok(keys)
}

/// A cell may have notes in brackets after it.
fn read_rows(shape: Shape, rows: &[Word]) -> Result<Grid, ParseError> {
    let mut digits = Vec::new();
    for row in rows {
        let cells: Vec<Word> = row.text.split_whitespace().map(|cell| row.part(cell)).collect();
        if cells.len() != shape.side() {
            return Err(row.error(notation::messages::row_length(cells.len(), shape.side())));
        }
        for cell in cells.into_iter().map(|cell| cell.split_once('[').map_or(cell, |(digit, _)| digit)) {
            let number = (!matches!(cell.text, "." | "-")).then(|| cell.number(1..=shape.side() as u8)).transpose()?;
            digits.push(number.map(|number| Digit(number - 1)));
        }
    }
    digits.resize(shape.area(), None);
    Ok(Grid::new(shape, digits))
}
