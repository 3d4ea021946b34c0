//! The evaluation that steers the searches: which moves to try first, and how hard a position will be to prove.

mod circuit;
mod equations;
mod features;
pub mod network;

pub use features::{CellCounts, PER_COLOUR, View, log, of_position};

use super::analysis::{Threats, VcSet};
use super::board::Board;
use crate::platform::vectors::with_vectors;
use circuit::Circuit;
use network::{Features, Network, Prediction};

/// One thread's working memory, which holds its latest prediction.
#[derive(Default)]
pub struct Evaluator {
    /// The mover's, then the opponent's.
    pub circuits: [Circuit; 2],
    pub features: Features,
    /// Its policy follows the cells of the mustplay region.
    pub prediction: Prediction,
}

impl Evaluator {
    pub fn solve_circuits<const N: usize>(&mut self, vcs: [&VcSet<N>; 2]) {
        self.circuits.iter_mut().zip(vcs).for_each(|(circuit, vcs)| circuit.solve(vcs));
    }

    /// `vcs` are the mover's, then the opponent's.
    pub fn evaluate<const N: usize>(
        &mut self,
        board: &Board<N>,
        network: &Network,
        vcs: [&VcSet<N>; 2],
        threats: &Threats<N>,
        keys: &CellCounts<N>,
    ) {
        self.solve_circuits(vcs);
        with_vectors(
            #[inline(always)]
            || features::describe(board, vcs, &self.circuits, threats, keys, &mut self.features),
        );
        network.predict(&self.features, &mut self.prediction);
    }
}
