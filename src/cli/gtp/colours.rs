//! The players as the protocol names them.

use super::messages;
use crate::notation::fold;
use crate::text::Text;
use crate::value::Player;

pub const COLOURS: [&str; 2] = ["black", "white"];

pub fn colour(words: &[&str]) -> Result<Player, Text> {
    match words.first().map(|word| fold(word)).as_deref() {
        Some("b" | "black") => Ok(Player::FIRST),
        Some("w" | "white") => Ok(Player::SECOND),
        _ => Err(messages::colour_expected()),
    }
}
