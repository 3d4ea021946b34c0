//! The reading of set-ups and passes, which Pencil Halma and Infection share.

use super::jumps::Chain;
use crate::notation::{Keys, ParseError, Word, means};
use crate::text::{Text, messages};
use crate::value::{Player, Status};

/// The status of a set-up, given what it is with each player to move. A chain adds any number of pieces, so the
/// counts do not say whose turn it is, and only the opening and a finished game can do without `to-move:`.
pub fn status_of_set_up(
    keys: &Keys,
    players: &'static [&'static str],
    is_opening: bool,
    status_with: impl Fn(Player) -> Status,
) -> Result<Status, ParseError> {
    let is_clear = is_opening || status_with(Player::FIRST).mover().is_none();
    Ok(status_with(if is_clear { keys.mover(players, Some(Player::FIRST))? } else { keys.required_mover(players)? }))
}

/// Reads `word` if it is a pass, which is legal only for a player with no move.
pub fn read_pass(word: Word, has_a_move: bool) -> Option<Result<Chain, Text>> {
    means(word.text, "pass").then(|| if has_a_move { Err(must_move()) } else { Ok(Chain::PASS) })
}

messages! {
    must_move() { en: "only a player with no move may pass", pt: "só pode passar quem não tem jogada" }
}
