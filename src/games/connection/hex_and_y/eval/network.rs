//! The solver's *guide*: a small neural network that predicts the best move, the winner and the work that a proof will take.
//!
//! It only orders the search, so a bad prediction costs time but never makes a result wrong.

use crate::platform::vectors::with_vectors;
use crate::platform::weights::numbers;
use crate::search::learned::softmax;

pub const MOVE_FEATURES: usize = 64;
pub const POSITION_FEATURES: usize = 8;
const SHAPES: usize = 92;
const WIDTH: usize = 32;

type Layer = [f32; WIDTH];

/// Where each part starts among the rows of weights.
mod rows {
    use super::{MOVE_FEATURES, POSITION_FEATURES, SHAPES, WIDTH};

    pub const MOVE: usize = 0;
    pub const SHAPE: usize = MOVE + MOVE_FEATURES;
    pub const POLICY: usize = SHAPE + SHAPES;
    pub const POOLED: usize = POLICY + 1;
    pub const POSITION: usize = POOLED + WIDTH;
    pub const OUTLOOK: usize = POSITION + POSITION_FEATURES;
    pub const COUNT: usize = OUTLOOK + 3;
}

#[derive(Clone)]
pub struct MoveFeatures {
    pub numbers: [f32; MOVE_FEATURES],
    /// The class of the cell's ring.
    pub shape: u8,
}

/// What the network is told of a position.
#[derive(Clone, Default)]
pub struct Features {
    pub moves: Vec<MoveFeatures>,
    pub position: [f32; POSITION_FEATURES],
}

/// What the network makes of a position.
#[derive(Default)]
pub struct Prediction {
    /// For each move, the chance that it is the best.
    pub policy: Vec<f32>,
    /// The log odds that the mover wins, and the log of the nodes that prove a win, and a loss.
    pub outlook: [f32; 3],
    of_moves: Vec<Layer>,
}

#[derive(Clone)]
pub struct Network {
    rows: Vec<Layer>,
}

impl Network {
    /// Row by row, as `training/hex_guide.py` writes it.
    pub fn read(bytes: &[u8]) -> Self {
        let weights: Vec<f32> = numbers(bytes).map(|weight| f32::from(weight) / 2048.0).collect();
        Self { rows: weights.as_chunks().0[..rows::COUNT].to_vec() }
    }

    /// Each move has one hidden layer. Their mean, weighted by the policy, feeds the position's.
    pub fn predict(&self, features: &Features, prediction: &mut Prediction) {
        with_vectors(
            #[inline(always)]
            || self.run(features, prediction),
        );
    }

    #[inline(always)]
    fn run(&self, features: &Features, prediction: &mut Prediction) {
        prediction.of_moves.clear();
        prediction.policy.clear();
        for mv in &features.moves {
            let layer = rectified(self.mix(self.rows[rows::SHAPE + usize::from(mv.shape)], rows::MOVE, &mv.numbers));
            prediction.policy.push(dot(&layer, &self.rows[rows::POLICY]));
            prediction.of_moves.push(layer);
        }
        softmax(&mut prediction.policy);
        let mut pooled = [0.0; WIDTH];
        for (layer, &share) in prediction.of_moves.iter().zip(&prediction.policy) {
            add_scaled(&mut pooled, layer, share);
        }
        let own = self.mix([0.0; WIDTH], rows::POSITION, &features.position);
        let of_position = rectified(self.mix(own, rows::POOLED, &pooled));
        prediction.outlook = std::array::from_fn(|output| dot(&of_position, &self.rows[rows::OUTLOOK + output]));
    }

    #[inline(always)]
    fn mix(&self, mut sum: Layer, first_row: usize, inputs: &[f32]) -> Layer {
        for (row, &input) in self.rows[first_row..].iter().zip(inputs) {
            add_scaled(&mut sum, row, input);
        }
        sum
    }
}

#[inline(always)]
fn add_scaled(sum: &mut Layer, layer: &Layer, factor: f32) {
    for (total, unit) in sum.iter_mut().zip(layer) {
        *total += factor * unit;
    }
}

#[inline(always)]
fn dot(one: &Layer, other: &Layer) -> f32 {
    // Separate sums, which vector instructions can keep.
    let mut lanes = [0.0; 8];
    for unit in 0..WIDTH {
        lanes[unit % 8] += one[unit] * other[unit];
    }
    lanes.iter().sum()
}

#[inline(always)]
fn rectified(layer: Layer) -> Layer {
    layer.map(|unit| if unit > 0.0 { unit } else { 0.0 })
}
