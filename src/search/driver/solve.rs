//! Who wins, and with which move.

use super::face::{Game, Move, State};
use super::line::{Play, best_play};
use super::lookout::Lookout;
use super::options::Options;
use super::slices::in_slices;
use super::task::ProofTask;
use super::{GRACE, LAST_WORK, estimate_budget, proof_budget};
use crate::report::{GameReport, Verdict};
use crate::search::{Budget, Focus, Request};
use crate::value::Goal;

pub fn solve(game: &dyn Game, state: &State, request: &Request, budget: &Budget) -> GameReport<Move> {
    let mut root = ProofTask::new(game, state.clone());
    let mut proved_by = None;
    if let Some(mut prover) = game.prover(request, budget) {
        let before_estimate = proof_budget(game, state, request, budget);
        let mut lookout = Lookout::new(game, request, &before_estimate);
        let settled = in_slices(&mut *prover, &before_estimate, |prover, slice| {
            let work = slice.work_left();
            root.advance(prover, request.goal, slice).inspect_err(|_| lookout.after_slice(work, prover, &root))
        });
        if root.proved.meets(Goal::Winner) {
            // No estimate is needed, so its time is free, but for a little to find the move in.
            let rest = budget.time_left().map_or_else(|| budget.clone(), |left| budget.within(left.mul_f32(0.8)));
            let _ = settled
                .or_else(|_| in_slices(&mut *prover, &rest, |prover, slice| root.advance(prover, request.goal, slice)));
            let clock = if budget.check().is_ok() { budget.clone() } else { budget.grace(GRACE) };
            let play = best_play(game, &mut *prover, &root, request, &clock);
            if !play.line.is_empty() {
                let verdict = game.verdict(&root.proved, state, game.status(state).player(), 0);
                return with_play(GameReport::new(verdict, prover.name()), game, state, play, request, budget);
            }
            proved_by = Some(prover.name());
        }
    }
    let mut options = Options::new(game, state, request, budget);
    options.reconcile(game, &mut root);
    Lookout::new(game, request, budget).before_estimate(&root, &options);
    options.estimate(game, state, request, Focus::BestMove, &estimate_budget(request, budget));
    options.reconcile(game, &mut root);
    options.sort();
    let best = options.safe_best(game, state, budget);
    let play = Play { line: vec![best.moves[0]], keeps: options.kept_by(best, game, &root) };
    let report =
        GameReport::new(root_verdict(game, &root, &options), proved_by.unwrap_or(game.estimator_name(request)));
    with_play(report, game, state, play, request, budget)
}

pub(super) fn root_verdict(game: &dyn Game, root: &ProofTask, options: &Options) -> Verdict {
    let proved = game.verdict(&root.proved, &root.state, options.mover, 0);
    Verdict { estimate: proved.outcome.is_none().then(|| options.prospect()), ..proved }
}

/// Adds `play` to the report, with quickly estimated moves if it stops in the middle of the mover's turn.
pub(super) fn with_play(
    report: GameReport<Move>,
    game: &dyn Game,
    start: &State,
    Play { mut line, mut keeps }: Play,
    request: &Request,
    budget: &Budget,
) -> GameReport<Move> {
    let (mover, mut state) = (game.status(start).mover(), start.clone());
    let clock = budget.grace(GRACE).with_threads(1);
    for index in 0.. {
        if game.status(&state).mover() != mover {
            break;
        }
        if index == line.len() {
            let mut options = Options::new(game, &state, request, &clock);
            options.estimate(game, &state, request, Focus::BestMove, &clock.slice(LAST_WORK));
            options.sort();
            line.push(options.classes[0].moves[0]);
            keeps = None;
        }
        state = game.after(&state, line[index]);
    }
    report.with_line(line, keeps, request.goal)
}
