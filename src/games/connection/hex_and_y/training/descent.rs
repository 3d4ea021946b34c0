//! Gradient descent on the network.

use super::super::eval::network::{Features, Layer, Network, Prediction, WIDTH, add_scaled, dot, logistic, rows};
use crate::platform::Rng;

/// A position that a search went on to prove.
pub struct Sample {
    pub features: Features,
    pub won: bool,
    /// Among the moves: the winning one, or the one that took longest to refute.
    pub best: Option<usize>,
    pub nodes: u64,
}

impl Sample {
    /// A mistake costs more in a position with a large proof.
    fn weight(&self) -> f32 {
        (self.nodes.min(400) as f32).sqrt()
    }
}

/// Trains the network by the Adam optimiser, with a learning rate that falls to zero.
pub fn fit(network: &mut Network, samples: &mut [Sample], epochs: usize, random: &mut Rng) {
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
    let weight = sample.weight();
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
