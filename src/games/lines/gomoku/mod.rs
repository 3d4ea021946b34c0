//! Gomoku: five in a row.
//!
//! `patterns` tracks what a stone would make on each cell. `proof` uses that to prove wins, and `eval` to evaluate
//! positions with learnt weights. `prover` and `estimator` offer those two to the drivers.

mod estimator;
mod eval;
mod formats;
mod knowledge;
mod messages;
mod notation;
mod patterns;
mod proof;
mod prover;
mod rules;
#[cfg(test)]
mod tests;

use self::messages::{limits, rules, summary};
use crate::games::messages::{board_key, cells_key, size_key};
use crate::position::{Entry, Guide};

pub static GAME: Entry = Entry::new("gomoku", GUIDE, notation::read)
    .aliases(&["cinco-em-linha", "five-in-a-row"])
    .players(notation::PLAYERS)
    .keys(&[
        ("size", size_key),
        ("variant", messages::variant_key),
        ("opening", messages::opening_key),
        ("board", board_key),
        ("black", cells_key),
        ("white", cells_key),
    ])
    .foreign(formats::read);

const GUIDE: Guide = Guide { summary, rules, limits, example: "moves: h8 m7 n12 h6 g7 j6 g9 i7 i9" };

#[cfg(test)]
crate::conformance::suite!(super::GAME, small: ["size: 5", "size: 6", "size: 7x5; variant: freestyle"], large: ["", "size: 22x20; opening: free"]);
