//! Wins and losses in one move, by the rules alone.

use crate::report::Listed;
use crate::rules::{MOST_MOVES, Rules};
use crate::value::{Outcome, Status};

/// The moves that end the game with the mover's win.
pub fn wins_at_once<G: Rules>(game: &G, state: &G::State) -> Listed<G::Move> {
    let Some(mover) = game.status(state).mover() else { return Listed::all(Vec::new()) };
    Listed::up_to(MOST_MOVES, game.possible_endings(state))
        .filter(|&mv| game.status(&game.after(state, mv)) == Status::won_by(mover))
}

/// One such move. Where moves are too many to try, `None` does not prove that there is none.
pub fn find_win_at_once<G: Rules>(game: &G, state: &G::State) -> Option<G::Move> {
    let won = Status::won_by(game.status(state).mover()?);
    game.possible_endings(state).take(MOST_MOVES).find(|&mv| game.status(&game.after(state, mv)) == won)
}

/// Whether the move is seen to lose on the spot, or to let the next player win in one.
pub fn loses_at_once<G: Rules>(game: &G, state: &G::State, mv: G::Move) -> bool {
    let (mover, next) = (game.status(state).mover(), game.after(state, mv));
    match game.status(&next) {
        Status::Over(outcome) => matches!(outcome, Outcome::Win(winner) if Some(winner) != mover),
        Status::Turn(other) => Some(other) != mover && find_win_at_once(game, &next).is_some(),
    }
}
