//! A played game, move by move: where the result changed hands.

use crate::position::GamePosition;
use crate::report::{GameReport, Mistake, Review, ReviewedMove, Verdict};
use crate::search::{Budget, Request, Stop};
use crate::value::{Outcome, Player};

/// Works back from the end, where proofs are cheap. A move that leaves its maker a proved win proves the position
/// before it too, with no search. `budget` starts the clock for one position.
pub fn review(game: &GamePosition, request: &Request, budget: impl Fn() -> Budget) -> Review {
    let request = Request { detailed: false, ..*request };
    let final_verdict = game.solve(&request, &budget()).verdict;
    let (mut after, mut moves) = (final_verdict.outcome, Vec::new());
    for (position, played) in game.backwards().zip(game.history().into_iter().rev()) {
        let mover = position.status().player();
        let report = match after {
            Some(Outcome::Win(winner)) if winner == mover => {
                GameReport::new(Verdict { outcome: after, ..Verdict::default() }, "")
            }
            _ if budget().check() == Err(Stop::Interrupted) => GameReport::new(Verdict::default(), ""),
            _ => position.solve(&request, &budget()),
        };
        let before = report.verdict.outcome;
        let better = report
            .line
            .into_iter()
            .next()
            .filter(|best| !report.move_is_a_guess && best.name != played.name)
            .map(|best| best.name);
        let mistake = before.zip(after).and_then(|(before, after)| mistake(mover, before, after, game.players().len()));
        moves.push(ReviewedMove {
            mover,
            name: played.name,
            before,
            after,
            better: better.filter(|_| mistake.is_some()),
            mistake,
        });
        after = before;
    }
    moves.reverse();
    Review { moves, final_verdict }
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
