//! "To play and win" problems, found in random games.

use std::ops::RangeInclusive;

use crate::platform::Rng;
use crate::position::GamePosition;
use crate::report::{GameReport, Level, MoveReport};
use crate::search::{Budget, Request, Stop};
use crate::value::{Goal, Outcome};

const MOST_GAMES: usize = 3_000;
/// About a minute in all.
const MOST_WORK: u64 = 1 << 30;
/// With fewer moves to choose from, guessing would do.
const FEWEST_MOVES: usize = 3;

pub struct Problem {
    pub position: GamePosition,
    pub winning_move: String,
    pub length: Option<u32>,
}

/// How many moves, of all players, the win takes at each level.
fn lengths(level: Level) -> RangeInclusive<u32> {
    match level {
        Level::Easy => 1..=3,
        Level::Medium => 4..=5,
        Level::Hard => 6..=9,
        Level::Expert => 10..=15,
        Level::Beyond => 16..=u32::MAX,
    }
}

/// A position that follows `opening`, in which exactly one move wins. Limits are of work, so a seed repeats.
pub fn compose_problem(opening: &GamePosition, level: Level, budget: &Budget) -> Result<Problem, Stop> {
    let (mut random, budget) = (Rng::with_seed(budget.seed()), budget.slice(MOST_WORK));
    let proof_work = 1 << (18 + level as u32);
    for _ in 0..MOST_GAMES {
        let game = random_game(opening, &mut random, &budget)?;
        // From the end back, for as long as proofs are cheap.
        for moves in (opening.history().len() + 1..game.history().len()).rev() {
            budget.check()?;
            match as_problem(game.rewound(moves), level, &budget.slice(proof_work)) {
                Ok(Some(problem)) => return Ok(problem),
                Ok(None) => {}
                Err(_) => break,
            }
        }
    }
    Err(Stop::Quota)
}

fn random_game(opening: &GamePosition, random: &mut Rng, budget: &Budget) -> Result<GamePosition, Stop> {
    let (mut game, mut meter) = (opening.clone(), budget.meter());
    while let Some(name) = careless_move(&game, random).or_else(|| game.legal_moves(1).into_so_far().pop()) {
        meter.charge(1_000)?;
        let Ok(next) = game.after_named(&name) else { break };
        game = next;
    }
    Ok(game)
}

fn as_problem(position: GamePosition, level: Level, budget: &Budget) -> Result<Option<Problem>, Stop> {
    let won = Some(Outcome::Win(position.status().player()));
    let proved = |report: GameReport| budget.check().and(report.verdict.outcome.ok_or(Stop::Quota)).map(|_| report);
    if position.legal_moves(FEWEST_MOVES).so_far().len() < FEWEST_MOVES
        || proved(position.solve(&Request::new(Goal::Winner), budget))?.verdict.outcome != won
    {
        return Ok(None);
    }
    let analysis = proved(position.analyze(&Request::new(Goal::Winner), budget))?;
    let may_win = |entry: &MoveReport| entry.verdict.outcome.is_none() || entry.verdict.outcome == won;
    if !analysis.lists_every_win() || analysis.moves_so_far().iter().skip(1).any(may_win) {
        return Ok(None);
    }
    // A game of points or values has no length of its own, so there best play is counted.
    let exact = proved(position.solve(&Request::new(Goal::Exact), budget))?;
    let length = exact.verdict.length;
    let suits = exact.verdict.exact && lengths(level).contains(&length.unwrap_or(exact.line.len() as u32));
    let best = analysis.line.into_iter().next().filter(|_| suits);
    Ok(best.map(|best| Problem { position, winning_move: best.name, length }))
}

/// A win in one, or else a random move that does not lose in one, if a few tries find it.
fn careless_move(game: &GamePosition, random: &mut Rng) -> Option<String> {
    const TRIES: usize = 12;
    let mut moves = game.legal_moves(1_000).into_so_far();
    random.shuffle(&mut moves);
    let win = game.wins_at_once().into_so_far().pop();
    win.or_else(|| moves.into_iter().take(TRIES).find(|name| !game.loses_at_once(name)))
}
