//! Games of the engine against itself, as positions to learn from.

use super::super::weights::{OFFSET_ROWS, OFFSETS, Weights};
use super::super::{Aim, Network, POINT, sensible_moves};
use crate::games::lines::gomoku::estimator::Evaluator;
use crate::games::lines::gomoku::patterns::{Board, Cell, Kind, Makes};
use crate::games::lines::gomoku::proof::{Shared, find_vcf, immediate_win};
use crate::games::lines::gomoku::rules::{Gomoku, State};
use crate::platform::Rng;
use crate::rules::{Notation, Rules};
use crate::search::{Budget, Estimator, Focus};

const LONGEST_GAME: usize = 90;
/// How often a move is picked at random from the likeliest few, so that mistakes are seen too.
const EXPLORATION: f32 = 0.08;
/// How much of a position's target comes from the next position's, the rest being its own search.
const HINDSIGHT: f32 = 0.7;

/// A move as the ranking sees it: its kinds for the mover and the opponent, and the rows of its two offsets.
pub struct MoveFeatures {
    pub kinds: [Kind; 2],
    pub offsets: [u16; 2],
}

/// A choice to learn: the moves, and which of them was best.
pub struct PolicySample {
    pub aim: Aim,
    pub moves: Vec<MoveFeatures>,
    pub best: usize,
}

pub struct Sample {
    /// How many cells of each kind the mover has, and the opponent.
    pub kinds: [Vec<(Kind, f32)>; 2],
    /// The mover's expected result.
    pub target: f32,
    /// Searches seldom evaluate a position that fours win, so such a one counts for little.
    pub weight: f32,
    pub policy_samples: Vec<PolicySample>,
}

struct Turn {
    played: Cell,
    best: Cell,
    /// What the search expected. None for an opening or a forced move.
    expected: Option<f32>,
}

pub fn self_play(game: &Gomoku, network: &Network, work: u64, random: &mut Rng) -> Vec<Sample> {
    let mut turns = opening(game, random);
    let mut state = turns.iter().fold(game.opening(), |state, turn| game.after(&state, turn.played));
    let mut result = 0.5;
    while turns.len() < LONGEST_GAME {
        let board = game.board(network, &state);
        if immediate_win(&board).is_some() {
            result = 1.0;
            break;
        }
        let turn = match board.first(board.waiter(), Makes::Five) {
            Some(block) => Turn { played: block, best: block, expected: None },
            None => think(game, network, &state, work, random),
        };
        game.apply(&mut state, turn.played);
        turns.push(turn);
    }
    let (mut board, targets) = (game.board(network, &game.opening()), targets(&turns, result));
    let sample_and_play = |(turn, target): (&Turn, f32)| {
        let sample = turn.expected.map(|expected| sample(&mut board, turn.best, expected, target));
        board.play(turn.played);
        sample
    };
    turns.iter().zip(targets).filter_map(sample_and_play).collect()
}

/// A few stones scattered over a square somewhere on the board.
fn opening(game: &Gomoku, random: &mut Rng) -> Vec<Turn> {
    let side = random.usize(4..10);
    let (left, bottom) = (random.usize(1..game.grid.width - side), random.usize(1..game.grid.height - side));
    let mut cells: Vec<Cell> =
        (0..side * side).map(|cell| (bottom + cell / side) * game.grid.width + left + cell % side).collect();
    random.shuffle(&mut cells);
    cells.into_iter().take(random.usize(2..9)).map(|cell| Turn { played: cell, best: cell, expected: None }).collect()
}

fn think(game: &Gomoku, network: &Network, state: &State, work: u64, random: &mut Rng) -> Turn {
    let (board, budget) = (game.board(network, state), Budget::for_tests());
    let proof = (network.evaluate(&board) > POINT / 2).then(|| {
        let (mut shared, slice) = (Shared::new(network, &game.geometry, &budget), budget.slice(work));
        shared.grow(work, &budget);
        shared.search(game.board(network, state), board.mover, &slice).find_vct().ok().flatten()
    });
    let (best, expected) = proof.flatten().map(|proof| (proof.first, 1.0)).unwrap_or_else(|| {
        let moves: Vec<Cell> = game.moves(state).collect();
        let ratings = Evaluator { game, network }.rate(state, &moves, Focus::BestMove, &budget.slice(work));
        (moves[ratings.best], ratings.of_moves[ratings.best].expected)
    });
    let mut likely = network.rank(&board, sensible_moves(&board, Aim::Play), Aim::Play);
    let other = (random.f32() < EXPLORATION).then(|| likely.nth(random.usize(..6))).flatten();
    Turn { played: other.map_or(best, |choice| choice.cell()), best, expected: Some(expected) }
}

/// Works back from `result`, which is for whoever would move after the last turn.
fn targets(turns: &[Turn], result: f32) -> Vec<f32> {
    let back = turns.iter().rev().scan(result, |later, turn| {
        *later = match turn.expected {
            None => 1.0 - *later,
            Some(expected) if expected == 1.0 || turn.played != turn.best => expected,
            Some(expected) => HINDSIGHT * (1.0 - *later) + (1.0 - HINDSIGHT) * expected,
        };
        Some(*later)
    });
    back.collect::<Vec<_>>().into_iter().rev().collect()
}

fn sample(board: &mut Board, best: Cell, expected: f32, target: f32) -> Sample {
    let won_by_fours = find_vcf(board, &mut Budget::for_tests().meter()).is_ok_and(|proof| proof.is_some());
    let kinds = [board.mover, board.waiter()].map(|player| {
        let mut kinds: Vec<Kind> = board.empty.iter().map(|cell| board.kind(cell, player)).collect();
        kinds.sort_unstable();
        kinds.chunk_by(Kind::eq).map(|run| (run[0], run.len() as f32)).collect()
    });
    let winning = expected > 0.8 && target > 0.85 && !won_by_fours;
    let aims = [(Aim::Play, expected > 0.001), (Aim::Win, winning)];
    let policy_samples =
        aims.into_iter().filter(|&(_, shown)| shown).filter_map(|(aim, _)| policy_sample(board, aim, best)).collect();
    Sample { kinds, target, weight: if won_by_fours { 0.1 } else { 1.0 }, policy_samples }
}

fn policy_sample(board: &Board, aim: Aim, best: Cell) -> Option<PolicySample> {
    let (cells, sites) = (sensible_moves(board, aim), &board.geometry.sites);
    let features = |cell: Cell| MoveFeatures {
        kinds: [board.mover, board.waiter()].map(|player| board.kind(cell, player)),
        offsets: [0, 1].map(|back| {
            let row = board.recent(back).map(|recent| Weights::row_of_offset(sites[cell].point - sites[recent].point));
            row.unwrap_or(OFFSET_ROWS + OFFSETS - 1) as u16
        }),
    };
    let best = cells.iter().position(|cell| cell == best)?;
    Some(PolicySample { aim, best, moves: cells.iter().map(features).collect() })
}
