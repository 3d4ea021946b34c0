//! Training the network on the positions that searches have proved.

use ahash::AHashMap;

use super::super::analysis::{Analyst, Filled, Position, Proof, Threats, Trained};
use super::super::board::Board;
use super::super::proof::Solver;
use super::descent::{self, Sample};
use super::{MEMORY, rhombus, self_play};
use crate::board::{Grid, Shape};
use crate::platform::Rng;
use crate::search::Budget;

/// The most work for one search: a few thousand nodes.
const WORK: u64 = 4_000_000;

/// New weights, after searches of about `nodes` in all.
pub fn train(trained: &Trained, nodes: u64, random: &mut Rng) -> Vec<u8> {
    let y = Board::new(Grid::new(Shape::Triangle, 11, 11));
    let mut samples = Vec::new();
    for (board, percent) in [(rhombus(7), 22), (rhombus(8), 26), (rhombus(9), 24), (rhombus(11), 20), (y, 8)] {
        let budget = Budget::for_tests();
        while budget.nodes() < nodes * percent / 100 {
            learn_from_game(&board, trained, &budget, random, &mut samples);
        }
    }
    let mut network = trained.network.clone();
    descent::fit(&mut network, &mut samples, 12, random);
    network.rows.as_flattened().iter().flat_map(|weight| weight.to_le_bytes()).collect()
}

/// Works back from the end of a game until the positions get hard.
fn learn_from_game(board: &Board<2>, trained: &Trained, budget: &Budget, random: &mut Rng, samples: &mut Vec<Sample>) {
    for &position in self_play(board, trained, random).iter().rev().step_by(3) {
        let (solver, slice) = (Solver::new(board, trained, MEMORY), budget.slice(WORK));
        let _ = solver.prove(position, &slice);
        samples.extend(samples_of(&solver, board, trained));
        if slice.work_left() < WORK * 3 / 4 {
            return;
        }
    }
}

fn samples_of(solver: &Solver<2>, board: &Board<2>, trained: &Trained) -> Vec<Sample> {
    let all = solver.table.all();
    let spent: AHashMap<Position<2>, u64> = all.iter().map(|&(position, _, nodes)| (position, nodes)).collect();
    let mut analyst = Analyst::new(board, trained);
    let sample = |(position, proof, nodes): (Position<2>, Option<Proof<2>>, u64)| {
        let proof = proof.filter(|_| nodes > 1)?;
        let (mut filled, mut threats) = (Filled::new(board, position), Threats::new(board.empty(&position.stones)));
        if analyst.examine(&mut filled, &mut threats).is_some() || threats.mustplay.len() < 2 {
            return None;
        }
        let won = proof.winner == position.mover;
        let resistance = |cell| spent.get(&filled.after(board, cell).position).copied().unwrap_or(0);
        let longest =
            || threats.mustplay.iter().max_by_key(|&cell| resistance(cell)).filter(|&cell| resistance(cell) > 2);
        let best = if won { proof.key } else { longest() };
        let best = threats.mustplay.iter().position(|cell| Some(cell) == best);
        Some(Sample { features: analyst.evaluator.features.clone(), won, best, nodes })
    };
    all.iter().copied().filter_map(sample).collect()
}
