//! Piskvork's .psq: a header, a line `x,y,milliseconds` for each move, the players' names and a code. Gomocup adds
//! the result and the league, as in `1,Freestyle15_2`.

use super::super::notation::BOARD;
use super::super::{psq_ending, psq_header, psq_move};
use super::add_variant;
use crate::board::Grid;
use crate::notation::cleanup::DELIMITERS;
use crate::notation::{Keys, Line, Lines, OwnedWord, ParseError, Word};

/// More than any board has cells, so a record that is cut here is refused for what comes before.
const MOST_ROWS: usize = 1000;

/// Reads the next game, if one starts here.
pub fn read(lines: &mut Lines) -> Option<Result<Keys, ParseError>> {
    let (header, mut rows) = (lines.next_if(is_header)?, Vec::new());
    while let Some(line) = lines.next_if(|line| !is_header(line) && !line.is_separator()) {
        if !line.is_padding() && !line.text.starts_with('#') && rows.len() < MOST_ROWS {
            rows.push(line);
        }
    }
    Some(keys_of(header.word(), rows.iter().map(|row| row.word().trim()).collect()))
}

fn is_header(line: &Line) -> bool {
    line.text.trim_start().get(..9).is_some_and(|start| start.eq_ignore_ascii_case("piskvorky"))
}

fn keys_of(header: Word, mut rows: Vec<Word>) -> Result<Keys, ParseError> {
    let mut keys = Keys::of("size", vec![header.words().nth(1).ok_or_else(|| header.error(psq_header()))?.into()]);
    let grid = BOARD.read(&keys)?.grid;
    if let Some(league) = rows.last().copied().and_then(league) {
        add_variant(&mut keys, league);
        rows.pop();
    }
    let (moves, ending) = rows.split_at(rows.iter().rposition(|&row| is_like_a_move(row)).map_or(0, |last| last + 1));
    let names = ending.iter().filter(|row| !is_number(&fields(**row)[0]));
    if let Some(stray) =
        names.clone().nth(2).or(ending.get(4)).or_else(|| names.clone().find(|name| name.text.contains(": ")))
    {
        return Err(stray.error(psq_ending(&stray.quoted())));
    }
    keys.add("moves", moves.iter().map(|&row| read_move(grid, row)).collect::<Result<_, _>>()?);
    Ok(keys)
}

/// Without the empty ones that a spreadsheet adds at the end.
fn fields(row: Word) -> Vec<Word> {
    let filled = row.part(row.text.trim_end_matches(DELIMITERS));
    filled.split(|symbol| DELIMITERS.contains(&symbol)).map(Word::trim).collect()
}

fn is_number(word: &Word) -> bool {
    word.text.parse::<i64>().is_ok()
}

/// The league's name, without the numbers of its board and its group.
fn league(row: Word) -> Option<Word> {
    let [result, name] = fields(row)[..] else { return None };
    let rules = name.text.split(|symbol: char| symbol.is_ascii_digit() || symbol == '_').next()?.trim();
    (is_number(&result) && rules.starts_with(char::is_alphabetic)).then(|| name.part(rules))
}

/// A broken move must not pass for a name or a code.
fn is_like_a_move(row: Word) -> bool {
    let is_cut_short = row.text.strip_suffix(DELIMITERS).is_some_and(|x| x.parse::<u8>().is_ok_and(|x| x > 0));
    matches!(&fields(row)[..], [x, y, ..] if is_number(x) || is_number(y)) || is_cut_short
}

/// `x` and `y` count from 1 at the top left.
fn read_move(grid: Grid, row: Word) -> Result<OwnedWord, ParseError> {
    let ([x, y] | [x, y, _]) = fields(row)[..] else { return Err(row.error(psq_move(&row.quoted()))) };
    let (column, rank) = (x.number(1..=grid.width)? - 1, grid.height - y.number(1..=grid.height)?);
    Ok(OwnedWord::translating(row, grid.name(rank * grid.width + column)))
}
