//! Guesses that steer the searches: which moves to try first, and how hard a position will be to prove.

mod circuit;
mod equations;
mod features;
pub mod network;

pub use features::Tally;

use super::analysis::{Links, Threats};
use super::board::Board;
use crate::platform::vectors::tuned;
use circuit::Circuit;
use network::{Features, Guess, Network};

/// One thread's working memory, which holds its latest guess.
#[derive(Default)]
pub struct Guide {
    circuits: [Circuit; 2],
    pub features: Features,
    /// Its policy follows the cells of the mustplay region.
    pub guess: Guess,
}

impl Guide {
    /// `links` are the mover's, then the opponent's.
    pub fn consider<const N: usize>(
        &mut self,
        board: &Board<N>,
        network: &Network,
        links: [&Links<N>; 2],
        threats: &Threats<N>,
        keys: &Tally<N>,
    ) {
        self.circuits.iter_mut().zip(links).for_each(|(circuit, links)| circuit.solve(links));
        tuned(
            #[inline(always)]
            || features::describe(board, links, &self.circuits, threats, keys, &mut self.features),
        );
        network.guess(&self.features, &mut self.guess);
    }
}
