//! Puzzles in JSON, where line breaks mean nothing.

use serde_json::{Map, Value};

use super::messages;
use super::variants::variant_in;
use crate::notation::{Keys, Line, Lines, OwnedWord, ParseError, fold};
use crate::text::Text;

/// The largest grid's cells and brackets fit in these.
const MOST_LINES: usize = 750;
const LONGEST_OBJECT: usize = 1 << 16;
const PUZZLES: [&str; 10] =
    ["puzzle", "board", "grid", "quiz", "quizzes", "question", "sudoku", "problema", "tabuleiro", "grelha"];

/// Whether the line starts with the name of an object's field.
pub fn starts_object(line: &str) -> bool {
    let name = line.trim_start_matches(['[', '{', ' ']).strip_prefix('"').and_then(|rest| rest.split_once('"'));
    name.is_some_and(|(name, rest)| name.starts_with(char::is_alphabetic) && rest.trim_start().starts_with(':'))
}

pub fn next_object(lines: &mut Lines, first: Line) -> Result<Keys, ParseError> {
    let at = first.word().trim();
    let mut text = format!("{{{}", at.text.trim_start_matches(['[', '{', ' ']));
    let mut room = LONGEST_OBJECT;
    let mut more = lines.take(MOST_LINES).take_while(|line| {
        room = room.saturating_sub(line.text.len());
        room > 0 && at.text.len() < LONGEST_OBJECT
    });
    let fields: Map<String, Value> = loop {
        let object = text.trim_end_matches([']', ',', ' ', '\t']);
        match serde_json::from_str(object) {
            Ok(fields) => break fields,
            Err(error) => match error.is_eof().then(|| more.next()).flatten() {
                Some(line) => text += &line.text,
                None => return Err(at.error(messages::malformed("JSON", &error.to_string()))),
            },
        }
    };
    let puzzle = fields.iter().find(|(name, _)| PUZZLES.contains(&&*fold(name)));
    let (key, board) = puzzle.ok_or_else(|| at.error(messages::no_puzzle_in(&Text::verbatim("JSON"))))?;
    if let Some((name, _)) = fields.iter().find(|&(name, value)| name != key && !is_remark(&fold(name), value)) {
        return Err(at.error(messages::unknown_part(&format!("`{name:.40}`"))));
    }
    let board = board.as_str().map_or_else(|| board.to_string(), |text| text.replace('\n', "/"));
    Ok(Keys::of("board", vec![OwnedWord::translating(at, board)]))
}

/// Whether a field can be ignored: a solution, or a plain value such as a rating. A list or a switch may be a rule.
fn is_remark(name: &str, value: &Value) -> bool {
    match value {
        Value::Null | Value::Bool(false) => true,
        _ if name.starts_with("solu") || name == "answer" => true,
        Value::String(_) | Value::Number(_) => {
            !name.starts_with("box") && variant_in(&format!("{name}: {value}")).is_none()
        }
        _ => false,
    }
}

/// Takes an array that is printed with each number on a line of its own.
pub fn next_array(lines: &mut Lines) -> Option<Keys> {
    let opening = lines.peek(0).filter(|line| line.text.trim() == "[")?.clone();
    let (mut cells, mut depth) = (Vec::new(), 0);
    for at in 0..MOST_LINES {
        match lines.peek(at)?.text.trim().trim_end_matches(',') {
            "[" => depth += 1,
            "]" => depth -= 1,
            "" => {}
            row if row.contains([',', '[', '{']) || row.len() > 4 => return None,
            cell => cells.push(cell.to_owned()),
        }
        if depth == 0 {
            lines.nth(at);
            return Some(Keys::of("board", vec![OwnedWord::translating(opening.word(), cells.join(","))]));
        }
    }
    None
}
