//! `solve` for a sum: the winner, a winning move, and then the value.

use std::time::Duration;

use super::Evaluator;
use super::inquiry::Inquiry;
use crate::report::{GameReport, Listed};
use crate::rules::{fingerprint, sum::Sum};
use crate::search::driver::{loses_at_once, slice_sizes, threads_worth};
use crate::search::{Budget, Look, Looks, Outlook, list_at_root};
use crate::value::{Goal, Outcome, Player, Status};

/// After a limit, how long the cache is still searched for the best move that it can vouch for.
const GRACE: Duration = Duration::from_millis(30);

/// The work, about a millisecond, spent on values that were not asked for but are worth showing.
const WORK_FOR_SHOW: u64 = 1 << 14;

/// Enough to find a result in the cache.
const PROBE_WORK: u64 = 1;

/// With more moves than this, the end is too far to look for.
const NEAR_THE_END: usize = 64;

pub fn solve<G: Sum, A: Evaluator<G>>(
    game: &G,
    mut evaluator: A,
    state: &G::State,
    goal: Goal,
    budget: &Budget,
) -> GameReport<G::Move> {
    let mut root = Inquiry::new(game, &evaluator, state.clone(), turn_of(game, state));
    pursue_in_slices(game, &mut root, &mut evaluator, Goal::Winner, budget);
    let (mut best, mut move_is_a_guess) = (None, false);
    if let Some(mover) = game.status(state).mover() {
        let mut moves = Candidates::new(game, &evaluator, state, mover, budget);
        if root.mover_wins != Some(false) {
            best = moves.find_winner(&mut evaluator, budget);
            best = best.or_else(|| moves.find_winner(&mut evaluator, &budget.grace(GRACE)));
        }
        root.mover_wins = best.map(|_| true).or(root.mover_wins);
        move_is_a_guess = best.is_none() && root.mover_wins == Some(true);
        best = best.or_else(|| moves.likeliest());
    }
    pursue_in_slices(game, &mut root, &mut evaluator, goal, budget);
    GameReport { line: Vec::from_iter(best), move_is_a_guess, ..report_on(game, &mut evaluator, &mut root, budget) }
}

/// Whose turn it is, even with no move left: that player has lost.
fn turn_of<G: Sum>(game: &G, state: &G::State) -> Player {
    match game.status(state) {
        Status::Turn(mover) => mover,
        Status::Over(Outcome::Win(winner)) => winner.opponent(),
        Status::Over(Outcome::Draw) => unreachable!("the last to move wins a sum"),
    }
}

/// The moves that there is time to list, the likeliest to win first.
pub(super) fn ordered_moves<G: Sum>(
    game: &G,
    evaluator: &impl Evaluator<G>,
    state: &G::State,
    budget: &Budget,
) -> Listed<G::Move> {
    let mut moves = list_at_root(game.moves_with_pauses(state), game.move_work(state), budget);
    moves.arrange(|moves| evaluator.order(state, moves));
    moves
}

/// A slice of `work`, for which the appraiser has made room.
pub(super) fn prepared_slice<G: Sum>(evaluator: &mut impl Evaluator<G>, work: u64, budget: &Budget) -> Budget {
    let slice = budget.slice(work).with_threads(threads_worth(work, budget));
    evaluator.grow(slice.work_left(), &slice);
    slice
}

fn pursue_in_slices<G: Sum, A: Evaluator<G>>(
    game: &G,
    inquiry: &mut Inquiry<G, A::Value>,
    evaluator: &mut A,
    goal: Goal,
    budget: &Budget,
) {
    let mut looks = Looks::new(budget);
    for work in slice_sizes() {
        if !inquiry.is_open(goal) || budget.check().is_err() {
            break;
        }
        let slice = prepared_slice(evaluator, work, budget);
        budget.saving(|| evaluator.tables(), || inquiry.pursue(evaluator, goal, &slice));
        if let Some(look) = looks.due_after(work).filter(|_| inquiry.is_open(goal)) {
            look_up(game, evaluator, &inquiry.state, look, budget);
        }
    }
}

