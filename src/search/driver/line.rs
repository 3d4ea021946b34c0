//! Finding the moves of best play in a position whose value is proved.

use super::face::{AnyProver, Game, Move, State};
use super::slices::in_slices;
use super::task::ProofTask;
use crate::rules::MOST_MOVES;
use crate::search::{Budget, Request, Stop, best_first, list_up_to};
use crate::value::{Bounds, Goal, Outcome, Player, Scale, WIN};

/// The work, about 5 ms, that a line may take past the mover's turn, besides a share of what the proof took.
const LINE_WORK: u64 = 100_000;

/// Moves from a position, and how far they are proved to keep its result.
pub struct Play {
    pub line: Vec<Move>,
    pub keeps: Option<Goal>,
}

/// Play that reaches the exact result if that is proved, and otherwise keeps the winner.
pub fn best_play(
    game: &dyn Game,
    prover: &mut dyn AnyProver,
    root: &ProofTask,
    request: &Request,
    budget: &Budget,
) -> Play {
    let mut line_for = |goal, budget: &Budget| best_line(game, prover, root.clone(), root.mover, goal, request, budget);
    if root.proved.meets(Goal::Exact) {
        let line = line_for(Goal::Exact, &exact_move_budget(root, request, budget));
        let mut state = root.state.clone();
        let ends_turn = line.iter().any(|&mv| {
            state = game.after(&state, mv);
            game.status(&state).mover() != root.mover
        });
        if ends_turn || request.goal == Goal::Exact {
            return Play { line, keeps: Some(Goal::Exact) };
        }
    }
    Play { line: line_for(Goal::Winner, budget), keeps: Some(Goal::Winner) }
}

/// A length or score that came unasked with the winner is worth only a little more search.
pub fn exact_move_budget(root: &ProofTask, request: &Request, budget: &Budget) -> Budget {
    let is_unasked = request.goal == Goal::Winner && root.proved.outcome() != Some(Outcome::Draw);
    if is_unasked { budget.slice(4 * LINE_WORK + budget.nodes() / 4) } else { budget.clone() }
}

/// Best play, as far as `goal` goes, from a position that is proved so far: to the end of `first_mover`'s turn, and
/// on while that is cheap.
pub fn best_line(
    game: &dyn Game,
    prover: &mut dyn AnyProver,
    mut position: ProofTask,
    first_mover: Option<Player>,
    goal: Goal,
    request: &Request,
    budget: &Budget,
) -> Vec<Move> {
    if let Some(Outcome::Win(winner)) = position.proved.outcome()
        && goal == Goal::Winner
        && request.detailed
        && position.mover.is_some()
        && let Some(line) = prover.winning_line(&position.state, winner, &budget.slice(LINE_WORK + budget.nodes()))
    {
        return line;
    }
    let mut line = Vec::new();
    let mut beyond_turn: Option<Budget> = None;
    while position.mover.is_some() {
        if position.mover != first_mover && beyond_turn.is_none() {
            if !request.detailed {
                break;
            }
            beyond_turn = Some(budget.slice(LINE_WORK + budget.nodes() / 16).with_threads(1));
        }
        let step = match &beyond_turn {
            Some(rest) => best_move(game, prover, &mut position, goal, rest),
            None => in_slices(prover, budget, |prover, slice| best_move(game, prover, &mut position, goal, slice)),
        };
        let Ok(mv) = step else { break };
        line.push(mv);
        position = after_best_move(game, &position, mv, goal);
    }
    line
}

/// A move that keeps what is proved of the position, as far as `goal` goes.
pub fn best_move(
    game: &dyn Game,
    prover: &dyn AnyProver,
    position: &mut ProofTask,
    goal: Goal,
    budget: &Budget,
) -> Result<Move, Stop> {
    let mover = position.mover.unwrap_or_default();
    let quickest_is_best = game.scale() == Scale::Length || goal == Goal::Winner;
    if quickest_is_best && let Some(mv) = game.win_at_once(&position.state) {
        return Ok(mv);
    }
    position.advance(prover, Goal::Winner, budget)?;
    let known = position.proved.for_player(mover);
    let needed = if goal == Goal::Winner { known.low.min(1) } else { known.low };
    let witness = |position: &ProofTask| position.witness.filter(|&(_, low)| low >= needed).map(|(mv, _)| mv);
    match position.proved.outcome() {
        Some(Outcome::Win(winner)) if winner != mover && goal == Goal::Winner => {
            Ok(most_stubborn(game, &position.state, budget))
        }
        outcome => {
            let is_own_question = game.players() == 2 || outcome == Some(Outcome::Win(mover));
            if is_own_question && witness(position).is_none() && needed > 1 - WIN {
                position.ask(prover, mover, needed, budget)?;
            }
            witness(position)
                .filter(|_| is_own_question)
                .map_or_else(|| first_best_move(game, prover, position, goal, budget), Ok)
        }
    }
}

