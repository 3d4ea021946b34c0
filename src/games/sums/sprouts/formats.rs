//! What other players write: games as the World Game of Sprouts Association prints them, and Glop's positions.

use super::notation::is_numbered_move;
use crate::notation::{Keys, Line, Lines, OwnedWord, ParseError, Word};

/// More than the longest game has moves.
const MOST_ROWS: usize = 2000;

pub fn read(lines: &mut Lines) -> Option<Result<Keys, ParseError>> {
    read_game(lines).or_else(|| read_bare_regions(lines)).map(Ok)
}

/// The start of `21- (One-Two*) 1(22)2 ... II`. `+` is normal play and `-` misère. The star marks who chose the
/// game, and the numeral who won it.
struct Header<'a> {
    spots: Word<'a>,
    sign: Word<'a>,
    players: Option<Word<'a>>,
    moves: Word<'a>,
}

fn header(line: &Line) -> Option<Header<'_>> {
    let text = line.word().trim();
    let rest = text.text.trim_start_matches(|symbol: char| symbol.is_ascii_digit());
    let spots = text.slice(0..text.text.len() - rest.len());
    let (_, sign) = text.part(rest.trim_start()).chars().next().filter(|&(sign, _)| "+-–−".contains(sign))?;
    let rest = &rest.trim_start()[sign.text.len()..];
    let named = rest.trim_start().strip_prefix('(').and_then(|rest| rest.split_once(')'));
    let (players, moves) =
        (named.map(|(names, _)| text.part(names)), text.part(named.map_or(rest, |(_, moves)| moves)));
    (!spots.text.is_empty() && rest.chars().next().is_none_or(|next| next == '(' || next.is_whitespace()))
        .then_some(Header { spots, sign, players, moves })
}

/// The moves run on to the result, or to the next game.
fn read_game(lines: &mut Lines) -> Option<Keys> {
    let first_line = lines.next_if(|line| header(line).is_some())?;
    let Header { spots, sign, players, moves } = header(&first_line)?;
    let mut keys = Keys::of("spots", vec![spots.into()]);
    keys.add_translated("misere", sign, if sign.text == "+" { "off" } else { "on" });
    keys.add("players", players.into_iter().map(OwnedWord::from).collect());
    let mut rows = Vec::new();
    let mut add_row = |row: Word| {
        let moves = before_result(row);
        if !row.text.trim().is_empty() && !row.text.starts_with('#') && rows.len() < MOST_ROWS {
            rows.push(moves.unwrap_or(row).into());
        }
        moves.is_some()
    };
    let mut has_ended = add_row(moves);
    while !has_ended && let Some(line) = lines.next_if(|line| !line.is_separator() && header(line).is_none()) {
        has_ended = add_row(line.word());
    }
    keys.add("moves", rows);
    Some(keys)
}

fn before_result(row: Word) -> Option<Word> {
    let text = row.text.trim_end().trim_end_matches('.');
    let last = text.rsplit(char::is_whitespace).next().filter(|last| matches!(*last, "I" | "II"))?;
    Some(row.slice(0..text.len() - last.len()))
}

/// A `regions:` string on a line of its own, as Glop and SPOTS take them.
fn read_bare_regions(lines: &mut Lines) -> Option<Keys> {
    let text = lines.peek(0)?.text.trim();
    let is_symbol = |symbol: char| symbol.is_ascii_alphanumeric() || ".|+*!}]()".contains(symbol);
    let is_word = text.chars().all(char::is_alphabetic);
    if is_word || !text.chars().all(is_symbol) || is_numbered_move(text) {
        return None;
    }
    Some(Keys::of("regions", vec![lines.next()?.word().trim().into()]))
}
