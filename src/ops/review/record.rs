//! The JSON of `review`.

use serde::Serialize;

use crate::ops::record::{Status, rounded};
use crate::position::{GamePosition, Position};
use crate::render::json::List;
use crate::report::{Mark, Review, ReviewedMove, Swing, Thrown};
use crate::value::Outcome;

pub fn record<'a>(position: &Position, game: &'a GamePosition, review: &'a Review) -> impl Serialize + use<'a> {
    #[derive(Serialize)]
    struct Record<L> {
        position: String,
        status: Status,
        winner: Option<&'static str>,
        moves: L,
        swings: Vec<Stretch>,
    }
    #[derive(Serialize)]
    struct Move<'a> {
        ply: usize,
        player: &'a str,
        r#move: &'a str,
        status: Status,
        winner_before: Option<&'a str>,
        winner_after: Option<&'a str>,
        estimate_before: Option<f64>,
        estimate_after: Option<f64>,
        threw_away: Option<&'a str>,
        mark: Option<&'a str>,
        mark_proved: Option<bool>,
        best_move: Option<&'a String>,
        line: Option<&'a [String]>,
    }
    #[derive(Serialize)]
    struct Stretch {
        from_ply: usize,
        to_ply: usize,
        winner_before: &'static str,
        winner_after: &'static str,
    }
    let name = move |outcome: Option<Outcome>| outcome.map(|outcome| game.outcome_name(outcome));
    let of_move = move |(ply, mv): (usize, &'a ReviewedMove)| Move {
        ply,
        player: game.players()[mv.mover.index()],
        r#move: &mv.name,
        status: Status::new(mv.is_judged()),
        winner_before: name(mv.before.outcome),
        winner_after: name(mv.after.outcome),
        estimate_before: mv.before.expected.map(rounded),
        estimate_after: mv.after.expected.map(rounded),
        threw_away: mv.thrown.map(Thrown::name),
        mark: mv.mark.map(Mark::sign),
        mark_proved: mv.mark.map(|_| mv.is_judged()),
        best_move: mv.mark.and(mv.better.first()),
        line: mv.mark.map(|_| &mv.replies[..]),
    };
    let of_swing = |swing: &Swing| Stretch {
        from_ply: swing.first,
        to_ply: swing.last,
        winner_before: game.outcome_name(swing.before),
        winner_after: game.outcome_name(swing.after),
    };
    Record {
        position: position.one_line(),
        status: Status::new(review.is_proved()),
        winner: name(review.final_verdict.outcome),
        moves: List((1..).zip(&review.moves).map(of_move)),
        swings: review.swings.iter().map(of_swing).collect(),
    }
}
