//! A guess at how hard a position is to settle, which gives a new node its proof numbers.
//!
//! The trainer tunes the weights for the least work. They steer a search and prove nothing.

use std::sync::LazyLock;

use super::super::land::{LandView, RegionView, token};
use crate::platform::weights::{numbers, weights};
use crate::search::proof_numbers::ProofNumbers;

struct Weights {
    /// What each adds to the depth: a corner by its token, a bare spot, and a boundary.
    token: [f32; 6],
    bare: f32,
    boundary: f32,
    /// The logarithm of a proof number is these times the depth and the logarithm of the moves.
    proof: [f32; 2],
    /// That of a disproof number is the depth, the first of these, and the second times the logarithm of the moves.
    disproof: [f32; 2],
    /// What each unit of a heap adds to the work beside it.
    heap: f32,
    /// The parts of a nimber's work: of the land's disproof number, and of the couple being tried.
    nimber: [f32; 2],
}

static WEIGHTS: LazyLock<Weights> = LazyLock::new(|| {
    let file = weights!("sprouts-guide.bin");
    let mut numbers = numbers(&file);
    let mut next = || f32::from(numbers.next().expect("the file has every weight")) / 1024.0;
    Weights {
        token: [0.0, next(), next(), next(), next(), next()],
        bare: next(),
        boundary: next(),
        proof: [next(), next()],
        disproof: [next(), next()],
        heap: next(),
        nimber: [next(), next()],
    }
});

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
        let weights = &*WEIGHTS;
        let corner_depth = |&token: &u8| weights.token[usize::from(token.min(token::FIRST_LETTER))];
        let bare = f32::from(region.bare);
        let (mut corners, mut squares, mut shares, mut depth) = (0.0, 0.0, 1f32, weights.bare * bare);
        for boundary in region.boundaries() {
            let length = boundary.len() as f32;
            corners += length;
            squares += length * length;
            shares = (2.0 * shares).min(1e12);
            depth += weights.boundary + boundary.iter().map(corner_depth).sum::<f32>();
        }
        let joins = (corners * corners - squares) / 2.0;
        let cuts = squares * shares * (bare + 1.0) / 4.0;
        let from_bare = if region.bare > 0 { corners + shares * bare / 2.0 } else { 0.0 };
        Self { depth, moves: joins + cuts + from_bare }
    }

    /// A loss must answer every move, so it grows much faster with their number than a win does.
    pub fn numbers(self) -> ProofNumbers {
        let (moves, Weights { proof, disproof, .. }) = (self.moves.max(1.0).ln(), &*WEIGHTS);
        ProofNumbers::open(
            (proof[0] * self.depth + proof[1] * moves).exp(),
            (self.depth + disproof[0] + disproof[1] * moves).exp(),
        )
    }
}

/// The numbers of a land beside a heap. A loss beside a higher heap needs a win beside each lower one.
pub fn beside_heap(alone: ProofNumbers, heap: u16) -> ProofNumbers {
    let factor = 1.0 + WEIGHTS.heap * f32::from(heap);
    ProofNumbers::open(alone.proof * factor, alone.disproof * factor)
}

/// The work of finding a land's nimber, from its guess and the numbers of the couple now being tried.
pub fn of_nimber(guess: ProofNumbers, trial: ProofNumbers) -> f32 {
    WEIGHTS.nimber[0] * guess.disproof + WEIGHTS.nimber[1] * trial.proof.min(trial.disproof)
}
