//! The value of every move.

use std::sync::atomic::{AtomicBool, Ordering};

use parking_lot::Mutex;

use super::face::{AnyProver, Game, Move, State};
use super::line::{Play, after_best_move, best_line, best_move, exact_move_budget, most_stubborn};
use super::lookout::Lookout;
use super::options::Options;
use super::slices::{in_slices, slice_sizes, threads_worth};
use super::solve::{root_verdict, with_play};
use super::task::ProofTask;
use super::{estimate_budget, proof_budget};
use crate::report::GameReport;
use crate::search::{Budget, Focus, Request, Stop};
use crate::value::Goal;

/// A move whose winner is known gets this much less work than one whose winner is not.
const REFINING_DISCOUNT: u64 = 4;

pub fn analyze(game: &dyn Game, state: &State, request: &Request, budget: &Budget) -> GameReport<Move> {
    let mut root = ProofTask::new(game, state.clone());
    let mut options = Options::new(game, state, request, budget);
    let mut prover = game.prover(request, budget);
    let engine = prover.as_ref().map_or(game.estimator_name(request), |prover| prover.name());
    if let Some(prover) = &mut prover {
        prove_in_rounds(
            game,
            &mut **prover,
            &mut root,
            &mut options,
            request,
            &proof_budget(game, state, request, budget),
            budget,
        );
    }
    options.reconcile(game, &mut root);
    if root.proved.for_player(options.mover).high < 0 && game.players() == 2 {
        options.lead_with(game, most_stubborn(game, state, budget));
    }
    options.sort();

    let clock = budget.within(budget.time_left().map_or(std::time::Duration::MAX, |left| left / 4));
    let mut play = Play { line: Vec::new(), keeps: None };
    if let Some(mut prover) = prover {
        play = line_of_first(game, &mut *prover, &mut root, &mut options, request, &clock);
    } else {
        Lookout::new(game, request, budget).before_estimate(&root, &options);
    }
    options.estimate(game, state, request, Focus::EveryMove, &estimate_budget(request, budget));
    options.reconcile(game, &mut root);
    options.sort();
    let (first, keeps) = (&options.classes[0], options.kept_by(&options.classes[0], game, &root));
    // The estimator may have proved more than the line was made for.
    if play.keeps != keeps || !play.line.first().is_some_and(|&mv| game.is_same(mv, first.moves[0])) {
        play = Play { line: vec![first.moves[0]], keeps };
    }
    let report = GameReport::new(root_verdict(game, &root, &options), engine);
    with_play(GameReport { moves: Some(options.reports(game)), ..report }, game, state, play, request, budget)
}

/// The best move so far, and best play after it. If only the root's exact result is known, a move that reaches it
/// is found first.
fn line_of_first(
    game: &dyn Game,
    prover: &mut dyn AnyProver,
    root: &mut ProofTask,
    options: &mut Options,
    request: &Request,
    budget: &Budget,
) -> Play {
    let is_exact = root.proved.meets(Goal::Exact);
    if is_exact && options.kept_by(&options.classes[0], game, root) != Some(Goal::Exact) {
        let modest = exact_move_budget(root, request, budget);
        if let Ok(mv) = in_slices(prover, &modest, |prover, slice| best_move(game, prover, root, Goal::Exact, slice)) {
            options.learn(game, mv, after_best_move(game, root, mv, Goal::Exact));
            options.sort();
        }
    }
    let first = &options.classes[0];
    let (mut line, keeps) = (vec![first.moves[0]], options.kept_by(first, game, root));
    let mut after = first.after.clone();
    if is_exact && keeps == Some(Goal::Exact) {
        after.proved.learn_all(after_best_move(game, root, line[0], Goal::Exact).proved);
    }
    if after.proved.meets(Goal::Winner) && (request.detailed || after.mover == root.mover) {
        let (goal, budget) = match after.proved.meets(Goal::Exact) {
            true => (Goal::Exact, exact_move_budget(&after, request, budget)),
            false => (Goal::Winner, budget.clone()),
        };
        line.extend(best_line(game, prover, after, root.mover, goal, request, &budget));
    }
    Play { line, keeps }
}

/// Gives every open move the same work, then twice as much, and so on: an easy move never waits for a hard one.
fn prove_in_rounds(
    game: &dyn Game,
    prover: &mut dyn AnyProver,
    root: &mut ProofTask,
    options: &mut Options,
    request: &Request,
    before_estimate: &Budget,
    whole: &Budget,
) {
    let mut lookout = Lookout::new(game, request, before_estimate);
    for work in slice_sizes() {
        options.reconcile(game, root);
        let needs_estimate = options.classes.iter().any(|class| !class.after.proved.meets(Goal::Winner));
        let budget = if needs_estimate { before_estimate } else { whole };
        // The root joins in, since it may be proved sooner than any one move.
        let moves = options.classes.iter_mut().map(|class| (&mut class.after, request.goal));
        let jobs: Vec<Job> = [(&mut *root, Goal::Winner)]
            .into_iter()
            .chain(moves)
            .filter(|(job, goal)| !job.proved.meets(*goal))
            .collect();
        if jobs.is_empty() || budget.check().is_err() {
            return budget.save_at_end(|| prover.tables());
        }
        let work = if needs_estimate { work } else { work * REFINING_DISCOUNT };
        let total = jobs.iter().map(|(job, _)| share_of(job, work)).sum();
        let budget = budget.with_threads(threads_worth(total, budget));
        prover.grow(total, &budget);
        if !budget.saving(|| prover.tables(), || run_round(prover, jobs, work, &budget)) {
            return budget.save_at_end(|| prover.tables());
        }
        lookout.after_round(total, root, options);
    }
}

type Job<'a> = (&'a mut ProofTask, Goal);

fn share_of(job: &ProofTask, work: u64) -> u64 {
    if job.proved.meets(Goal::Winner) { work / REFINING_DISCOUNT } else { work }
}

/// Many jobs go one to a thread, and few get all threads each. Says whether another round could help.
fn run_round(prover: &dyn AnyProver, jobs: Vec<Job>, work: u64, budget: &Budget) -> bool {
    let spread = jobs.len() >= 2 * budget.threads();
    let (workers, threads_each) = if spread { (budget.threads(), 1) } else { (1, threads_worth(work, budget)) };
    let (queue, hopeful) = (Mutex::new(jobs.into_iter()), AtomicBool::new(false));
    let next_job = || queue.lock().next();
    budget.with_threads(workers).on_every_thread(&|_| {
        while let Some((job, goal)) = next_job() {
            let result = job.advance(prover, goal, &budget.slice(share_of(job, work)).with_threads(threads_each));
            hopeful.fetch_or(result != Err(Stop::Memory), Ordering::Relaxed);
        }
    });
    hopeful.into_inner()
}
