//! `moves`: the legal moves, and the number of sequences of some length (perft).

use serde::{Serialize, Serializer};

use crate::position::GamePosition;
use crate::report::Integer;
use crate::search::Budget;

const MOST_LISTED: usize = 50_000;

#[derive(Serialize)]
pub struct Moves {
    to_move: Option<&'static str>,
    over: bool,
    winner: Option<&'static str>,
    #[serde(serialize_with = "as_objects")]
    pub moves: Vec<String>,
    pub moves_complete: bool,
    /// `None` if a limit came first.
    #[serde(serialize_with = "as_integer")]
    pub count: Option<u128>,
}

/// Counts the sequences of exactly `depth` moves.
pub fn moves(game: &GamePosition, depth: u32, budget: &Budget) -> Moves {
    let moves = game.legal_moves_within(MOST_LISTED, budget);
    Moves {
        to_move: game.mover_name(),
        over: game.mover_name().is_none(),
        winner: game.status().outcome().map(|outcome| game.outcome_name(outcome)),
        moves_complete: moves.is_whole(),
        moves: moves.into_so_far(),
        count: game.count_sequences(depth, budget).ok(),
    }
}

fn as_objects<S: Serializer>(names: &[String], serializer: S) -> Result<S::Ok, S::Error> {
    #[derive(Serialize)]
    struct Named<'a> {
        r#move: &'a str,
    }
    serializer.collect_seq(names.iter().map(|name| Named { r#move: name }))
}

fn as_integer<S: Serializer>(count: &Option<u128>, serializer: S) -> Result<S::Ok, S::Error> {
    count.map(Integer::new).serialize(serializer)
}