/// Tells an observer what the cache says of the moves.
fn look_up<G: Sum, A: Evaluator<G>>(game: &G, evaluator: &mut A, state: &G::State, look: Look, budget: &Budget) {
    let observer = budget.observer_of(fingerprint(state)).filter(|_| budget.check().is_ok());
    let Some((observer, mover)) = observer.zip(game.status(state).mover()) else { return };
    let mut moves = Candidates::new(game, evaluator, state, mover, budget);
    let winner = (look == Look::Probe).then(|| moves.try_each(evaluator, PROBE_WORK, budget)).flatten();
    if let Some(best) = winner.or_else(|| moves.likeliest()) {
        let settled = moves.replies.iter().filter(|reply| reply.mover_wins.is_some()).count();
        (observer.hear)(Outlook { best: &best, settled, moves: moves.moves.len() });
    }
}

pub(super) fn report_on<G: Sum, A: Evaluator<G>>(
    game: &G,
    evaluator: &mut A,
    root: &mut Inquiry<G, A::Value>,
    budget: &Budget,
) -> GameReport<G::Move> {
    budget.save_at_end(|| evaluator.tables());
    if budget.check().is_ok() {
        let slice = prepared_slice(evaluator, WORK_FOR_SHOW, budget);
        root.value_parts(evaluator, &slice);
    }
    let mut report = GameReport::new(root.verdict(evaluator), A::ENGINE);
    root.working(game).add_to(&mut report);
    report.notes.extend(evaluator.remark(&root.state));
    report
}

/// The moves that may still win, likeliest first.
struct Candidates<'a, G: Sum, A: Evaluator<G>> {
    game: &'a G,
    state: &'a G::State,
    mover: Player,
    moves: Vec<G::Move>,
    /// For the moves that have been tried, which come first.
    replies: Vec<Inquiry<G, A::Value>>,
}

impl<'a, G: Sum, A: Evaluator<G>> Candidates<'a, G, A> {
    fn new(game: &'a G, evaluator: &A, state: &'a G::State, mover: Player, budget: &Budget) -> Self {
        Self {
            game,
            state,
            mover,
            moves: ordered_moves(game, evaluator, state, budget).into_so_far(),
            replies: Vec::new(),
        }
    }

    /// The first that is not known to lose, or else the first that does not lose at once.
    fn likeliest(&self) -> Option<G::Move> {
        let refuted = self.replies.iter().take_while(|reply| reply.mover_wins == Some(true)).count();
        let lasts = |&&mv: &&G::Move| self.moves.len() > NEAR_THE_END || !loses_at_once(self.game, self.state, mv);
        self.moves[refuted..].iter().chain(&self.moves).find(lasts).or(self.moves.first()).copied()
    }

    /// Tries all in growing slices, so that a move whose proof is in the cache is found before any hard one.
    fn find_winner(&mut self, evaluator: &mut A, budget: &Budget) -> Option<G::Move> {
        for work in [PROBE_WORK].into_iter().chain(slice_sizes()) {
            let winner = self.try_each(evaluator, work, budget);
            if winner.is_some()
                || budget.check().is_err()
                || !self.replies.iter().any(|reply| reply.is_open(Goal::Winner))
            {
                return winner;
            }
        }
        None
    }

    /// Gives each open move so much `work`, until one wins.
    fn try_each(&mut self, evaluator: &mut A, work: u64, budget: &Budget) -> Option<G::Move> {
        for (index, &mv) in self.moves.iter().enumerate() {
            budget.check().ok()?;
            if index == self.replies.len() {
                let after = self.game.after(self.state, mv);
                self.replies.push(Inquiry::new(self.game, evaluator, after, self.mover.opponent()));
            }
            let reply = &mut self.replies[index];
            if reply.is_open(Goal::Winner) {
                let slice = prepared_slice(evaluator, work, budget);
                budget.saving(|| evaluator.tables(), || reply.pursue(evaluator, Goal::Winner, &slice));
            }
            if reply.mover_wins == Some(false) {
                return Some(mv);
            }
        }
        None
    }
}
