//! A guess at how hard a position is to settle, which gives a new node its proof numbers.
//!
//! The weights were fitted to the positions made in solving 8 to 17 spots. They steer a search and prove nothing.

use super::super::land::{LandView, RegionView, token};
use crate::search::proof_numbers::ProofNumbers;

#[derive(Clone, Copy, Debug, Default)]
pub struct Size {
    /// The logarithm of the work that each move leads to.
    pub depth: f32,
    /// About how many moves there are.
    pub moves: f32,
}

impl Size {
    pub fn of(land: LandView) -> Self {
        land.regions().map(Self::of_region).fold(Self::default(), Self::plus)
    }

    pub fn plus(self, other: Self) -> Self {
        Self { depth: self.depth + other.depth, moves: self.moves + other.moves }
    }

    fn of_region(region: RegionView) -> Self {
        const DEPTH_BY_TOKEN: [f32; 6] = [0.0, 0.2, 0.035, 0.02, 0.02, 0.06];
        let corner_depth = |&token: &u8| DEPTH_BY_TOKEN[usize::from(token.min(token::FIRST_LETTER))];
        let bare = f32::from(region.bare);
        let (mut corners, mut squares, mut shares, mut depth) = (0.0, 0.0, 1f32, 0.18 * bare);
        for boundary in region.boundaries() {
            let length = boundary.len() as f32;
            corners += length;
            squares += length * length;
            shares = (2.0 * shares).min(1e12);
            depth += 0.07 + boundary.iter().map(corner_depth).sum::<f32>();
        }
        let joins = (corners * corners - squares) / 2.0;
        let cuts = squares * shares * (bare + 1.0) / 4.0;
        let from_bare = if region.bare > 0 { corners + shares * bare / 2.0 } else { 0.0 };
        Self { depth, moves: joins + cuts + from_bare }
    }

    /// A loss must answer every move, so it grows much faster with their number than a win does.
    pub fn numbers(self) -> ProofNumbers {
        let moves = self.moves.max(1.0).ln();
        ProofNumbers::open((0.9 * self.depth + 0.75 * moves).exp(), (0.4 + self.depth + 1.55 * moves).exp())
    }
}

/// The numbers of a land beside a heap. A loss beside a higher heap needs a win beside each lower one.
pub fn beside_heap(alone: ProofNumbers, heap: u16) -> ProofNumbers {
    let heap = f32::from(heap);
    ProofNumbers::open(alone.proof * (1.0 + 0.25 * heap), alone.disproof * (1.0 + 0.25 * heap))
}

/// The work of finding a land's nimber, from its guess and the numbers of the couple now being tried.
pub fn of_nimber(guess: ProofNumbers, trial: ProofNumbers) -> f32 {
    0.9 * guess.disproof + 1.4 * trial.proof.min(trial.disproof)
}