/// Whether the move that leads to `after` keeps what is proved of `position`, as far as `goal` goes.
fn is_best(
    game: &dyn Game,
    prover: &dyn AnyProver,
    position: &ProofTask,
    after: &mut ProofTask,
    goal: Goal,
    budget: &Budget,
) -> Result<bool, Stop> {
    let mover = position.mover.unwrap_or_default();
    match position.proved.outcome() {
        Some(Outcome::Win(winner)) if winner != mover && game.players() > 2 => {
            let sooner = game.scale().one_move_later(position.proved.for_player(winner).low + 1);
            Ok(!after.reaches(prover, winner, sooner, budget)?)
        }
        Some(Outcome::Draw) if game.players() > 2 => {
            after.advance(prover, Goal::Winner, budget).map(|()| after.proved.outcome() == Some(Outcome::Draw))
        }
        _ => {
            let low = position.proved.for_player(mover).low;
            after.reaches(
                prover,
                mover,
                game.scale().one_move_later(if goal == Goal::Winner { low.min(1) } else { low }),
                budget,
            )
        }
    }
}

/// Every move that reaches the exact score or length. Each takes one question, where its own value may take many.
pub fn best_moves(game: &dyn Game, state: &State, request: &Request, budget: &Budget) -> Result<Vec<Move>, Stop> {
    let (mut prover, mut position) =
        (game.prover(request, budget).ok_or(Stop::Memory)?, ProofTask::new(game, state.clone()));
    let moves = position.mover.into_iter().flat_map(|_| game.moves(state));
    let moves = list_up_to(MOST_MOVES, moves, game.move_work(state), budget).into_whole();
    let moves = moves.ok_or_else(|| budget.check().err().unwrap_or(Stop::Memory))?;
    let (mut judged, mut best) = (0, Vec::new());
    in_slices(&mut *prover, budget, |prover, slice| {
        position.advance(prover, Goal::Exact, slice)?;
        for &mv in &moves[judged..] {
            let mut after = ProofTask::new(game, game.after(state, mv));
            best.extend(is_best(game, prover, &position, &mut after, Goal::Exact, slice)?.then_some(mv));
            judged += 1;
        }
        Ok(())
    })?;
    Ok(best)
}

/// Among three players there may be no move that keeps everybody from winning; then any will do.
fn first_best_move(
    game: &dyn Game,
    prover: &dyn AnyProver,
    position: &ProofTask,
    goal: Goal,
    budget: &Budget,
) -> Result<Move, Stop> {
    let state = &position.state;
    // Pruned moves are tried too, so that a fault in a game's knowledge cannot spoil the plain engine's move.
    let mut moves = game.moves(state).flatten();
    for mv in by_promise(game, state, goal).into_iter().chain(moves.by_ref().take(MOST_MOVES)) {
        if is_best(game, prover, position, &mut ProofTask::new(game, game.after(state, mv)), goal, budget)? {
            return Ok(mv);
        }
    }
    if moves.next().is_some() { Err(Stop::Memory) } else { Ok(most_stubborn(game, state, budget)) }
}

/// In a lost position, a move that at least does not lose at once.
pub fn most_stubborn(game: &dyn Game, state: &State, budget: &Budget) -> Move {
    let (promising, clock) = (by_promise(game, state, Goal::Exact), budget.grace(super::GRACE));
    let moves = promising.iter().copied().map(Some).chain(game.moves(state)).take_while(|_| clock.check().is_ok());
    moves.flatten().find(|&mv| !game.loses_at_once(state, mv)).unwrap_or(promising[0])
}

fn by_promise(game: &dyn Game, state: &State, goal: Goal) -> Vec<Move> {
    let mut candidates = game.candidates(state, if game.scale() == Scale::Margin { Goal::Exact } else { goal });
    best_first(&mut candidates, |&(_, priority)| priority.into());
    candidates.into_iter().map(|(mv, _)| mv).collect()
}

/// The position after a best move, with what that already says of it.
pub fn after_best_move(game: &dyn Game, before: &ProofTask, mv: Move, goal: Goal) -> ProofTask {
    let mut after = ProofTask::new(game, game.after(&before.state, mv));
    match before.proved.outcome() {
        Some(Outcome::Win(winner)) if goal == Goal::Exact && before.proved.meets(goal) => {
            let value = before.proved.for_player(winner).low + i32::from(game.scale() == Scale::Length);
            after.proved.learn(winner, Bounds::exactly(value));
        }
        Some(outcome) if game.players() == 2 || outcome != Outcome::Draw => after.proved.learn_outcome(outcome),
        _ => {}
    }
    after
}
