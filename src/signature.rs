//! A fixed set of searches whose total of nodes signs the engines, as Stockfish's `bench` does. A refactoring leaves
//! the total alone, and a change to any search shows in it.

use self::Search::{By, Estimate, Exact, Winner};
use crate::catalog;
use crate::position::{Position, PuzzleRequest, Subject};
use crate::search::{Budget, Cancel, Engine, Request, Stop};
use crate::value::Goal;

/// Tables of another size would forget other positions.
const MEMORY: usize = 64 << 20;
/// An estimator would go on for ever, so each gets this work, about 50 ms.
const ESTIMATE_WORK: u64 = 1 << 20;

#[derive(Clone, Copy)]
enum Search {
    Winner,
    Exact,
    /// The winner, or a puzzle's solutions, by a forced engine.
    By(Engine),
    Estimate,
}

const SEARCHES: &[(Search, &str)] = &[
    (Exact, "game: traffic-lights; size: 3x3"),
    (Exact, "game: sim; moves: 12"),
    (By(Engine::Dfpn), "game: sim; moves: 12 34"),
    (By(Engine::Plain), "game: tic-tac-toe"),
    (Exact, "game: connect-four; size: 6x5"),
    (Exact, "game: connect-four; size: 10x6; moves: 8 8 5 5 9 9 1 3 4 8 3 3 3 3 8 7 1 3 7 1 5 4 1 9 9 4"),
    (Winner, "game: gomoku; moves: h8 m7 n12 h6 g7 j6 g9 i7 i9"),
    (Winner, "game: hex; size: 7; moves: b2"),
    (Winner, "game: y; size: 9; moves: a1"),
    (Winner, "game: hex-for-three; size: 5"),
    (Winner, "game: triskelion; size: 3"),
    (Winner, "game: atari-go; size: 5x4"),
    (Exact, "game: atari-go; size: 4x4"),
    (Winner, "game: dris-et-tessa; variant: nine; black: c3 f4 d7; white: d6 a4 a7; in-hand: 0 0; to-move: black"),
    (Winner, "game: sprouts; spots: 10"),
    (Winner, "game: sprouts; spots: 7; misere: on"),
    (Exact, "game: col; map: grid 5x5"),
    (Exact, "game: col; map: grid 5x3; impartial: on"),
    (By(Engine::Plain), "game: col; map: grid 3x3"),
    (Exact, "game: nim; heaps: 21; rule: kayles; misere: on"),
    (Exact, "game: nim; heaps: 30000; rule: 0.6"),
    (Exact, "game: dots-and-boxes; size: 4x2"),
    (Exact, "game: pencil-mancala; size: 5"),
    (Winner, "game: pencil-halma; size: 5"),
    (Winner, "game: infection; size: 4x4"),
    (Winner, "game: slimetrail; size: 6"),
    (Winner, "game: paper-soccer; size: 4x4"),
    (Winner, "game: sierpinski"),
    (Exact, ESCARGOT),
    (By(Engine::Dlx), ESCARGOT),
    (Exact, include_str!("../positions/sudoku/minimal-25x25.txt")),
    (Exact, include_str!("../positions/battleship/hard.txt")),
    (By(Engine::Dlx), include_str!("../positions/cards/battleship.txt")),
    (Estimate, "game: connect-four; size: 9x7"),
    (Estimate, "game: gomoku; moves: h8 i9"),
    (Estimate, "game: hex; size: 11; moves: f6"),
    (Estimate, "game: dris-et-tessa"),
    (Estimate, "game: atari-go; size: 9"),
    (Estimate, "game: dots-and-boxes; size: 4"),
    (Estimate, "game: paper-soccer"),
    (Estimate, "game: triskelion"),
];

const ESCARGOT: &str =
    "game: sudoku; board: 1....7.9..3..2...8..96..5....53..9...1..8...26....4...3......1..4......7..7...3..";

/// One search of the set.
#[derive(serde::Serialize)]
pub struct Searched {
    pub game: &'static str,
    pub engine: &'static str,
    pub nodes: u64,
}

/// Runs them in turn, on one thread and with no book. Only `cancel` stops one.
pub fn searches(cancel: Cancel) -> impl Iterator<Item = Result<Searched, Stop>> {
    SEARCHES.iter().map(move |&(search, text)| {
        let position = catalog::read(None, text).expect("the signature's positions are valid");
        let budget = Budget::new(None, 1, MEMORY, 0).with_cancel(cancel.clone());
        let engine = run(search, &position, &budget);
        budget.check().map(|()| Searched { game: position.entry.name, engine, nodes: budget.nodes() })
    })
}

/// Returns the engine's name.
fn run(search: Search, position: &Position, budget: &Budget) -> &'static str {
    let engine = if let By(engine) = search { Some(engine) } else { None };
    let goal = if let Exact = search { Goal::Exact } else { Goal::Winner };
    let request = Request { engine, detailed: false, ..Request::new(goal) };
    match &position.subject {
        Subject::Game(game) if matches!(search, Estimate) => game.run_estimator(&budget.slice(ESTIMATE_WORK)),
        Subject::Game(game) => game.solve(&request, budget).engine,
        Subject::Puzzle(puzzle) => puzzle.solve(&PuzzleRequest { engine, ..PuzzleRequest::up_to(2) }, budget).engine,
    }
}
