//! Gradient descent on the weights, by Adam. The losses are cross-entropies.

use std::array::from_fn;

use super::super::network::FEATURE_CAP;
use super::super::weights::{BIAS_ROW, FEATURES, INPUT_ROWS, OFFSET_ROWS, OUTPUT_ROW, Row, Weights};
use super::games::{PolicySample, Sample};
use crate::games::lines::gomoku::patterns::Kind;
use crate::platform::Rng;

const BATCH: usize = 256;
const RATE: f32 = 0.008;

/// One batch's view of the weights, and the gradient that it gathers.
struct Batch<'a> {
    weights: &'a [Row],
    /// Each kind's rows, summed, and whether it has features.
    kinds: Vec<(Row, bool)>,
    by_row: Vec<Row>,
    by_kind: Vec<Row>,
    loss: f32,
}

/// Takes `steps` steps, and returns the mean loss of a position towards the end.
pub fn fit(weights: &mut Weights, samples: &[Sample], steps: usize, random: &mut Rng) -> f32 {
    let kinds: Vec<_> =
        Kind::all().map(|shapes| (Weights::rows_of_kind(shapes), Weights::has_features(shapes))).collect();
    let zeros = |rows: usize| vec![[0.0; 16]; rows];
    let (mut momentum, mut variance, mut losses) = (zeros(weights.0.len()), zeros(weights.0.len()), Vec::new());
    for step in 0..steps {
        let sums = kinds.iter().map(|&(rows, has_features)| (weights.sum(rows), has_features)).collect();
        let (by_row, by_kind) = (zeros(weights.0.len()), zeros(kinds.len()));
        let mut batch = Batch { weights: &weights.0, kinds: sums, by_row, by_kind, loss: 0.0 };
        for _ in 0..BATCH {
            let sample = &samples[random.usize(..samples.len())];
            batch.learn_value(sample);
            sample.policy_samples.iter().for_each(|policy| batch.learn_policy(policy));
        }
        let Batch { mut by_row, by_kind, loss, .. } = batch;
        for ((rows, _), slope) in kinds.iter().zip(&by_kind) {
            rows.iter().for_each(|&row| add(&mut by_row[row], 1.0, slope));
        }
        losses.push(loss / BATCH as f32);

        let rate = RATE * (1.0 - step as f32 / steps as f32) * ((step + 1) as f32 / 30.0).min(1.0);
        let bias_correction = 1.0 - 0.99f32.powi(step as i32 + 1);
        for (row, lane) in (0..by_row.len()).flat_map(|row| (0..16).map(move |lane| (row, lane))) {
            // The tiny term keeps unused weights from decaying into subnormal numbers, which are slow.
            let (slope, momentum, variance) =
                (by_row[row][lane] + 1e-12, &mut momentum[row][lane], &mut variance[row][lane]);
            (*momentum, *variance) = (0.9 * *momentum + 0.1 * slope, 0.99 * *variance + 0.01 * slope * slope);
            weights.0[row][lane] -=
                rate * rate_factor(row, lane) * *momentum / ((*variance / bias_correction).sqrt() + 0.05);
        }
    }
    let last = &losses[3 * steps / 4..];
    last.iter().sum::<f32>() / last.len() as f32
}

/// A feature is summed over many cells, so it takes small steps.
fn rate_factor(row: usize, lane: usize) -> f32 {
    match row {
        INPUT_ROWS.. => 1.0,
        ..OFFSET_ROWS if lane < FEATURES => 0.15,
        _ => 2.0,
    }
}

fn add(sum: &mut Row, factor: f32, row: &Row) {
    *sum = from_fn(|lane| sum[lane] + factor * row[lane]);
}

fn dot(a: &Row, b: &Row) -> f32 {
    a.iter().zip(b).map(|(a, b)| a * b).sum()
}

impl Batch<'_> {
    fn learn_value(&mut self, sample: &Sample) {
        let counted = |side: usize| sample.kinds[side].iter().filter(|(kind, _)| self.kinds[kind.index()].1);
        let (mut features, mut hidden) = ([[0.0; 16]; 2], self.weights[BIAS_ROW]);
        for (side, features) in features.iter_mut().enumerate() {
            counted(side).for_each(|(kind, count)| add(features, *count, &self.kinds[kind.index()].0));
            for (row, feature) in (INPUT_ROWS + side * FEATURES..).zip(&features[..FEATURES]) {
                add(&mut hidden, feature.clamp(0.0, FEATURE_CAP), &self.weights[row]);
            }
        }
        let (active, output) = (hidden.map(|unit| unit.max(0.0)), &self.weights[OUTPUT_ROW]);
        let expected = (1.0 / (1.0 + (-dot(&active, output)).exp())).clamp(1e-6, 1.0 - 1e-6);
        self.loss -= sample.weight * (sample.target * expected.ln() + (1.0 - sample.target) * (1.0 - expected).ln());

        let error = sample.weight * (expected - sample.target);
        let by_hidden: Row = from_fn(|unit| if hidden[unit] > 0.0 { error * output[unit] } else { 0.0 });
        add(&mut self.by_row[OUTPUT_ROW], error, &active);
        add(&mut self.by_row[BIAS_ROW], 1.0, &by_hidden);
        for (side, features) in features.iter().enumerate() {
            let mut by_feature = [0.0; 16];
            for (lane, row) in (0..FEATURES).zip(INPUT_ROWS + side * FEATURES..) {
                let capped = features[lane].clamp(0.0, FEATURE_CAP);
                add(&mut self.by_row[row], capped, &by_hidden);
                // A feature out of range has no slope, and is nudged back lest it stay there.
                let excess = features[lane] - capped;
                by_feature[lane] = if excess == 0.0 { dot(&by_hidden, &self.weights[row]) } else { 1e-4 * excess };
            }
            counted(side).for_each(|(kind, count)| add(&mut self.by_kind[kind.index()], *count, &by_feature));
        }
    }

    fn learn_policy(&mut self, policy: &PolicySample) {
        let lanes = [0, 1].map(|side| 2 * policy.aim as usize + side);
        let odds: Vec<f32> = (policy.moves.iter())
            .map(|mv| {
                let of_kind = |side: usize| self.kinds[mv.kinds[side].index()].0[FEATURES + lanes[side]];
                let of_offset = |back: usize| self.weights[usize::from(mv.offsets[back])][lanes[back]];
                (of_kind(0) + of_kind(1) + of_offset(0) + of_offset(1)).exp2()
            })
            .collect();
        let total: f32 = odds.iter().sum();
        self.loss -= (odds[policy.best] / total).ln();
        for (index, mv) in policy.moves.iter().enumerate() {
            let error = odds[index] / total - f32::from(index == policy.best);
            for (side, lane) in lanes.into_iter().enumerate() {
                self.by_kind[mv.kinds[side].index()][FEATURES + lane] += error;
                self.by_row[usize::from(mv.offsets[side])][lane] += error;
            }
        }
    }
}
