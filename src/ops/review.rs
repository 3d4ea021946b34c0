//! `review`: a played game, move by move, and where the result changed hands.

use std::time::Duration;

use serde::Serialize;

use super::options::Options;
use super::record::Status;
use crate::position::{GamePosition, Position};
use crate::render::json::List;
use crate::report::{GameReport, Mistake, Review, ReviewedMove, Verdict};
use crate::search::{Budget, Request, Stop};
use crate::text::{Text, messages};
use crate::value::{Goal, Outcome, Player};

/// Works back from the end, where proofs are cheap. A move that leaves its maker a proved win proves the position
/// before it too, with no search. `time` is the limit for each position, in the place of the budget's.
pub fn review(game: &GamePosition, time: Option<Duration>, options: &Options, budget: &Budget) -> Result<Review, Text> {
    game.last_move().ok_or_else(nothing_to_review)?;
    let request = Request { detailed: false, ..options.request(Goal::Winner) };
    let final_verdict = game.solve(&request, &budget.renewed(time)).verdict;
    let (mut after, mut moves) = (final_verdict.outcome, Vec::new());
    for (position, played) in game.backwards().zip(game.history().into_iter().rev()) {
        let mover = position.status().player();
        let report = match after {
            Some(Outcome::Win(winner)) if winner == mover => {
                GameReport::new(Verdict { outcome: after, ..Verdict::default() }, "")
            }
            _ if budget.check() == Err(Stop::Interrupted) => GameReport::new(Verdict::default(), ""),
            _ => position.solve(&request, &budget.renewed(time)),
        };
        let before = report.verdict.outcome;
        let best = report.line.into_iter().next().map(|best| best.name).filter(|_| !report.move_is_a_guess);
        let mistake = before.zip(after).and_then(|(before, after)| mistake(mover, before, after, game.players().len()));
        let better = best.filter(|best| mistake.is_some() && *best != played.name);
        moves.push(ReviewedMove { mover, name: played.name, before, after, better, mistake });
        after = before;
    }
    moves.reverse();
    Ok(Review { moves, final_verdict })
}

/// Among three players, a mover may be unable to stop both others, so only a win can be thrown away.
fn mistake(mover: Player, before: Outcome, after: Outcome, players: usize) -> Option<Mistake> {
    match before {
        _ if before == after => None,
        Outcome::Win(winner) if winner == mover => Some(Mistake::ThrewWin),
        Outcome::Draw if players == 2 => Some(Mistake::ThrewDraw),
        _ => None,
    }
}

pub fn record<'a>(position: &Position, game: &'a GamePosition, review: &'a Review) -> impl Serialize + use<'a> {
    #[derive(Serialize)]
    struct Record<L> {
        position: String,
        status: Status,
        winner: Option<&'static str>,
        moves: L,
    }
    #[derive(Serialize)]
    struct Move<'a> {
        ply: usize,
        player: &'a str,
        r#move: &'a str,
        status: Status,
        winner_before: Option<&'a str>,
        winner_after: Option<&'a str>,
        threw_away: Option<&'a str>,
        best_move: Option<&'a str>,
    }
    let name = move |outcome: Option<Outcome>| outcome.map(|outcome| game.outcome_name(outcome));
    let of_move = move |(ply, mv): (usize, &'a ReviewedMove)| Move {
        ply,
        player: game.players()[mv.mover.index()],
        r#move: &mv.name,
        status: Status::new(mv.is_judged()),
        winner_before: name(mv.before),
        winner_after: name(mv.after),
        threw_away: mv.mistake.map(Mistake::thrown_away),
        best_move: mv.better.as_deref(),
    };
    Record {
        position: position.one_line(),
        status: Status::new(review.is_proved()),
        winner: name(review.final_verdict.outcome),
        moves: List((1..).zip(&review.moves).map(of_move)),
    }
}

messages! {
    nothing_to_review() { en: "there is no move to review; give `moves:`", pt: "não há jogadas para rever; indique `jogadas:`" }
}
