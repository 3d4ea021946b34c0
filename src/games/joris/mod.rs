//! Walter Joris's pencil games, in which nothing is ever rubbed out.

pub mod infection;
mod jumps;
pub mod pencil_halma;
pub mod pencil_mancala;

use crate::notation::{Keys, ParseError};
use crate::value::{Player, Status};

/// The status of a set-up, given what it is with each player to move. A chain adds any number of pieces, so the
/// counts do not say whose turn it is, and only the opening and a finished game can do without `to-move:`.
fn status_of_set_up(
    keys: &Keys,
    players: &'static [&'static str],
    is_opening: bool,
    status_with: impl Fn(Player) -> Status,
) -> Result<Status, ParseError> {
    let is_clear = is_opening || status_with(Player::FIRST).mover().is_none();
    Ok(status_with(if is_clear { keys.mover(players, Some(Player::FIRST))? } else { keys.required_mover(players)? }))
}
