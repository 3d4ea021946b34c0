//! The lines of the leading moves: what is expected to follow each.

use std::time::Duration;

use super::root_moves::{LEADING, RootMoves};
use super::{Driver, GRACE, ProofTask};
use crate::report::MoveReport;
use crate::search::{AnyMove, AnyState, Budget, Focus};

/// An estimator that tells no line is asked again for so many replies, with this work, about 2 ms, for each.
const GUESSED_REPLIES: usize = 5;
const GUESS_WORK: u64 = 40_000;
/// The most time that is kept for those.
const GUESS_TIME: Duration = Duration::from_millis(60);

impl Driver<'_> {
    /// Has the estimator rate the `choices`, and leaves them sorted, with replies to the leading ones.
    pub(super) fn rate(self, choices: &mut RootMoves, root: &mut ProofTask, focus: Focus, budget: &Budget) {
        let budget = self.estimate_budget(budget);
        let kept = |left: Duration| if self.request.detailed { GUESS_TIME.min(left / 20) } else { Duration::ZERO };
        choices.estimate(focus, &budget.within(budget.time_left().map_or(Duration::MAX, |left| left - kept(left))));
        choices.reconcile(root);
        choices.sort();
        let wanted = if focus == Focus::EveryMove { LEADING } else { 1 };
        for class in choices.leading(wanted).filter(|_| self.request.detailed && self.estimator_name().is_some()) {
            if class.after.bounds.outcome().is_none() && class.replies.is_empty() {
                class.replies = self.guessed_play(class.after.state.clone(), &budget.with_threads(1));
            }
        }
    }

    fn guessed_play(self, mut state: AnyState, budget: &Budget) -> Vec<AnyMove> {
        let mut moves = Vec::new();
        while moves.len() < GUESSED_REPLIES && self.game.status(&state).mover().is_some() && budget.check().is_ok() {
            moves.push(self.guessed_move(&state, GUESS_WORK, budget));
            self.game.apply(&mut state, moves[moves.len() - 1]);
        }
        moves
    }

    /// What the estimator would play after so much `work`.
    pub(super) fn guessed_move(self, state: &AnyState, work: u64, budget: &Budget) -> AnyMove {
        let mut choices = RootMoves::new(self, None, state, budget);
        choices.estimate(Focus::BestMove, &budget.slice(work));
        choices.sort();
        choices.first().mv()
    }

    /// Gives a line to each leading report that has none, from the report before it. That one is its mirror image.
    pub(super) fn mirror_lines(self, state: &AnyState, reports: &mut [MoveReport<AnyMove>], budget: &Budget) {
        let clock = budget.grace(GRACE);
        for index in 1..reports.len().min(LEADING) {
            if reports[index].line.is_empty() {
                reports[index].line = self.mirrored(state, &reports[index - 1].line, reports[index].mv, &clock);
            }
        }
    }

    /// The line that starts with `first`, and meets positions with the same keys as `line` does.
    fn mirrored(self, state: &AnyState, line: &[AnyMove], first: AnyMove, budget: &Budget) -> Vec<AnyMove> {
        let game = self.game;
        let (mut original, mut image, mut mirrored) =
            (game.after(state, line[0]), game.after(state, first), vec![first]);
        for &mv in &line[1..] {
            game.apply(&mut original, mv);
            let class = game.class_of(&original);
            let mut moves = game.moves_with_pauses(&image).take_while(|_| !budget.is_late()).flatten();
            let Some(twin) = moves.find(|&twin| game.class_of(&game.after(&image, twin)) == class) else { break };
            drop(moves);
            game.apply(&mut image, twin);
            mirrored.push(twin);
        }
        mirrored
    }
}
