//! Training the network on the positions that searches have proved.

use ahash::AHashMap;

use super::super::analysis::{Analyst, Filled, Position, Proof, TRAINED, Threats};
use super::super::board::Board;
use super::super::eval::network::{Features, Layer, Network, Prediction, WIDTH, add_scaled, dot, logistic, rows};
use super::super::proof::Solver;
use super::super::tests::{hex, y};
use super::{MEMORY, self_play};
use crate::platform::Rng;
use crate::search::Budget;

/// The most work for one search: a few thousand nodes.
const WORK: u64 = 4_000_000;

/// A position that a search went on to prove.
struct Sample {
    features: Features,
    won: bool,
    /// Among the moves: the winning one, or the one that took longest to refute.
    best: Option<usize>,
    nodes: u64,
}

/// New weights, after searches of about `nodes` in all.
pub fn train(nodes: u64, random: &mut Rng) -> Vec<u8> {
    let mut samples = Vec::new();
    for (grid, percent) in [(hex(7, 7), 22), (hex(8, 8), 26), (hex(9, 9), 24), (hex(11, 11), 20), (y(11), 8)] {
        let (board, budget) = (Board::new(grid), Budget::for_tests());
        while budget.nodes() < nodes * percent / 100 {
            learn_from_game(&board, &budget, random, &mut samples);
        }
    }
    let mut network = TRAINED.network.clone();
    fit(&mut network, &mut samples, 12, random);
    network.rows.as_flattened().iter().flat_map(|weight| weight.to_le_bytes()).collect()
}

/// Works back from the end of a game until the positions get hard.
fn learn_from_game(board: &Board<2>, budget: &Budget, random: &mut Rng, samples: &mut Vec<Sample>) {
    for &position in self_play(board, random).iter().rev().step_by(3) {
        let (solver, slice) = (Solver::new(board, &TRAINED, MEMORY), budget.slice(WORK));
        let _ = solver.prove(position, &slice);
        samples.extend(samples_of(&solver, board));
        if slice.work_left() < WORK * 3 / 4 {
            return;
        }
    }
}

fn samples_of(solver: &Solver<2>, board: &Board<2>) -> Vec<Sample> {
    let all = solver.table.all();
    let spent: AHashMap<Position<2>, u64> = all.iter().map(|&(position, _, nodes)| (position, nodes)).collect();
    let mut analyst = Analyst::new(board, &TRAINED);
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

/// Trains the network by the Adam optimiser, with a learning rate that falls to zero.
fn fit(network: &mut Network, samples: &mut [Sample], epochs: usize, random: &mut Rng) {
    const BATCH: usize = 64;
    let zeros = vec![[0.0; WIDTH]; rows::COUNT];
    let (mut means, mut squares, mut prediction) = (zeros.clone(), zeros.clone(), Prediction::default());
    let steps = epochs * samples.len().div_ceil(BATCH);
    let mut step = 0;
    for _ in 0..epochs {
        random.shuffle(samples);
        for batch in samples.chunks(BATCH) {
            let mut gradients = zeros.clone();
            for sample in batch {
                network.predict(&sample.features, &mut prediction);
                add_gradients(network, sample, &prediction, &mut gradients);
            }
            step += 1;
            let rate = 0.006 * (1.0 - step as f32 / steps as f32) * (step as f32 / 200.0).min(1.0);
            let moments = means.as_flattened_mut().iter_mut().zip(squares.as_flattened_mut());
            for ((weight, gradient), (mean, square)) in
                network.rows.as_flattened_mut().iter_mut().zip(gradients.as_flattened()).zip(moments)
            {
                // The tiny terms keep unused weights clear of subnormal numbers, which are slow.
                *mean = 0.9 * *mean + 0.1 * gradient + 1e-12;
                *square = 0.995 * *square + 0.005 * gradient * gradient + 1e-6;
                *weight -= rate * (*mean / square.sqrt() + 0.01 * *weight);
            }
        }
    }
}

/// Back-propagation of cross-entropy for the winner and the move, and of squared error for the work.
fn add_gradients(network: &Network, sample: &Sample, prediction: &Prediction, gradients: &mut [Layer]) {
    // A mistake costs more in a position with a large proof.
    let weight = (sample.nodes.min(400) as f32).sqrt();
    let work = if sample.won { 1 } else { 2 };
    let errors = [
        (0, logistic(prediction.outlook[0]) - f32::from(sample.won)),
        (work, 0.2 * (prediction.outlook[work] - (sample.nodes as f32).ln())),
    ];
    let mut of_position = [0.0; WIDTH];
    for (output, error) in errors {
        add_scaled(&mut gradients[rows::OUTLOOK + output], &prediction.of_position, weight * error);
        add_scaled(&mut of_position, &network.rows[rows::OUTLOOK + output], weight * error);
    }
    let of_position = where_active(of_position, &prediction.of_position);
    spread(&mut gradients[rows::POSITION..], &sample.features.position, &of_position);
    spread(&mut gradients[rows::POOLED..], &prediction.pooled, &of_position);
    let of_pooled: Layer = std::array::from_fn(|unit| dot(&network.rows[rows::POOLED + unit], &of_position));
    let trust = if sample.won { weight } else { 0.3 * weight };
    for (index, (mv, layer)) in sample.features.moves.iter().zip(&prediction.of_moves).enumerate() {
        let share = prediction.policy[index];
        let error = sample.best.map_or(0.0, |best| trust * (share - f32::from(best == index)));
        add_scaled(&mut gradients[rows::POLICY], layer, error);
        let mut of_move = of_pooled.map(|gradient| share * gradient);
        add_scaled(&mut of_move, &network.rows[rows::POLICY], error);
        let of_move = where_active(of_move, layer);
        spread(&mut gradients[rows::MOVE..], &mv.numbers, &of_move);
        add_scaled(&mut gradients[rows::SHAPE + usize::from(mv.shape)], &of_move, 1.0);
    }
}

fn where_active(gradient: Layer, layer: &Layer) -> Layer {
    std::array::from_fn(|unit| if layer[unit] > 0.0 { gradient[unit] } else { 0.0 })
}

fn spread(gradients: &mut [Layer], inputs: &[f32], of_layer: &Layer) {
    gradients.iter_mut().zip(inputs).for_each(|(gradient, &input)| add_scaled(gradient, of_layer, input));
}
