//! The formats of other gomoku programs: move strings, Piskvork's .psq, SGF and PGN.

mod psq;

use super::notation::{BOARD, SGF_NUMBER, is_move_string};
use crate::notation::cleanup::lone_cell;
use crate::notation::sgf::{Format, MainLine};
use crate::notation::{Keys, Line, Lines, ParseError, Word, pgn};

const SGF: Format =
    Format { number: SGF_NUMBER, shape: BOARD.shape, sides: (BOARD.least.0, BOARD.most.0), usual_size: "15" };

/// What other programs call our rules. The numbers are Gomocup's.
const VARIANTS: &pgn::Variants = &[
    ("0", "freestyle"),
    ("freestyle", "freestyle"),
    ("freestylegomoku", "freestyle"),
    ("fastgame", "freestyle"),
    ("1", "standard"),
    ("standard", "standard"),
    ("standardgomoku", "standard"),
    ("gomoku", "standard"),
];

pub fn read(lines: &mut Lines) -> Option<Result<Keys, ParseError>> {
    let source = lines.peek(0)?.clone();
    let game = psq::read(lines)
        .or_else(|| Some(MainLine::read(lines)?.and_then(|record| read_sgf(&record))))
        .or_else(|| pgn::read(lines, VARIANTS))
        .or_else(|| read_string(lines).map(Ok))?;
    Some(game.map(|mut keys| {
        keys.add_translated("opening", source.word(), "free");
        keys
    }))
}

/// A game a line, unless keys follow, which then belong to it.
fn read_string(lines: &mut Lines) -> Option<Keys> {
    let has_key = |line: &Line| line.text.contains(':') && !line.text.starts_with('#');
    if !is_move_string(lone_cell(lines.peek(0)?.word()).text.trim()) || lines.peek(1).is_some_and(has_key) {
        return None;
    }
    let keys = Keys::of("moves", vec![lone_cell(lines.next()?.word()).trim().into()]);
    lines.skip_padding();
    Some(keys)
}

fn read_sgf(record: &MainLine) -> Result<Keys, ParseError> {
    let mut keys = SGF.interpret(record)?;
    if let Some(rules) = record.setting("RU")? {
        add_variant(&mut keys, rules);
    }
    Ok(keys)
}

/// Rules that we do not have stay in the key under their own name, to be refused there unless `--set` overrules them.
fn add_variant(keys: &mut Keys, rules: Word) {
    let name = match pgn::variant_named(rules, VARIANTS).unwrap_or(rules.text) {
        "2" | "4" => "renju",
        "8" | "9" => "caro",
        name => name,
    };
    keys.add_translated("variant", rules, name);
}
