//! The guide's samples: the positions that searches went on to prove.

use ahash::AHashMap;

use super::super::analysis::{Analyst, Filled, Position, TRAINED, Threats};
use super::super::board::Board;
use super::super::proof::Solver;
use super::games::{MEMORY, self_play, slice};
use crate::board::{Grid, Shape};
use crate::platform::Rng;
use crate::search::Samples;

/// Each is as likely as any other.
const BOARDS: [(Shape, usize); 8] = {
    use Shape::{Rhombus, Triangle};
    [(Rhombus, 7), (Rhombus, 7), (Rhombus, 8), (Rhombus, 8), (Rhombus, 9), (Rhombus, 9), (Rhombus, 11), (Triangle, 11)]
};

/// Plays a game, and works back from its end until a proof takes a good part of `work`. Returns how many samples
/// that gave.
pub fn sample(work: u64, random: &mut Rng, samples: &mut Samples) -> usize {
    let (shape, side) = BOARDS[random.usize(..BOARDS.len())];
    let (board, mut count) = (Board::new(Grid::new(shape, side, side)), 0);
    for &position in self_play(&board, random).iter().rev().step_by(3) {
        let (solver, budget) = (Solver::new(&board, &TRAINED, MEMORY), slice(work));
        _ = solver.prove(position, &budget);
        count += write_proved(&solver, &board, samples);
        if budget.work_left() < work * 3 / 4 {
            break;
        }
    }
    count
}

/// A sample has the moves' features, their shapes, the position's features, and three numbers: whether the mover won,
/// the best move or -1, and the nodes of the proof. In a lost position the best move took longest to refute.
fn write_proved(solver: &Solver<2>, board: &Board<2>, samples: &mut Samples) -> usize {
    let all = solver.table.all();
    let spent: AHashMap<Position<2>, u64> = all.iter().map(|&(position, _, nodes)| (position, nodes)).collect();
    let (mut analyst, mut count) = (Analyst::new(board, &TRAINED), 0);
    for (position, proof, nodes) in all {
        let Some(proof) = proof.filter(|_| nodes > 1) else { continue };
        let (mut filled, mut threats) = (Filled::new(board, position), Threats::new(board.empty(&position.stones)));
        if analyst.examine(&mut filled, &mut threats).is_some() || threats.mustplay.len() < 2 {
            continue;
        }
        analyst.evaluate(position.mover, &threats);
        let (won, features) = (proof.winner == position.mover, &analyst.evaluator.features);
        let resistance = |cell| spent.get(&filled.after(board, cell).position).copied().unwrap_or(0);
        let longest =
            || threats.mustplay.iter().max_by_key(|&cell| resistance(cell)).filter(|&cell| resistance(cell) > 2);
        let best = if won { proof.key } else { longest() };
        let best = threats.mustplay.iter().position(|cell| Some(cell) == best);
        samples.array(features.moves.iter().flat_map(|mv| mv.numbers));
        samples.array(features.moves.iter().map(|mv| i16::from(mv.shape))).array(features.position);
        samples.array([f32::from(won), best.map_or(-1.0, |index| index as f32), nodes as f32]);
        count += 1;
    }
    count
}
