//! The answer to a problem, as a sheet prints it.

use crate::position::GamePosition;
use crate::report::GameReport;
use crate::search::{Budget, Request};
use crate::value::Goal;

/// Its line is best play: the winner hurries and the loser delays. Where that is not proved in time, the line
/// ends with the mover's turn.
pub fn model_answer(game: &GamePosition, request: &Request, budget: &Budget) -> GameReport {
    // A value tells no length, so it is not worth waiting for.
    let goal = if game.measure().is_value() { game.default_goal() } else { Goal::Exact };
    let mut report = game.solve(&Request { goal, ..*request }, budget);
    if !report.verdict.exact || report.move_is_a_guess {
        let mut reached = game.clone();
        report.line.retain(|mv| {
            reached.status() == game.status() && reached.after_named(&mv.name).map(|next| reached = next).is_ok()
        });
    }
    report
}
