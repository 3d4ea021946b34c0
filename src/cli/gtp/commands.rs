//! What each GTP command does.

use super::board::{Board, colour};
use super::messages;
use crate::text::Text;

type Handler = fn(&mut Board, &[&str]) -> Result<String, Text>;

const COMMANDS: &[(&str, Handler)] = &[
    ("protocol_version", |_, _| Ok("2".to_owned())),
    ("name", |_, _| Ok("ludus".to_owned())),
    ("version", |_, _| Ok(env!("CARGO_PKG_VERSION").to_owned())),
    ("known_command", |_, words| Ok(COMMANDS.iter().any(|(name, _)| words == [*name]).to_string())),
    ("list_commands", |_, _| Ok(COMMANDS.iter().map(|&(name, _)| name).collect::<Vec<_>>().join("\n"))),
    ("hexgui-analyze_commands", |_, _| Ok(ANALYZE_COMMANDS.to_owned())),
    ("gogui-analyze_commands", |_, _| Ok(ANALYZE_COMMANDS.to_owned())),
    ("gogui-interrupt", accept),
    ("quit", accept),
    ("komi", accept),
    ("time_settings", |board, words| board.clocks.set_allowance(words).map(done)),
    ("param_dfpn", accept),
    ("param_game", |board, words| board.set_rule(words)),
    ("time_left", |board, words| board.clocks.set_left(colour(words)?, &words[1..]).map(done)),
    ("boardsize", |board, words| board.resize(words).map(done)),
    ("clear_board", |board, _| {
        board.clear();
        Ok(String::new())
    }),
    ("play", |board, words| board.play(words).map(done)),
    ("undo", |board, _| board.undo().map(done)),
    ("showboard", |board, _| board.show()),
    ("genmove", |board, words| board.generate(words)),
    ("reg_genmove", |board, words| board.choose(colour(words)?)),
    ("final_score", |board, _| board.final_score()),
    ("dfpn-solve-state", |board, words| board.solve(words)),
    ("dfpn-solver-find-winning", |board, words| board.winning_moves(words)),
    ("ludus-move-values", |board, words| board.move_values(words)),
];

const ANALYZE_COMMANDS: &str = "string/Solve State/dfpn-solve-state %m\n\
                                plist/Find Winning Moves/dfpn-solver-find-winning %m\n\
                                pspairs/Move Values/ludus-move-values %m\n\
                                string/Show Board/showboard";

/// For settings that mean nothing to ludus.
fn accept(_: &mut Board, _: &[&str]) -> Result<String, Text> {
    Ok(String::new())
}

fn done((): ()) -> String {
    String::new()
}

pub fn execute(board: &mut Board, words: &[&str]) -> Result<String, Text> {
    let (name, arguments) = words.split_first().ok_or_else(messages::unknown_command)?;
    let (_, handler) = COMMANDS.iter().find(|(known, _)| known == name).ok_or_else(messages::unknown_command)?;
    handler(board, arguments)
}
