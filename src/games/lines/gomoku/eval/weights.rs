//! The learnt numbers, as `training/gomoku.py` stores them.

use crate::games::lines::gomoku::patterns::{FeatureSums, Makes, Shape};
use crate::platform::weights::{numbers, weights};

/// The learnt lanes of a `FeatureSums`.
pub const FEATURES: usize = size_of::<FeatureSums>() / 2 - Makes::COUNTED;
pub const HIDDEN: usize = 16;
const PAIRS: usize = Shape::ALL.len() * (Shape::ALL.len() + 1) / 2;
/// Two cells lie in one of 21 ways within five of each other, or else far apart.
pub const OFFSETS: usize = 22;

/// The weights are rows of sixteen numbers. The first are for the kinds of cell, each of which is the sum of three:
/// [`FEATURES`] features, then for each aim the logit of such a cell to its owner and to the opponent.
pub type Row = [f32; 16];

/// For each aim, the logit of a cell that lies so from the last move, and from the one before.
pub const OFFSET_ROWS: usize = 2 * PAIRS;
/// What each feature of the mover, then of the opponent, adds to the hidden layer.
pub const INPUT_ROWS: usize = OFFSET_ROWS + OFFSETS;
pub const BIAS_ROW: usize = INPUT_ROWS + 2 * FEATURES;
pub const OUTPUT_ROW: usize = BIAS_ROW + 1;

/// The file holds whole numbers, in these parts of one.
const STORED_SCALE: f32 = 1024.0;

pub struct Weights(pub Vec<Row>);

impl Weights {
    pub fn trained() -> Self {
        let weights: Vec<f32> =
            numbers(&weights!("gomoku.bin")).map(|weight| f32::from(weight) / STORED_SCALE).collect();
        Self(weights.as_chunks().0.to_vec())
    }

    /// The rows of a kind: its strongest shape paired with each of the others.
    pub fn rows_of_kind([first, second, third, fourth]: [Shape; 4]) -> [usize; 3] {
        let pair = |weaker: Shape| first as usize * (first as usize + 1) / 2 + weaker as usize;
        [pair(second), PAIRS + pair(third), PAIRS + pair(fourth)]
    }

    /// A cell far from any stone has no features, so that the size of the board does not sway the evaluation.
    pub fn has_features(shapes: [Shape; 4]) -> bool {
        shapes[0] > Shape::OpenOne
    }

    /// The row for two cells whose points differ by `offset`.
    pub fn row_of_offset(offset: i16) -> usize {
        let dy = (offset + 32).div_euclid(64);
        let (dx, dy) = (usize::from((offset - 64 * dy).unsigned_abs()), usize::from(dy.unsigned_abs()));
        let (long, short) = (dx.max(dy), dx.min(dy));
        OFFSET_ROWS + (long * (long + 1) / 2 + short).min(OFFSETS - 1)
    }

    pub fn sum(&self, rows: [usize; 3]) -> Row {
        std::array::from_fn(|lane| rows.iter().map(|&row| self.0[row][lane]).sum())
    }
}
