//! Atari Go: the first capture wins.

mod counting;
mod eval;
mod knowledge;
mod ladders;
mod messages;
mod notation;
mod rules;
mod solver;
#[cfg(test)]
mod tests;

use self::messages::{limits, rules, summary};
use crate::games::messages::{board_key, cells_key, size_key};
use crate::position::{Entry, Guide};

pub static GAME: Entry = Entry::new("atari-go", GUIDE, notation::read)
    .aliases(&["capture-go"])
    .players(notation::PLAYERS)
    .keys(&[("size", size_key), ("board", board_key), ("black", cells_key), ("white", cells_key)])
    .foreign(notation::read_sgf);

const GUIDE: Guide = Guide { summary, rules, limits, example: "size: 5; moves: c3 c2 b2 d3" };
