//! Games as other programs record them: links to Pascal Pons's solver, PGN, and files with a position on each line,
//! which are Pons's test sets (`4453 -2`) or plain lists of moves.

use super::messages;
use crate::notation::cleanup::{DELIMITERS, bare_link, reads_as_prose, size_in};
use crate::notation::messages::rest_not_read;
use crate::notation::{Keys, Line, Lines, ParseError, Word, pgn};

/// How far to look for a sign that odd lines belong to a diagram or to keys.
const LOOK_AHEAD: usize = 32;

pub fn read(lines: &mut Lines) -> Option<Result<Keys, ParseError>> {
    const VARIANTS: &pgn::Variants = &[("standard", ""), ("connectfour", ""), ("connect4", "")];
    read_link(lines).or_else(|| pgn::read(lines, VARIANTS)).or_else(|| read_line(lines))
}

/// What follows the site's name in a link such as `https://connect4.gamesolver.org/en/?pos=4453`.
fn path_in(line: &Line) -> Option<Word<'_>> {
    let link = bare_link(line).text;
    let address = ["https://", "http://"].iter().find_map(|scheme| link.strip_prefix(scheme)).unwrap_or(link);
    address.strip_prefix("connect4.gamesolver.org").map(|path| line.word().part(path))
}

/// Reads the next line if it is a link.
fn read_link(lines: &mut Lines) -> Option<Result<Keys, ParseError>> {
    let line = lines.next_if(|line| path_in(line).is_some())?;
    lines.skip_padding();
    let path = path_in(&line)?;
    let moves = path.text.split(['?', '&', '#']).find_map(|parameter| parameter.strip_prefix("pos="));
    let keys = moves.map(|moves| Keys::of("moves", vec![path.part(moves).into()]));
    Some(keys.ok_or_else(|| line.word().error(messages::link_without_moves())))
}

/// The next line, if it is a position of its own. A Pons score becomes a claim.
fn read_line(lines: &mut Lines) -> Option<Result<Keys, ParseError>> {
    while starts_a_list(lines) {
        let line = lines.next()?;
        if lines.at_top && is_heading(&line) {
            if let Some(heading) = misplaced_moves(line.word()) {
                lines.abandon();
                return Some(Err(heading.error(rest_not_read(&messages::moves_not_first(&heading.quoted())))));
            }
            if size_in(line.word()).is_some() {
                // As a title, it is checked against the board.
                lines.put_back(line);
                return None;
            }
        } else if line.text.trim_start().starts_with("1.") {
            return Some(Ok(read_numbered_game(line, lines)));
        } else if !is_filler(&line) {
            return Some(keys_of(line.word()));
        }
    }
    None
}

/// The heading of the moves, if they are not a table's first column. Numbers in that one would pass for moves.
fn misplaced_moves(heading: Word) -> Option<Word> {
    let names_moves = |name: &Word| ["moves", "position", "sequence", "jogadas", "posicao"].contains(&&*name.folded());
    let mut names =
        heading.split(|symbol| DELIMITERS.contains(&symbol)).map(|name| name.part(name.text.trim_matches([' ', '"'])));
    names.next().filter(|first| !names_moves(first)).and_then(|_| names.find(names_moves))
}

/// A line that starts with a later move number belongs to the game above it.
fn read_numbered_game(first: Line, lines: &mut Lines) -> Keys {
    let number_of = |line: &Line| line.text.trim_start().split_once('.')?.0.parse::<u8>().ok();
    let rest = std::iter::from_fn(|| lines.next_if(|line| number_of(line) > Some(1))).take(u8::MAX.into());
    Keys::of("moves", [first].into_iter().chain(rest).map(|line| line.word().into()).collect())
}

fn keys_of(line: Word) -> Result<Keys, ParseError> {
    let mut keys = Keys::default();
    let words = line.split(is_separator).filter(|word| !word.text.is_empty());
    let is_note = |word: &Word| word.text.starts_with(char::is_alphabetic) && line.text.contains(DELIMITERS);
    // Spreadsheets write 2 as 2.0.
    let whole = |score: Word| score.folded().trim_end_matches(".0").to_owned();
    match words.take(3).collect::<Vec<_>>()[..] {
        // A spreadsheet's row with its moves missing, where the score must not pass for them.
        _ if line.text.starts_with([',', ';']) => return Err(line.error(messages::moves_missing())),
        [moves, score, ref notes @ ..] if notes.iter().all(is_note) && is_pons_line(moves.text, &whole(score)) => {
            keys.add("moves", vec![moves.into()]);
            keys.add_translated("expect", score, format!("score {}", whole(score)));
        }
        [moves] => keys.add("moves", vec![moves.into()]),
        _ => keys.add("moves", vec![line.into()]),
    }
    Ok(keys)
}

