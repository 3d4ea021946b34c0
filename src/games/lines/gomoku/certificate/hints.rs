//! The winning moves of the opening book, in every mirror image. They spare the search for the first few moves, and
//! the certificate proves them like any others.

use ahash::AHashMap;
use serde_json::Value;

use crate::games::lines::gomoku::patterns::{Cell, Cells};
use crate::games::lines::gomoku::rules::{Gomoku, State};
use crate::search::EngineChoice;
use crate::search::certificate::Certificate;
use crate::value::{Player, Status};

/// From each player's stones, with Black to move, to Black's winning move.
#[derive(Default)]
pub struct Hints(AHashMap<[Cells; 2], Cell>);

impl Hints {
    /// There are none unless the certificate allows books, and `state` is in one.
    pub fn new(game: &Gomoku, state: &State, out: &mut Certificate) -> Self {
        let Some(book) = game.book(state).filter(|_| out.allows_books) else { return Self::default() };
        let identity = Vec::from_iter(0..game.grid.span());
        let mut hints = AHashMap::new();
        for line in book.results.lines() {
            let (moves, best) = read(game, line).expect("a line of the book has moves and a best move");
            for image in [&identity].into_iter().chain(&game.geometry.mirrors) {
                let stones = [0, 1].map(|player| moves.iter().skip(player).step_by(2).map(|&at| image[at]).collect());
                hints.entry(stones).or_insert(image[best]);
            }
        }
        Some(Self(hints)).filter(|hints| hints.black_wins(state)).inspect(|_| out.credit(book)).unwrap_or_default()
    }

    pub fn winning_move(&self, state: &State) -> Option<Cell> {
        self.0.get(&state.stones).copied().filter(|_| state.status == Status::Turn(Player::FIRST))
    }

    /// Whether Black has a winning move, or has just made it.
    pub fn black_wins(&self, state: &State) -> bool {
        let [black, white] = state.stones;
        let was_hinted = |cell| self.0.get(&[black.without(cell), white]) == Some(&cell);
        match state.status == Status::Turn(Player::FIRST) {
            true => self.0.contains_key(&state.stones),
            false => black.iter().any(was_hinted),
        }
    }
}

fn read(game: &Gomoku, line: &str) -> Option<(Vec<Cell>, Cell)> {
    let result: Value = serde_json::from_str(line).ok()?;
    let (_, moves) = result["position"].as_str()?.split_once("moves:")?;
    let moves = moves.split_whitespace().map(|name| game.grid.named(name)).collect::<Option<_>>()?;
    Some((moves, game.grid.named(result["best_move"].as_str()?)?))
}
