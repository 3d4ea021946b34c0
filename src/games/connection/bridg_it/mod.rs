//! Bridg-it, by David Gale, decided at any size by Lehman's theorem.

mod dots;
mod knowledge;
mod lehman;
mod messages;
mod notation;
mod rules;

use self::messages::{limits, rules, summary};
use crate::games::messages::cells_key;
use crate::position::{Entry, Guide};

const PLAYERS: &[&str] = &["black", "red"];

pub static GAME: Entry = Entry::new("bridg-it", GUIDE, notation::read).aliases(&["gale"]).players(PLAYERS).keys(&[
    ("size", messages::size_key),
    ("swap", messages::swap_key),
    ("board", messages::board_key),
    ("black", cells_key),
    ("red", cells_key),
]);

const GUIDE: Guide = Guide { summary, rules, limits, example: "moves: e5 e3 a1" };

#[cfg(test)]
crate::conformance::suite!(super::GAME, small: ["size: 2", "size: 2; swap: on", "size: 3", "size: 3; swap: on", "size: 4"], large: ["size: 10; swap: on"]);