/// `7 2` is a line of Pons's. But one move never leaves a score above 2, so `4 4` is two moves, as is `10 2`.
fn is_pons_line(moves: &str, score: &str) -> bool {
    let could_be_two_moves =
        |score: i8| score > 0 && (moves.len() == 1 && score > 2 || moves == "10" || moves.ends_with('.'));
    score.parse().is_ok_and(|score| !could_be_two_moves(score))
}

/// Whether the next line is part of a list. A malformed line counts too, so that its error spoils no other line.
fn starts_a_list(lines: &mut Lines) -> bool {
    let Some(first) = lines.peek(0) else { return false };
    if path_in(first).is_some() {
        return false;
    }
    if is_moves(&first.text) && !is_column_labels(&first.text) && !is_diagram_row(&first.text) {
        return true;
    }
    // A last row of commas alone ends a list, and is not an empty position.
    let mut has_moves = is_filler(first);
    for line in (0..LOOK_AHEAD).map_while(|distance| lines.peek(distance).cloned()) {
        if line.is_separator() {
            break;
        }
        if !line.is_comment() && (line.text.contains(':') || is_diagram_row(&line.text)) {
            return false;
        }
        has_moves |= first_symbol(&line).is_some_and(|symbol| symbol.is_ascii_digit()) || is_lettered_moves(&line.text);
    }
    has_moves
}

fn is_separator(symbol: char) -> bool {
    symbol.is_whitespace() || ",;\"".contains(symbol)
}

fn first_symbol(line: &Line) -> Option<char> {
    line.text.chars().find(|&symbol| !is_separator(symbol))
}

/// Whether a line is a table's heading. Below the first line, a word with a score after it is a malformed position
/// instead.
fn is_heading(line: &Line) -> bool {
    let mut words = line.text.split(is_separator).filter(|word| !word.is_empty());
    words.next().is_some_and(|word| !word.contains(|symbol: char| symbol.is_ascii_digit()))
        && !is_lettered_moves(&line.text)
        && (line.number == 1
            || reads_as_prose(&line.text) && words.next().is_none_or(|word| word.parse::<i8>().is_err()))
}

/// A comment, a blank line, or a spreadsheet's empty row.
fn is_filler(line: &Line) -> bool {
    first_symbol(line).is_none() || line.is_comment()
}

fn is_moves(text: &str) -> bool {
    let in_a_list = |symbol: char| symbol.is_ascii_digit() || is_separator(symbol) || "-−".contains(symbol);
    text.contains(|symbol: char| symbol.is_ascii_digit()) && text.chars().all(in_a_list)
}

/// Columns of the usual board by letter, with or without rows: `ddec`, `d1 d2`.
fn is_lettered_moves(text: &str) -> bool {
    let is_column = |symbol: char| matches!(symbol, 'a'..='g' | 'A'..='G');
    text.contains(is_column)
        && text.chars().all(|symbol| is_column(symbol) || symbol.is_ascii_digit() || is_separator(symbol))
}

/// `1 2 3 4 5 6 7` may be moves, or may head a diagram.
fn is_column_labels(text: &str) -> bool {
    text.chars().filter(char::is_ascii_digit).zip("123456789".chars()).all(|(digit, label)| digit == label)
}

/// Cells and frames, or a spreadsheet's fields, perhaps between row numbers.
fn is_diagram_row(text: &str) -> bool {
    let inside = text.trim_matches(|symbol: char| symbol.is_ascii_digit() || symbol == ' ');
    let is_drawn = |symbol: char| "._·●○|│XOBWPNRY🔴🟡⚪⚫⬜⬛🔵".contains(symbol.to_ascii_uppercase());
    let count = |wanted: &dyn Fn(char) -> bool| inside.chars().filter(|&symbol| wanted(symbol)).count();
    inside.chars().all(|symbol| is_drawn(symbol) || !symbol.is_alphanumeric())
        && (count(&is_drawn) >= 2 || count(&|symbol| ",;\t".contains(symbol)) >= 3)
}
