//! `analyze` for a sum: the value that each move leaves.

use parking_lot::Mutex;

use super::inquiry::Inquiry;
use super::solve::{ordered_moves, prepared_slice, report_on, solve};
use super::{Evaluator, Summand};
use crate::report::{GameReport, Listed, MoveReport, Verdict};
use crate::rules::{fingerprint, sum::Sum};
use crate::search::driver::slice_sizes;
use crate::search::{Budget, Looks, Outlook, list_at_root};
use crate::value::{Goal, Player};

pub fn analyze<G: Sum, A: Evaluator<G>>(
    game: &G,
    mut evaluator: A,
    state: &G::State,
    goal: Goal,
    budget: &Budget,
) -> GameReport<G::Move> {
    let Some(mover) = game.status(state).mover() else {
        return GameReport { moves: Some(Listed::all(Vec::new())), ..solve(game, evaluator, state, goal, budget) };
    };
    let moves = ordered_moves(game, &evaluator, state, budget);
    let reply_to = |&mv: &G::Move| Inquiry::new(game, &evaluator, game.after(state, mv), mover.opponent());
    let root = Inquiry::new(game, &evaluator, state.clone(), mover);
    let replies = list_at_root(moves.so_far().iter().map(reply_to).map(Some), game.move_work(state), budget);
    let moves_complete = moves.is_whole() && replies.is_whole();
    let mut inquiries: Vec<_> = [root].into_iter().chain(replies.into_so_far()).collect();
    pursue_all(moves.so_far(), &mut inquiries, &mut evaluator, goal, budget);

    let (root, replies) = inquiries.split_first_mut().expect("the position itself is first");
    if replies.iter().any(|reply| reply.mover_wins == Some(false)) {
        root.mover_wins = Some(true);
    } else if moves_complete && replies.iter().all(|reply| reply.mover_wins == Some(true)) {
        root.mover_wins = Some(false);
    }
    if root.mover_wins == Some(false) {
        replies.iter_mut().for_each(|reply| reply.mover_wins = Some(true));
    }
    let move_is_a_guess = root.mover_wins == Some(true) && replies.iter().all(|reply| reply.mover_wins != Some(false));
    let moves = best_first(moves.so_far(), replies, &evaluator, mover);
    let line = moves.first().map(|best| best.mv).into_iter().collect();
    GameReport {
        line,
        moves: Some(Listed::new(moves, moves_complete)),
        move_is_a_guess,
        ..report_on(game, &mut evaluator, root, budget)
    }
}

/// Gives every open position the same slice of work, then a larger one, so that the hard ones starve none.
/// Threads take a position each, until too few are left; then they all work on one.
fn pursue_all<G: Sum, A: Evaluator<G>>(
    moves: &[G::Move],
    inquiries: &mut [Inquiry<G, A::Value>],
    evaluator: &mut A,
    goal: Goal,
    budget: &Budget,
) {
    let mut looks = Looks::new(budget);
    for work in slice_sizes() {
        let mut open: Vec<_> = inquiries.iter_mut().filter(|inquiry| inquiry.is_open(goal)).collect();
        if open.is_empty() || budget.check().is_err() {
            return;
        }
        // The room made in advance stays in proportion to the work that is sure to be wanted.
        for batch in open.chunks_mut(8 * budget.threads()).take_while(|_| budget.check().is_ok()) {
            let threads = prepared_slice(evaluator, work * batch.len() as u64, budget).threads();
            budget.saving(
                || evaluator.tables(),
                || pursue_batch(batch, evaluator, goal, work, &budget.with_threads(threads)),
            );
        }
        if looks.due_after(work * open.len() as u64).is_some()
            && let [root, replies @ ..] = &*inquiries
            && let Some(observer) = budget.observer_of(fingerprint(&root.state))
            && let Some((best, _)) = moves.iter().zip(replies).min_by_key(|(_, reply)| rank(reply.mover_wins))
        {
            let settled = replies.iter().filter(|reply| reply.mover_wins.is_some()).count();
            (observer.hear)(Outlook { best, settled, moves: replies.len() });
        }
    }
}

fn pursue_batch<G: Sum, A: Evaluator<G>>(
    batch: &mut [&mut Inquiry<G, A::Value>],
    evaluator: &A,
    goal: Goal,
    work: u64,
    budget: &Budget,
) {
    if batch.len() < 2 * budget.threads() {
        return batch.iter_mut().for_each(|inquiry| inquiry.pursue(evaluator, goal, &budget.slice(work)));
    }
    let queue = Mutex::new(batch.iter_mut());
    let next = || queue.lock().next();
    budget.on_every_thread(&|_| {
        while let Some(inquiry) = next() {
            inquiry.pursue(evaluator, goal, &budget.with_threads(1).slice(work));
        }
    });
}

/// Wins, then the unproved, then losses.
fn rank(opponent_wins: Option<bool>) -> u8 {
    opponent_wins.map_or(1, |wins| 2 * u8::from(wins))
}

/// By rank, then by value, and then in the order given.
fn best_first<G: Sum, A: Evaluator<G>>(
    moves: &[G::Move],
    replies: &[Inquiry<G, A::Value>],
    evaluator: &A,
    mover: Player,
) -> Vec<MoveReport<G::Move>> {
    let mut ranked: Vec<_> = moves.iter().zip(replies).collect();
    ranked.sort_by_key(|(_, reply)| {
        (rank(reply.mover_wins), std::cmp::Reverse(reply.value.map(|value| value.merit(mover))))
    });
    let for_the_mover = |verdict: Verdict| Verdict { estimate: verdict.estimate.map(|chance| 1.0 - chance), ..verdict };
    ranked.into_iter().map(|(&mv, reply)| MoveReport { mv, verdict: for_the_mover(reply.verdict(evaluator)) }).collect()
}
